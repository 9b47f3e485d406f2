"""b4 find."""

import json
import os
import pty
import signal
import subprocess

import pytest

from support import PROGRAM, puzzlestat, puzzlestat_json


def find(words, **options):
    return puzzlestat_json("b4", "find", *words.split(), **options)


def test_the_hardest_3x3_board_is_found_but_never_called_so():
    found = find("--hardest --size 3 --solves 100000")
    assert found["length"] == 18
    assert puzzlestat_json("b4", "solve", found["board"]).items() <= found.items()
    text = puzzlestat("b4", "find", "--hardest", "--size", 2).stdout
    assert "may be harder" in text and "hardest" not in text


@pytest.mark.parametrize("goal", ["--hardest", "--length 36", "--unsolvable --freedom both"])
def test_seed_and_solves_fix_the_board(goal):
    search = f"{goal} --size 4 --seed 5"
    found = find(f"{search} --solves 50000 --jobs 1")
    assert find(f"{search} --solves 50000 --jobs 5") == found
    assert find(f"{search} --solves {found['solves']}") == found
    assert find(f"{goal} --size 4 --seed 6 --solves 50000") != found


@pytest.mark.parametrize("words, wanted", [
    ("--length 1", {"length": 1, "size": 5}),
    ("--length 3", {"length": 3}),
    ("--length 40 --freedom vertical", {"length": 40, "freedom": "vertical"}),
    ("--length 9 --size 3 --motion step", {"length": 9, "motion": "step"}),
    ("--unsolvable --freedom both", {"outcome": "unsolvable", "freedom": "both"}),
    ("--unsolvable --freedom none --size 8", {"outcome": "unsolvable", "freedom": "none"}),
])
def test_the_goal_is_met(words, wanted):
    assert wanted.items() <= find(words).items()


def test_chips_are_kept():
    assert find("--hardest --size 4 --chips 6 --solves 5000")["board"].count(".") == 10


def test_a_length_that_no_board_has_gives_the_nearest_and_fails():
    result = puzzlestat("b4", "find", "--length", 19, "--size", 3, "--solves", 1e5, "--json",
                        status=1)
    assert json.loads(result.stdout)["length"] == 18
    assert "no board of length 19" in result.stderr


def test_boards_beyond_the_cap_are_not_called_unsolvable():
    result = puzzlestat(*"b4 find --unsolvable --freedom both --max-states 1 --solves 99".split(),
                        status=1)
    assert result.stdout == "" and "--max-states" in result.stderr


def test_a_terminal_sees_progress_and_a_signal_gives_the_best():
    ours, theirs = pty.openpty()
    with subprocess.Popen([PROGRAM, *"b4 find --hardest --solves 1e15 --json".split()],
                          stdout=subprocess.PIPE, stderr=theirs) as process:
        os.close(theirs)
        seen = b""
        while not any(b"takes %d" % digit in seen for digit in range(1, 10)):
            seen += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        found = json.load(process.stdout)
    os.close(ours)
    assert process.returncode == 0 and found["stopped"] and found["length"] > 0


def test_a_time_limit_ends_the_search():
    puzzlestat(*"b4 find --length 250 --size 3 --time-limit 0.1s".split(), status=75)


@pytest.mark.parametrize("words, cause", [
    ("", "give one of"),
    ("--hardest --unsolvable", "give one of"),
    ("--hardest --freedom none", "has no solution"),
    ("--hardest --chips 7 --freedom vertical", "no 5x5 board with 7 chips"),
    ("--hardest --size 3 --chips 10", "--chips"),
])
def test_an_impossible_search_is_refused(words, cause):
    assert cause in puzzlestat("b4", "find", *words.split(), status=2).stderr
