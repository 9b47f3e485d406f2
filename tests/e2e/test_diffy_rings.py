"""Rings of other sizes, the mean length, and the limit shares, through commands and configs."""

import csv
import itertools
import json
import re
import statistics
import subprocess
from collections import Counter
from fractions import Fraction

import pytest

from faulty import count_events, faulty
from support import BUILD, ROOT, puzzlestat, query


def diffy(*arguments):
    return json.loads(puzzlestat("diffy", *arguments, "--json").stdout)


def orbit(ring):
    seen = {}
    while ring not in seen:
        seen[ring] = len(seen)
        ring = tuple(abs(a - b) for a, b in zip(ring, ring[1:] + ring[:1]))
    return seen[ring], len(seen) - seen[ring]


def every_ring(size, least, largest):
    return itertools.product(range(least, largest + 1), repeat=size)


def cycles(answer):
    return {(row["preperiod"], row["period"]): row["count"] for row in answer["cycles"]}


def run(folder, experiments):
    (folder / "study.yaml").write_text(f"experiments: {experiments}\n")
    puzzlestat("run", "study.yaml", cwd=folder)
    return folder / "results.db"


@pytest.mark.parametrize("size, least, largest", [
    (2, 0, 9), (3, 0, 14), (3, 7, 12), (4, 0, 4), (5, 0, 4), (6, 0, 3), (8, 1, 3), (9, 0, 1)])
def test_census_is_that_of_playing_every_ring(size, least, largest):
    orbits = Counter(map(orbit, every_ring(size, least, largest)))
    lengths = {turns: count for (turns, period), count in orbits.items() if period == 1}
    answer = diffy("exact", "--ring", size, "--min", least, "--max", largest)
    assert cycles(answer) == orbits
    assert {row["length"]: row["count"] for row in answer["lengths"]} == lengths
    assert answer["total"] == sum(row["count"] for row in answer["bins"]) == orbits.total()
    assert answer["mean"] == pytest.approx(statistics.mean(Counter(lengths).elements()))


def test_a_ring_that_cycles_has_no_length():
    text = puzzlestat("diffy", "exact", "--ring", 3).stdout
    assert "a ring with no length, because it cycles for ever, is 0.9900\n" in text
    assert "The mean length of the rings that reach zero is 0.9000 turns." in text
    assert "unknown" not in text
    assert "cycles" not in puzzlestat("diffy", "exact", "--ring", 8, "--max", 2).stdout


def test_rings_of_four_are_diffys():
    assert puzzlestat("diffy", "exact", "--ring", 4).stdout == puzzlestat("diffy", "exact").stdout


def test_a_chain_past_the_cap_is_unknown():
    answer = diffy("exact", "--ring", 3, "--max-turns", 4)
    late = sum(orbit(ring)[0] > 4 for ring in every_ring(3, 0, 9))
    assert cycles(answer)[None, None] == late == answer["bins"][-1]["count"]
    assert answer["mean"] is None


def test_a_census_that_cannot_finish_is_refused(tmp_path):
    assert re.search(r"--max \d or less.*diffy sample",
                     puzzlestat("diffy", "exact", "--ring", 16, status=2).stderr)
    (tmp_path / "study.yaml").write_text("experiments:\n  a:\n    game: diffy\n    ring: 16\n")
    assert re.search(r"study.yaml:4: ring: .*lower max to \d or less.*exact: false",
                     puzzlestat("check", "study.yaml", cwd=tmp_path, status=2).stderr)


def test_a_sample_is_the_configs_first_replicate(tmp_path):
    answer = diffy("sample", 3000, "--ring", 12, "--max", 5000, "--seed", 5, "--jobs", 3)
    assert answer["mean_exact"] is None and answer["bins"][0]["exact"] is None
    database = run(tmp_path, "{a: {game: diffy, ring: 12, max: 5000, exact: false,"
                             " measures: [preperiod, period], sample: {sizes: 3000, seed: 5}}}")
    for index, measure in enumerate(["preperiod", "period"]):
        counts = Counter()
        for pair, count in cycles(answer).items():
            counts[pair[index]] += count
        assert counts == dict(query(
            database, "SELECT value, count FROM sample_values WHERE measure = ?", measure))


def test_a_samples_mean_has_an_interval():
    answer = diffy("sample", 20000, "--seed", 1, "--confidence", 0.99)
    drawn = list(Counter({row["length"]: row["count"] for row in answer["lengths"]}).elements())
    margin = 2.576 * statistics.stdev(drawn) / len(drawn) ** 0.5
    assert answer["mean"] == pytest.approx(statistics.mean(drawn))
    assert margin < answer["mean_high"] - answer["mean"] < 1.5 * margin
    assert margin < answer["mean"] - answer["mean_low"] < 1.5 * margin
    assert answer["mean_exact"] == diffy("exact")["mean"] == 4.3641
    assert diffy("sample", 1, "--seed", 1)["mean_high"] <= 8  # the longest there is


def test_stored_rings_and_their_report(tmp_path):
    database = run(tmp_path, "{a: {game: diffy, max: 3, matrix: {ring: 4-5},"
                             " measures: [preperiod, period]}}")
    rows = query(database, "SELECT member, value FROM members"
                           " WHERE experiment = 'a[ring=5]' AND measure = 'preperiod'")
    assert dict(rows) == {str(ring): orbit(ring)[0] for ring in every_ring(5, 0, 3)}
    assert query(database, "SELECT DISTINCT experiment FROM diffy_lengths") == [("a[ring=4]",)]
    puzzlestat("verify", "study.yaml", "--all", cwd=tmp_path)

    page = (tmp_path / "reports/study/index.html").read_text()
    longest, turns = min(rows, key=lambda row: (-row[1], row[0]))
    assert "The rings that last longest" in page and f"{longest}: {turns} turns" in page
    assert "The share that reaches zero is" in page
    assert not re.search("solv", re.sub(r"<[^>]*>", "", page), re.IGNORECASE)


def test_a_higher_cap_settles_the_unknowns(tmp_path):
    counts = "SELECT value, count FROM exact_values WHERE measure = 'preperiod'"
    study = "{a: {game: diffy, ring: 3, max: 20, list_limit: 0, measures: preperiod, %s}}"
    assert None in dict(query(run(tmp_path, study % "max_turns: 5"), counts))
    assert dict(query(run(tmp_path, study % "max_turns: 20"), counts)) == Counter(
        orbit(ring)[0] for ring in every_ring(3, 0, 20))
    puzzlestat("verify", "study.yaml", "--all", cwd=tmp_path)


@pytest.mark.parametrize("command", ["limit", "sample 50 --ring 6 --max 2 --seed 1 --jobs 1"])
def test_lack_of_memory_is_an_error(tmp_path, command):
    words = ["diffy", *command.split()]
    points = count_events("memory", *words, cwd=tmp_path)
    for point in range(1, points + 1, points // 40 + 1):
        result = faulty(f"memory:{point}", *words, status=None)
        if result.returncode == 0:  # libc does without some buffers
            assert result.stdout == puzzlestat(*words).stdout
        else:
            assert result.returncode == 1 and re.search("memory|thread", result.stderr)


def test_shipped_config_runs(tmp_path):
    puzzlestat("run", ROOT / "config/rings.yaml", "--db", "r.db", "--no-report", cwd=tmp_path)
    longest = dict(query(tmp_path / "r.db", "SELECT experiment, max(value) FROM exact_values"
                                            " WHERE measure = 'period' GROUP BY experiment"))
    # OEIS A038553
    assert [longest[f"digits[ring={size}]"] for size in range(2, 9)] == [1, 3, 1, 15, 6, 7, 1]


def limit_shares(longest):
    """Splits cones as the program does, but with no symmetry and no limit on their size."""
    shares = Counter()
    cones = [([1, 1, 1], [[int(rank > edge) for rank in ranks] for edge in range(3)], 0)
             for ranks in itertools.permutations(range(4))]
    while cones:
        heights, edges, turns = cones.pop()
        sides = [[edge[i - 3] - edge[i] for edge in edges] for i in range(4)]
        mixed = [side for side in sides if min(side) < 0 < max(side)]
        if not any(map(any, edges)):
            shares[turns] += Fraction(1, 24 * heights[0] * heights[1] * heights[2])
        elif mixed:
            u, v = mixed[0].index(max(mixed[0])), mixed[0].index(min(mixed[0]))
            for replaced in u, v:
                cones.append((list(heights), list(edges), turns))
                cones[-1][0][replaced] = heights[u] + heights[v]
                cones[-1][1][replaced] = [a + b for a, b in zip(edges[u], edges[v])]
        elif turns < longest:
            cones.append((heights, [list(map(abs, edge)) for edge in zip(*sides)], turns + 1))
    return shares


def test_limits_are_exact():
    answer = diffy("limit", "--turns", 107)
    shares = limit_shares(107)
    assert {row["length"]: Fraction(row["fraction"]) for row in answer["lengths"]} == shares
    assert all(row["share"] == float(shares[row["length"]]) for row in answer["lengths"])
    assert 0 < 1 - sum(shares.values()) < 1e-54
    assert answer["mean"] == float(sum(length * share for length, share in shares.items()))
    assert "4 to 107" in puzzlestat("diffy", "limit", "--turns", 108, status=2).stderr


def test_a_wide_census_is_near_the_limits():
    census = diffy("exact", "--max", "1e8")
    counts = {row["length"]: row["count"] for row in census["lengths"]}
    for row in diffy("limit")["lengths"]:
        assert counts[row["length"]] / census["total"] == pytest.approx(row["share"], rel=1e-3)


def test_the_chart_of_growing_ranges_has_the_limits(tmp_path):
    run(tmp_path, "{a: {game: diffy, matrix: {max: [99, 999]}, bins: [0-4, 5, 6+]}}")
    [chart] = (tmp_path / "reports/study").glob("*family-shares.csv")
    rows = [row for row in csv.DictReader(chart.read_text().splitlines())
            if "limit" in row["series"]]
    shares = limit_shares(40)
    assert sum(float(row["share"]) for row in rows) == pytest.approx(1)
    for row in rows:
        lengths = range(int(row["bin_low"]), int(row["bin_high"] or 40) + 1)
        assert float(row["share"]) == pytest.approx(float(sum(shares[n] for n in lengths)))


def test_the_library_needs_no_gmp():
    symbols = subprocess.check_output(["nm", BUILD / "libpuzzlestat.a"], text=True)
    assert "ps_diffy_census" in symbols and "gmp" not in symbols
