"""The test binary in which faults can be injected, and a small study to try them on."""

import contextlib
import os
import signal
import subprocess

from support import BUILD, puzzlestat

FAULTY = BUILD / "tests/faults/puzzlestat"

STUDY = """
bin_schemes: {short: [0-3, 4, 5+]}
statistics: {tolerance: 0.1}
experiments:
  digits: {game: diffy, max: 4, bins: [short], sample: {sizes: [10, 100], replicates: 3, seed: 1}}
  deals: {game: b4, size: 4, deals: 1-200, sample: {sizes: [20], replicates: 2, seed: 2}}
"""


def environment(fault, **variables):
    """tests/faults/faults.h describes the faults."""
    return {**os.environ, **({"FAULT": fault} if fault else {}), **variables}


def faulty(fault, *arguments, variables={}, **options):
    return puzzlestat(*arguments, program=FAULTY, env=environment(fault, **variables), **options)


def count_events(kind, *arguments, cwd, variables={}):
    """Runs a command undisturbed, and says at how many points this kind of fault could strike."""
    faulty(f"{kind}:0", *arguments, cwd=cwd, variables={"FAULT_COUNT": "count", **variables})
    count = int((cwd / "count").read_text())
    (cwd / "count").unlink()
    return count


@contextlib.contextmanager
def started(program, *arguments, **options):
    """A command in the background, which does not outlive the block."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    with subprocess.Popen([program, *map(str, arguments)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def paused(event, *arguments, **options):
    """A command that is frozen at its nth change to a file."""
    with started(FAULTY, *arguments, env=environment(f"pause:{event}"), **options) as process:
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        yield process


def resume(process):
    process.send_signal(signal.SIGCONT)
    return process.wait(60)


def holds_data(path):
    """A log's index is scratch space for every reader, and an empty log is as good as none."""
    if path.name.endswith(("-shm", "-wal")):
        return path.name.endswith("-wal") and path.stat().st_size > 0
    return path.is_file()


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if holds_data(path)}


def assert_one_line(stderr, *causes):
    """The line must name one of the causes."""
    assert stderr.startswith("puzzlestat: ") and stderr.count("\n") == 1, stderr
    assert any(cause in stderr for cause in causes), stderr
