"""The public library, as a file."""
import subprocess

from support import BUILD


def test_it_never_ends_its_caller_for_lack_of_memory():
    def defined(file):
        return subprocess.check_output(["nm", "-j", "--defined-only", file], text=True).split()

    assert "out_of_memory" in defined(BUILD / "puzzlestat")
    in_library = defined(BUILD / "libpuzzlestat.a")
    assert "ps_b4_solve" in in_library and "out_of_memory" not in in_library
