"""b4 deal, solve, replay and page."""

import json
import os
import re
import signal
import subprocess

import pytest

from support import PROGRAM, puzzlestat, puzzlestat_json
from terminal import Terminal

FIGURE = ".../.RY/B.."
HARD = [1, "--size", 8, "--motion", "step"]


def b4(*arguments):
    return puzzlestat_json("b4", *arguments)


@pytest.mark.parametrize("deal, board, freedom, length", [
    (66, "BBRCR/RCRCY/CYYBY/CYBYY/CRBBB", "both", 11),
    (230, "RRRCC/RRYYY/CCYYB/BCBBB/BCRYB", "vertical", None),
    (2015, "BBCBB/BBBYY/BBRYY/BRCYB/CRYCB", "vertical", 11),
    (22622, "YYRYR/YYRRY/YYYRY/YRRRR/YYCYR", "both", None),
])
def test_known_deals(deal, board, freedom, length):
    dealt, solved = b4("deal", deal), b4("solve", deal)
    assert dealt == {"deal": deal, "size": 5, "motion": "slide", "board": board, "freedom": freedom}
    assert dealt.items() <= solved.items()
    assert (solved["outcome"], solved["length"]) == ("solved" if length else "unsolvable", length)
    assert b4("solve", board) == {**solved, "deal": None}


@pytest.mark.parametrize("board", [
    "YRYBYY/RRRRYY/RYYRRY/RYRCYY/RRRRYY/RRYYYY",
    "RRRRRRB/RYYRYYY/YYYRRYY/RRYCRRY/RRRRYYY/RRRRYYY/RRYRRRY",
    "YYYYYYRY/RRYYYYCY/RYYRRRYY/RYYYRYYY/RRRYRRRY/RRYRYBBY/RRRYYYYY/CRYYRRRY",
])
def test_the_lemma_fails_at_every_larger_size(board):
    solved = b4("solve", board)
    assert (solved["freedom"], solved["outcome"]) == ("both", "unsolvable")


def test_colours_rename_the_draws():
    swapped = b4("deal", 66)["board"].translate(str.maketrans("YR", "RY"))
    assert b4("deal", 66, "--colours", "rybc")["board"] == swapped


@pytest.mark.parametrize("size, motion", [*((size, "slide") for size in range(2, 9)),
                                          *((size, "step") for size in range(2, 6))])
def test_solutions_replay_and_first_moves_are_solved_in_their_turn(size, motion):
    settings = ["--size", size, "--motion", motion]
    solved = b4("solve", 3, *settings)
    assert solved["outcome"] == "solved" and len(solved["moves"]) == solved["length"]
    assert b4("replay", 3, solved["moves"], *settings)["cleared"]
    assert not b4("replay", 3, solved["moves"][:-1], *settings)["cleared"]
    lengths = [first["length"] for first in solved["first_moves"] if first["outcome"] == "solved"]
    assert min(lengths) + 1 == solved["length"]
    for first in solved["first_moves"] if size <= 5 else []:
        after = b4("solve", b4("replay", 3, first["move"], *settings)["board"], *settings)
        assert (after["outcome"], after["length"]) == (first["outcome"], first["length"])


def test_solve_shows_which_first_moves_lose():
    first_moves = b4("solve", FIGURE)["first_moves"]
    assert {first["move"]: first["length"] for first in first_moves} == {
        "L": 4, "R": 4, "U": None, "D": None}
    text = puzzlestat("b4", "solve", FIGURE).stdout
    assert "  U  loses\n" in text and "  R  solved in 5 moves: RDLUR (best)\n" in text


@pytest.mark.parametrize("board, line", [
    ("RY/BC", "vertical (the first move cannot be horizontal)"),
    ("YR/YR", "horizontal (the first move cannot be vertical)"),
    ("CY/RB", "none (there is no first move)"),
    (FIGURE, "both (the first move can be horizontal or vertical)")])
def test_a_drawn_board_explains_its_freedom(board, line):
    assert f"Freedom: {line}\n" in puzzlestat("b4", "deal", board).stdout


def test_a_swipe_that_changes_nothing_is_not_a_first_move():
    assert {first["move"] for first in b4("solve", 2015)["first_moves"]} == {"U", "D"}
    assert "  L  changes nothing\n" in puzzlestat("b4", "solve", 2015).stdout


def test_an_empty_room_takes_no_moves():
    solved = b4("solve", "../..")
    assert (solved["outcome"], solved["length"], solved["moves"]) == ("solved", 0, "")


def test_a_cap_gives_unknown_and_never_a_loss():
    capped = b4("solve", 66, "--max-states", 5)
    assert (capped["outcome"], capped["length"], capped["moves"]) == ("unknown", None, None)
    assert {first["outcome"] for first in capped["first_moves"]} == {"unknown"}
    text = puzzlestat("b4", "solve", 66, "--max-states", 5).stdout
    assert "--max-states" in text and "loses" not in text and "unsolvable" not in text


def test_ctrl_c_ends_a_long_search():
    with Terminal([PROGRAM, "b4", "solve", *HARD, "--max-states", "1e8"]) as terminal:
        assert not terminal.read(0.2)
        terminal.type("\x03")
        assert terminal.finish() == -signal.SIGINT


@pytest.mark.parametrize("typed", [".../.ry/b..", "...\n.RY\nB..\n", "...\r\n.RY\r\nB.."])
def test_boards_as_people_type_them(typed):
    assert b4("deal", typed)["board"] == FIGURE


@pytest.mark.parametrize("arguments, cause", [
    (["solve", "YRB/YR/YRB"], "row 2, column 3"),
    (["solve", "YRB/YXB/YRB"], "row 2, column 2"),
    (["solve", "1R/BC"], "row 1, column 1"),
    (["solve", "YRB/YRB"], "row 3"),
    (["solve", "/".join(["Y" * 9] * 9)], "row 1, column 9"),
    (["solve", ""], "no rows"),
    (["solve"], "give a deal's number or a board"),
    (["solve", "YR", "BC"], "unexpected argument 'BC'"),
    (["solve", FIGURE, "--size", 5], "the board has 3 rows"),
    (["solve", 1, "--motion", "hop"], "slide"),
    (["solve", 1, "--colours", "YRBB"], "--colours"),
    (["solve", 1, "--max-states", 0], "--max-states"),
    (["deal", 0], "deal: "),
    (["deal", -1], "deal: "),
    (["deal", 2**32], "deal: "),
    (["deal", 1, "--size", 9], "--size"),
    (["deal", 1, "--size", 1], "--size"),
    (["replay", 1], "give the moves"),
    (["replay", FIGURE, "RX"], "move 2: "),
    (["replay", FIGURE, "LL"], "move 2 (L) changes nothing"),
    (["replay", FIGURE, "RDLURL"], "already empty"),
    (["page"], "name the file"),
    (["page", "absent/b4.html#66"], "leave '#66' out"),
    (["page", "."], "is a folder"),
    (["page", "-", "--json"], "name a file"),
])
def test_bad_input_gets_one_line(arguments, cause):
    result = puzzlestat("b4", *arguments, status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and not result.stdout


def test_replay_gives_each_position_and_the_last():
    replayed = b4("replay", FIGURE, "r, d, l")
    assert (replayed["board"], replayed["cleared"]) == (".../.../RB.", False)
    text = puzzlestat("b4", "replay", FIGURE, "RDLUR").stdout
    assert re.findall(r"\d\. (\w)", text) == list("RDLUR")
    assert text.endswith("The room is cleared in 5 moves.\n")
    assert max(map(len, text.splitlines())) <= 80


def test_the_board_is_drawn_within_its_walls():
    assert ("     B  B\n"
            "   +------+\n"
            " Y | C  . | R\n"
            " Y | R  Y | R\n"
            "   +------+\n"
            "     C  C\n") in puzzlestat("b4", "deal", "C./RY").stdout


@pytest.mark.parametrize("environment, colours", [
    ({}, 4), ({"NO_COLOR": "1"}, 0), ({"TERM": "dumb"}, 0)])
def test_a_terminal_gets_colours_as_well_as_letters(environment, colours):
    with Terminal([PROGRAM, "b4", "deal", 66], **environment) as terminal:
        assert terminal.finish() == 0
    assert len(set(re.findall(r"\x1b\[[\d;]+m [YRBC]", terminal.output))) == colours
    uncoloured = re.sub(r"\x1b\[[\d;]+m", "", terminal.output)
    assert uncoloured.split() == puzzlestat("b4", "deal", 66).stdout.split()


def test_a_board_may_come_from_a_file_saved_on_windows():
    assert puzzlestat_json("b4", "deal", "\ufeffYR\r\nB.\r")["board"] == "YR/B."


def test_page_replaces_only_its_own_kind(tmp_path):
    page = puzzlestat("b4", "page", "-").stdout
    path = tmp_path / "b4.html"
    written = json.loads(puzzlestat("b4", "page", path, "--json").stdout)
    assert path.read_text(encoding="utf-8") == page
    assert written == {"file": str(path), "bytes": path.stat().st_size}
    link = tmp_path / "link.html"
    link.symlink_to(path)
    path.write_text("<!DOCTYPE html>\n<title>My thesis</title>")
    for name in path, link:
        assert "will not replace" in puzzlestat("b4", "page", name, status=2).stderr
    assert path.read_text() == "<!DOCTYPE html>\n<title>My thesis</title>"


def test_page_goes_into_a_named_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with subprocess.Popen([PROGRAM, "b4", "page", pipe]) as writer:
        assert pipe.read_bytes().endswith(b"</html>\n")
    assert writer.returncode == 0


def test_page_reports_a_failed_write(tmp_path):
    for path, cause in (tmp_path / "absent" / "b4.html", "No such"), ("/dev/full", "No space"):
        assert cause in puzzlestat("b4", "page", path, status=1).stderr
