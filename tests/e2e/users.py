"""Acting as other users, on a machine that is not quite this one."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from support import PROGRAM

needs_root = pytest.mark.skipif(os.getuid() != 0, reason="needs root, to act as two users")
needs_shell = pytest.mark.skipif(not shutil.which("sqlite3"), reason="needs the sqlite3 shell")

# The shell works only with the library that it came with.
SHELL_ENVIRONMENT = {"PATH": os.environ["PATH"], "HOME": "/nonexistent"}


def shell(database, sql, **options):
    return subprocess.check_output(["sqlite3", database, sql], env=SHELL_ENVIRONMENT, text=True,
                                   **options)


@contextlib.contextmanager
def open_folder():
    """A folder that any user can reach, with a copy of the program in it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        shutil.copy(PROGRAM, name)
        yield Path(name)


def with_small_disk(folder, kilobytes):
    """What to put before a command, so that it alone sees a small disk at `folder`."""
    mount = f'mount -t tmpfs -o size={kilobytes}k small "$0" && exec "$@"'
    prefix = ["unshare", "--mount", "sh", "-c", mount, folder]
    if subprocess.run([*prefix, "true"], capture_output=True).returncode != 0:
        pytest.skip("needs the right to mount a small disk")
    return prefix
