"""A game that the engine, the store and the report have never heard of."""

import csv
import re
from collections import Counter

import pytest

from faulty import assert_one_line
from support import BUILD, puzzlestat, query, write_config
from views import all_views

COLLATZ = BUILD / "tests/puzzlestat-collatz"
TOP = 30000
CONFIG = f"""
experiments:
  hail:
    game: collatz
    top: {TOP}
    bins: auto:4
    measures: [peak]
    sample: {{sizes: [50, 500], replicates: 100}}
"""


def collatz(*arguments, **options):
    return puzzlestat(*arguments, program=COLLATZ, **options)


def chain(number):
    numbers = [number]
    while numbers[-1] > 1:
        numbers.append(3 * numbers[-1] + 1 if numbers[-1] % 2 else numbers[-1] // 2)
    return numbers


@pytest.fixture(scope="module")
def truth():
    chains = {number: chain(number) for number in range(1, TOP + 1)}
    return {"length": {number: len(steps) - 1 for number, steps in chains.items()},
            "peak": {number: max(steps) for number, steps in chains.items()}}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("collatz")
    collatz("run", write_config(folder, CONFIG))
    return folder


@pytest.mark.parametrize("measure", ["length", "peak"])
def test_each_measure_gets_a_census_with_its_members(study, truth, measure):
    database, values = study / "results.db", truth[measure]
    assert max(values.values()) > 255
    assert dict(query(database, "SELECT value, count FROM exact_values WHERE measure = ?",
                      measure)) == Counter(values.values())
    assert dict(query(database, "SELECT member, value FROM members WHERE measure = ?",
                      measure)) == {str(number): value for number, value in values.items()}
    best = sorted(values, key=lambda number: (-values[number], number))[:8]
    assert query(database, "SELECT member, value FROM examples WHERE measure = ? ORDER BY position",
                 measure) == [(str(number), values[number]) for number in best]


def test_the_views_of_lengths_show_no_other_measure(study, truth):
    database = study / "results.db"
    assert dict(query(database, "SELECT length, count FROM exact_lengths")) == Counter(
        truth["length"].values())
    assert query(database, "SELECT sum(count) FROM sample_lengths") == [(55000,)]
    assert query(database, "SELECT sum(count) FROM sample_values") == [(110000,)]


def test_samples_of_each_measure_cover_the_truth(study):
    rows = query(study / "results.db", "SELECT scheme, count(*), avg(covered) FROM sample_bins"
                                       " WHERE bin <> 'unknown' GROUP BY scheme")
    assert [row[:2] for row in rows] == [("auto:4", 2 * 100 * 4), ("peak", 2 * 100 * 5)]
    assert all(0.92 < coverage < 0.98 for *_, coverage in rows)


def test_it_gets_a_report(study, truth):
    page = (study / "reports/study/index.html").read_text()
    assert "Numbers to 30,000" in page and "Peak in units" in page
    assert f"{max(truth['peak'].values()):,} units" in page
    with open(study / "reports/study/exact_values.csv", encoding="utf-8-sig") as file:
        assert {int(row["value"]): int(row["count"]) for row in csv.DictReader(file)} == Counter(
            truth["peak"].values())


def test_verify_checks_its_rows(study, tmp_path):
    collatz("verify", study / "study.yaml", "--all")
    query(study / "results.db", "VACUUM INTO ?", str(tmp_path / "copy.db"))
    query(tmp_path / "copy.db", "UPDATE member_rows SET value = 9233 WHERE a = 27 AND value = 9232")
    result = collatz("verify", study / "study.yaml", "--db", tmp_path / "copy.db", status=1)
    assert_one_line(result.stderr, "number 27: played again, its peak is 9232")


def test_it_can_be_sharded(study, tmp_path):
    shards = [tmp_path / f"{index}.db" for index in (1, 2)]
    for index, shard in enumerate(shards, 1):
        collatz("run", study / "study.yaml", "--shard", f"{index}/2", "--db", shard)
    collatz("merge", "--db", tmp_path / "merged.db", *shards)
    assert all_views(tmp_path / "merged.db") == all_views(study / "results.db")


def test_a_cap_leaves_unknowns_that_a_higher_one_settles(truth, tmp_path):
    unknown = "SELECT measure, count FROM exact_values WHERE outcome = 'unknown'"
    text = "experiments: {c: {game: collatz, top: 1000, max_steps: %d, measures: peak}}"
    collatz("run", write_config(tmp_path, text % 100))
    beyond = sum(truth["length"][number] > 100 for number in range(1, 1001))
    assert query(tmp_path / "results.db", unknown) == [("length", beyond), ("peak", beyond)]
    config = write_config(tmp_path, text % 200)
    collatz("run", config)
    assert query(tmp_path / "results.db", unknown) == []
    collatz("verify", config, "--all")


def test_all_measures_of_a_sample_see_the_same_members(truth, tmp_path):
    collatz("run", write_config(tmp_path, f"""experiments:
      c: {{game: collatz, top: {TOP}, exact: false, measures: {{peak: [0-9999, 10000+]}},
          sample: {{sizes: 300}}}}"""))
    rows = query(tmp_path / "results.db",
                 "SELECT a.number, a.value, b.value FROM members AS a JOIN members AS b"
                 " USING (position) WHERE a.measure = 'length' AND b.measure = 'peak'")
    assert len(rows) == 300
    assert all((length, peak) == (truth["length"][n], truth["peak"][n]) for n, length, peak in rows)


def test_adding_a_measure_plays_only_that(tmp_path):
    text = "experiments: {c: {game: collatz, %s}}"
    collatz("run", write_config(tmp_path, text % "exact: true"))
    said = collatz("run", write_config(tmp_path, text % "measures: [peak]"), "--dry-run").stdout
    assert said.splitlines()[1:] == [
        "  c: all 1,000 numbers for peak; not in the database"]


def test_a_game_may_have_no_length(truth, tmp_path):
    config = write_config(tmp_path, """experiments:
      p: {game: peaks, matrix: {top: [100, 1000]}, bins: [0-99, 100+], sample: {sizes: 200}}""")
    said = collatz("run", config).stdout
    collatz("verify", config, "--all")
    database = tmp_path / "results.db"
    peaks = [truth["peak"][number] for number in range(1, 101)]
    first = "experiment = 'p[top=100]'"
    assert dict(query(database, f"SELECT value, count FROM exact_values WHERE {first}")) == Counter(
        peaks)
    assert query(database, f"SELECT count FROM exact_bins WHERE bin = '0-99' AND {first}") == [
        (sum(peak < 100 for peak in peaks),)]
    assert query(database, "SELECT count(*) FROM exact_lengths") == [(0,)]
    report = tmp_path / "reports/study"
    assert not list(report.glob("*_lengths.csv")) and (report / "exact_values.csv").exists()
    page = re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", (report / "index.html").read_text())
    assert "The mean peak runs from" in page and "Two experiments compared by top" in page
    assert not re.search(r"length|solv", (page + said).replace(str(tmp_path), ""), re.I)


@pytest.mark.parametrize("keys, cause", [
    ("measures: [peek]", "did you mean 'peak'"),
    ("measures: [peak, Peak]", "'peak' is given twice"),
    ("measures: {length: auto:3}", "go under 'bins'"),
    ("measures: {peak: [5-9, 7+]}", "overlap"),
    ("measures: {peak: [auto:2, auto:3]}", "one bin scheme"),
])
def test_slips_in_measures_are_named(tmp_path, keys, cause):
    config = write_config(tmp_path, "experiments:\n  c: {game: collatz, %s}" % keys)
    said = collatz("check", config, status=2).stderr
    assert_one_line(said, cause)
    assert "study.yaml:2:" in said


def test_it_has_its_own_command():
    assert collatz("collatz", "chain", 27).stdout.split() == [str(n) for n in chain(27)]
    assert "collatz chain" in collatz("--help").stdout
