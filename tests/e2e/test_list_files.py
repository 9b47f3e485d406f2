"""Lists of boards as designers save them: no level is dropped or renamed in silence."""

import pytest

from support import puzzlestat, puzzlestat_json

OPENING = ".../.RY/B.."


def listed(text):
    boards = puzzlestat_json("b4", "solve", "--boards", "-", input=text)["boards"]
    return [(board["name"], board["board"]) for board in boards]


@pytest.mark.parametrize("text, name", [
    (f"name,board\n#1 Opening,{OPENING}\nSecond,YR/B.\n", "#1 Opening"),
    (f"#,board,name\n1,{OPENING},Opening\n2,YR/B.,Second\n", "Opening"),
    (f"#\tboard\tname\n1\t{OPENING}\tOpening\n2\tYR/B.\tSecond\n", "Opening"),
    (f'name,board\n"# 1",{OPENING}\n# Old,YY/..\n#note\n#note,\nOld,#YY/..\nSecond,YR/B.', "# 1"),
    (f"board,name\n{OPENING},A,# easy, I think\n#YY/..,Old\nYR/B. # short,Second\n", "A"),
    (f'board,name,\n{OPENING},"Left, right",a note\nYR/B.,Second,\n', "Left, right"),
    ("board,name\n…/.RY/B..,Wait…\nYR/B.,Second\n", "Wait…"),
    ('board,name\n"...\n.RY\nB..\n","Two\nlines"\n"YR/\nB.",Second\n', "Two lines"),
    (f"board,name\n{OPENING},'Tis\nYR/B.,Second\n", "'Tis"),
])
def test_every_level_is_read_with_its_name(text, name):
    assert listed(text) == [(name, OPENING), ("Second", "YR/B.")]


@pytest.mark.parametrize("text, cause", [
    ("board,name\nYR/B.,Left, right\n", ":2: the row has 3 cells, not 2"),
    ("board,name\n1,000,a\n", ":2: the row has 3 cells, not 2"),
    ("level,board\n#1,YR/B.\n", ":2: this row could be a comment or a board"),
])
def test_what_could_be_read_two_ways_is_refused(text, cause):
    assert cause in puzzlestat("b4", "solve", "--boards", "-", input=text, status=2).stderr


@pytest.mark.parametrize("cell, name", [
    ("-Intro-", "-Intro-"), ("'=1+1", "=1+1"), ("@home", "@home"), ("''-x", "'-x"),
    ("'Tis", "'Tis"), ("# 1", "# 1")])
def test_a_name_survives_our_own_csv(cell, name):
    text = f"board,name\nYR/B.,{cell}\n"
    for _ in range(2):
        text = puzzlestat("b4", "pack", "-", "--boards", "-", input=text).stdout
    assert listed(text) == [(name, "YR/B.")]


@pytest.mark.parametrize("encoding, name", [
    ("cp1250", "Łódź"), ("cp1251", "Начало"), ("cp1252", "Été"), ("mac-roman", "Été")])
def test_no_code_page_is_guessed(tmp_path, encoding, name):
    path = tmp_path / "levels.csv"
    path.write_bytes(f"board,name\r\n66,plain\r\n67,{name}\r\n".encode(encoding))
    refusal = puzzlestat("b4", "solve", "--boards", path, status=2).stderr
    assert "levels.csv:3: this is not UTF-8 text; save the file as CSV in UTF-8" in refusal
