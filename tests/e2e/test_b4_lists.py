"""Lists of boards, on the command line and in a config."""

import pytest

from support import puzzlestat, puzzlestat_json

LEVELS = 'Name;Board;Notes\n"Été; #1";.../.ry/B..;easy\n# not yet\n;230\nRun;65-66\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_solve_takes_a_spreadsheets_list(tmp_path, encoding):
    path = tmp_path / "levels.csv"
    path.write_bytes(LEVELS.replace("\n", "\r\n").encode(encoding))
    boards = puzzlestat_json("b4", "solve", "--boards", path)["boards"]
    assert [board.pop("name") for board in boards] == ["Été; #1", None, "Run", "Run"]
    assert boards == [puzzlestat_json("b4", "solve", one) for one in (".../.RY/B..", 230, 65, 66)]


def test_solve_prints_a_table_in_the_lists_order():
    text = "# mine\nYR/B.  # short, I think\n\n1-20000\n"
    rows = puzzlestat("b4", "solve", "--boards", "-", "--size", 2, "--jobs", 3, input=text).stdout
    assert rows == puzzlestat("b4", "solve", "--boards", "-", "--size", 2, "--jobs", 1,
                              input=text).stdout
    rows = [row.split() for row in rows.splitlines()]
    assert rows[1][:4] == ["line", "2", "YR/B.", "3"]
    assert [int(row[1]) for row in rows[2:]] == list(range(1, 20001))


BAD_LISTS = [
    ("66\n\nYR/BX\n", ":3: row 2, column 2: 'X' is not a chip"),
    ("66\n0\n", ":2: "),
    ("name,board\nfirst,YR/B.\nsecond,\n", ":3: the board is missing"),
    ("66,230\n", ":1: expected one board a line"),
    ("board,name\n66," + "x" * 201, ":2: the name is too long"),
    ("board,name\n# none\n", " has no boards in it"),
]


@pytest.mark.parametrize("text, cause", BAD_LISTS + [("1-999999\n1-2\n", ":2: too many boards")])
def test_a_bad_board_is_named_by_line(text, cause):
    result = puzzlestat("b4", "solve", "--boards", "-", input=text, status=2)
    assert "standard input" + cause in result.stderr and result.stdout == ""
