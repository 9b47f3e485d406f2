"""Every command that writes a file replaces it whole, and spares what a person has edited."""

import os
import resource
import stat
import subprocess

import pytest

from support import PROGRAM, puzzlestat


@pytest.fixture(params=["pack", "page"])
def write(request):
    """Runs a command that writes so many levels to `path`."""
    def run(path, levels=8, **options):
        rows = [f"{deal},Room {deal}\n" for deal in range(1, levels + 1)]
        return puzzlestat("b4", request.param, path, "--boards", "-",
                          input="board,name\n" + "".join(rows), **options)
    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))


def test_a_failed_write_changes_nothing(tmp_path, write):
    for _ in ("no file yet", "an old file"):
        before = contents(tmp_path)
        result = write(tmp_path / "out", 6, status=1, preexec_fn=limit_files)
        assert "File too large" in result.stderr and contents(tmp_path) == before
        write(tmp_path / "out")


def test_a_failed_init_leaves_no_half_config(tmp_path):
    puzzlestat("init", tmp_path, status=1, preexec_fn=limit_files)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("edit", [lambda text: text.replace("Room 1", "Hall 1", 1),
                                  lambda text: text + "99,Mine,YR/..\n",
                                  lambda text: text.replace("\n", ",note\n")],
                         ids=["renamed", "a row more", "a column more"])
def test_an_edited_file_is_refused(tmp_path, write, edit):
    path = tmp_path / "out"
    for levels in (8, 4, 6):
        write(path, levels)
        assert path.read_text() == write("-", levels).stdout
    path.write_text(edit(path.read_text()))
    before = contents(tmp_path)
    assert "was edited" in write(path, status=2).stderr and contents(tmp_path) == before
    path.unlink()
    write(path)


def test_a_file_of_unknown_origin_is_refused_unless_it_is_empty(tmp_path, write):
    path = tmp_path / "out"
    path.write_text(write("-", 4).stdout)
    assert "may hold your own work" in write(path, status=2).stderr
    path.write_text("")
    write(path)
    assert "is a folder" in write(tmp_path, status=2).stderr


def test_links_are_followed_and_permissions_kept(tmp_path, write):
    (tmp_path / "site").mkdir()
    link, real = tmp_path / "link", tmp_path / "site" / "real"
    link.symlink_to("site/real")
    write(link, 4, umask=0o027)
    assert stat.S_IMODE(real.stat().st_mode) == 0o640
    real.chmod(0o604)
    write(link)
    assert link.is_symlink() and real.read_text() == write("-").stdout
    assert stat.S_IMODE(real.stat().st_mode) == 0o604
    write(real, 6)
    (tmp_path / "loop").symlink_to("loop")
    assert "symbolic links" in write(tmp_path / "loop", status=1).stderr


def test_pipes_and_devices_are_written_to(tmp_path, write):
    expected = write("-").stdout
    assert write("/dev/stdout").stdout == expected
    write("/dev/null")
    assert "No space" in write("/dev/full", status=1).stderr
    os.mkfifo(tmp_path / "pipe")
    with open(tmp_path / "copy", "w") as copy:
        with subprocess.Popen(["cat", tmp_path / "pipe"], stdout=copy):
            write(tmp_path / "pipe")
    assert (tmp_path / "copy").read_text() == expected
    assert sorted(os.listdir(tmp_path)) == ["copy", "pipe"]


def test_a_file_behind_the_standard_output_keeps_what_it_has(tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with open(log, "a") as output:
        subprocess.run([PROGRAM, "b4", "page", "/dev/stdout"], stdout=output, check=True)
    assert log.read_text() == "earlier\n" + puzzlestat("b4", "page", "-").stdout


def test_a_page_does_not_replace_a_pack(tmp_path):
    puzzlestat("b4", "pack", tmp_path / "levels", "--boards", "-", input="1-3")
    before = contents(tmp_path)
    assert "is not a B4 page" in puzzlestat("b4", "page", tmp_path / "levels", status=2).stderr
    assert contents(tmp_path) == before
