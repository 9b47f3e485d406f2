"""Experiments that differ in one setting, side by side on the page and in `differences`."""

import re

import pytest
from faulty import assert_one_line, count_events, faulty
from reports import make_report
from support import puzzlestat, query, write_config

PAIRS = "SELECT DISTINCT experiment, other, setting FROM differences WHERE experiment < other"


def study(folder, *flags, command="run", **experiments):
    lines = "".join(f"  {name}: {{{settings}}}\n" for name, settings in experiments.items())
    report = make_report(folder, f"experiments:\n{lines}statistics: {{tolerance: 0.1}}", *flags,
                         command=command)
    report.ask = lambda sql, *values: query(folder / "results.db", sql, *values)
    return report


def table_rows(report, caption):
    [table] = re.findall(f"<caption>{caption}.*?</table>", report.source, re.S)
    return [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in table.split("<tr")[2:]]


def test_only_those_that_differ_in_one_setting_are_paired(tmp_path):
    report = study(tmp_path, m="game: b4, deals: 1-40, matrix: {size: [3, 4], "
                               "motion: [slide, step]}", apart="game: diffy")
    assert sorted(report.ask(PAIRS)) == [
        ("m[size=3,motion=slide]", "m[size=3,motion=step]", "motion"),
        ("m[size=3,motion=slide]", "m[size=4,motion=slide]", "size"),
        ("m[size=3,motion=step]", "m[size=4,motion=step]", "size"),
        ("m[size=4,motion=slide]", "m[size=4,motion=step]", "motion")]
    assert report.text.startswith("The solvable share runs from")
    assert report.text.index("Two experiments compared by motion") < report.text.index("Safe size")


def test_an_answer_from_part_of_a_matrix_names_that_part(tmp_path):
    report = study(tmp_path, m="game: b4, deals: 1-40, matrix: {size: [3, 4], "
                               "motion: [slide, step]}")
    for text in report.text, report.summary:
        assert "That is with motion=slide. " in text
    assert sorted(re.findall(">Experiments compared by ([^<]*)</a>", report.source)) == [
        "motion, with size=3", "motion, with size=4",
        "size, with motion=slide", "size, with motion=step"]
    assert "That is with" not in study(tmp_path, m="game: diffy, matrix: {max: [1, 2]}").text


def test_a_figure_that_never_moves_is_given_once(tmp_path):
    report = study(tmp_path, m="game: diffy, matrix: {min: [1, 2], max: [10, 11]},"
                               " exclude: [{min: 1, max: 11}, {min: 2, max: 10}]")
    assert report.text.startswith("The mean length is 4.36 turns with each range.")


def test_ranges_of_one_width_are_all_compared(tmp_path):
    report = study(tmp_path, m="game: diffy, matrix: {min: [0, 1], max: [9, 10, 99]}")
    assert "Six experiments compared by range" in report.text and len(report.ask(PAIRS)) == 15


def test_a_full_board_takes_its_place_by_its_chips(tmp_path):
    report = study(tmp_path, m="game: b4, size: 2, boards: all, matrix: {chips: [null, 3, 1]}")
    assert [row[0] for row in table_rows(report, "The experiments")] == ["1", "3", "4"]
    assert "unset" not in report.text


def test_caps_are_never_compared(tmp_path):
    config = write_config(tmp_path, "experiments: {c: {game: b4, deals: 1-200,"
                                    " matrix: {max_states: [100, 1000000]}}}")
    assert "max_states cannot vary" in puzzlestat("run", config, status=2).stderr
    report = study(tmp_path, a="game: b4, deals: 1-20, max_states: 100", b="game: b4, deals: 1-20")
    assert report.ask(PAIRS) == [] and "compared by" not in report.text


@pytest.mark.parametrize("settings, doubt", [
    ("game: diffy, exact: false, sample: {sizes: 500}, matrix: {max: [1000, 1001, 1002]}",
     "max to another. Any gap could be due to chance."),
    ("game: b4, deals: 1-100, max_states: 100, matrix: {size: [5, 6]}",
     "size to another. Any gap could be due to unknown outcomes.")])
def test_a_headline_claims_only_what_the_intervals_bear_out(tmp_path, settings, doubt):
    report = study(tmp_path, m=settings)
    assert "shows no clear difference from one " + doubt in report.summary
    assert "runs from" not in report.text


def test_a_paired_difference_says_how_many_members_it_rests_on(tmp_path):
    report = study(tmp_path, m="game: b4, size: 3, deals: 1-60, matrix: {motion: [slide, step]}")
    [(solved,)] = report.ask(
        "SELECT count(*) FROM (SELECT 1 FROM members WHERE measure = 'length'"
        " AND outcome = 'solved' GROUP BY number HAVING count(*) = 2)")
    assert [table_rows(report, f"The differences in {what}")[0][0]
            for what in ("share", "mean")] == [
        "step minus slide, paired on 60 deals",
        f"step minus slide, paired on {solved} deals solved in both"]


def test_the_chart_has_the_bins_of_the_tables(tmp_path):
    report = study(tmp_path, m="game: b4, deals: 1-60, bins: [0-5, 6-9, 10-12, 13+],"
                               " matrix: {size: 3-5}")
    [chart] = tmp_path.glob("reports/*/*.family-shares.csv")
    assert {row["series"] for row in report.rows(chart.name)} == {
        "0-5 moves", "6-9 moves", "10-12 moves", "13+ moves"}


def test_the_log_chart_is_of_what_is_rare(tmp_path):
    report = study(tmp_path, m="game: diffy, max: 4, matrix: {ring: 3-5}")
    [chart] = tmp_path.glob("reports/*/*.family-rare.csv")
    assert "Census,5,0.0016," in chart.read_text() and "family-unsolved" not in report.text


def test_a_seed_for_each_size_is_no_obstacle_and_a_matrix_of_seeds_is_whole(tmp_path):
    sampled = "game: diffy, exact: false, "
    report = study(tmp_path, a=sampled + "max: 5, sample: {sizes: 9, seed: 1}",
                   b=sampled + "max: 7, sample: {sizes: 9, seed: 2}")
    assert report.ask(PAIRS) == [("a", "b", "max")]
    report = study(tmp_path, m=sampled + "sample: {sizes: 9}, matrix: {max: [5, 7], seed: [1, 2]}")
    assert sorted(setting for _, _, setting in report.ask(PAIRS)) == ["max", "max", "seed", "seed"]


def test_two_censuses_differ_exactly_on_each_others_bins(tmp_path):
    report = study(tmp_path, a="game: diffy, bins: [revised]", b="game: diffy, max: 1")
    assert report.ask("SELECT difference, ci_low, ci_high, is_exact FROM differences WHERE"
                      " experiment = 'a' AND scheme = 'revised' AND bin = '4'") == [
        (0.572 - 0.5,) * 3 + (1,)]
    assert report.ask("SELECT count(*), round(sum(difference), 12) FROM differences"
                      " WHERE experiment = 'b' AND scheme = 'lengths'") == [(9, 0)]
    assert report.text.startswith("The mean length runs from 3.06 turns with max 1 to 4.36 turns")


def test_rows_sum_to_1_with_the_unsolvable_and_the_unknown(tmp_path):
    report = study(tmp_path, m="game: b4, deals: 1-200, max_states: 60, matrix: {size: 2-4}")
    rows = table_rows(report, "The share of deals by length in moves")
    assert [row[0] for row in rows] == ["2", "3", "4"]
    assert [sum(map(float, row[1:])) for row in rows] == pytest.approx([1, 1, 1])
    assert "at least 0." in table_rows(report, "The experiments")[2][4]


def test_a_census_with_unknowns_brackets_the_true_difference(tmp_path):
    rows = {}
    for cap in 60, 100000:
        (tmp_path / str(cap)).mkdir()
        report = study(tmp_path / str(cap), m=f"game: b4, deals: 1-200, max_states: {cap},"
                                              " bins: [auto:1], matrix: {size: [3, 4]}")
        rows[cap] = report.ask("SELECT ci_low, difference, ci_high, is_exact FROM differences"
                               " ORDER BY experiment, position")
    assert len(rows[60]) == 6
    for (low, _, high, exact), (_, truth, _, certain) in zip(rows[60], rows[100000]):
        assert low <= truth <= high and low < high and (exact, certain) == (0, 1)


def test_the_page_the_file_and_the_view_agree(tmp_path):
    sampled = "game: diffy, bins: [revised], exact: false, sample: {sizes: [300, 700]}"
    report = study(tmp_path, a="game: diffy, bins: [revised]", b=sampled + ", max: 20",
                   c=sampled + ", max: 30")
    rows = report.rows("differences.csv")
    cells = [cell for row in table_rows(report, "The differences in share") for cell in row[1:]]
    assert len(rows) == len(cells) == 3 * 5
    for row, cell in zip(rows, cells):
        [stored] = report.ask("SELECT difference, ci_low, ci_high FROM differences WHERE"
                              " (experiment, other, bin) = (?, ?, ?)",
                              row["experiment"], row["other"], row["bin"])
        assert [float(row[key]) for key in ("difference", "ci_low", "ci_high")] == \
            pytest.approx(stored)
        shown = [float(figure.replace("−", "-")) for figure in re.findall(r"[+−]?0\.\d+", cell)]
        assert shown == pytest.approx(stored, abs=5.1e-5)
        assert ("<strong>" in cell) == (stored[1] > 0 or stored[2] < 0)


@pytest.mark.parametrize("other, exposed", [("msvc", True), ("libc", False)])
def test_samples_are_compared_by_generator_even_beside_a_census(tmp_path, other, exposed):
    report = study(tmp_path, m="game: diffy, max: 3, sample: {sizes: 1e7, seed: 1},"
                               f" matrix: {{rng: [philox, {other}]}}")
    assert ("generator is at fault" in report.summary) == exposed
    assert report.ask("SELECT max(ci_low) > 0, max(is_exact) FROM differences") == [(exposed, 0)]


def test_an_untested_generator_backs_no_difference(tmp_path):
    report = study(tmp_path, m="game: diffy, exact: false, sample: {sizes: 9000, rng: msvc},"
                               " matrix: {max: [1, 23999]}")
    assert "No difference can be trusted" in report.summary


def test_the_view_follows_the_config(tmp_path):
    assert len(study(tmp_path, m="game: diffy, matrix: {max: 3-5}").ask(PAIRS)) == 3
    report = study(tmp_path, m="game: diffy, matrix: {max: 4-5}")
    assert report.ask(PAIRS) == [("m[max=4]", "m[max=5]", "max")]


def test_the_same_boards_are_compared_in_pairs(tmp_path):
    report = study(tmp_path, m="game: b4, size: 3, boards: all, exact: false,"
                               " sample: {sizes: 20000}, matrix: {motion: [slide, step]}")
    slide = " WHERE experiment = 'm[motion=slide]'"
    both = ("FROM b4_solves AS a JOIN (SELECT DISTINCT board, length FROM b4_solves WHERE"
            " experiment = 'm[motion=step]') AS b USING (board)" + slide)
    [(share, mean)] = report.ask("SELECT avg((a.length IS NULL) - (b.length IS NULL)),"
                                 f" avg(a.length - b.length) {both}")
    [(low, found, high, paired)] = report.ask(
        f"SELECT ci_low, difference, ci_high, paired FROM differences{slide}"
        " AND bin = 'unsolvable'")
    assert found == pytest.approx(share) and paired and low < found < high < low + 0.011
    [(low, found, high, paired)] = report.ask(
        f"SELECT ci_low, difference, ci_high, paired FROM mean_differences{slide}")
    assert found == pytest.approx(mean) and paired and low < found < high
    [row] = report.rows("mean_differences.csv")
    assert [float(row[key]) for key in ("ci_high", "difference", "ci_low", "paired")] == \
        pytest.approx([-low, -found, -high, 1])
    assert table_rows(report, "The differences in mean")[0][0].startswith(
        "step minus slide, paired on ")


@pytest.mark.parametrize("other, paired", [
    ("exact: false, sample: {sizes: 100, replicates: 9}", 1),
    ("exact: false, sample: {sizes: 100, replicates: 4, seed: 5}", 0),
    ("exact: false, sample: {sizes: 100, replicates: 4}, list_limit: 200", 1),
    ("exact: false, sample: {sizes: 100, replicates: 4}, list_limit: 100", 0),
    ("exact: false, sample: {sizes: 100, replicates: 4}, list_limit: 0", 0),
    ("exact: true", 0)])
def test_only_the_same_stored_members_are_paired(tmp_path, other, paired):
    boards = "game: b4, size: 2, boards: all, "
    report = study(tmp_path, a=boards + "exact: false, sample: {sizes: 100, replicates: 4}",
                   b=boards + "motion: step, " + other)
    assert report.ask("SELECT DISTINCT paired, is_exact FROM mean_differences") == [(paired, 0)]
    assert report.ask("SELECT DISTINCT paired FROM differences") == [(paired,)]


def test_two_censuses_of_one_list_have_an_exact_paired_mean(tmp_path):
    report = study(tmp_path, m="game: b4, size: 3, deals: 1-60, matrix: {motion: [slide, step]}")
    [(mean,)] = report.ask("SELECT avg(a.length - b.length) FROM b4_solves AS a JOIN b4_solves AS b"
                           " USING (deal) WHERE a.experiment < b.experiment")
    assert report.ask("SELECT difference, ci_low, ci_high, paired, is_exact FROM mean_differences"
                      " WHERE experiment < other") == [pytest.approx((mean, mean, mean, 1, 1))]


def test_a_large_sweep_opens_with_its_comparison(tmp_path):
    report = study(tmp_path, m="game: diffy, bins: [revised], list_limit: 0, matrix: {max: 1-120}")
    assert re.search("<h2.*?>(.*?)<", report.source)[1] == "120 experiments compared by max"
    assert "differences.csv is complete" in report.text
    assert len(report.rows("differences.csv")) == 119 * 5
    assert report.ask("SELECT count(*) FROM differences") == [(120 * 119 * 5,)]


def test_an_experiments_figures_do_not_depend_on_its_neighbours(tmp_path):
    last = "game: diffy, bins: [revised, original], sample: {sizes: [7, 50], seed: 2}"
    before = {"twin": last.replace("seed: 2", "seed: 1"), "larger": last.replace("50", "5000"),
              "other": last + ", max: 5"}
    found = []
    for others in {}, before:
        (tmp_path / str(len(others))).mkdir()
        report = study(tmp_path / str(len(others)), **others, last=last)
        found.append([report.rows("answers.csv", experiment="last"),
                      *(report.rows(f"last.{scheme}.{chart}.csv")
                        for scheme in ("revised", "original") for chart in ("chance", "error"))])
    assert found[0] == found[1]


def test_a_comparison_without_memory_is_an_error(tmp_path):
    study(tmp_path, m="game: diffy, sample: {sizes: 5}, matrix: {max: [1, 2], seed: [1, 2]}")
    count = count_events("memory", "report", "study.yaml", cwd=tmp_path)
    for event in range(count * 3 // 4, count, count // 80):  # the comparisons come last
        result = faulty(f"memory:{event}", "report", "study.yaml", cwd=tmp_path, status=None)
        assert result.returncode in (0, 1)
        if result.returncode:
            assert_one_line(result.stderr, "out of memory", "Cannot allocate memory")
