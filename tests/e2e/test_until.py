"""A sample that grows until its bins are known well enough, and then stops."""

import csv
import re

import pytest

from faulty import assert_one_line, count_events, faulty
from support import ROOT, puzzlestat, puzzlestat_json, query, write_config
from views import all_views

DIGITS = "{game: diffy, bins: revised, sample: {seed: 1, until: {tolerance: 0.01}}}"
RARE = ("{game: diffy, exact: false, bins: [0-7, 8+],"
        " sample: {seed: 1, until: {relative: 10%, bins: ['>7']}}}")
BOARDS = ("{game: b4, size: 3, boards: all, exact: false,"
          " sample: {until: {relative: 25%, bins: [unsolvable]}}}")
ESTIMATES = "SELECT bin, draws, count, estimate, ci_low, ci_high, exact FROM estimates"


def study(folder, **experiments):
    folder.mkdir(exist_ok=True)
    return write_config(folder, "experiments:\n" + "".join(
        f"  {name}: {text}\n" for name, text in experiments.items()))


def until_of(config):
    return puzzlestat_json("status", config)["experiments"][0]["until"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    config = study(tmp_path_factory.mktemp("until"), digits=DIGITS, rare=RARE, boards=BOARDS)
    puzzlestat("run", config)
    return config


@pytest.fixture(scope="module")
def views(finished):
    return all_views(finished.parent / "results.db")


def test_the_digits_stop_within_20000_draws_with_every_bin_known(finished):
    rows = query(finished.parent / "results.db", ESTIMATES + " WHERE experiment = 'digits'")
    assert [row[0] for row in rows] == ["0-3", "4", "5", "6", "7+"]
    for _, draws, count, estimate, low, high, exact in rows:
        assert draws <= 20000 and estimate == count / draws
        assert max(estimate - low, high - estimate) <= 0.01
        assert low <= exact <= high


def test_a_rare_bin_is_known_to_a_share_of_its_size(finished):
    database = finished.parent / "results.db"
    [(_, draws, _, estimate, low, high, exact)] = query(
        database, ESTIMATES + " WHERE experiment = 'rare' AND bin = '8+'")
    assert exact is None and low <= 16 / 10000 <= high
    assert 0.09 < max(estimate - low, high - estimate) / estimate <= 0.1
    assert query(database, "SELECT sum(count) FROM sample_lengths WHERE experiment = 'rare'") == [
        (draws,)]
    assert query(database, "SELECT safe, drawn, large_enough FROM answers"
                           " WHERE experiment = 'rare'") == [(draws, draws, 1)]


def test_only_intervals_that_allow_for_stopping_are_shown(finished, views):
    assert views["sample_bins"] == views["convergence"] == []
    with open(finished.parent / "reports/study/pooled_bins.csv", encoding="utf-8-sig") as file:
        [row] = (row for row in csv.DictReader(file) if row["bin"] == "8+")
    [limits] = query(finished.parent / "results.db",
                     "SELECT ci_low, ci_high FROM estimates WHERE bin = '8+'")
    assert (float(row["ci_low"]), float(row["ci_high"])) == pytest.approx(limits)
    page = (finished.parent / "reports/study/index.html").read_text()
    assert "Wilson" not in page and "Thompson" not in page
    assert "The interval of the bin unsolvable, as the sample grew" in page


def test_later_runs_do_nothing(finished, views):
    assert "Nothing to compute" in puzzlestat("run", finished).stdout
    assert_one_line(puzzlestat("run", finished, "--add-replicates", 5, status=2).stderr,
                    "leave the flag out")
    assert all_views(finished.parent / "results.db") == views
    assert until_of(finished) == {"state": "reached", "draws": 18510, "expected_draws": 18510,
                                  "needed_draws": 18510}
    puzzlestat("verify", finished, "--all")


def test_the_stop_survives_jobs_and_kills(finished, views, tmp_path):
    config = write_config(tmp_path, finished.read_text())
    events = count_events("kill", "run", config, "--db", "count.db", cwd=tmp_path)
    for _ in range(4):
        faulty(f"kill:{events // 5}", "run", config, "--jobs", 3, status=None)
    assert 0 < query(tmp_path / "results.db", "SELECT count(*) FROM runs"
                                              " WHERE status <> 'done'")[0][0]
    puzzlestat("run", config, "--jobs", 1)
    assert all_views(tmp_path / "results.db") == views


def test_shards_that_draw_past_the_stop_do_not_move_it(tmp_path):
    rare = RARE.replace("relative: 10%", "relative: 10%, max_draws: 1e7")
    config = study(tmp_path, digits=DIGITS, rare=rare)
    puzzlestat("run", config)
    shards = [tmp_path / f"{index}.db" for index in (1, 2, 3)]
    for index, shard in enumerate(shards, 1):
        puzzlestat("run", config, "--shard", f"{index}/3", "--db", shard)
    assert puzzlestat("merge", "--db", tmp_path / "all.db", *shards).stderr == ""
    pieces = "SELECT count(*) FROM pieces"
    assert query(tmp_path / "all.db", pieces) > query(tmp_path / "results.db", pieces)
    assert all_views(tmp_path / "all.db") == all_views(tmp_path / "results.db")


def test_max_draws_is_no_verdict_and_can_be_raised(views, tmp_path):
    config = study(tmp_path, rare=RARE.replace("relative: 10%", "relative: 10%, max_draws: 5e4"))
    said = puzzlestat("run", config).stdout
    assert "after 45,910 Diffys, because another batch would go past max_draws" in said
    assert "No verdict" in puzzlestat("status", config).stdout
    state = until_of(config)
    assert (state["state"], state["draws"], state["expected_draws"]) == ("max_draws", 45910, None)
    assert puzzlestat_json("status", config)["experiments"][0]["large_enough"] is None
    assert query(tmp_path / "results.db", "SELECT large_enough FROM answers") == [(None,)]
    assert "Nothing to compute" in puzzlestat("run", config).stdout

    puzzlestat("run", study(tmp_path, rare=RARE))
    assert all_views(tmp_path / "results.db")["estimates"] == [
        row for row in views["estimates"] if row[0] == "rare"]


def test_an_unfinished_study_is_forecast(views, tmp_path):
    config = study(tmp_path, rare=RARE.replace("10%", "30%"))
    puzzlestat("run", config)
    before = until_of(config)["draws"]
    study(tmp_path, rare=RARE)
    state = until_of(config)
    [needed] = {row[3] for row in views["estimates"] if row[0] == "rare"}
    assert state["state"] == "drawing" and state["draws"] == before
    assert needed / 1.5 < state["expected_draws"] < needed * 1.5
    puzzlestat("report", config)
    page = (tmp_path / "reports/study/index.html").read_text()
    assert re.search(r"Sampling goes on, with [\d,]+ Diffys.*about [\d,]+ more.*a minute", page)


def test_unknowns_widen_the_intervals_and_end_a_hopeless_study(views, tmp_path):
    config = study(tmp_path, boards=BOARDS.replace("size: 3", "size: 3, max_states: 5"))
    assert "Raise max_states and run again" in puzzlestat("run", config).stdout
    state = until_of(config)
    assert state["state"] == "unknowns" and state["draws"] < 2000
    [(high,)] = query(tmp_path / "results.db",
                      "SELECT ci_high FROM estimates WHERE bin = 'unsolvable'")
    [(unknown,)] = query(tmp_path / "results.db",
                         "SELECT estimate FROM estimates WHERE bin = 'unknown'")
    assert high > unknown > 0.2

    puzzlestat("run", study(tmp_path, boards=BOARDS))
    assert all_views(tmp_path / "results.db")["estimates"] == [
        row for row in views["estimates"] if row[0] == "boards"]


CAPPED = BOARDS.replace("size: 3", "size: 3, max_states: 5")


@pytest.mark.parametrize("apart", [True, False], ids=["own-files", "one-file"])
def test_a_shard_that_sees_the_stop_leaves_no_hole_elsewhere(tmp_path, apart):
    config = study(tmp_path, boards=CAPPED.replace("25%", "25%, max_draws: 2000"),
                   plain="{game: diffy, exact: false, sample: {sizes: [10, 20], replicates: 3}}")
    files = [tmp_path / f"{index * apart}.db" for index in (1, 2, 3)]
    for index, file in enumerate(files, 1):
        puzzlestat("run", config, "--shard", f"{index}/3", "--db", file)
        assert "Nothing to compute" in puzzlestat("run", config, "--shard", f"{index}/3",
                                                  "--db", file).stdout
    assert puzzlestat("merge", "--db", tmp_path / "results.db", *files).stderr == ""
    assert puzzlestat_json("status", config)["complete"]


def test_batches_count_whichever_config_brought_them_and_in_any_order(tmp_path):
    config = study(tmp_path, rare=RARE)
    for file in "far.db", "results.db":
        puzzlestat("run", config, "--db", tmp_path / file)
    config.write_text(config.read_text().replace("10%", "20%"))
    puzzlestat("run", config, "--db", tmp_path / "near.db", "--shard", "2/1000")
    puzzlestat("run", config)
    for order in ("near.db", "far.db"), ("far.db", "near.db"):
        puzzlestat("merge", "--db", f"first-{order[0]}", *order, cwd=tmp_path)
        assert all_views(tmp_path / f"first-{order[0]}") == all_views(tmp_path / "results.db")


def test_unknowns_that_another_experiment_settles_let_it_go_on(tmp_path):
    puzzlestat("run", study(tmp_path, boards=CAPPED))
    config = study(tmp_path, boards=CAPPED,
                   deep="{game: b4, size: 3, boards: all, exact: false, sample: {sizes: 100}}")
    said = puzzlestat("run", config).stdout
    draws = until_of(config)["draws"]
    assert draws > 100 and f"stopped early, after {draws} boards" in said
    assert "Nothing to compute" in puzzlestat("run", config).stdout


def test_prune_keeps_the_batches_that_an_edit_will_need_again(tmp_path):
    config = study(tmp_path, boards=BOARDS)
    puzzlestat("run", config)
    pieces = query(tmp_path / "results.db", "SELECT count(*) FROM pieces")
    study(tmp_path, boards=BOARDS.replace("size: 3", "size: 3, measures: {luck: [0-49, 50+]}"))
    assert "0 samples" in puzzlestat("prune", config, "--dry-run").stdout
    puzzlestat("prune", config)
    assert query(tmp_path / "results.db", "SELECT count(*) FROM pieces") == pieces

    puzzlestat("prune", study(tmp_path, boards=BOARDS.replace("25%", "25%, max_draws: 100")))
    assert query(tmp_path / "results.db", "SELECT count(*) FROM pieces") == pieces
    assert puzzlestat_json("status", config)["complete"]

    puzzlestat("prune", study(tmp_path, boards=BOARDS.replace("{until", "{seed: 2, until")))
    assert query(tmp_path / "results.db", "SELECT count(*) FROM pieces") == [(0,)]


def test_a_gap_in_the_bins_ends_the_sampling_at_once(tmp_path):
    config = study(tmp_path, rare=RARE.replace("0-7", "0-4"))
    assert_one_line(puzzlestat("run", config, status=2).stderr, "the gap between '0-4' and '8+'")
    assert until_of(config) == {"state": "gap", "draws": 100, "expected_draws": None,
                                "needed_draws": None}
    assert "fall in no bin" in puzzlestat("status", config).stdout


def test_the_overview_and_its_table_speak_of_the_goal(finished):
    page = (finished.parent / "reports/study/index.html").read_text()
    assert "Where a sample grows until it meets a goal" in page
    assert "From the safe size on" not in page and "about 18,510" not in page
    with open(finished.parent / "reports/study/answers.csv", encoding="utf-8-sig") as file:
        rows = [(row["tolerance"], row["thompson"], row["interval"])
                for row in csv.DictReader(file)]
    assert rows == [(tolerance, "", "planned-looks") for tolerance in ("0.01", "", "")]


def test_a_dry_run_and_a_digest_speak_of_the_goal(tmp_path):
    config = study(tmp_path, rare=RARE.replace("10%", "40%"))
    assert "only the next round" in puzzlestat("run", config, "--dry-run").stdout
    assert "bin “8+” is 0.001" in puzzlestat("run", config, "--digest").stdout


@pytest.mark.parametrize("keys, cause", [
    ("sample: {until: {tolerance: 0.01}}", "fixed beforehand"),
    ("bins: auto:5, sample: {until: {bins: [4]}}", "fixed beforehand"),
    ("bins: revised, sample: {until: {relative: 10%}}", "needs the bins"),
    ("bins: revised, sample: {until: {relative: 1%, tolerance: 1%, bins: 4}}", "not both"),
    ("bins: revised, sample: {until: {bins: [8+]}}", "choose from 0-3, 4, 5, 6, 7+"),
    ("bins: revised, sample: {sizes: 10, until: {}}", "remove 'sizes'"),
    ("bins: revised, sample: {replicates: 10, until: {}}", "remove 'sizes'"),
    ("bins: revised, sample: {rng: msvc, until: {}}", "needs 'rng: philox'"),
    ("bins: revised, sample: {until: {max_draws: 0}}", "max_draws"),
    ("bins: revised, sample: {tolerance: 1%, until: {}}", "belongs under"),
])
def test_slips_are_named(tmp_path, keys, cause):
    said = puzzlestat("check", study(tmp_path, a=f"{{game: diffy, {keys}}}"), status=2).stderr
    assert_one_line(said, cause)
    assert "study.yaml:2:" in said


def test_the_shipped_lemma_study_agrees_with_the_census(tmp_path):
    text = (ROOT / "config/b4-lemma.yaml").read_text().replace("size: [4, 5, 6, 7, 8]", "size: [4]")
    puzzlestat("run", write_config(tmp_path, text), "--db", tmp_path / "results.db",
               "--reports", tmp_path)
    [(low, high)] = query(tmp_path / "results.db",
                          "SELECT ci_low, ci_high FROM estimates WHERE bin = 'unsolvable'")
    assert low <= 17454024 / 3461877760 <= high
