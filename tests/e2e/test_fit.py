"""The fit command: its p-values, and its promise to an honest class."""

import collections
import csv
import itertools
import math
import random

import pytest
from faulty import count_events, faulty
from support import puzzlestat, puzzlestat_json

DIFFYS = [1320, 5720, 1152, 1440, 368]


def joined(numbers):
    return ",".join(map(str, numbers))


def fit(text, *flags, census=DIFFYS):
    return puzzlestat_json("fit", "-", "--exact", joined(census), *flags, input=text)


def fit_rows(rows, *flags, census=DIFFYS):
    header = joined(["name", *(f"bin {number}" for number in range(len(census)))])
    lines = [header, *(f"s{index},{joined(row)}" for index, row in enumerate(rows))]
    return fit("\n".join(lines), *flags, census=census)


def g_statistic(counts, census):
    scale = sum(counts) / sum(census)
    return 2 * sum(x * math.log(x / (e * scale)) for x, e in zip(counts, census) if x)


def every_sample(size, census):
    """Each with its G and its chance, worked out in whole numbers."""
    for cuts in itertools.combinations_with_replacement(range(size + 1), len(census) - 1):
        counts = [high - low for low, high in zip([0, *cuts], [*cuts, size])]
        ways = math.factorial(size) // math.prod(map(math.factorial, counts))
        weight = ways * math.prod(e**x for x, e in zip(counts, census))
        if weight:
            yield counts, g_statistic(counts, census), weight / sum(census)**size


@pytest.mark.parametrize("size, census", [
    (1, DIFFYS), (5, DIFFYS), (20, DIFFYS), (12, [1, 1, 1, 1]), (15, [7, 0, 2, 1]),
    (120, [1, 300, 699]), (30, [1, 10**9, 10**9]), (400, [8192, 1808])])
def test_p_values_are_those_of_all_possible_samples(size, census):
    law = list(every_sample(size, census))
    chosen = random.Random(size).choices(law, [chance**0.2 for _, _, chance in law], k=25)
    samples = fit_rows([counts for counts, _, _ in chosen], census=census)["samples"]
    for (counts, seen, _), sample in zip(chosen, samples, strict=True):
        far = math.fsum(chance for _, g, chance in law if g >= seen - 1e-9)
        close = math.fsum(chance for _, g, chance in law if g <= seen + 1e-9)
        assert sample["p_value"] == pytest.approx(far, rel=1e-9, abs=1e-14), counts
        assert sample["p_close"] == pytest.approx(close, abs=1e-5), counts
        assert sample["max_error"] == pytest.approx(
            max(abs(x / size - e / sum(census)) for x, e in zip(counts, census)))


@pytest.mark.parametrize("size, error", [(1000, 0.03), (10**4, 0.3), (10**6, 0.03), (10**12, 1e-4)])
def test_large_samples_near_the_chi_square_law(size, error):
    for shift in 0.2, 0.6, 1:
        counts = [round(size * e / 10000 + shift * size**0.5 * lean)
                  for e, lean in zip(DIFFYS, [0.6, -1, 0.3, 0, 0.1])]
        half = sum((x - size * e / 10000)**2 / (size * e / 10000)
                   for x, e in zip(counts, DIFFYS)) / 2 if size > 10**6 \
            else g_statistic(counts, DIFFYS) / 2
        [sample] = puzzlestat_json("fit", joined(counts), "--exact", joined(DIFFYS))["samples"]
        assert sample["p_value"] == pytest.approx(math.exp(-half) * (1 + half), rel=error)


@pytest.mark.parametrize("size, census, form", [
    (3, DIFFYS, ""), (10, DIFFYS, ""), (30, DIFFYS, ".2f"), (100, DIFFYS, ""), (250, DIFFYS, ".0%"),
    (300, DIFFYS, ".2g"), (2100, DIFFYS, ".3f"), (40, [0, 900, 99, 0, 1], ".1%"),
    (60, list(range(1, 21)), ""), (50, [1, 1], "")])
def test_an_honest_class_is_seldom_accused(size, census, form):
    draw = random.Random(size)
    count = 3000 if size < 1000 else 900
    drawn = (collections.Counter(draw.choices(range(len(census)), census, k=size))
             for _ in range(count))
    rows = [[format(seen[i] / size, form) if form else seen[i] for i in range(len(census))]
            for seen in drawn]
    flags = "--size", size, "--confidence", 0.8
    everyone = fit_rows(rows, *flags, census=census)["samples"]
    for pupils in 1, 5, 30:
        first = fit_rows(rows[:pupils], *flags, census=census)
        accused = [min(one["p_value"], one["p_close"]) <= first["level"] for one in everyone]
        assert [one["verdict"] != "fits" for one in first["samples"]] == accused[:pupils]
        classes = [any(accused[start:start + pupils]) for start in range(0, count, pupils)]
        assert sum(classes) <= 0.2 * len(classes) + 2.5 * math.sqrt(0.16 * len(classes))


CLASS = """\
name,size,0-3,4,5,6,7+
Zoë,1000,0.141,0.558,0.109,0.151,0.041
"Lee, Jo",2000,0.1275,0.5835,0.1105,0.1415,0.0370
Copier,1000,0.1320,0.5720,0.1152,0.1440,0.0368
Rounder,1000,0.132,0.572,0.115,0.144,0.037
Biased,1000,0.250,0.500,0.100,0.125,0.025
Tiny,10,0.2,0.7,0.0,0.1,0.0
"""
COUNTS = [[141, 558, 109, 151, 41], [255, 1167, 221, 283, 74]]


def test_copies_and_biased_samples_are_found():
    samples = fit(CLASS)["samples"]
    assert [(one["name"], one["size"], one["verdict"]) for one in samples] == [
        ("Zoë", 1000, "fits"), ("Lee, Jo", 2000, "fits"), ("Copier", 1000, "too_close"),
        ("Rounder", 1000, "too_close"), ("Biased", 1000, "too_far"), ("Tiny", 10, "fits")]
    assert samples[0]["p_value"] == fit_rows(COUNTS)["samples"][0]["p_value"]
    text = puzzlestat("fit", "-", "--exact", joined(DIFFYS), input=CLASS).stdout
    assert "Totals: 3 fit, 1 too far, 2 too close." in text
    rows = {line.split()[-1]: " ".join(line.split()) for line in text.splitlines() if line}
    assert rows["Zoë"] == "fits 1,000 0.0140 72% 28% 2 Zoë"
    assert rows["Rounder"] == "too close 1,000 0.00020 over 99% 1 in 270,000 5 Rounder"
    assert rows["Biased"] == "too far 1,000 0.1180 almost none over 99% 6 Biased"


def test_rounding_accuses_nobody():
    """A million honest draws, printed to two places, are the exact shares and far from them."""
    for shares, verdict in [("0.13,0.57,0.12,0.14,0.04", "fits"),
                            ("0.1320,0.5720,0.1152,0.1440,0.0368", "too_close"),
                            ("0.1300,0.5700,0.1200,0.1400,0.0401", "too_far")]:
        answer = puzzlestat_json("fit", shares, "--size", "1e6", "--exact", joined(DIFFYS))
        assert answer["samples"][0]["verdict"] == verdict


def test_empty_bins():
    samples = fit_rows([[0, 9, 0], [1, 8, 0]], census=[0, 5, 0])["samples"]
    assert [(one["p_value"], one["verdict"]) for one in samples] == [(1, "fits"), (0, "too_far")]


def cut_off(counts, places):
    return [f"{count * 10**places // sum(counts) / 10**places:.{places}f}" for count in counts]


def with_remainder(percentages):
    return [*percentages[:-1], 100 - sum(percentages[:-1])]


SHORTENED = {
    "cut off": lambda counts: cut_off(counts, 2),
    "cut off later": lambda counts: cut_off(counts, 3),
    "whole percentages": lambda counts: [int(count / sum(counts) * 100) for count in counts],
    "remainder": lambda counts: with_remainder([round(100 * n / sum(counts)) for n in counts]),
    "both": lambda counts: with_remainder([100 * n // sum(counts) for n in counts]),
}


@pytest.mark.parametrize("size", [70, 3000])
@pytest.mark.parametrize("how", SHORTENED)
def test_shortening_the_shares_never_counts_against_a_sample(how, size):
    draw = random.Random(size)
    drawn = (collections.Counter(draw.choices(range(5), DIFFYS, k=size)) for _ in range(150))
    rows = [[seen[i] for i in range(5)] for seen in drawn]
    rows = [row for row in rows if SHORTENED[how](row)[-1] != -1]
    short = fit_rows(map(SHORTENED[how], rows), "--size", size)["samples"]
    for whole, one in zip(fit_rows(rows)["samples"], short, strict=True):
        assert one["p_value"] >= whole["p_value"] - 1e-9
        assert one["p_close"] >= whole["p_close"] - 1e-9


def test_identical_samples_are_pointed_out_where_chance_would_hardly_give_them():
    def twins(text):
        return [one["same_as"] for one in fit("name,size,a,b,c,d,e\n" + text)["samples"]]

    ann = "Ann,,141,558,109,151,41\n"
    assert twins(ann + "Ben,,120,590,118,139,33\nCy,1000,.141,.558,.109,.151,.041") == [
        "Cy", None, "Ann"]
    assert twins(ann * 2) == [None] * 2
    for common in ",1,6,1,2,0", "1000,.1320,.5720,.1152,.1440,.0368", "1000,0,1,0,0,0", \
            "9000,.13,.57,.12,.14,.04":
        assert twins(f"Ann,{common}\nBen,{common}") == [None] * 2


@pytest.mark.parametrize("counts, census", [
    ([4, 11, 3, 5, 1], DIFFYS), ([2, 16, 2, 4, 0], DIFFYS), ([76, 14, 0], [8192, 1808, 0])])
def test_the_chance_of_a_twin_is_that_of_the_sample(counts, census):
    """Two samples are one pair, which gets a fifth of the risk."""
    chance = math.factorial(sum(counts)) * math.prod(
        (e / sum(census))**x / math.factorial(x) for x, e in zip(counts, census))
    for risk, named in (5 * chance * 1.001, "s1"), (5 * chance * 0.999, None):
        first, _ = fit_rows([counts] * 2, "--confidence", 1 - risk, census=census)["samples"]
        assert (first["verdict"], first["same_as"]) == ("fits", named)


@pytest.mark.parametrize("words, cause", [
    ("--exact 1,1", "a sample's counts or a CSV file"),
    ("1,2", "--exact"),
    ("1,2,3 --exact 1,1", "3 bins, but --exact has 2"),
    ("13,57,12,14,4 --exact 1320,5720,1152,1440,368", "could be percentages"),
    ("1,x --exact 1,1", "count 2"),
    ("0.5,0.5 --exact 1,1", "--size"),
    ("1,2,3 --exact 0.33,0.33,0.33", "rounded"),
    ("no-such.csv --exact 1,1", "cannot read no-such.csv"),
])
def test_bad_usage(words, cause):
    assert cause in puzzlestat("fit", *words.split(), status=2).stderr


def test_memory_may_run_out_at_any_point(tmp_path):
    (tmp_path / "class.csv").write_text("name;a;b;c\nAnn;2;1;1\nAbsent\n")
    words = "fit", "class.csv", "--exact", "5,3,2"
    whole = puzzlestat(*words, cwd=tmp_path).stdout
    for event in range(1, count_events("memory", *words, cwd=tmp_path) + 1):
        result = faulty(f"memory:{event}", *words, cwd=tmp_path, status=None)
        assert (result.returncode, result.stdout) in [(0, whole), (1, "")], result.stderr


def test_the_exact_percentages_have_no_error():
    [sample] = fit("Cat,13.20%,57.20%,11.52%,14.40%,3.68%", "--size", 3000)["samples"]
    assert (sample["max_error"], sample["verdict"]) == (0, "too_close")


def test_the_marks_can_be_written_for_a_spreadsheet(tmp_path):
    text = 'name,0-5,6+\n"=a, b",83,17\nfar,50,150\nblank,x,3\n'
    (tmp_path / "class.csv").write_text(text)
    words = "fit", "class.csv", "--exact", "8192,1808", "--size", 100, "--csv"
    samples = puzzlestat_json(*words, "marks.csv", cwd=tmp_path, status=2)["samples"]
    written = (tmp_path / "marks.csv").read_text()
    rows = list(csv.DictReader(written.splitlines()))
    assert [(row["verdict"], row["cause"] or None) for row in rows] == [
        (one["verdict"], one["cause"]) for one in samples]
    assert (rows[0]["name"], rows[0]["size"], rows[2]["p_value"]) == ("'=a, b", "100", "")
    assert float(rows[0]["p_value"]) == pytest.approx(samples[0]["p_value"], rel=1e-5)
    assert puzzlestat(*words, "-", cwd=tmp_path, status=2).stdout == written
    assert not puzzlestat(*words, "-", "--json", cwd=tmp_path, status=2).stdout
    assert not puzzlestat(*words, "class.csv", cwd=tmp_path, status=2).stdout
    assert (tmp_path / "class.csv").read_text() == text


@pytest.mark.parametrize("confidence, level", [(0.95, "2.5%"), (0.999, "1 in 2,000")])
def test_the_text_says_which_chance_fails(confidence, level):
    text = puzzlestat("fit", "83,17", "--exact", "8192,1808", "--confidence", confidence).stdout
    assert f"either chance is {level} or less" in text
