"""Finding one's way round the commands."""

import re
import subprocess

import pytest

from support import PROGRAM, ROOT, puzzlestat

COMMANDS = re.findall(r"^  ([a-z0-9]+(?: [a-z]+)?)  ", puzzlestat("--help").stdout, re.MULTILINE)


def test_help_lists_the_commands():
    assert {"init", "run", "submit", "diffy sample", "b4 page", "plan"} <= set(COMMANDS)
    assert puzzlestat("help", "b4", "deal").stdout == puzzlestat("b4", "deal", "-h").stdout
    assert "diffy find" in puzzlestat("diffy", status=2).stderr
    assert "Usage:" in puzzlestat(status=2).stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_command_has_an_example_and_the_manual_has_its_flags(command):
    text = puzzlestat(*command.split(), "--help").stdout
    assert f"puzzlestat {command}" in text.partition("Example")[2]
    row = re.search(rf"^\| `{command}\b.*", (ROOT / "docs/commands.md").read_text(), re.MULTILINE)
    flags = set(re.findall(r"^ {6}(--[a-z-]+)", text, re.MULTILINE)) - {"--usage"}
    assert set(re.findall(r"--[a-z-]+", row[0])) == flags


def test_version():
    assert re.fullmatch(r"puzzlestat \d+\.\d+\.\d+\n", puzzlestat("--version").stdout)


@pytest.mark.parametrize("typed, cause", [
    ("rnu x.yaml", "did you mean 'run'?"),
    ("diffy chian 1 2 3 4", "did you mean 'diffy chain'?"),
    ("difyy exact", "did you mean 'diffy exact'?"),
    ("chain 2 3 5 1", "did you mean 'diffy chain'?"),
    ("diffy 2 3 5 1", "see 'puzzlestat diffy --help'"),
    ("diffy exact --bin revised", "did you mean '--bins'?"),
    ("diffy exact --bins 0-3, 4+", "with no spaces"),
    ("diffy exact --bins original,revised", "repeat --bins"),
    ("b4 page 66", "b4.html#66"),
    ("--verison", "did you mean '--version'?"),
    ("run x.yaml --quite", "did you mean '--quiet'?"),
    ("run x.yaml --time=3m", "did you mean '--time-limit'?"),
    ("run x.yaml --frobnicate", "see 'puzzlestat run --help'"),
    ("run x.yaml -q", "flags start with two dashes"),
    ("run x.yaml --jobs", "--jobs needs a value"),
    ("run x.yaml --quiet=no", "--quiet takes no value"),
    ("b4 pack - --boards a.csv --boards=b.csv", "either '--boards a.csv' or '--boards b.csv'"),
    ("run x.yaml --jobs 1 --quiet --jobs 2", "either '--jobs 1' or '--jobs 2'"),
    ("verify x.yaml --all --share 1%", "either '--all' or '--share 1%'"),
    ("b4 find 20", "--length 20"),
    ("run x.yaml --jobs 0", "--jobs"),
    ("run", "name a config file"),
    ("run no-such.yaml", "no-such.yaml"),
])
def test_slip_gets_one_helpful_line(typed, cause):
    result = puzzlestat(*typed.split(), status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1
    assert result.stdout == ""


def test_a_flag_may_be_repeated_with_the_same_value():
    once = ["b4", "deal", 1, "--size", 3, "--json"]
    assert puzzlestat(*once, "--size=3", "--json").stdout == puzzlestat(*once).stdout


def test_output_that_cannot_be_written_is_a_failure():
    with open("/dev/full", "w") as full:
        result = subprocess.run([PROGRAM, "diffy", "exact"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1 and b"cannot write the output" in result.stderr
