"""Figures that mislead nobody: not 0 or 1 by rounding, and no more certain than unknowns allow."""

import contextlib
import re
import sqlite3
import xml.dom.minidom

import pytest
from reports import make_report
from support import ROOT, puzzlestat, query

UNSOLVABLE = "SELECT member FROM examples WHERE kind = 'unsolvable'"


def test_a_rare_bin_is_not_shown_as_empty():
    output = puzzlestat("diffy", "sample", "1e7", "--max", 9999, "--seed", 1,
                        "--bins", "original").stdout
    assert "between 16 and 20 transformations is 0.0000019\n" in output
    assert re.search(r"16-20 +19  0.0000019 +0.0000011 to 0.0000030 +0.0000017\n", output)
    assert "more than 20 transformations is at most 0.00000037 (none seen" in output


def test_nearly_all_is_not_shown_as_all():
    output = puzzlestat("interval", 10**12 - 1, 10**12).stdout
    figures = re.search(r" is (\S+)\n.*: (\S+) to (\S+)", output).groups()
    assert all(0.99 < float(figure) < 1 for figure in figures)


def test_a_chance_is_0_or_1_only_when_it_is_certain():
    for counts, size, shown in [("1,1", "1e9", ">0.9999999999"), ("5,0", 9, "1.0000000000"),
                                ("1,1", 1, "0.0000000000"),
                                (",".join("1" * 40), 40, "<0.0000000001")]:
        assert f" {shown}  that a sample" in puzzlestat("plan", counts, "--n", size).stdout


def report_on(folder, **experiments):
    lines = "".join(f"  {name}: {{{settings}}}\n" for name, settings in experiments.items())
    return make_report(folder, f"experiments:\n{lines}statistics: {{tolerance: 0.05}}")


@pytest.mark.parametrize("exact", ["true", "false"])
def test_unknowns_leave_no_safe_size_and_only_lower_bounds(tmp_path, exact):
    report = report_on(tmp_path, a=f"game: b4, deals: 1-300, max_states: 60, exact: {exact},"
                                   " sample: {sizes: 5000}")
    assert "a B4 deals 1 to 300" in report.text and "lengths none 5,000 unknown" in report.text
    assert not re.search("Safe from|How large must|Draw [0-9]", report.text + report.summary)
    assert "Share, at least" in report.text
    for text in report.text, report.summary:
        assert "with no solution is at least 0.0" in text and "unknown outcome is 0." in text
    [answer] = report.rows("answers.csv")
    assert (answer["safe"], answer["first"], answer["large_enough"]) == ("", "", "0")
    rows = report.rows("exact_bins.csv" if exact == "true" else "pooled_bins.csv")
    assert [row["at_least"] for row in rows] == ["1"] * (len(rows) - 1) + ["0"]
    database = tmp_path / "results.db"
    assert query(database, "SELECT safe, large_enough FROM answers") == [(None, 0)]
    assert query(database, "SELECT bin FROM estimates WHERE NOT at_least") == [("unknown",)]
    assert query(database, "SELECT bin FROM exact_bins WHERE NOT at_least") == (
        [("unknown",)] if exact == "true" else [])


def test_an_experiment_says_when_it_shows_a_higher_caps_answers(tmp_path):
    report = report_on(tmp_path, low="game: b4, deals: 1-50, max_states: 20",
                       high="game: b4, deals: 1-50", apart="game: b4, deals: 51, max_states: 20")
    for text in report.text, report.summary:
        assert "low: It shares its results with “high”, which has a higher max_states" in text
        assert text.count("shares its results") == 1


@pytest.mark.parametrize("experiment, key", [
    ("game: b4, deals: 1-50", "max_states"),
    ("game: b4, deals: 1-50, list_limit: 0", "max_states"),
    ("game: diffy, ring: 5, max: 9999, exact: false, sample: {sizes: 50}", "max_turns")])
@pytest.mark.parametrize("merged", [False, True])
def test_or_those_of_another_config(tmp_path, experiment, key, merged):
    def run(name, cap, database):
        config = tmp_path / f"{name}.yaml"
        config.write_text(f"experiments: {{a: {{{experiment}, {key}: {cap}}}}}")
        return puzzlestat("run", config, "--db", tmp_path / database).stdout

    assert "shares its results" not in run("low", 20, "a.db")
    assert "shares its results" not in run("high", 90000, "b.db" if merged else "a.db")
    if merged:
        puzzlestat("merge", "--db", tmp_path / "a.db", tmp_path / "b.db")
    warning = f"earlier run on this database, which had a higher {key}: 90,000 against 20."
    assert warning in run("low", 20, "a.db")
    assert warning in (tmp_path / "reports/low/index.html").read_text()


def test_no_axis_of_shares_runs_past_1(tmp_path):
    report_on(tmp_path, a="game: diffy, max: 4, matrix: {ring: [3, 4]}")
    [chart] = tmp_path.glob("reports/*/*.family-unsolved.svg")
    ticks = re.findall(r'"tick end"[^>]*>([\d.]+)<', chart.read_text())
    assert max(map(float, ticks)) == 1


def test_draws_that_were_all_solved_give_a_limit_in_a_comparison(tmp_path):
    report = report_on(tmp_path, a="game: b4, boards: all, exact: false, sample: {sizes: 300},"
                                   " matrix: {size: [3, 6]}")
    assert re.search(r"to at least 0\.98\d+ with size 6", report.summary)
    assert "about 1.0000" not in report.text


def test_one_sample_shows_no_coverage(tmp_path):
    report = report_on(tmp_path, a="game: diffy, bins: [revised], sample: {sizes: 100}")
    assert re.search(r"Observed Exact Mean width 100 – 9\d.\d% ", report.text)
    assert "One sample cannot show coverage" in report.text


@pytest.mark.parametrize("settings, answer", [
    ("game: diffy", "The 10,000 Diffys take 4.36 turns on average, and 8 at most."),
    ("game: b4, deals: 1-256", "255 of 256 deals can be solved, in "),
    ("game: b4, deals: 1-256, max_states: 100", "At least "),
])
def test_a_census_alone_opens_with_what_it_found(tmp_path, settings, answer):
    report = report_on(tmp_path, a=settings)
    assert report.text.startswith(answer) and f"\n{answer}" in report.summary


def test_a_charts_files_explain_themselves(tmp_path):
    report = report_on(tmp_path, a="game: diffy, bins: [original],"
                                   " sample: {sizes: [100, 1000], replicates: 20}")
    for chart, kind in ("shares", "confidence interval"), ("error", "standard error"):
        rows = report.rows(f"a.original.{chart}.csv")
        assert {(bool(row["low"]), row["range"]) for row in rows} == {(True, kind), (False, "")}
    for file in "a.original.shares.csv", "exact_bins.csv", "sample_bins.csv":
        ends = {row["bin"]: (row["bin_low"], row["bin_high"]) for row in report.rows(file)}
        assert (ends["6-10"], ends["'+20"]) == (("6", "10"), ("21", ""))
    drawings = list(report.folder.glob("*.svg"))
    assert len(drawings) == report.source.count('<svg class="chart"') > 5
    for drawing in drawings:
        labels = xml.dom.minidom.parse(str(drawing)).getElementsByTagName("text")
        assert labels[0].firstChild.data == "Diffys with entries 0 to 9"


@pytest.mark.parametrize("rows", [0, 1000])
def test_unsolvable_deals_are_drawn_and_linked(tmp_path, rows):
    report = report_on(tmp_path, a=f"game: b4, deals: 200-256, list_limit: {rows}")
    assert "no solution for 1 deal." in report.text and "Deal 230: no solution" in report.text
    assert "play.html#230" in report.links
    assert query(tmp_path / "results.db", UNSOLVABLE) == [("RRRCC/RRYYY/CCYYB/BCBBB/BCRYB",)]


def test_an_upgrade_finds_the_unsolvable_among_stored_rows(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "results.db")) as connection:
        connection.executescript((ROOT / "tests/formats/001.sql").read_text())
    [(config,)] = query(tmp_path / "results.db", "SELECT config FROM runs ORDER BY id DESC LIMIT 1")
    report = make_report(tmp_path, config)
    assert "Nothing to compute" in report.summary and "Deal 230: no solution" in report.text
    assert ("RRRCC/RRYYY/CCYYB/BCBBB/BCRYB",) in query(tmp_path / "results.db", UNSOLVABLE)
    puzzlestat("verify", tmp_path / "study.yaml")
