"""The views that pool all of an experiment's samples."""

import statistics

import pytest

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
