"""Installs the committed project in each way that it ships, removes the checkout, and uses it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JOBS = f"-j{len(os.sched_getaffinity(0))}"
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}


def run(*command, **options):
    options.setdefault("env", ENVIRONMENT)
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """A prefix, a staged tree, a package and a tarball, made from a clone that is now gone."""
    folder = tmp_path_factory.mktemp("shipped")
    clone = folder / "clone"
    run("git", "clone", "-q", ROOT.as_uri(), clone)
    run("make", JOBS, "install", f"PREFIX={folder / 'my prefix'}", cwd=clone)
    run("make", "install", "PREFIX=/opt/p", f"DESTDIR={folder / 'staged'}", cwd=clone)
    run("make", "deb", "dist", cwd=clone)
    assert run("git", "status", "--porcelain", cwd=clone) == ""
    (folder / "tracked").write_text(run("git", "ls-files", cwd=clone))
    for pattern in ("*.deb", "*.tar.gz"):
        (made,) = (clone / "build").glob(pattern)
        shutil.move(made, folder / pattern.replace("*", "puzzlestat"))
    shutil.rmtree(clone)
    return folder


def do_the_main_job(program, folder):
    run(program, "init", cwd=folder)
    summary = run(program, "run", "puzzlestat.yaml", cwd=folder)
    assert "between 0 and 5 transformations is 0.8192" in summary
    assert (folder / "reports/puzzlestat/index.html").stat().st_size > 10_000


def test_installed_program_works_without_the_checkout(shipped, tmp_path):
    do_the_main_job(shipped / "my prefix/bin/puzzlestat", tmp_path)


def test_library_builds_the_example_through_pkg_config(shipped, tmp_path):
    prefix = shipped / "my prefix"
    environment = {**ENVIRONMENT, "PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    flags = run("pkg-config", "--cflags", "--libs", "puzzlestat", env=environment)
    shutil.copy(prefix / "share/doc/puzzlestat/examples/classroom.c", tmp_path)
    run("sh", "-c", f"cc -std=c11 -Wall -Werror classroom.c {flags}", cwd=tmp_path)
    assert "is 0.8192" in run(tmp_path / "a.out", input="1000\n")
    for header in (prefix / "include/puzzlestat").iterdir():
        run("cc", "-std=c11", "-fsyntax-only", "-I", prefix / "include", header)
    names = run("nm", "-g", "--defined-only", "-j", prefix / "lib/libpuzzlestat.a").split()
    assert [name for name in names if not name.startswith(("ps_", "puzzlestat.o"))] == []


def test_installed_manual_has_all_that_it_links_to(shipped):
    pages = list((shipped / "my prefix/share/doc/puzzlestat").rglob("*.md"))
    targets = {page.parent / target for page in pages
               for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())}
    assert targets and [target for target in targets if not target.exists()] == []


def test_manual_page_has_commands_and_their_flags(shipped):
    page = run("man", "-l", shipped / "my prefix/share/man/man1/puzzlestat.1")
    for text in ("--add-replicates", "puzzlestat diffy sample", "puzzlestat b4 replay",
                 "puzzlestat plan", "EXIT STATUS"):
        assert text in page


@pytest.mark.parametrize("typed, offered", [
    ("ve", "verify"), ("dif", "diffy"), ("diffy sa", "sample"), ("b4 rep", "replay"),
    ("run x.yaml --time", "--time-limit"), ("b4 solve --mot", "--motion"),
    ("interval --method clo", "clopper-pearson"), ("run stu", ""),
])
def test_bash_completion(shipped, typed, offered):
    prefix = shipped / "my prefix"
    script = """. "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _puzzlestat "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    completion = prefix / "share/bash-completion/completions/puzzlestat"
    words = [prefix / "bin/puzzlestat", *typed.split()]
    assert run("bash", "-c", script, "bash", completion, *words).strip() == offered


def test_tarball_is_whole_builds_without_git_and_uninstalls(shipped, tmp_path):
    run("tar", "-xf", shipped / "puzzlestat.tar.gz", "--strip-components=1", cwd=tmp_path)
    assert files_under(tmp_path) == sorted((shipped / "tracked").read_text().splitlines())
    run("make", JOBS, "CFLAGS=-O0", cwd=tmp_path)
    assert run(tmp_path / "build/puzzlestat", "--version").startswith("puzzlestat ")

    staged = shipped / "staged"
    assert files_under(staged / "opt/p") == files_under(shipped / "my prefix")
    assert "prefix=/opt/p\n" in (staged / "opt/p/lib/pkgconfig/puzzlestat.pc").read_text()
    run("make", "uninstall", "PREFIX=/opt/p", f"DESTDIR={staged}", cwd=tmp_path)
    assert files_under(staged) == []
    assert list(staged.rglob("*puzzlestat*")) == []


def test_package_names_its_libraries(shipped):
    depends = run("dpkg-deb", "--field", shipped / "puzzlestat.deb", "Depends")
    for library in ("libc6", "libgsl", "libsqlite3", "libyaml"):
        assert library in depends


@pytest.mark.skipif(os.geteuid() != 0 or not os.environ.get("CI"),
                    reason="installs into the system, so only as root with CI set")
def test_package_installs_works_and_leaves(shipped, tmp_path):
    run("dpkg", "--install", shipped / "puzzlestat.deb")
    try:
        do_the_main_job("/usr/bin/puzzlestat", tmp_path)
    finally:
        run("dpkg", "--purge", "puzzlestat")
    assert not Path("/usr/bin/puzzlestat").exists()
