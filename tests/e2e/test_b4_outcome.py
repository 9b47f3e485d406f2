"""B4 with `length: false`: only whether each board can be solved."""

import csv

import pytest

from faulty import assert_one_line
from support import puzzlestat, puzzlestat_json, query, write_config

DRAWN = "boards: all, exact: false, size: 4, sample: {sizes: 40000}"


def study(folder, **experiments):
    return write_config(folder, "experiments:\n" + "".join(
        f"  {name}: {{game: b4, {keys}}}\n" for name, keys in experiments.items()))


def outcomes(folder, experiment, database="results.db"):
    return query(folder / database,
                 "SELECT size, facet, outcome, sum(count) FROM shown_totals WHERE experiment = ?"
                 " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3", experiment)


@pytest.mark.parametrize("keys", [
    "deals: 1-300", "deals: 1-300, size: 3, motion: step", "deals: 1-300, list_limit: 0",
    "boards: [YR/B., RY/YR, ../.., 230], sample: {sizes: 50}",
    "boards: all, size: 2, list_limit: 0",
    DRAWN + ", list_limit: 0", DRAWN + ", freedom: both, list_limit: 0",
    "boards: all, exact: false, size: 3, motion: step, list_limit: 0, sample: {sizes: 2000}",
])
def test_outcomes_are_those_of_shortest_search(tmp_path, keys):
    config = study(tmp_path, short=keys, any=keys + ", length: false")
    puzzlestat("run", config)
    assert outcomes(tmp_path, "any") == outcomes(tmp_path, "short")
    assert {row[2] for row in outcomes(tmp_path, "any")} == {"solved", "unsolvable"}
    for view in ("exact_lengths", "sample_lengths"):
        assert not query(tmp_path / "results.db",
                         f"SELECT 1 FROM {view} WHERE experiment = 'any' AND length IS NOT NULL")
    puzzlestat("verify", config)


def test_a_stored_solution_replays_and_verify_checks_it(tmp_path):
    config = study(tmp_path, any="deals: 1-2, size: 8, motion: step, length: false")
    puzzlestat("run", config)
    rows = query(tmp_path / "results.db", "SELECT deal, outcome, length, moves FROM b4_solves")
    assert [row[:3] for row in rows] == [(1, "solved", None), (2, "solved", None)]
    for deal, _, _, moves in rows:
        assert puzzlestat_json("b4", "replay", deal, moves, "--size", 8,
                               "--motion", "step")["cleared"]
    query(tmp_path / "results.db", "UPDATE member_rows SET note = substr(note, 1, 20)")
    failed = puzzlestat("verify", config, status=1)
    assert "do not clear the room" in failed.stdout + failed.stderr


def test_a_sample_without_rows_keeps_every_counter_example(tmp_path):
    keys = "boards: all, exact: false, freedom: both, sample: {sizes: 100000}, length: false"
    puzzlestat("run", study(tmp_path, listed=keys, walked=keys + ", list_limit: 0"), "--no-report")
    listed, walked = (
        query(tmp_path / "results.db", "SELECT board, length FROM b4_solves"
              " WHERE experiment = ? AND outcome <> 'solved' ORDER BY 1", name)
        for name in ("listed", "walked"))
    assert walked == listed != []


def test_shards_give_what_one_run_does(tmp_path):
    config = study(tmp_path, any="boards: all, exact: false, size: 4, freedom: both, length: false,"
                                 " list_limit: 0, sample: {sizes: 30000, replicates: 3}")
    puzzlestat("run", config, "--db", tmp_path / "one.db", "--no-report")
    shards = [tmp_path / f"{i}.db" for i in (1, 2)]
    for i, shard in enumerate(shards, 1):
        puzzlestat("run", config, "--shard", f"{i}/2", "--db", shard)
    puzzlestat("merge", "--db", tmp_path / "results.db", *shards)
    puzzlestat("report", config)
    assert outcomes(tmp_path, "any") == outcomes(tmp_path, "any", "one.db") != []


def test_the_report_speaks_of_no_lengths(tmp_path):
    puzzlestat("run", study(tmp_path, any="deals: 22600-22630, length: false"))
    pages = "".join(page.read_text() for page in (tmp_path / "reports").rglob("*.html")
                    if page.name != "play.html")
    assert "the lemma is false" in pages and "Deal 22622" in pages
    assert "hardest" not in pages and "0 moves" not in pages


def test_a_log_axis_shows_the_upper_limit_where_none_was_seen(tmp_path):
    puzzlestat("run", study(tmp_path, any="boards: all, exact: false, freedom: both, length: false,"
                                          " matrix: {size: [4, 8]}, sample: {sizes: 3000}"))
    [chart] = tmp_path.glob("reports/*/*.family-unsolved.csv")
    [limit] = [row for row in csv.DictReader(chart.read_text().splitlines())
               if row["series"].startswith("None seen")]
    assert (limit["scale"], limit["count"]) == ("8", "0")
    assert float(limit["share"]) == pytest.approx(1 - 0.025 ** (1 / 3000))
    assert "None seen" in chart.with_suffix(".svg").read_text()


@pytest.mark.parametrize("keys, cause", [
    ("length: false, bins: [0-9, 10+]", "bins are always solved, unsolvable and unknown"),
    ("length: 12", "length"),
])
def test_slips_are_named(tmp_path, keys, cause):
    config = study(tmp_path, any=f"deals: 1-9, {keys}")
    assert_one_line(puzzlestat("check", config, status=2).stderr, cause)
