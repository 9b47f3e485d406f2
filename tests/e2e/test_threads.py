"""The paths on which threads meet. `make test-race` runs these under ThreadSanitizer."""

import contextlib
import os
import pty

import pytest

from faulty import started
from support import PROGRAM, puzzlestat, query, write_config
from views import all_views

STUDY = """
statistics: {tolerance: 0.1}
experiments:
  digits: {game: diffy, max: 6, sample: {sizes: [10, 1000], replicates: 150}}
  wide: {game: diffy, max: 99, sample: {sizes: [100], replicates: 100, rng: msvc}}
  deals: {game: b4, size: 4, deals: 1-1000, sample: {sizes: [50], replicates: 100}}
  capped: {game: b4, size: 4, deals: 1001-1300, max_states: 10}
  boards: {game: b4, size: 2, boards: all, list_limit: 0}
  drawn: {game: b4, size: 3, boards: all, exact: false, sample: {sizes: [20], replicates: 70}}
"""
MEASURED = """
statistics: {tolerance: 0.1}
experiments:
  rated:
    game: b4
    size: 4
    deals: 1-600
    measures: [solutions, luck, first_trap, circling]
    sample: {sizes: [50], replicates: 40}
  sparse: {game: b4, size: 3, boards: all, chips: 4, measures: [luck], list_limit: 0}
  rings:
    game: diffy
    ring: 6
    max: 15
    measures: [preperiod, period]
    sample: {sizes: [100], replicates: 40}
"""
ENDLESS = """
experiments:
  digits: {game: diffy, max: 4, sample: {sizes: [1e10], replicates: 1000}}
"""


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    config = write_config(tmp_path_factory.mktemp("alone"), STUDY)
    puzzlestat("run", config, "--jobs", 1, "--no-report")
    return all_views(config.parent / "results.db")


def on_a_terminal(*arguments, status=0):
    """Returns what the command wrote to stderr."""
    ours, theirs = pty.openpty()
    shown = b""
    with started(PROGRAM, *arguments, stderr=theirs) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):
            while text := os.read(ours, 4096):
                shown += text
        os.close(ours)
        assert process.wait(300) == status, shown.decode()
    return shown.decode()


@pytest.mark.parametrize("jobs", [2, 7])
def test_threads_change_nothing(tmp_path, alone, jobs):
    config = write_config(tmp_path, STUDY)
    bar = on_a_terminal("run", config, "--jobs", jobs, "--no-report")
    assert "%" in bar and bar.endswith(" \r")
    assert all_views(tmp_path / "results.db") == alone
    assert "%" in on_a_terminal("verify", config, "--jobs", jobs, "--share", "10%")
    assert on_a_terminal("verify", config, "--jobs", jobs, "--quiet") == ""


def test_threads_change_no_rating_and_no_ring(tmp_path):
    for jobs in (1, 5):
        puzzlestat("run", write_config(tmp_path, MEASURED), "--jobs", jobs, "--no-report",
                   "--db", tmp_path / f"{jobs}.db")
    assert all_views(tmp_path / "5.db") == all_views(tmp_path / "1.db")


@pytest.mark.parametrize("words", [
    "b4 rate --boards - --size 4",
    "b4 pack - --boards - --size 4 --count 20",
    "b4 pack - --size 3 --count 10",
    "b4 find --hardest --size 3 --solves 40000",
    "b4 find --length 30 --size 4",
])
def test_threads_change_no_boards(words):
    twice = "1-300\n1-300\n"  # so that threads meet in the same entries of the ratings' tables
    one, many = (puzzlestat(*words.split(), "--jobs", jobs, input=twice) for jobs in (1, 5))
    assert many.stdout == one.stdout != ""


@pytest.mark.parametrize("study", [ENDLESS, "experiments: {x: {game: b4, size: 8, deals: 1-1e6}}"])
def test_stop_reaches_every_thread(tmp_path, study):
    config = write_config(tmp_path, study)
    assert "stopped" in on_a_terminal("run", config, "--jobs", 4, "--time-limit", "0.5s", status=75)


def test_failure_of_one_thread_ends_all(tmp_path):
    config = write_config(tmp_path, STUDY)
    database = tmp_path / "results.db"
    puzzlestat("run", config, "--shard", "1/2", "--db", database)
    query(database, "CREATE TABLE ballast AS SELECT zeroblob(5000000)")  # its check gets a thread
    query(database, """CREATE TRIGGER veto BEFORE INSERT ON member_rows WHEN new.a > 500
                       BEGIN SELECT raise(ABORT, 'vetoed'); END""")
    assert "vetoed" in puzzlestat("run", config, "--jobs", 5, status=1).stderr
    query(database, "UPDATE member_rows SET value = 1 WHERE note NOT NULL")
    assert "its length is 1" in puzzlestat("verify", config, "--jobs", 5, status=1).stderr
