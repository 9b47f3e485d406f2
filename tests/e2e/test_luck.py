"""Bins take luck by whole percent, but its mean has all of its places."""

import shutil

import pytest

from faulty import assert_one_line
from formats import restore
from support import ROOT, puzzlestat, query, write_config

MEAN = "SELECT mean, ci_low, ci_high, is_exact FROM means WHERE measure = 'luck' AND experiment = ?"
RATED = "SELECT 100 * avg(luck) FROM b4_ratings WHERE experiment = ?"


def run(folder, experiments, *flags):
    puzzlestat("run", write_config(folder, "experiments:\n" + experiments), *flags)
    return folder / "results.db"


def test_the_mean_luck_of_all_small_boards(tmp_path):
    database = run(tmp_path, "  a: {game: b4, size: 3, boards: all, measures: [luck]}")
    [(mean, *_, is_exact)] = query(database, MEAN, "a")
    assert (round(mean, 3), is_exact) == (49.976, 1)
    [(rounded,)] = query(database, "SELECT 1.0 * sum(value * count) / sum(count) FROM exact_values"
                                   " WHERE measure = 'luck'")
    assert round(rounded, 3) == 49.627


@pytest.mark.parametrize("how", ["deals: 1-300",
                                 "boards: all, exact: false, sample: {sizes: 150, replicates: 2}"])
def test_the_mean_is_that_of_the_ratings_with_or_without_rows(tmp_path, how):
    study = f"""\
  rows: {{game: b4, size: 3, {how}, measures: [luck]}}
  none: {{game: b4, size: 3, {how}, measures: [luck], list_limit: 0}}
"""
    run(tmp_path, study)
    database = run(tmp_path, study, *["--add-replicates", 1] * ("sample" in how))  # saved sums
    [(rated,)] = query(database, RATED, "rows")
    for name in "rows", "none":
        assert query(database, MEAN, name)[0][0] == pytest.approx(rated, abs=1e-9)
    puzzlestat("verify", tmp_path / "study.yaml", "--all")


def test_a_higher_cap_replaces_the_fractions_too(tmp_path):
    study = "  a: {game: b4, size: 4, deals: 1-300, measures: [luck], max_states: 1e6}"
    database = run(tmp_path, study.replace("1e6", "40"))
    assert query(database, MEAN, "a")[0][3] == 0
    run(tmp_path, study)
    [(rated,)] = query(database, RATED, "a")
    assert query(database, MEAN, "a")[0][::3] == pytest.approx((rated, 1))
    puzzlestat("verify", tmp_path / "study.yaml")


def test_an_interval_is_narrower_than_the_rounding_and_holds_the_truth(tmp_path):
    database = run(tmp_path, "  a: {game: b4, size: 3, boards: all, exact: false, list_limit: 0,"
                             " measures: [luck], sample: {sizes: 600000}}")
    [(_, low, high, _)] = query(database, MEAN, "a")
    assert 49.627 < low < 49.976 < high < low + 0.5


def test_a_rounded_percentile_is_not_exact_and_a_difference_is(tmp_path):
    database = run(tmp_path, "  a: {game: b4, size: 2, deals: 1-200, measures: [luck],"
                             " matrix: {motion: [slide, step]}}\n"
                             "  b: {game: b4, size: 4, deals: 1-101, measures: [luck]}")
    [(median,)] = query(database, "SELECT 100 * luck FROM b4_ratings WHERE experiment = 'b'"
                                  " ORDER BY 1 LIMIT 1 OFFSET 50")
    assert query(database, "SELECT value, ci_low, ci_high, is_exact FROM percentiles WHERE"
                           " (experiment, measure, percent) = ('b', 'luck', 50)") == [
        (int(median), int(median), int(median) + 1, 0)]
    sides = "a[motion=slide]", "a[motion=step]"
    slide, step = (query(database, RATED, side)[0][0] for side in sides)
    assert query(database, "SELECT difference, is_exact FROM mean_differences WHERE measure ="
                           " 'luck' AND (experiment, other) = (?, ?)", *sides) == [
        (pytest.approx(slide - step, abs=1e-9), 1)]


@pytest.mark.parametrize("change", ["fractions = fractions - 1", "rounded = 1"])
def test_verify_finds_an_edited_fraction(tmp_path, change):
    database = run(tmp_path, "  a: {game: b4, size: 3, deals: 1-50, measures: [luck]}")
    query(database, f"UPDATE measure_totals SET {change} WHERE fractions > 0")
    assert_one_line(puzzlestat("verify", tmp_path / "study.yaml", status=1).stderr, "fractions")


@pytest.fixture
def old(tmp_path):
    """Format 2, which counted only whole percent."""
    return restore(ROOT / "tests/formats/luck/002.sql", tmp_path / "old")


def test_an_upgrade_takes_the_fractions_from_the_rows(old):
    [(rounded, *_)] = query(old, MEAN, "rows")
    [(rated,)] = query(old, RATED, "rows")
    assert rated > rounded + 0.01
    puzzlestat("prune", old.with_name("study.yaml"), "--forget", "unknown.yaml", status=2)
    assert query(old, MEAN, "rows") == [(rounded, rounded, rounded + 1, 0)]
    assert "Nothing to compute" in puzzlestat("run", old.with_name("study.yaml")).stdout
    assert query(old, MEAN, "rows")[0][::3] == pytest.approx((rated, 1))
    puzzlestat("verify", old.with_name("study.yaml"), "--all")


def test_a_mean_of_rounded_results_is_not_exact_until_a_merge_brings_the_fractions(old, tmp_path):
    [(rounded, *_)] = query(old, MEAN, "none")
    [(rated,)] = query(old, RATED, "rows")
    config = old.with_name("study.yaml")
    assert "Nothing to compute" in puzzlestat("run", config).stdout
    [(mean, low, high, is_exact)] = query(old, MEAN, "none")
    assert (mean, low, is_exact) == (rounded, rounded, 0) and rated < high <= low + 1
    page = "".join(path.read_text() for path in old.parent.glob("reports/study/*.html"))
    assert "An earlier release kept only whole numbers" in page
    puzzlestat("verify", config, "--all")

    puzzlestat("run", shutil.copy(config, tmp_path), "--no-report")
    puzzlestat("merge", "--db", old, tmp_path / "results.db")
    puzzlestat("run", config)
    assert query(old, MEAN, "none")[0][::3] == pytest.approx((rated, 1))
