"""What a report says, from the real binary."""

import json
import re
import subprocess
import xml.dom.minidom

import pytest
from reports import ODD_NAMES, Report, make_report
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config

DIGITS = """
experiments:
  digits:
    game: diffy
    bins: [original, revised]
    sample: {sizes: [10, 100, 1000, 10000, 12000], replicates: 200, seed: 2003}
"""
ANSWER = ("Draw 10,042 Diffys or more, and all five bins are within 0.01 of the truth "
          "at least 95% of the time.")
ROUGH = "\nstatistics: {tolerance: 0.1}\n"


def one(settings):
    return f"experiments:\n  e: {{{settings}}}" + ROUGH


@pytest.fixture(scope="module")
def digits(tmp_path_factory):
    return make_report(tmp_path_factory.mktemp("digits"), DIGITS)


def ask(report, sql):
    return query(report.folder.parents[1] / "results.db", sql)


def test_the_page_opens_with_the_safe_size_and_ends_with_the_config(digits):
    assert digits.text.startswith(ANSWER)
    assert ("only 12,000 is large enough. A sample of 10,000 gets every bin that close 95.1% of "
            "the time. But that chance wobbles") in digits.text
    assert "The bins 11-15, 16-20 and +20 are empty." in digits.text
    assert "puzzlestat run study.yaml" in digits.text
    assert digits.text.endswith(" ".join(DIGITS.split()))
    assert str(digits.folder.parents[1]) not in digits.source
    for chart in ["shares", "chance", "error", "coverage", "replicates", "p-values"]:
        assert f"digits.revised.{chart}.csv" in digits.links
    xml.dom.minidom.parse(str(digits.folder / "digits.revised.chance.svg"))


def test_the_opening_explains_its_words_and_names_no_method(digits):
    opening = digits.text[:digits.text.index("This is the report")]
    for words in ["A Diffy is a ring",
                  "counted every Diffy, 10,000 in all", "is 0-3, 4, 5, 6 and 7+.",
                  "The bin 4 has a true share of 0.5720", "between 0.5620 and 0.5820"]:
        assert words in opening
    assert not re.search("census|replicate|scheme|p-value|Thompson|Clopper|slope", opening)


def test_the_opening_has_every_size_and_only_the_notes_that_apply(digits):
    opening = digits.text[:digits.text.index("The distribution of lengths")]
    assert re.search(r"% for a sample of 10, [\d.]+% for 100, 19.4% for 1,000, ", opening)
    assert "did not count every puzzle" not in opening


def test_statisticians_words_come_after_the_chance_and_are_folded(digits):
    before = digits.text[:digits.text.index("How large must a sample be?")]
    assert not re.search("Clopper|total variation|p-value", before)
    assert re.search('test of fit</summary></details><div class="fold"><p>The intervals are by the '
                     'Clopper-Pearson method. The sample’s total variation', digits.source)
    assert "Size Worst bin, on average RMSE" in digits.text and "Largest error" not in digits.text


def test_an_interval_that_misses_is_put_down_to_chance(tmp_path):
    report = make_report(tmp_path, "experiments: {e: {game: diffy, sample: {sizes: 900}}}\n"
                                   "statistics: {confidence: 0.5}")
    assert "With 50% confidence, up to about one interval in 2 misses by chance." in report.text


@pytest.mark.parametrize("exact, where", [("true", "here"), ("false", "in the samples")])
def test_bins_of_the_numbers_are_told_what_bins_group(tmp_path, exact, where):
    report = make_report(tmp_path, one(
        f"game: diffy, max: 99, exact: {exact}, bins: [0-24, 25-49, 50+], sample: {{sizes: 500}}"))
    for text in report.text, report.summary:
        assert f"Bins group the Diffys by length, which {where} runs only from " in text
        assert "exactly right" not in text


def test_a_met_goal_is_told_once_in_the_terminal(tmp_path):
    report = make_report(tmp_path, one(
        "game: diffy, exact: false, bins: [0-4, 5+], sample: {until: {bins: 5+, tolerance: 0.1}}"))
    [verdict] = re.findall(r"^Sampling .*", report.summary, re.M)
    assert report.summary.count(verdict) == 1 and "  " not in report.summary
    assert verdict in report.text[:report.text.index("This is the report")]


def test_every_topic_opens_with_a_sentence(digits):
    assert not re.search(r"</h4>\s*<div", digits.source)


@pytest.mark.parametrize("sample", ["sizes: 30", "until: {tolerance: 0.2}"])
@pytest.mark.parametrize("exact", ["true", "false"])
def test_a_bin_that_no_draw_fell_in_is_not_given_a_share_of_0(tmp_path, sample, exact):
    report = make_report(tmp_path, one(
        f"game: diffy, max: 20, exact: {exact}, bins: [0-1, 2-4, 5+], sample: {{{sample}}}"))
    assert re.search(r"none seen at most 0\.\d*[1-9]", report.text)
    assert not re.search(r"<td>0\.0000\b", report.source)


def test_where_every_outcome_is_unknown_no_share_is_shown(tmp_path):
    report = make_report(tmp_path, one("game: b4, deals: 1-20, max_states: 1"))
    for text in report.text, report.summary:
        assert "Raise max_states" in text and "0.0000" not in text and "0+" not in text


def test_the_summary_has_the_sentences_the_answer_and_the_path(digits):
    lines = digits.summary.splitlines()
    assert "The probability of a number with between 0 and 5 transformations is 0.8192" in lines
    assert "The probability of a number with more than 20 transformations is 0.0000" in lines
    assert "The probability of a number with exactly 4 transformations is 0.5720" in lines
    assert ANSWER in lines and len(lines) < 25
    assert lines[-1] == f"Report: {digits.folder}/index.html"


def test_a_sound_run_covers_converges_and_is_not_flagged(digits):
    [(coverage,)] = ask(digits, "SELECT avg(covered) FROM sample_bins WHERE exact > 0")
    assert 0.95 < coverage < 0.975
    assert ask(digits, "SELECT count(*), sum(flagged) FROM convergence") == [(10, 0)]
    assert "Flagged" not in digits.text
    [answer] = digits.rows("answers.csv", scheme="revised")
    assert (answer["safe"], answer["first"], answer["thompson"]) == ("10042", "9959", "12736")
    assert float(answer["slope"]) == pytest.approx(-0.5, abs=0.03)
    [row] = digits.rows("convergence.csv", scheme="revised", size="1000")
    assert float(row["chance_within"]) == pytest.approx(0.19388775, abs=1e-8)


@pytest.mark.parametrize("exact", [True, False])
def test_the_slopes_error_is_its_scatter_between_seeds(tmp_path, exact):
    experiments = {f"e{seed}": {"game": "diffy", "exact": exact, "bins": ["revised"], "sample": {
        "sizes": [10, 100, 1000], "replicates": 10, "seed": seed}} for seed in range(40)}
    report = make_report(tmp_path, json.dumps(
        {"experiments": experiments, "statistics": {"tolerance": 0.2}}))
    squares = [((float(row["slope"]) + 0.5) / float(row["slope_error"])) ** 2
               for row in report.rows("answers.csv")]
    assert 0.5 < sum(squares) / 40 < 1.7


def test_convergence_follows_from_the_samples(digits):
    recomputed = ask(digits, """
        SELECT scheme, size, count(*), avg(worst), avg(coverage), avg(worst <= 0.01 + 1e-12)
        FROM (SELECT scheme, size, max(abs(estimate - exact)) AS worst,
                     avg(ci_low <= exact AND exact <= ci_high) AS coverage
              FROM sample_bins GROUP BY scheme, size, replicate)
        GROUP BY 1, 2 ORDER BY 1, 2""")
    stored = ask(digits, "SELECT scheme, size, replicates, mean_max_error, coverage, share_within"
                         " FROM convergence ORDER BY 1, 2")
    assert stored == [pytest.approx(row) for row in recomputed]


def test_the_coverage_table_leaves_out_empty_bins(digits):
    [expected] = ask(digits, "SELECT avg(covered), avg(ci_high - ci_low) FROM sample_bins"
                             " WHERE scheme = 'original' AND size = 10000 AND exact > 0")
    [row] = digits.rows("convergence.csv", scheme="original", size="10000")
    assert (float(row["shown_coverage"]), float(row["shown_mean_width"])) == pytest.approx(expected)
    assert re.search(r"10,000 [^%]+% 95.\d% 0.015 ", digits.text)


def test_the_csv_files_agree_with_the_views_and_the_charts(digits):
    stored = ask(digits, "SELECT count, ci_low, ci_high, covered FROM sample_bins WHERE"
                         " scheme = 'revised' AND size = 12000 AND bin = '4' ORDER BY replicate")
    rows = digits.rows("sample_bins.csv", scheme="revised", size="12000", bin="4")
    assert [tuple(float(row[key]) for key in ("count", "ci_low", "ci_high", "covered"))
            for row in rows] == [pytest.approx(row) for row in stored]
    misses = digits.rows("digits.revised.replicates.csv", series="Misses")
    assert [row["replicate"] for row in misses] == [
        row["replicate"] for row in rows[:100] if row["covered"] == "0"] != []


def test_a_rows_digits_bear_out_its_verdict(tmp_path):
    experiments = {f"e{seed}": {"game": "diffy", "sample": {"sizes": 3e6, "seed": seed}}
                   for seed in range(8)}
    report = make_report(tmp_path, json.dumps(
        {"experiments": experiments, "statistics": {"confidence": 0.5, "tolerance": 0.2}}))
    rows = re.findall(r"(0[.]\d+) 0[.]\d+ (0[.]\d+) to (0[.]\d+) (yes|no)", report.text)
    assert len(rows) == 8 * 9
    for exact, low, high, verdict in rows:
        assert float(low) < float(high)
        assert (float(low) <= float(exact) <= float(high)) == (verdict == "yes")


def test_the_classrooms_modulo_bias_is_flagged(tmp_path):
    # With 32,768 outputs, rand() % 22000 gives the lower half twice its due.
    report = make_report(tmp_path, one(
        "game: diffy, max: 21999, sample: {sizes: 20000, replicates: 100, seed: 1, rng: msvc}"))
    assert ask(report, "SELECT flagged FROM convergence") == [(1,)]
    for text in (report.text, report.summary):
        assert "the samples of size 20,000 are biased" in text
        assert "do not rely on them" in text and "is large enough" not in text


@pytest.mark.parametrize("exact", ["true", "false"])
@pytest.mark.parametrize("cap, enough", [(150, False), (100000, True)])
def test_no_sample_makes_up_for_unknowns(tmp_path, exact, cap, enough):
    report = make_report(tmp_path, one(
        f"game: b4, deals: 1-200, max_states: {cap}, exact: {exact}, sample: {{sizes: 500}}"))
    assert ask(report, "SELECT large_enough FROM answers") == [(enough,)]
    assert ("is large enough" in report.text) == enough
    assert report.text.startswith("So many outcomes are unknown") != enough


def test_without_a_census_it_claims_no_more_than_it_knows(tmp_path):
    report = make_report(tmp_path, one(
        "game: diffy, exact: false, sample: {sizes: [5, 20], replicates: 5, seed: 1}"))
    assert report.text.startswith("Draw about 138 Diffys in all, and every bin should be")
    assert "may be too small" in report.text and "Exact" not in report.text
    assert ask(report, "SELECT DISTINCT exact, covered FROM sample_bins") == [(None, None)]
    assert ask(report, "SELECT DISTINCT coverage, chance_within FROM convergence") == [(None, None)]
    assert sum(int(row["count"]) for row in report.rows("pooled_bins.csv")) == 125


def test_without_a_census_added_replicates_become_enough(tmp_path):
    config = write_config(tmp_path, one("game: diffy, exact: false, sample: {sizes: 50}"))
    for drawn, enough in (100, False), (150, True):
        summary = puzzlestat("run", config, "--add-replicates", 1).stdout
        assert ("that total is large enough" in summary) == enough
        assert query(tmp_path / "results.db", "SELECT safe, is_exact, drawn, large_enough"
                                              " FROM answers") == [(138, 0, drawn, enough)]
        assert puzzlestat_json("status", config)["experiments"][0]["large_enough"] is enough


@pytest.mark.parametrize("settings, expected", [
    ("game: b4, deals: 1-50, max_states: 20", "Every outcome is unknown, because the search hit"),
    ("game: diffy", "No samples have been drawn."),
    ("game: diffy, sample: {sizes: 1, seed: 1}", "sample size, 1, is not large enough."),
    ("game: diffy, max: 0, sample: {sizes: [1, 9], replicates: 3, seed: 1}", "falls in one bin"),
    ("game: diffy, exact: false, sample: {sizes: 1, seed: 1}", "estimated from 1 drawn"),
    ("game: b4, deals: 230", "None was solved"),
    ("game: b4, deals: 1-50, max_states: 20", "counted, because the search hit its limit"),
    ("game: b4, deals: 22622", "Deal 22622: both freedoms, no solution"),
])
def test_thin_results(tmp_path, settings, expected):
    assert expected in make_report(tmp_path, one(settings)).text


@pytest.mark.parametrize("method", ["clopper-pearson", "goodman", "sison-glaz"])
def test_intervals_are_those_of_the_configs_method(tmp_path, method):
    report = make_report(tmp_path, f"""
experiments:
  e: {{game: diffy, bins: [revised], sample: {{sizes: 200, replicates: 20, seed: 1}}}}
statistics: {{interval: {method}, confidence: 0.9, tolerance: 0.1}}""")
    rows = ask(report, "SELECT count, ci_low, ci_high FROM sample_bins WHERE replicate = 20")
    question = [rows[0][0], 200] if "pearson" in method else [",".join(str(r[0]) for r in rows)]
    answer = json.loads(puzzlestat("interval", *question, "--method", method, "--confidence", 0.9,
                                   "--json").stdout)
    first = answer.get("intervals", [answer])[0]
    assert rows[0][1:] == pytest.approx((first["low"], first["high"]))
    assert ("in all bins at once" in report.text) == ("pearson" not in method)


def test_unfinished_work_is_pointed_out(tmp_path):
    make_report(tmp_path, one("game: diffy, exact: false, sample: {sizes: 9, replicates: 2}"))
    more = one("game: diffy, sample: {sizes: [9, 99], replicates: 3}")
    report = make_report(tmp_path, more, command="report")
    assert "The census is not finished" in report.text
    assert "rests on 2 of 6 samples" in report.text and "rests on 2 of 6" in report.summary
    report = make_report(tmp_path, one("game: diffy, max: 5"), command="report")
    assert "There are no results yet." in report.text


def test_added_replicates_make_a_history(tmp_path):
    config = one("game: diffy, sample: {sizes: [10, 20], replicates: 3, seed: 1}")
    assert "History" not in make_report(tmp_path, config).text
    make_report(tmp_path, config, "--add-replicates", 4)
    report = make_report(tmp_path, config, "--add-replicates", 5)
    assert [row["samples"] for row in report.rows("history.csv")] == ["6", "8", "10"]
    assert len(report.rows("e.lengths.history.csv", series="Estimate so far")) == 3
    assert "puzzlestat run study.yaml --add-replicates 9" in report.text


def test_families_and_counts_past_64_bits(tmp_path):
    report = make_report(tmp_path, """
experiments:
  huge: {game: diffy, max: 99999}
  small: {game: diffy, max: 9}
  again: {game: diffy, min: 1, max: 10}
  tiny: {game: b4, size: 2, boards: all}
  capped: {game: b4, size: 4, boards: all, exact: false, max_states: 20, sample: {sizes: 200}}
""" + ROUGH)
    assert sum(int(row["count"]) for row in report.rows("exact_bins.csv", experiment="huge")) \
        == 10**20
    fours = report.rows("small.family-shares.csv", series="4 turns")
    assert [(row["scale"], round(float(row["share"]), 3)) for row in fours] == [
        ("10", 0.572), ("10", 0.572), ("100000", 0.5)]
    [row] = report.rows("tiny.family-solvable.csv", scale="4")
    [unknown] = report.rows("pooled_bins.csv", bin="unknown")
    assert float(unknown["estimate"]) > 0.1
    assert float(row["low"]) < float(row["share"])
    assert float(row["high"]) > float(row["share"]) + float(unknown["estimate"])
    assert any(link.startswith("play.html#") for link in report.links)


def test_names_stay_text(tmp_path):
    experiments = {name: {"game": "diffy", "max": 2, "bins": [name]} for name in ODD_NAMES}
    config = {"bin_schemes": {name: ["0-3", "+3"] for name in ODD_NAMES},
              "experiments": experiments, "statistics": {"tolerance": 0.2}}
    report = make_report(tmp_path, json.dumps(config, ensure_ascii=False))
    assert all(f"bins “{name}”" in report.text for name in ODD_NAMES)
    assert [row["experiment"] for row in report.rows("exact_bins.csv", bin="'+3")] == [
        "'" + name if name[0] == "=" else name for name in ODD_NAMES]
    files = [path.name for path in (tmp_path / "reports").rglob("*.csv")]
    assert all(re.fullmatch(r"[a-z0-9_][a-z0-9_.-]{0,150}", name) for name in files)
    assert sum(name.endswith(".shares.csv") for name in files) == len(ODD_NAMES)


def test_many_replicates_leave_the_page_small(tmp_path):
    report = make_report(tmp_path, one(
        "game: diffy, bins: [original], sample: {sizes: 5, replicates: 5000, seed: 1}"))
    assert len(report.source) < 60_000
    assert len(report.rows("sample_fit.csv")) == 5000


def test_many_experiments_run_on_to_further_pages(tmp_path):
    lines = [f"  e{i}: {{game: b4, size: 4, deals: 1-9, bins: [all]}}\n" for i in range(50)]
    report = make_report(tmp_path, "bin_schemes: {all: [0+]}\nexperiments:\n" + "".join(lines))
    assert "page-2.html#e49" in report.links
    assert "e49" in Report(report.folder, "page-2.html").ids


def test_only_our_own_files_are_replaced(tmp_path):
    folder = make_report(tmp_path, one("game: diffy, sample: {sizes: 10}")).folder
    (folder / "notes.txt").write_text("mine")
    config = write_config(tmp_path, one("game: diffy"))
    rivals = [subprocess.Popen([PROGRAM, "report", config, "--quiet"]) for _ in range(3)]
    assert [rival.wait() for rival in rivals] == [0, 0, 0]
    Report(folder)
    assert (folder / "notes.txt").read_text() == "mine"
    assert not (folder / "sample_bins.csv").exists()
    assert list(folder.parent.iterdir()) == [folder]

    (folder / "index.html").write_text("my own page")
    assert "will not replace" in puzzlestat("report", config, status=1).stderr
    assert (folder / "index.html").read_text() == "my own page"
