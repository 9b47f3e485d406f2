"""Shares, means and percentiles, from a census or from all of an experiment's samples."""

import statistics

import pytest

from reports import make_report
from support import puzzlestat, puzzlestat_json, query, write_config

STUDY = """
experiments:
  both: {game: diffy, bins: revised, sample: {sizes: [10, 300], replicates: 7}}
  drawn: {game: diffy, exact: false, bins: revised, sample: {sizes: [10, 300], replicates: 7}}
  counted: {game: diffy, max: 3}
  hasty: {game: b4, size: 4, deals: 1-200, max_states: 40, bins: 0+, sample: {sizes: 500}}
"""


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("estimates")
    config = write_config(folder, STUDY)
    puzzlestat("run", config)
    puzzlestat("run", config, "--add-replicates", 3)
    return folder / "results.db"


@pytest.mark.parametrize("experiment, exact", [("both", 0.572), ("drawn", None)])
def test_estimates_pool_every_size_and_replicate(database, experiment, exact):
    [(count,)] = query(database, "SELECT sum(count) FROM sample_bins"
                                 " WHERE experiment = ? AND bin = '4'", experiment)
    interval = puzzlestat_json("interval", count, 3100)
    assert query(database, "SELECT draws, count, estimate, ci_low, ci_high, exact, method"
                           " FROM estimates WHERE experiment = ? AND bin = '4'", experiment) == [
        (3100, count, count / 3100, interval["low"], interval["high"], exact, "clopper-pearson")]


def test_an_experiment_without_samples_has_no_estimates(database):
    assert query(database, "SELECT * FROM estimates WHERE experiment = 'counted'") == []


def test_an_estimate_allows_for_unknowns(database):
    rows = dict((name, rest) for name, *rest in query(
        database, "SELECT bin, estimate, ci_high FROM estimates WHERE experiment = 'hasty'"))
    assert rows["unsolvable"][1] > rows["unsolvable"][0] + rows["unknown"][0] > 0


def test_a_mean_is_exact_or_marked(database):
    means = {name: rest for name, *rest in query(
        database, "SELECT experiment, mean, ci_low, ci_high, is_exact FROM means")}
    exact = (9 + 2 * 170 + 3 * 1140 + 4 * 5720 + 5 * 1152 + 6 * 1440 + 7 * 352 + 8 * 16) / 10000
    assert means["both"] == [exact, exact, exact, 1]
    assert means["hasty"][1] < means["hasty"][0] < means["hasty"][2] and not means["hasty"][3]

    lengths = [length for length, count in query(
        database, "SELECT length, count FROM sample_lengths WHERE experiment = 'drawn'")
        for _ in range(count)]
    mean = statistics.mean(lengths)
    margin = 1.9607298 * statistics.stdev(lengths) / 3100 ** 0.5  # Student's t on 3,099 degrees
    value, low, high, is_exact = means["drawn"]
    assert value == pytest.approx(mean) and not is_exact
    assert margin < mean - low < 1.6 * margin and margin < high - mean < 1.6 * margin


def rows_of(folder, experiments, sql):
    puzzlestat("run", write_config(folder, f"experiments: {experiments}"))
    return query(folder / "results.db", sql)


def test_a_mean_says_what_it_left_out_and_brackets_the_truth(tmp_path):
    sql = "SELECT mean, ci_low, ci_high, is_exact, unknown, method FROM means"
    deals = "{a: {game: b4, deals: 1-300, max_states: %d}}"
    [(hasty, low, high, is_exact, unknown, method)] = rows_of(tmp_path, deals % 1500, sql)
    assert f"These figures leave out {unknown} unknowns" in \
        (tmp_path / "reports/study/index.html").read_text()
    [(truth, *rest)] = rows_of(tmp_path, deals % 1000000, sql)
    assert low < hasty < truth < high and (is_exact, method) == (0, "census")
    assert rest == [truth, truth, 1, 0, "census"]


def test_a_skewed_mean_is_covered_and_stays_within_its_bound(tmp_path):
    rows = rows_of(tmp_path, "{a: {game: diffy, ring: 3, exact: false, measures: [period],"
                             " sample: {sizes: 300}, matrix: {seed: 1-40}}}",
                   "SELECT ci_low, ci_high FROM means WHERE measure = 'period'")
    assert len(rows) == 40 and all(low <= 2.98 <= high <= 3 for low, high in rows)


def test_a_measure_without_a_bound_has_percentiles_but_no_interval_for_its_mean(tmp_path):
    [mean] = rows_of(tmp_path, "{a: {game: b4, size: 3, boards: all, exact: false,"
                               " measures: [solutions], sample: {sizes: 200}}}",
                     "SELECT mean > 1, ci_low, ci_high, method FROM means"
                     " WHERE measure = 'solutions'")
    assert mean == (1, None, None, None)
    assert query(tmp_path / "results.db", "SELECT percent, ci_low <= value, ci_high >= value"
                 " FROM percentiles WHERE measure = 'solutions' ORDER BY percent") == [
        (50, 1, 1), (90, 1, 1), (99, 1, None)]


def test_unknowns_raise_the_high_limit_of_every_sample(tmp_path):
    rows = rows_of(tmp_path, "{c: {game: b4, deals: 1-300, max_states: 1500, bins: [0-12, 13+],"
                             " sample: {sizes: 5000, replicates: 5}}}",
                   "SELECT b.count + u.count, b.ci_high FROM sample_bins AS b JOIN sample_bins AS u"
                   " USING (replicate) WHERE b.bin = '13+' AND u.bin = 'unknown' AND u.count > 0")
    assert len(rows) == 5
    for most, high in rows:
        assert high == pytest.approx(puzzlestat_json("interval", most, 5000)["high"])


def test_an_empty_bin_of_a_sample_is_none_seen(tmp_path):
    config = write_config(tmp_path, "experiments: {a: {game: b4, size: 6, boards: all,"
                                    " exact: false, bins: 0+, sample: {sizes: 40}}}")
    assert "no solution is at most 0.0881 (none seen in 40, at 95% confidence)" in \
        puzzlestat("run", config).stdout
    assert "more than 20 transformations is at most 0.0881 (none seen in 40," in \
        puzzlestat("diffy", "sample", 40, "--bins", "original").stdout


def test_percentiles_of_a_census_are_exact_at_a_tie(tmp_path):
    # 1,320 of the 10,000 Diffys take at most 3 turns, and 16 take the longest, 8.
    report = make_report(tmp_path, "experiments: {a: {game: diffy,"
                                   " percentiles: [99.85, 13.2, 13.21%, 99.84, 100, 13.2]}}")
    expected = [(13.2, 3), (13.21, 4), (99.84, 7), (99.85, 8), (100, 8)]
    assert query(tmp_path / "results.db", "SELECT percent, value, ci_low, ci_high, is_exact"
                 " FROM percentiles ORDER BY 1") == [(p, v, v, v, 1) for p, v in expected]
    assert [(float(row["percent"]), int(row["value"]))
            for row in report.rows("percentiles.csv")] == expected
    assert "Percent Turns 13.2% 3 13.21% 4 99.84% 7" in report.text


@pytest.mark.parametrize("typed, cause", [
    ("[0]", "above 0"), ("[101]", "up to 100"), ("[median]", "'median' is not"),
    ("[50, 99,9]", "one number or two"), ("[99.123456789]", "more than 7 decimals")])
def test_bad_percentiles_are_refused(tmp_path, typed, cause):
    config = write_config(tmp_path, f"experiments: {{a: {{game: diffy, percentiles: {typed}}}}}")
    assert cause in puzzlestat("check", config, status=2).stderr


def test_under_until_a_share_has_one_interval_and_the_rest_hold_at_any_size(tmp_path):
    report = make_report(tmp_path, "experiments: {a: {game: b4, boards: all, exact: false, matrix:"
                         " {size: [2, 3]}, sample: {until: {relative: 30%, bins: [unsolvable]}}}}")
    database = tmp_path / "results.db"
    assert query(database, "SELECT DISTINCT method FROM percentiles") == [("anytime",)]
    for name, low, high in query(database, "SELECT experiment, ci_low, ci_high FROM estimates"
                                           " WHERE bin = 'unsolvable'"):
        [row] = report.rows("compared_bins.csv", experiment=name, bin="unsolvable")
        assert (float(row["ci_low"]), float(row["ci_high"])) == pytest.approx((low, high))
        assert report.source.count(f"{1 - high:.4f} to\u00a0{1 - low:.4f}") >= 2


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    puzzlestat("run", write_config(folder, GUARDED))
    return folder


GUARDED = ("experiments: {m: {game: b4, size: 2, boards: all, exact: false, sample: {sizes: 50},"
           " matrix: {motion: [slide, step]}}}")


@pytest.mark.parametrize("edit", [
    "DELETE FROM derived_quantities WHERE comparison > 0",
    "DELETE FROM derived_quantities WHERE other > 0 AND kind = 'mean'",
    "DELETE FROM derived_quantities WHERE percent = 90",
    "UPDATE derived_quantities SET label = 'x' WHERE comparison > 0 AND position = 2",
    "UPDATE derived_quantities SET setting = 'size' WHERE comparison > 0",
    "UPDATE derived_quantities SET high = high + 1 WHERE kind = 'percentile'",
    "UPDATE derived_quantities SET wide_low = wide_low / 2",
    "INSERT INTO derived_quantities (definition, config, measure, kind) VALUES (1, 1, 'x', 'mean')",
    "INSERT INTO derived_quantities (definition, config, measure, kind, comparison)"
    " VALUES (1, 1, 'x', 'mean', 9)"])
def test_verify_finds_any_edit_of_an_estimate_and_a_report_mends_it(guarded, edit):
    query(guarded / "results.db", edit)
    assert "do not match" in puzzlestat("verify", guarded / "study.yaml", status=1).stderr
    puzzlestat("report", guarded / "study.yaml")
    puzzlestat("verify", guarded / "study.yaml")


@pytest.mark.parametrize("old, new", [("slide, ", ""), ("slide, step", "step, slide"),
                                      ("exact", "percentiles: 75, exact")])
def test_an_edit_of_the_config_is_no_damage(tmp_path, old, new):
    puzzlestat("run", write_config(tmp_path, GUARDED))
    config = write_config(tmp_path, GUARDED.replace(old, new))
    puzzlestat("run", config, "--no-report")
    puzzlestat("verify", config)


def test_without_a_census_the_safe_size_serves_shares_that_defeat_thompsons(tmp_path):
    puzzlestat("run", write_config(tmp_path, """
        statistics: {tolerance: 0.1}
        experiments: {a: {game: diffy, exact: false, sample: {sizes: 10}}}"""))
    [(safe,)] = query(tmp_path / "results.db", "SELECT safe FROM answers")
    plans = [puzzlestat_json("plan", f"{100 - step},100,{100 + step}", "--tolerance", 0.1)
             for step in range(12)]
    assert plans[0]["thompson"] < max(plan["safe"] for plan in plans) <= safe
