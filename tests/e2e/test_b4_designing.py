"""What a designer asks of the B4 commands: why a board is lost, bands of lengths, and checked
lists."""

import csv
import io
import json
import re
import math

import pytest
from support import puzzlestat, puzzlestat_json

WALLS = {"L": "Y", "R": "R", "U": "B", "D": "C"}


def slide(board, move):
    """The rule of the manual, written apart from the program's."""
    lines = board.split("/")
    if move in "UD":
        lines = ["".join(column) for column in zip(*lines)]
    order = -1 if move in "RD" else 1
    lines = [line[::order].replace(".", "").lstrip(WALLS[move]).ljust(len(line), ".")[::order]
             for line in lines]
    return "/".join(map("".join, zip(*lines) if move in "UD" else lines))


def distances(board):
    found, queue = {board: 0}, [board]
    for position in queue:
        for after in {slide(position, move) for move in WALLS} - found.keys():
            found[after] = found[position] + 1
            queue.append(after)
    return found


def chips(board):
    return sum(map(str.isalpha, board))


def solved(boards, *flags):
    return puzzlestat_json("b4", "solve", "--boards", "-", *flags, input=boards)["boards"]


def pack(*flags, **options):
    result = puzzlestat("b4", "pack", "-", *flags, **options)
    return list(csv.DictReader(io.StringIO(result.stdout))), result.stderr


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_an_unsolvable_board_has_its_positions_and_the_closest(size):
    boards = solved("1-3000\n22622" if size == 5 else "1-400", "--size", size)
    lost = [board for board in boards if board["outcome"] == "unsolvable"]
    assert len(lost) > 5 and not any("positions" in board for board in boards if board["moves"])
    for board in lost:
        reached, closest = distances(board["board"]), board["closest"]
        assert board["positions"] == len(reached)
        assert (closest["chips"], len(closest["moves"])) == min(
            (chips(position), distance) for position, distance in reached.items())
        position = board["board"]
        for move in closest["moves"]:
            position = slide(position, move)
        assert position == closest["board"] and chips(position) == closest["chips"]


def test_the_closest_position_is_drawn():
    text = puzzlestat("b4", "solve", 22622).stdout
    assert ("122 positions can be reached. The closest to an empty room has 3 chips left, "
            "after LDRDL.") in text
    assert " Y | R  R  Y  .  . | R" in text
    assert "No chip can move." in puzzlestat("b4", "solve", "RY/RY").stdout


def test_a_count_that_hits_the_cap_is_withheld():
    answers = [puzzlestat_json("b4", "solve", 22622, "--max-states", cap) for cap in (121, 122)]
    assert [answer.get("positions") for answer in answers] == [None, 122]


def test_rate_gives_the_score_that_sorts_a_pack():
    rated = puzzlestat_json("b4", "rate", "--boards", "-", input="1-9\n230")["boards"]
    assert rated.pop()["score"] is None
    for board in rated:
        score = 10 * math.sqrt(board["length"] + 2 * math.log2(1 / board["luck"]))
        assert board["score"] == pytest.approx(score, abs=0.05)
    assert [float(level["score"]) for level in pack("--boards", "-", input="1-9")[0]] == sorted(
        board["score"] for board in rated)
    assert f"Score:      {rated[0]['score']:.1f} " in puzzlestat("b4", "rate", 1).stdout


def test_find_lists_different_boards_across_a_band():
    flags = ["b4", "find", "--length", "15-20", "--count", 12]
    text = puzzlestat(*flags, "--jobs", 1).stdout
    assert text == puzzlestat(*flags, "--jobs", 3).stdout != puzzlestat(*flags, "--seed", 1).stdout
    boards = solved(text)
    assert {15, 20} <= {board["length"] for board in boards} <= set(range(15, 21))
    assert [board["board"] for board in puzzlestat_json(*flags)["boards"]] == [
        board["board"] for board in boards]
    assert len(pack("--boards", "-", input=text)[0]) == 12
    assert 15 <= puzzlestat_json(*flags[:-2])["length"] <= 20


def test_find_settles_for_the_part_of_a_band_that_it_can_reach():
    text = puzzlestat("b4", "find", "--size", 3, "--length", "8-99", "--count", 5,
                      "--solves", 20000).stdout
    assert [board["length"] >= 8 for board in solved(text)] == [True] * 5


def test_find_says_when_there_are_too_few():
    result = puzzlestat("b4", "find", "--size", 2, "--length", 2, "--count", 50, status=1)
    every = "\n".join(f"{a}{b}/{c}{d}" for a in "YRBC" for b in "YRBC" for c in "YRBC"
                      for d in "YRBC")
    different = len(pack("--boards", "-", "--length", 2, input=every)[0])
    assert f"found only {different} boards of length 2" in result.stderr
    assert len(solved(result.stdout)) == different
    lost = solved(puzzlestat("b4", "find", "--unsolvable", "--count", 3).stdout)
    assert [board["outcome"] for board in lost] == ["unsolvable"] * 3


@pytest.mark.parametrize("low, high", [(1, 3), (8, 14), (10, 10)])
def test_a_made_pack_keeps_to_its_band(tmp_path, low, high):
    path = tmp_path / "levels.csv"
    notes = puzzlestat("b4", "pack", path, "--size", 4, "--count", 15,
                       "--length", f"{low}-{high}").stderr
    lengths = [board["length"] for board in solved(path.read_text())]
    assert (len(lengths), min(lengths), max(lengths)) == (15, low, high)
    assert f"with lengths from {low} to {high}." in notes


def test_levels_have_their_traps_as_the_manual_says_or_a_note():
    for size in 2, 4:
        levels, notes = pack("--size", size, "--count", 30)
        odd = [level for level in levels if level["first_trap"] not in (
            [""] if int(level["length"]) <= 3 else ["2", "3", "4", "5"])]
        assert (f"so {len(odd)} level" in notes) == bool(odd) == (size == 2)


def test_the_range_of_lengths_is_that_of_all_levels(tmp_path):
    notes = puzzlestat("b4", "pack", tmp_path / "p.csv", "--boards", "-", input="3\n11").stderr
    lengths = [board["length"] for board in solved((tmp_path / "p.csv").read_text())]
    assert (lengths[0], lengths[-1]) != (min(lengths), max(lengths))
    assert f"with lengths from {min(lengths)} to {max(lengths)}." in notes


def test_a_short_list_is_told_how_to_make_the_rest(tmp_path):
    own = "..../.R../..../....\n"
    _, notes = pack("--boards", "-", "--count", 4, input=own)
    assert "asks for 4 levels" in notes and "only 1 usable board." in notes
    puzzlestat(*notes.split("  puzzlestat ")[1].split(), cwd=tmp_path)
    made = solved((tmp_path / "more.csv").read_text())
    levels, notes = pack("--boards", "-", "--count", 4,
                         input=own + "\n".join(board["board"] for board in made))
    assert len(levels) == 4 and "Warning" not in notes


def test_the_note_on_circling_names_levels_and_no_flag_that_was_not_given():
    _, notes = pack("--boards", "-", input=".../.RY/B..\nYR/..")
    assert notes.startswith("Note: swiping round and round clears level 2,") and "--" not in notes
    _, notes = pack("--boards", "-", "--size", 3, "--length", "1-6", input="1-400")
    assert re.search(r"clears levels (\d+, ){9}\d+ and \d+ more,", notes)


def test_a_level_without_a_name_is_known_by_its_place():
    assert {level["name"] for level in pack("--size", 3, "--count", 3)[0]} == {""}
    own = "name,board\nLevel 1,.../.RY/B..\nLevel 2b,YR/..\n,R./..\n"
    text = puzzlestat("b4", "pack", "-", "--boards", "-", input=own).stdout
    table = puzzlestat("b4", "rate", "--boards", "-", input=text).stdout.splitlines()
    assert [row.split("  ")[0] for row in table[1:]] == ["No. 1", "Level 2b", "No. 3"]


FAULTY = "name,board\nFirst,YR/..\nLost,230\nVoid,../..\nTwin,../YR\nLong,66\n"


def test_a_pack_names_what_it_leaves_out(tmp_path):
    result = puzzlestat("b4", "pack", tmp_path / "p.csv", "--boards", "-", "--length", "1-9",
                        "--json", input=FAULTY)
    for lines in ("unsolvable.\n  line 3: Lost\n", "empty.\n  line 4: Void\n",
                  "  line 5: Twin, repeats line 2: First\n", "--length.\n  line 6: Long\n"):
        assert lines in result.stderr
    assert [(board["name"], board["cause"]) for board in json.loads(result.stdout)["left_out"]] == [
        ("Lost", "unsolvable"), ("Void", "empty"), ("Twin", "repeated"), ("Long", "length")]


def test_a_page_refuses_bad_boards_unless_asked(tmp_path):
    command = ["b4", "page", tmp_path / "p.html", "--boards", "-"]
    notes = puzzlestat(*command, input=FAULTY, status=2).stderr
    assert all(name in notes for name in ("Lost", "Void", "Twin", "--keep-bad"))
    assert not list(tmp_path.iterdir())
    assert "line 3: Lost" in puzzlestat(*command, "--keep-bad", input=FAULTY).stderr
    assert (tmp_path / "p.html").read_text().count("<data value") == 5
    assert "line 2: deal 7, repeats line 1" in puzzlestat(*command, input="7\n7").stderr
    assert "unknown" in puzzlestat(*command, "--max-states", 5, input="7").stderr


def test_a_page_checks_its_levels_under_its_own_motion():
    command = ["b4", "page", "-", "--boards", "-", "--size", 3, "--keep-bad"]
    for motion in "slide", "step":
        lost = [board["deal"] for board in solved("1-60", "--size", 3, "--motion", motion)
                if board["outcome"] == "unsolvable"]
        notes = puzzlestat(*command, "--motion", motion, input="1-60").stderr
        assert "unsolvable.\n" + "".join(f"  line 1: deal {deal}\n" for deal in lost) in notes


def test_sorting_keeps_the_other_columns(tmp_path):
    own = ('Author,deal,name,score,notes\nAnn,6,Hard,-5,"two\nlines, and ""more"""\n'
           "Ben,1,Round,3,=1+1\n")
    levels, _ = pack("--boards", "-", input=own)
    assert [(level["name"], *list(level.items())[10:]) for level in levels] == [
        ("Round", ("Author", "Ben"), ("deal", "1"), ("old_score", "3"), ("notes", "'=1+1")),
        ("Hard", ("Author", "Ann"), ("deal", "6"), ("old_score", "-5"),
         ("notes", 'two\nlines, and "more"'))]
    path = tmp_path / "p.csv"
    puzzlestat("b4", "pack", path, "--boards", "-", input=own)
    once = path.read_text()
    puzzlestat("b4", "pack", path, "--boards", path)
    assert path.read_text() == once


@pytest.mark.parametrize("command, cause", [
    ("pack j.json", "a pack is CSV"),
    ("pack - --length 25-8", "--length"),
    ("pack - --length 70-80", "b4 find"),
    ("find --hardest --count 2", "--count goes with"),
    ("find --length 0-3", "--length"),
])
def test_what_cannot_be_done_is_refused(tmp_path, command, cause):
    assert cause in puzzlestat("b4", *command.split(), status=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())
