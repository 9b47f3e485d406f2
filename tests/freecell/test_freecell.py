"""A small part of examples/freecell, on the real solver."""

import shutil
import subprocess

from support import ROOT, puzzlestat, query, write_config

EXAMPLE = ROOT / "examples/freecell"


def fc_solve_can(deal, cells):
    """By the solver's own dealer and command line, with a full search of one card at a time."""
    board = subprocess.check_output(["make-microsoft-freecell-board", "-t", str(deal)])
    said = subprocess.run(["fc-solve", "--freecells-num", str(cells), "-to", "01ABCDE"],
                          input=board, capture_output=True).stdout
    assert (b"This game is solveable" in said) != (b"I could not solve this game" in said)
    return b"This game is solveable" in said


def test_the_example_finds_deal_11982_and_agrees_with_fc_solve(tmp_path):
    shutil.copy(EXAMPLE / "solve", tmp_path)
    text = (EXAMPLE / "freecell.yaml").read_text().replace("1-32000", "11901-12000")
    config = write_config(tmp_path, text.replace("sizes: 1000", "sizes: 12"))
    puzzlestat("run", config)
    puzzlestat("verify", config, "--all")
    database = tmp_path / "results.db"
    outcomes = "SELECT number, outcome FROM members WHERE measure = 'outcome' AND experiment = ?"
    assert dict(query(database, outcomes, "classic")) == {
        deal: "unsolvable" if deal == 11982 else "solved" for deal in range(11901, 12001)}
    assert ">Deal 11982<" in (tmp_path / "reports/study/index.html").read_text()
    drawn = dict(query(database, outcomes, "two-cells"))
    assert {"solved", "unsolvable"} <= set(drawn.values())
    for deal, outcome in drawn.items():
        assert outcome == "unknown" or fc_solve_can(deal, 2) == (outcome == "solved")
