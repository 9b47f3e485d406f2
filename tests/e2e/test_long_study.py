"""A study that runs for nights tells the truth each morning."""

import html
import re
import shlex

import pytest

from support import puzzlestat, puzzlestat_json, query, write_config

NIGHT = ["run", "study.yaml", "--time-limit", "1.5s", "--quiet"]
RARE = ("{game: diffy, exact: false, bins: [0-7, 8+],"
        " sample: {seed: 1, until: {relative: %s, bins: [8+], max_draws: %s}}}")
ENDLESS = ("{game: b4, size: 8, boards: all, freedom: both, exact: false,"
           " sample: {until: {relative: 10%, bins: [unsolvable]}}}")
QUICK = ("{game: b4, size: 3, boards: all, exact: false,"
         " sample: {until: {relative: 25%, bins: [unsolvable]}}}")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def study(folder, **experiments):
    write_config(folder, "experiments:\n" + "".join(
        f"  {name}: {text}\n" for name, text in experiments.items()))


def page(folder):
    return html.unescape((folder / "reports/study/index.html").read_text())


def header(folder):
    return re.search("<header>.*</header>", page(folder), re.DOTALL)[0]


def reports_so_far(folder):
    """The draws and the precision that each report showed."""
    return re.findall(r"<td>\d{4}-\d\d-\d\d \d\d:\d\d</td><td>(.*?)</td><td>(.*?)</td>",
                      page(folder))


def seconds_left():
    return [each["seconds_left"] for each in puzzlestat_json("status", "study.yaml")["experiments"]]


def nights_until(is_done):
    """A loaded machine may need several."""
    for _ in range(40):
        puzzlestat(*NIGHT, status=75)
        if is_done(puzzlestat_json("status", "study.yaml")["experiments"]):
            return
    pytest.fail("the nights made no headway")


def test_the_page_opens_with_the_whole_study_and_a_cheap_experiment_is_not_starved(folder):
    study(folder, quick=QUICK, endless=ENDLESS)
    nights_until(lambda experiments: experiments[0]["complete"])
    said = header(folder)
    assert ("<h1>The study is not finished. Of its two experiments, one is answered and one goes"
            " on.</h1>") in said
    assert re.search(r"up to [\d,]+ hours", said)
    assert re.search(r"<strong>quick</strong> <em>answered</em>.*"
                     r"<strong>endless</strong> <em>up to [\d,]+ hours left",
                     said, re.DOTALL)
    assert "Sampling met" not in said
    assert "one is answered and one goes on" in puzzlestat("status", "study.yaml").stdout


def test_runs_left_are_forecast_only_from_a_run_long_enough_to_time(folder):
    study(folder, endless=ENDLESS)
    nights_until(lambda experiments: query("results.db", "SELECT 1 FROM paces WHERE seconds > 0.2"))
    for seconds, is_told in (1, False), (3600, True):
        query("results.db", "UPDATE run_log SET started_at ="
                            " strftime('%Y-%m-%dT%H:%M:%SZ', finished_at, ?)",
              f"-{seconds} seconds")
        said = puzzlestat("status", "study.yaml").stdout
        assert ("as long as the last one" in said, "It took" in said) == (is_told, is_told)


def test_unknowns_are_blamed_for_a_long_forecast_and_a_higher_cap_gets_a_row(folder):
    capped = ("{game: b4, deals: 1-2000, exact: false, max_states: %s,"
              " sample: {until: {tolerance: 0.005, bins: [unsolvable], max_draws: 3000}}}")
    study(folder, c=capped % 1700)
    said = puzzlestat("run", "study.yaml").stdout
    assert "use up most of the margin that the goal allows. Raise max_states" in said
    [before] = reports_so_far(folder)
    study(folder, c=capped % "1e6")
    assert "margin" not in puzzlestat("run", "study.yaml").stdout
    first, second = reports_so_far(folder)
    assert first == before and second[0] == first[0] and float(second[1]) < float(first[1])


def test_each_experiment_is_forecast_from_its_own_pace(folder):
    study(folder, slow=ENDLESS, fast=RARE % ("0.01%", "1e11"))
    nights_until(lambda experiments: query(
        "results.db", "SELECT count(*) FROM paces WHERE seconds > 0.2") == [(2,)])
    before = seconds_left()
    assert before[0] > before[1] > 0
    query("results.db", "UPDATE paces SET seconds = 10 * seconds WHERE name = 'slow'")
    after = seconds_left()
    assert after == [pytest.approx(10 * before[0], rel=1e-3), before[1]]


def test_every_night_changes_the_page(folder):
    study(folder, endless=ENDLESS.replace("size: 8", "size: 5").replace("10%", "1%"))
    nights_until(lambda experiments: experiments[0]["until"]["draws"] > 0)
    for _ in range(2):
        puzzlestat(*NIGHT, status=75)
        [(start,)] = query("results.db", "SELECT max(started_at) FROM runs")
        [(draws,)] = query("results.db", "SELECT draws * (run = (SELECT max(id) FROM runs))"
                                         " FROM paces")
        assert f"The last run began on {start[:10]} at {start[11:16]} UTC." in header(folder)
        assert (f"added about {draws:,} draws" in header(folder)) == (draws > 0)
    query("results.db", "UPDATE paces SET draws = 700, run = (SELECT max(id) FROM runs)")
    assert "added about 700 draws" in puzzlestat("status", "study.yaml").stdout
    query("results.db", "UPDATE run_log SET status = 'running', finished_at = NULL")
    assert "added about" not in puzzlestat("status", "study.yaml").stdout  # a crash loses count


def test_a_matrix_that_runs_out_of_time_is_reported_as_unfinished(folder):
    study(folder, rooms="{game: b4, deals: 1-200000, matrix: {size: [2, 8]}}")
    nights_until(lambda experiments: experiments[0]["complete"])
    assert "<h1>The study is not finished." in header(folder)
    assert "all 200,000 counted" in page(folder)
    assert query("results.db", "SELECT DISTINCT status FROM runs") == [("stopped",)]
    assert "report" not in puzzlestat("status", "study.yaml", "--check", status=None).stdout


def test_a_run_that_is_out_of_time_says_where_the_study_stands(folder):
    study(folder, endless=ENDLESS)
    said = puzzlestat("run", "study.yaml", "--time-limit", "2s", status=75).stdout
    assert "The study is not finished." in said
    assert said.endswith("Report: reports/study/index.html\n")
    assert puzzlestat(*NIGHT, status=75).stdout == ""


def test_a_comparison_never_gives_0_for_a_share_that_was_not_seen(folder):
    study(folder, few="{game: diffy, exact: false, bins: [0-11, 12+], sample: {sizes: 20},"
                      " matrix: {max: [98, 99]}}")
    puzzlestat("run", "study.yaml")
    assert page(folder).count('<td data-head="12+">none seen</td>') == 2


def test_what_a_night_showed_never_changes(folder):
    shown = []
    for max_draws in "2e4", "5e4", "1e5":
        study(folder, rare=RARE % ("10%", max_draws))
        puzzlestat("run", "study.yaml")
        assert reports_so_far(folder)[:-1] == shown
        shown = reports_so_far(folder)
    assert len(shown) == 3 and "edited" not in page(folder)
    assert "the truth lies in every range" in page(folder)


@pytest.mark.parametrize("old, new, name", [
    ("10%", "5%", "rare"), ("0-7, 8+", "0-3, 4-7, 8+", "rare"), ("10%", "5%", "renamed")])
def test_an_edit_of_the_goal_is_shown_with_its_price(folder, old, new, name):
    text = RARE % ("10%", "2e4")
    study(folder, rare=text)
    puzzlestat("run", "study.yaml")
    [first] = reports_so_far(folder)
    study(folder, **{name: text.replace(old, new).replace("2e4", "5e4")})
    said = puzzlestat("run", "study.yaml").stdout
    assert reports_so_far(folder)[0] == first
    for words in said, page(folder):
        assert re.search(rf"The goal was edited .* after {first[0]} draws. It was "
                         rf".*{re.escape(old)}.* The new goal was .*{re.escape(new)}", words)
        assert "only if the results played no part" in words
        assert "the truth lies in every range" not in words


def test_unknowns_come_off_the_tolerance(folder):
    study(folder, c="{game: b4, deals: 1-2000, max_states: 1700, bins: [0-12, 13+],"
                    " sample: {sizes: 12000}}")
    said = puzzlestat("run", "study.yaml").stdout
    counts = [count for (count,) in query("results.db",
                                          "SELECT count FROM exact_bins ORDER BY position")]
    assert 0 < counts[-1] < 20
    left = f"{0.01 - counts[-1] / 2000:.4f}"
    safe = puzzlestat_json("plan", ",".join(map(str, counts)), "--tolerance", left)["safe"]
    assert query("results.db", "SELECT safe, large_enough FROM answers") == [(safe, 0)]
    assert f"leaves {left} for a sample" in said and "not large enough" in said


def checksum(folder):
    return re.search("checksum of the results is ([0-9a-f]{16})", page(folder))[1]


def assert_reproduced(folder, *expected_flags):
    """Follows the page's own instructions, in another folder."""
    command, config = re.findall("<pre>(.*?)</pre>", page(folder), re.DOTALL)
    assert re.findall("--[a-z-]+", command) == list(expected_flags)
    elsewhere = folder / "elsewhere"
    elsewhere.mkdir()
    write_config(elsewhere, config)
    puzzlestat(*shlex.split(command)[1:], "--jobs", 3, cwd=elsewhere)
    assert checksum(elsewhere) == checksum(folder)
    for view in "estimates", "means", "percentiles", "exact_bins", "sample_bins", "differences":
        ours, theirs = (sorted(query(place / "results.db", f"SELECT * FROM {view}"), key=repr)
                        for place in (folder, elsewhere))
        assert ours == theirs


def test_a_report_has_a_paragraph_to_cite(folder):
    study(folder, rare=RARE % ("30%", "1e9"), digits="{game: diffy, sample: {sizes: 70, seed: 9}}")
    puzzlestat("run", "study.yaml")
    draws = puzzlestat_json("status", "study.yaml")["experiments"][0]["until"]["draws"]
    paragraph = re.search("<blockquote>(.*)</blockquote>", page(folder))[1]
    version = puzzlestat("--version").stdout.split()[1]
    for fact in (f"puzzlestat {version}", f"drew {draws:,} Diffys", "philox", "seed 1.", "seed 9.",
                 "counted every Diffy, and drew 70", "95% intervals by the Clopper-Pearson",
                 "planned looks", "No report had shown another goal"):
        assert fact in paragraph
    assert_reproduced(folder)
    before = checksum(folder)
    puzzlestat("run", "study.yaml", "--add-replicates", 1)
    assert checksum(folder) != before


def test_an_unfinished_study_can_be_reproduced(folder):
    study(folder, quick=QUICK, endless=ENDLESS.replace("size: 8", "size: 5"))
    nights_until(lambda experiments: experiments[1]["until"]["draws"] > 200)
    assert "The study was not finished." in page(folder)
    assert_reproduced(folder, "--only")


def test_so_can_one_with_holes_and_uneven_additions(folder):
    first = "{game: diffy, max: 3, sample: {sizes: [10, 20], replicates: 5}}"
    study(folder, first=first)
    puzzlestat("run", "study.yaml", "--add-replicates", 4)
    study(folder, first=first, later=first.replace("max: 3", "max: 30"))
    puzzlestat("run", "study.yaml", "--shard", "2/3", "--db", "results.db")
    puzzlestat("report", "study.yaml")
    assert_reproduced(folder, "--add-replicates", "--only")


def test_so_can_one_whose_goal_was_loosened(folder):
    for goal in "20%", "40%":
        study(folder, rare=RARE % (goal, "1e9"))
        puzzlestat("run", "study.yaml")
    assert re.search("<blockquote>.*edited after .* within 20%.*</blockquote>", page(folder))
    assert_reproduced(folder, "--earlier-goal")


@pytest.mark.parametrize("flags, cause", [
    ("--only 3,1", "--only"), ("--only 1-9999", "is it the config of that report"),
    ("--only 1 --dry-run", "neither"), ("--earlier-goal 2:1:0:0:0:0.1", "does not fit"),
    ("--earlier-goal 1:100", "does not fit")])
def test_a_command_that_does_not_fit_its_config_is_refused(folder, flags, cause):
    study(folder, rare=RARE % ("30%", "1e9"))
    assert cause in puzzlestat("run", "study.yaml", *flags.split(), status=2).stderr


def test_a_sample_larger_than_its_population_gets_a_remark(folder):
    study(folder, few="{game: b4, deals: 1-10, sample: {sizes: 10}}")
    assert "There are only 10 deals" in puzzlestat("run", "study.yaml").stdout


def test_the_bin_of_all_solved_boards_is_called_solved(folder):
    study(folder, quick=QUICK)
    puzzlestat("run", "study.yaml")
    assert query("results.db", "SELECT bin FROM estimates ORDER BY position") == [
        ("solved",), ("unsolvable",), ("unknown",)]
    assert "0+" not in page(folder).split("</style>")[1]


def test_a_digest_gives_an_upper_limit_where_none_was_seen(folder):
    study(folder, rare=RARE.replace("0-7, 8+", "0-7, 8, 9+").replace("[8+]", "[9+]")
          .replace("relative: %s", "below: %s") % ("0.01", "1e9"))
    said = puzzlestat("run", "study.yaml", "--digest").stdout
    assert "The share of the bin “9+” is at most 0.00" in said
