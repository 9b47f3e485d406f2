"""Lists of boards, on the command line and in a config."""

import html
import re

import pytest

from faulty import assert_one_line, count_events, faulty
from support import puzzlestat, puzzlestat_json, query, write_config

LEVELS = ('Levels of 1/2/2026;;\n'
          'Name;Board;Notes\n"Été; #1";.../.ry/B..;easy\n# not yet\n;230\nRun;65-66\n')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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
    assert rows[1][:4] == ["No.", "1", "YR/B.", "3"]
    assert [int(row[1]) for row in rows[2:]] == list(range(1, 20001))


BAD_LISTS = [
    ("66\n\nYR/BX\n", ":3: row 2, column 2: 'X' is not a chip"),
    ("66\n0\n", ":2: "),
    ("name,board\nfirst,YR/B.\nsecond,\n", ":3: the board is missing"),
    ("66\nboard,name\n67,x\n", ":2: expected one board a line"),
    ("66,230\n", ":1: expected one board a line"),
    ("board,name\n66," + "x" * 201, ":2: the name is too long"),
    ("board,name\n# none\n", " has no boards in it"),
]


@pytest.mark.parametrize("text, cause", BAD_LISTS + [("1-999999\n1-2\n", ":2: too many boards")])
def test_a_bad_board_is_named_by_line(text, cause):
    result = puzzlestat("b4", "solve", "--boards", "-", input=text, status=2)
    assert "standard input" + cause in result.stderr and result.stdout == ""


def experiment(folder, settings):
    return write_config(folder, f"experiments:\n  e:\n    game: b4\n    {settings}")


def with_levels(folder, levels=LEVELS, more=""):
    (folder / "levels.csv").write_text(levels, encoding="utf-8")
    return experiment(folder, "boards_file: levels.csv" + more)


def solves(folder, database="results.db"):
    return query(folder / database, "SELECT deal, board, length FROM b4_solves")


def as_solved(*boards, size=5):
    answers = puzzlestat_json("b4", "solve", "--boards", "-", "--size", size,
                              input="\n".join(map(str, boards)))["boards"]
    return [(answer["deal"], answer["board"], answer["length"]) for answer in answers]


def plays_nothing(config):
    return not puzzlestat("run", config).stdout.startswith("Computed")


def report_text(folder):
    return "".join(page.read_text(encoding="utf-8") for page in folder.glob("reports/*/*.html"))


@pytest.mark.parametrize("settings, boards", [
    ("deals: [66, 230, 300-302, 66]", [66, 230, "300-302", 66]),
    ("deals: 7, 1,000-1,002", [7, "1000-1002"]),
    ("boards: [yr/b., .../.RY/B.., 9]", ["YR/B.", ".../.RY/B..", 9]),
    ("boards: YR/B.", ["YR/B."]),
])
def test_a_config_lists_boards(tmp_path, settings, boards):
    config = experiment(tmp_path, settings + "\n    size: 4\n    sample: {sizes: 50}")
    puzzlestat("run", config)
    assert solves(tmp_path) == as_solved(*boards, size=4)
    puzzlestat("verify", config)


def test_samples_draw_each_listed_board_alike(tmp_path):
    puzzlestat("run", with_levels(tmp_path, more="\n    exact: false\n    sample: {sizes: 4000}"))
    drawn = solves(tmp_path)
    assert all(880 < drawn.count(board) < 1120 for board in as_solved(".../.RY/B..", 230, "65-66"))


def test_an_edit_shows_and_a_new_spelling_plays_nothing(tmp_path):
    assert not plays_nothing(with_levels(tmp_path))
    assert plays_nothing(with_levels(tmp_path, ".../.RY/B..\n230\n65\n66\n"))
    assert plays_nothing(experiment(tmp_path, "boards: [.../.RY/B.., 230, 65-66]"))
    assert not plays_nothing(with_levels(tmp_path, LEVELS.replace("B..", "C..")))
    assert solves(tmp_path) == as_solved(".../.RY/C..", 230, "65-66")


def test_names_are_captions_and_stay_text(tmp_path):
    puzzlestat("run", with_levels(tmp_path))
    name = "<b>O'Hara & co</b>"
    assert plays_nothing(with_levels(tmp_path, LEVELS.replace("Run", name)))
    captions = re.findall(r"<figcaption>([^<]*)</figcaption></figure></a>", report_text(tmp_path))
    assert f"{name} · Deal 65: 13 moves" in map(html.unescape, captions)
    assert "easy" not in report_text(tmp_path)


def test_shards_merge_and_report_once_the_file_is_gone(tmp_path):
    config = with_levels(tmp_path, "board,name\n1-300,early\nYR/B.,tiny\n")
    for shard in 1, 2:
        puzzlestat("run", config, "--shard", f"{shard}/2", "--db", tmp_path / f"{shard}.db")
    (tmp_path / "levels.csv").unlink()
    merged = puzzlestat("merge", "--db", tmp_path / "results.db", *tmp_path.glob("?.db"))
    assert merged.stderr == ""
    assert solves(tmp_path) == as_solved("1-300", "YR/B.")
    puzzlestat("report", config)
    assert "early · Deal" in report_text(tmp_path)
    puzzlestat("verify", config)
    assert "cannot read" in puzzlestat("run", config, status=2).stderr


def test_the_reports_config_needs_no_file_but_never_hides_one(tmp_path):
    puzzlestat("run", with_levels(tmp_path))
    text = re.search(r"<pre>(experiments:.*?)</pre>", report_text(tmp_path), re.DOTALL)[1]
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    config = write_config(elsewhere, html.unescape(text))
    puzzlestat("run", config)
    assert solves(elsewhere) == solves(tmp_path)
    (elsewhere / "levels.csv").write_text("7\n")
    puzzlestat("run", config)
    assert solves(elsewhere) == as_solved(7)
    puzzlestat("run", config, "--snapshot-of", elsewhere / "other.yaml", "--db", elsewhere / "s.db")
    assert solves(elsewhere, "s.db") == solves(tmp_path)


def test_lists_and_mixes_join_a_matrix(tmp_path):
    with_levels(tmp_path)
    puzzlestat("run", write_config(tmp_path, """experiments:
      a: {game: b4, size: 3, matrix: {deals: [[1, 5], 1-3]}}
      b: {game: b4, size: 3, boards_file: levels.csv, matrix: {motion: [slide, step]}}
      c: {game: b4, size: 3, boards: all, exact: false, sample: {sizes: 9},
          matrix: {mix: [{Y: 50%, R: 50%}, {blue: 3}], chips: [4]}}"""))
    assert dict(query(tmp_path / "results.db",
                      "SELECT experiment, count(*) FROM b4_solves GROUP BY 1")) == {
        "a[deals=1 5]": 2, "a[deals=1-3]": 3, "b[motion=slide]": 4, "b[motion=step]": 4,
        "c[mix=Y:1 R:1 B:0 C:0,chips=4]": 9, "c[mix=Y:0 R:0 B:1 C:0,chips=4]": 9}


@pytest.mark.parametrize("text, cause", BAD_LISTS)
def test_a_config_names_the_line_of_the_file(tmp_path, text, cause):
    result = puzzlestat("check", with_levels(tmp_path, text), status=2)
    assert "study.yaml:4: boards_file: " in result.stderr and "levels.csv" + cause in result.stderr


@pytest.mark.parametrize("settings, cause", [
    ("boards:\n      - YR/B.\n      - YR/B", ":6: boards: row 2, column 2"),
    ("boards: 1000", "expected 'all'"),
    ("boards: []", "the list is empty"),
    ("deals: [1, YR/B.]", "boards go under 'boards'"),
    ("deals: [1-1000000, 5]", "too many boards"),
    ("deals: 1-9\n    freedom: both", ":5: freedom: this key works only with 'boards: all'"),
    ("deals: 1\n    boards: [YR/B.]", "not both"),
    ("boards: all\n    size: 3\n    mix: {Y: 2, R: 1}", ":6: mix: a census"),
    ("boards: all\n    mix: [4, 4, 1, 1]", "colours with their weights"),
    ("boards: all\n    mix: {Y: 0}", "above 0"),
    ("boards: all\n    mix: {Y: -1}", "the weight of Y"),
    ("boards: all\n    mix: {Y: 1, R: 1}\n    freedom: both", "almost no board"),
    ("boards: all\n    chips: 7\n    freedom: none", "no 5x5 board with 7 chips"),
    ("boards: all\n    chips: 12", "cannot finish"),
])
def test_bad_boards_in_a_config(tmp_path, settings, cause):
    assert cause in puzzlestat("check", experiment(tmp_path, settings), status=2).stderr


def test_names_reach_the_views_and_follow_a_renaming(tmp_path):
    def names(view):
        return [name for name, in query(tmp_path / "results.db", f"SELECT name FROM {view}")]

    levels = "board,name\nYR/B.,first\n66,\nYR/B.,again\n"
    puzzlestat("run", with_levels(tmp_path, levels, "\n    measures: [luck]"))
    assert names("b4_ratings") == ["first", None, "again"]
    assert plays_nothing(with_levels(tmp_path, levels.replace("first", "it's")))
    assert names("members") == ["it's", None, "again"]
    puzzlestat("run", with_levels(tmp_path, levels, "\n    exact: false\n    sample: {sizes: 50}"))
    assert set(names("members")) == {"first", None}


@pytest.mark.parametrize("words", [
    "b4 solve --boards levels.csv --jobs 1",
    "b4 find --hardest --size 3 --solves 50 --jobs 1",
    "b4 rate 66 --json",
    "b4 rate --boards levels.csv --jobs 1",
    "b4 pack - --boards levels.csv --jobs 1",
    "b4 pack - --size 2 --count 3 --jobs 1",
    "b4 page - --boards levels.csv --keep-bad --jobs 1",
    "check study.yaml",
])
def test_running_out_of_memory_is_an_error(tmp_path, words):
    with_levels(tmp_path, more="\n  f: {game: b4, deals: [1, 3]}")
    whole = puzzlestat(*words.split(), cwd=tmp_path).stdout
    events = count_events("memory", *words.split(), cwd=tmp_path)
    for event in range(1, events + 1, 1 + events // 40):
        result = faulty(f"memory:{event}", *words.split(), cwd=tmp_path, status=None)
        if result.returncode != 0:
            assert result.returncode == 1
            assert_one_line(result.stderr.splitlines(True)[-1], "memory", "cannot start a thread")
        elif words.startswith("b4"):
            assert result.stdout == whole
