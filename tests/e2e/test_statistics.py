"""The interval and plan commands."""

import pytest
from support import puzzlestat, puzzlestat_json

DIFFYS = "1320,5720,1152,1440,368"


def limits(answer):
    return answer["low"], answer["high"]


def test_one_proportion_defaults_to_clopper_pearson():
    assert limits(puzzlestat_json("interval", 81, 263)) == pytest.approx((0.2527, 0.3676), abs=5e-5)
    assert "95% Clopper-Pearson interval: 0.2527" in puzzlestat("interval", 81, 263).stdout


@pytest.mark.parametrize("confidence", ["0.999999999", "99.9999999%"])
def test_the_corner_of_the_domain_keeps_its_digits(confidence):
    answer = puzzlestat_json("interval", 1, "1e12", "--method", "Clopper_Pearson",
                             "--confidence", confidence)
    assert limits(answer) == pytest.approx((5.00000000125e-22, 2.466140097245e-11), 1e-11, 0)


@pytest.mark.parametrize("words", [["91,49,37,43"], ["(91, 49, 37, 43)"], [91, 49, 37, 43],
                                   ["91,", "49,37,4.3e1"]])
def test_a_list_defaults_to_bonferroni(words):
    intervals = puzzlestat_json("interval", *words)["intervals"]
    assert [interval["count"] for interval in intervals] == [91, 49, 37, 43]
    alone = puzzlestat_json("interval", 91, 220, "--confidence", 1 - 0.05 / 4)
    assert limits(intervals[0]) == pytest.approx(limits(alone), 1e-11)


def test_a_list_by_a_single_method_says_so():
    assert "each bin alone" in puzzlestat("interval", "81,182", "--method", "wilson").stdout
    listed = puzzlestat_json("interval", "81,182", "--method", "wilson")["intervals"][0]
    assert limits(listed) == limits(puzzlestat_json("interval", 81, 263, "--method", "wilson"))


def test_plan():
    answer = puzzlestat_json("plan", DIFFYS, "--n", 1000)
    assert (answer["first"], answer["safe"], answer["thompson"]) == (9959, 10042, 12736)
    assert answer["chance"] == pytest.approx(0.19388775, abs=5e-9)
    assert answer["exact"] and answer["chance_exact"]
    text = puzzlestat("plan", DIFFYS).stdout
    assert text.startswith("Draw 10,042 or more") and "(approximate)" not in text


@pytest.mark.parametrize("words", [
    "0.132,0.572,0.1152,0.144,0.0368", "[.132, .572, .1152, .144, 3.68e-2]",
    "13.2,57.2,11.52,14.4,3.68", "13.2% 57.2% 11.52% 14.4% 3.68%",
    "13,2 %, 57,2 %, 11,52 %, 14,4 %, 3,68 %", "0,132;0,572;0,1152;0,144;0,0368"])
def test_plan_takes_shares_and_percentages(words):
    assert puzzlestat_json("plan", *words.split()) == puzzlestat_json("plan", DIFFYS)


def test_plan_scales_rounded_shares():
    assert puzzlestat_json("plan", "0.33,0.33,0.33,0") == puzzlestat_json("plan", "1,1,1,0")


def test_plan_is_exact_at_a_thousandth():
    answer = puzzlestat_json("plan", DIFFYS, "--tolerance", "0.1%")
    assert (answer["first"], answer["safe"], answer["exact"]) == (999000, 1000453, True)


def test_plan_takes_counts_beyond_64_bits():
    assert puzzlestat_json("plan", f"{8192 * 10**30},{1808 * 10**30}")["safe"] == 5745


def test_plan_marks_an_approximation():
    words = ["plan", "1,1", "--tolerance", "1e-6"]
    assert puzzlestat_json(*words)["exact"] is False
    text = puzzlestat(*words).stdout
    assert text.startswith("Draw about ") and text.count("(approximate)") == 2


@pytest.mark.parametrize("words, cause", [
    ("interval", "give X and N"),
    ("interval 5", "give X and N"),
    ("interval 5 4", "more than N"),
    ("interval 0 0", "too small"),
    ("interval -1 4", "-1"),
    ("interval 1 2e12", "too large"),
    ("interval 1e12,1", "the most is"),
    ("interval 1 2 --method wilsen", "wilson"),
    ("interval 1 3 --method goodman", "as in 1,2"),
    ("interval 1 2 --confidence 1", "--confidence"),
    ("interval 1e9,1 --method sison-glaz", "1,000,000,000"),
    ("interval 5,5 --method sison-glaz --confidence 0.99999", "0.9999"),
    ("plan", "count in each bin"),
    ("plan 0,0", "all 0"),
    ("plan 1,,2", "count 2 is missing"),
    ("plan 1,2,", "count 3 is missing"),
    ("plan 1,x", "count 2"),
    ("plan 0.5,0.3", "add up to 0.8, not to 1"),
    ("plan 50%,30%", "add up to 80, not to 100"),
    ("plan 0.5,x", "bin 2"),
    ("plan 1.5,-0.5", "bin 2"),
    ("plan 1,000,9,000", "thousands comma"),
    ("plan 1,320 5,720 368", "thousands comma"),
    ("interval 1,320, 5,720", "thousands comma"),
    ("interval 0.132,0.868", "is a share; give counts"),
    (f"plan {2**128},1", "128 bits"),
    (f"plan {2**127},{2**127}", "128 bits"),
    pytest.param("plan " + ",".join(["1"] * 513), "too many", id="513 bins"),
    ("plan 1,2 --tolerance 0", "--tolerance"),
    ("plan 1,2 --n 0", "--n"),
])
def test_bad_input_gets_one_line(words, cause):
    result = puzzlestat(*words.split(), status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and not result.stdout
