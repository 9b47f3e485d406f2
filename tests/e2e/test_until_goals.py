"""The goals that a growing sample can have, and what becomes of its draws when a goal changes."""

import re

import pytest

from faulty import assert_one_line
from formats import restore
from support import ROOT, puzzlestat, puzzlestat_json, query, write_config

DIGIT_MEAN = 4.3641
RARE = "game: diffy, exact: false, bins: [0-7, 8+]"
ESTIMATES = ("SELECT experiment, bin, draws, count, ci_low, ci_high FROM estimates"
             " ORDER BY experiment, bin")


def study(folder, until, keys=RARE):
    return write_config(folder, f"experiments:\n  a: {{{keys}, sample: {{until: {until}}}}}\n")


def states(config):
    return {each["name"]: each["until"]
            for each in puzzlestat_json("status", config)["experiments"]}


def estimates(folder):
    return query(folder / "results.db", ESTIMATES)


def page_of(folder):
    return (folder / "reports/study/index.html").read_text()


def many_seeds(folder, until, keys):
    config = study(folder, until, keys + ", matrix: {seed: 1-20}")
    puzzlestat("run", config)
    stops = states(config)
    assert {state["state"] for state in stops.values()} == {"reached"}
    return stops


def test_the_mean_of_the_digits_takes_about_90000_draws(tmp_path):
    stops = many_seeds(tmp_path, "{mean: 0.01}", "game: diffy, exact: false")
    assert max(state["draws"] for state in stops.values()) <= 90010
    means = query(tmp_path / "results.db", "SELECT mean, ci_low, ci_high FROM means")
    assert len(means) == 20
    assert all(0.009 < max(mean - low, high - mean) <= 0.01 for mean, low, high in means)
    assert sum(not low <= DIGIT_MEAN <= high for _, low, high in means) <= 2


def test_a_mean_is_told_and_drawn(tmp_path):
    said = puzzlestat("run", study(tmp_path, "{mean: 0.05}", "game: diffy")).stdout
    assert "which give the mean length to within 0.05." in said
    assert re.search(r"The mean length is about 4\.\d+ \(in the range 4\.\d+ to\s4\.\d+\)\.", said)
    assert "The interval of the mean length, as the sample grew" in page_of(tmp_path)


def test_it_stops_when_all_its_goals_are_met(tmp_path):
    keys = "game: b4, size: 3, boards: all, exact: false, bins: [0+], measures: {luck: [0+]}"
    config = study(tmp_path, "{mean: {length: 0.2, luck: 2}, relative: 40%, bins: [unsolvable]}",
                   keys)
    assert ("the mean length to within 0.2, the mean of luck to within 2 and the share"
            in puzzlestat("run", config).stdout)
    reach = dict(query(tmp_path / "results.db",
                       "SELECT measure, max(mean - ci_low, ci_high - mean) FROM means"))
    assert reach["length"] <= 0.2 and 1.5 < reach["luck"] <= 2
    [(_, _, draws, count, low, high)] = [row for row in estimates(tmp_path)
                                         if row[1] == "unsolvable"]
    assert 0.6 * count / draws <= low and high <= 1.4 * count / draws


def test_unknowns_end_the_hope_for_a_mean(tmp_path):
    config = study(tmp_path, "{mean: 0.1}",
                   "game: b4, size: 3, boards: all, exact: false, max_states: 8")
    assert "Raise max_states and run again" in puzzlestat("run", config).stdout
    assert states(config)["a"]["state"] == "unknowns" and states(config)["a"]["draws"] < 2000


def test_a_tenth_of_a_rare_share_takes_about_600_hits(tmp_path):
    many_seeds(tmp_path, "{relative: 10%, bins: [8+]}", RARE)
    rows = [row for row in estimates(tmp_path) if row[1] == "8+"]
    assert len(rows) == 20 and all(570 <= row[3] <= 660 for row in rows)
    assert sum(not low <= 0.0016 <= high for *_, low, high in rows) <= 2


@pytest.mark.parametrize("goal, side, most_draws", [
    ("below: 0.003", "below 0.003", 30000),
    ("below: 0.0001", "above 0.0001", 10000),
    ("below: 0.003, relative: 1%", "below 0.003", 30000),
])
def test_below_says_on_which_side_a_share_lies(tmp_path, goal, side, most_draws):
    config = study(tmp_path, f"{{{goal}, bins: [8+]}}")
    assert f"The share of the bin 8+ is {side}." in puzzlestat("run", config).stdout
    assert states(config)["a"]["state"] == "reached" and states(config)["a"]["draws"] < most_draws


def test_beside_another_goal_a_share_above_the_bound_is_no_way_out(tmp_path):
    puzzlestat("run", study(tmp_path, "{below: 1e-9, relative: 20%, bins: [8+]}"))
    [(_, _, draws, count, _, high)] = [row for row in estimates(tmp_path) if row[1] == "8+"]
    assert count > 100 and high <= 1.2 * count / draws


EMPTY = "game: diffy, exact: false, bins: [0-8, 9+]"


def test_an_empty_bin_is_shown_to_be_below_a_bound(tmp_path):
    config = study(tmp_path, "{below: 1e-6, relative: 10%, bins: [9+]}", EMPTY)
    said = puzzlestat("run", config).stdout
    assert "Diffys. The share of the bin 9+ is below 0.000001." in said
    assert states(config)["a"]["state"] == "reached"
    assert 3e6 < states(config)["a"]["draws"] < 6.5e6
    assert "as none was seen" in page_of(tmp_path)


def test_the_least_bound_is_within_reach_of_the_largest_sample(tmp_path):
    config = study(tmp_path, "{below: 1e-11, relative: 10%, bins: [9+], max_draws: 1000}", EMPTY)
    assert "below 10⁻¹¹" in puzzlestat("run", config).stdout
    assert 3e11 < states(config)["a"]["needed_draws"] < 6.5e11


@pytest.mark.parametrize("until, keys, cause", [
    ("{relative: 10%, bins: [9+]}", "game: diffy, bins: [0-8, 9+]", "the bin 9+ is empty"),
    ("{relative: 10%, bins: [9+]}", EMPTY, "the bin 9+ is empty"),
    ("{relative: 10%, bins: [unsolvable]}", "game: b4, deals: 1-20", "“unsolvable” is empty"),
    ("{below: 0.0016, bins: [8+]}", "game: diffy, bins: [0-7, 8+]", "is exactly 0.0016"),
    ("{mean: 1}", "game: b4, deals: 230", "no deal has a length"),
])
def test_a_goal_that_can_never_be_met_says_so_at_once(tmp_path, until, keys, cause):
    config = study(tmp_path, until, keys)
    said = puzzlestat("run", config).stdout
    assert "can never be met" in said and cause in said and "max_draws" not in said
    assert states(config)["a"]["state"] == "never" and states(config)["a"]["draws"] == 100
    assert puzzlestat("status", config, "--check", status=None).returncode != 0


def test_check_knows_an_empty_bin_from_the_rules(tmp_path):
    said = puzzlestat("check", study(tmp_path, "{relative: 10%, bins: [9+]}", EMPTY)).stdout
    assert "can never be met" in said and "max_draws" not in said


def test_raising_max_draws_spends_no_risk_again_and_drops_no_draw(tmp_path):
    """Only one look may come near the tolerance, and the draws are those of a single run."""
    keys = "game: diffy, exact: false, bins: revised"
    reaches = {}
    for most in 16000, 17000, 18000, 18500, 19000, 20000:
        config = study(tmp_path, f"{{tolerance: 0.01, max_draws: {most}}}", keys)
        puzzlestat("run", config)
        rows = estimates(tmp_path)
        assert reaches.setdefault(rows[0][2], rows) == rows
        assert states(config)["a"]["needed_draws"] == 18510
        assert "0 samples" in puzzlestat("prune", config, "--dry-run").stdout
    widest = {draws: max(high - low for *_, low, high in rows) for draws, rows in reaches.items()}
    assert list(widest) == [15110, 16710, 18510]
    assert widest[15110] > widest[16710] > 0.03 and widest[18510] <= 0.02


@pytest.mark.parametrize("goal", ["mean: 0.02", "relative: 20%, bins: [8+]"])
def test_it_says_how_far_to_raise_max_draws(tmp_path, goal):
    config = study(tmp_path, f"{{{goal}, max_draws: 15000}}")
    said = puzzlestat("run", config).stdout
    state = states(config)["a"]
    assert state["state"] == "max_draws" and state["expected_draws"] is None
    assert f"about {state['needed_draws']:,} draws in all, so raise max_draws" in said
    puzzlestat("run", study(tmp_path, f"{{{goal}}}"))
    assert 0.6 < states(config)["a"]["draws"] / state["needed_draws"] < 1.6


@pytest.mark.parametrize("tight, loose", [
    ("tolerance: 0.01", "tolerance: 0.011"),
    ("tolerance: 0.01", "tolerance: 0.2"),
    ("relative: 20%, bins: [7+]", "relative: 50%, bins: [7+]"),
    ("mean: 0.03", "mean: 0.5"),
])
def test_a_loosened_goal_keeps_its_draws_and_its_intervals(tmp_path, tight, loose):
    keys = "game: diffy, exact: false, bins: revised"
    puzzlestat("run", study(tmp_path, f"{{{tight}}}", keys))
    before = estimates(tmp_path)
    config = study(tmp_path, f"{{{loose}}}", keys)
    assert "Nothing to compute" in puzzlestat("run", config).stdout
    assert "0 samples" in puzzlestat("prune", config).stdout
    puzzlestat("run", config)
    assert states(config)["a"]["state"] == "reached" and estimates(tmp_path) == before
    puzzlestat("verify", config, "--all")

    puzzlestat("merge", "--db", tmp_path / "copy.db", tmp_path / "results.db")
    assert query(tmp_path / "copy.db", ESTIMATES) == before
    config.write_text(config.read_text().replace("  a:", "  renamed:"))
    puzzlestat("run", config)
    assert [row[1:] for row in estimates(tmp_path)] == [row[1:] for row in before]


@pytest.fixture
def released(tmp_path):
    folder = restore(ROOT / "tests/formats/until/002.sql", tmp_path / "study").parent
    return folder / "study.yaml", estimates(folder)


def rounded(rows, *names):
    return [(*row[:4], round(row[4], 12), round(row[5], 12)) for row in rows if row[0] in names]


def test_what_version_0_2_finished_stays_finished_with_the_same_figures(released):
    config, before = released
    expected = {"tolerance": ("reached", 770), "relative": ("reached", 2870),
                "odd": ("reached", 580), "short": ("max_draws", 400)}
    for command in "status", "prune", "run", "run":
        said = puzzlestat(command, config).stdout
        assert command != "run" or "Nothing to compute" in said
        assert {name: (state["state"], state["draws"])
                for name, state in states(config).items()} == expected
    assert rounded(estimates(config.parent), *expected) == rounded(before, *expected)
    puzzlestat("verify", config, "--all")


def test_a_batch_that_version_0_2_stretched_stays_in_use(released):
    config, before = released
    config.write_text(re.sub(r", max_draws: \d+", "", config.read_text()))
    puzzlestat("run", config)
    assert rounded(estimates(config.parent), "odd") == rounded(before, "odd")
    assert states(config)["short"]["state"] == "reached"
    assert query(config.parent / "results.db",
                 "SELECT DISTINCT size FROM sample_lengths WHERE experiment = 'short' ORDER BY 1"
                 ) == [(100,), (110,), (190,), (200,), (220,)]
    assert "0 samples" in puzzlestat("prune", config, "--dry-run").stdout


@pytest.mark.parametrize("until, keys, cause", [
    ("{mean: 1%}", "game: diffy", "as a plain number"),
    ("{mean: 0}", "game: diffy", "as a plain number"),
    ("{mean: [1, 2]}", "game: diffy", "as a plain number"),
    ("{mean: {}}", "game: diffy", "as a plain number"),
    ("{mean: {lenght: 1}}", "game: diffy", "did you mean 'length'"),
    ("{mean: {luck: 1}}", "game: b4, deals: 1-9", "listed under 'measures'"),
    ("{mean: {solutions: 1}}", "game: b4, deals: 1-9, measures: [solutions]", "no known largest"),
    ("{mean: 1, tolerance: 0.1}", "game: diffy", "fixed beforehand"),
    ("{below: 1e-12}", "game: diffy, bins: revised", "too small"),
    ("{max_draws: 99}", "game: diffy, bins: revised", "max_draws"),
])
def test_slips_are_named(tmp_path, until, keys, cause):
    said = puzzlestat("check", study(tmp_path, until, keys), status=2).stderr
    assert_one_line(said, cause)
    assert "study.yaml:2:" in said
