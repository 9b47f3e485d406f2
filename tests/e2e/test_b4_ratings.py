"""B4's ratings, by `b4 rate` and in a study, and packs of levels."""

import csv
import math
import statistics
import subprocess

import pytest

from support import BUILD, puzzlestat, puzzlestat_json, query, write_config

RATINGS = ["solutions", "luck", "first_trap", "circling"]
ALL = f"measures: [{', '.join(RATINGS)}]"


def rate_all(boards, *flags):
    return puzzlestat_json("b4", "rate", "--boards", "-", *flags, input=boards)["boards"]


def run(folder, experiment, *flags):
    config = write_config(folder, f"experiments: {{e: {{game: b4, {experiment}}}}}")
    puzzlestat("run", config, *flags)
    return config, folder / "results.db"


@pytest.mark.parametrize("size, last", [(3, 300), (4, 60), (5, 3)])
def test_ratings_equal_those_of_the_benchmarks_plain_program(size, last):
    lines = subprocess.check_output([BUILD / "bench/b4_rate_plain", str(size), "1", str(last), "1"],
                                    text=True).split()
    for line, rated in zip(lines, rate_all(f"1-{last}", "--size", size), strict=True):
        ours = [-1 if rated[field] is None else rated[field] for field in ["deal", *RATINGS]]
        assert ours == pytest.approx(list(map(float, line.split(","))), abs=5.01e-7)
        assert rated["unknown"] == []


def test_rate_says_what_each_figure_means():
    text = puzzlestat("b4", "rate", 1).stdout
    assert "Luck:       0.328418 " in text and "Circling:   12 " in text
    lost = puzzlestat_json("b4", "rate", 230)
    assert [lost[field] for field in ["outcome", *RATINGS]] == ["unsolvable", 0, 0, 0, None]


def test_a_rating_that_hits_the_cap_is_unknown_and_the_others_come(tmp_path):
    rated = puzzlestat_json("b4", "rate", 1, "--max-states", 2500)
    assert rated["unknown"] == ["luck"]
    assert [rated[field] for field in RATINGS] == [2, None, 6, 12]
    _, database = run(tmp_path, f"deals: 1, max_states: 2500, {ALL}")
    assert query(database, "SELECT solutions, luck, unknown FROM b4_ratings") == [(2, None, "luck")]
    run(tmp_path, f"deals: 1, {ALL}")
    assert query(database, "SELECT luck, unknown FROM b4_ratings") == [(0.328418, None)]


def test_a_study_stores_bins_and_plots_what_rate_gives(tmp_path):
    (tmp_path / "mine.csv").write_text("board,name\n.../.RY/B..,Opening\n1-200,\n")
    config, database = run(tmp_path, f"size: 3, boards_file: mine.csv, {ALL}")
    fields = ["deal", "name", "board", "length", *RATINGS]
    rated = rate_all((tmp_path / "mine.csv").read_text(), "--size", 3)
    assert query(database, f"SELECT {', '.join(fields)} FROM b4_ratings ORDER BY deal") == [
        tuple(board[field] for field in fields) for board in rated]
    percents = [round(board["luck"] * 1e6) // 10000 for board in rated]
    assert dict(query(database, "SELECT value, count FROM exact_values WHERE measure = 'luck'")) \
        == {percent: percents.count(percent) for percent in percents}

    pairs = [(board["length"], percent) for board, percent in zip(rated, percents)
             if board["length"]]
    report = tmp_path / "reports/study"
    with open(next(report.glob("*luck.pairs.csv")), encoding="utf-8-sig") as file:
        dots = [row for row in csv.DictReader(file) if "Mean" not in row["series"]]
    assert {(int(row["length"]), int(row["luck"])): int(row["count"]) for row in dots} == {
        pair: pairs.count(pair) for pair in pairs}
    correlation = f"{statistics.correlation(*zip(*pairs)):.2f}".replace("-", "−")
    assert f"among them is {correlation}." in (report / "index.html").read_text()
    puzzlestat("verify", config, "--all")


def test_drawn_boards_are_rated_and_plotted(tmp_path):
    _, database = run(tmp_path, "size: 3, chips: 4, motion: step, boards: all, exact: false, "
                      "measures: [luck], sample: {sizes: 20, replicates: 2}")
    rows = query(database, "SELECT board, luck FROM b4_ratings")
    rated = rate_all("\n".join(board for board, _ in rows), "--motion", "step")
    assert len(rows) == 40 and rows == [(board["board"], board["luck"]) for board in rated]
    assert "Luck against length" in (tmp_path / "reports/study/index.html").read_text()


@pytest.mark.parametrize("note, cause", [
    ("0.328419", "played again, its luck is 32: 0.328418"),
    ("0.338418", "it is counted as 32 percent"),
    ("0.3284", "no chance to six places"),
])
def test_verify_checks_every_place_of_luck(tmp_path, note, cause):
    config, database = run(tmp_path, "deals: 1, measures: [luck]", "--no-report")
    query(database, "UPDATE member_rows SET note = ? WHERE note = '0.328418'", note)
    assert cause in puzzlestat("verify", config, "--all", status=1).stderr


def images(board):
    for _ in range(4):
        columns = ["".join(column) for column in zip(*board.split("/"))]
        board = "/".join(columns).translate(str.maketrans("YRBC", "BCYR"))
        yield board
        board = "/".join(row[::-1] for row in board.split("/")).translate(str.maketrans("YR", "RY"))
        yield board


def pack(*flags, **options):
    result = puzzlestat("b4", "pack", "-", *flags, **options)
    return list(csv.DictReader(result.stdout.splitlines())), result.stderr


def test_a_pack_rises_evenly_from_tutorials():
    levels, _ = pack("--count", 40, "--size", 4)
    assert len({min(images(level["board"])) for level in levels}) == 40
    rated = rate_all("\n".join(level["board"] for level in levels))
    for number, (level, board) in enumerate(zip(levels, rated)):
        assert [float(level[field]) if level[field] else None for field in RATINGS] == [
            board[field] for field in RATINGS]
        score = 10 * math.sqrt(board["length"] - 2 * math.log2(board["luck"]))
        assert float(level["score"]) == pytest.approx(score, abs=0.051)
        assert score == pytest.approx(10 + 62 * number / 39, abs=3)
        assert board["circling"] is None or number < 16
        assert board["first_trap"] is None if board["length"] <= 3 else board["first_trap"] != 1
        assert number < 20 or board["first_trap"] <= 5
    assert rated[0]["length"] == 1 and rated[2]["length"] <= 3 and rated[-1]["length"] >= 30
    tutorials = [(board["length"], board["board"].count(".")) for board in rated
                 if board["length"] <= 3]
    assert len(set(tutorials)) == len(tutorials)


def test_a_pack_rises_even_if_circling_clears_every_level():
    levels, notes = pack("--count", 6, "--size", 2)
    assert float(levels[-1]["score"]) > 25 and "clears levels 4, 5, 6, in the harder half" in notes


def test_a_large_room_gets_the_ratings_of_the_boards_as_written():
    levels, notes = pack("--count", 4, "--size", 8)
    rated = rate_all("\n".join(level["board"] for level in levels))
    assert [(float(level["luck"]), level["circling"]) for level in levels] == [
        (board["luck"], str(board["circling"] or "")) for board in rated]
    assert {board["size"] for board in rated} == {8} and rated[-1]["length"] >= 50
    assert "5x5 with a margin" in notes


def test_a_seed_fixes_a_pack_on_any_threads():
    flags = ["--count", 10, "--size", 3]
    assert pack(*flags, "--jobs", 1) == pack(*flags, "--jobs", 3) != pack(*flags, "--seed", 2)


def test_own_boards_are_sorted_and_thinned():
    own = 'name,board\nHard,6\n"Easy, <b>",YR/..\nLost,230\nTwin,../YR\nRound,1\n,3\n'
    levels, notes = pack("--boards", "-", input=own)
    assert [level["name"] for level in levels] == ["Easy, <b>", "Round", "Deal 3", "Hard"]
    assert "1 board: unsolvable" in notes and "mirror image" in notes
    levels, notes = pack("--boards", "-", "--count", 3, input=own)
    assert [level["name"] for level in levels] == ["Easy, <b>", "Deal 3", "Hard"]
    assert "cleared by circling" in notes


def test_pack_replaces_only_a_pack_and_the_page_plays_it(tmp_path):
    levels, mine = tmp_path / "levels.csv", tmp_path / "mine.csv"
    for count in (3, 5):
        made = puzzlestat_json("b4", "pack", levels, "--count", count, "--size", 3)
        assert len(made["boards"]) == count
    assert puzzlestat("b4", "page", "-", "--boards", levels).stdout.count("<data value") == 5
    mine.write_text("230\n")
    assert "your own work" in puzzlestat("b4", "pack", mine, "--boards", mine, status=2).stderr
    assert "no board that is" in puzzlestat("b4", "pack", levels, "--boards", mine, status=2).stderr
    assert mine.read_text() == "230\n" and len(levels.read_text().splitlines()) == 6
    assert "found only" in puzzlestat("b4", "pack", "-", "--size", 2, status=2).stderr
    assert "--max-states" in puzzlestat("b4", "pack", "-", "--size", 3, "--max-states", 1,
                                        status=2).stderr
