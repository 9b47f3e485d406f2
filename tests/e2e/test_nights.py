"""A night costs what it adds, and comes to the same figures as an analysis from scratch."""

import random
import re
import resource
import shutil
import subprocess

import pytest

from faulty import assert_one_line, files_in
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config
from views import all_views

RUN = ["run", "study.yaml", "--quiet"]
# With and without a census; bins and a largest bin that move as samples come in; examples; samples
# that grow past their list limit; and a second measure.
STUDY = """
sample_csv: %s
statistics: {tolerance: 0.1, interval: %s}
experiments:
  counted: {game: diffy, max: 4, bins: [0-3, 4, 5+], sample: {sizes: [7, 60], replicates: 2}}
  drawn: {game: diffy, max: 99, exact: false, sample: {sizes: [5, 9]}}
  even: {game: diffy, max: 98, exact: false, bins: "auto:3", sample: {sizes: 6}}
  boards: {game: b4, size: 3, boards: all, exact: false, bins: [0-5, 6+], list_limit: 30,
           measures: [solutions], sample: {sizes: 4}}
"""
SMALL = "sample_csv: false\nexperiments: {d: {game: diffy, max: 4, exact: %s, bins: [0-3, 4+]," \
        " sample: {sizes: 50, replicates: %d}}}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def replicates(config="study.yaml"):
    return puzzlestat_json("status", config)["experiments"][0]["replicates"]


@pytest.mark.parametrize("seed, sample_csv, method", [
    (1, "false", "wilson"), (2, "false", "goodman"), (3, "true", "wilson")])
def test_going_on_gives_what_starting_afresh_does(folder, seed, sample_csv, method):
    chance = random.Random(seed)
    write_config(folder, STUDY % (sample_csv, method))
    for added in chance.choices([1, 2, 9], k=4) + [100, 1]:
        puzzlestat(*RUN, "--add-replicates", added, *["--no-report"] * (chance.random() < 0.3))
        puzzlestat("verify", "study.yaml", "--share", 0)
    puzzlestat(*RUN)
    shutil.copy("results.db", "afresh.db")
    puzzlestat("report", "study.yaml", "--db", "afresh.db", "--reports", "afresh")
    assert all_views("results.db") == all_views("afresh.db")
    assert files_in(folder / "reports") == files_in(folder / "afresh")
    for name in "sample_bins.csv", "sample_fit.csv":
        assert (folder / "reports/study" / name).exists() == (sample_csv == "true")


@pytest.mark.parametrize("exact", ["true", "false"])
@pytest.mark.parametrize("by_edit", [False, True])
def test_a_night_reads_no_old_sample(folder, exact, by_edit):
    """Old ones are spoilt, so that reading any would fail."""
    write_config(folder, SMALL % (exact, 20))
    puzzlestat(*RUN)
    query("results.db", "UPDATE measure_totals SET count = 'junk' WHERE replicate > 0")
    query("results.db", "UPDATE pieces SET part = 99 WHERE replicate > 0")
    write_config(folder, SMALL % (exact, 25 if by_edit else 20))
    puzzlestat(*RUN, *([] if by_edit else ["--add-replicates", 5]))
    assert query("results.db", "SELECT replicates FROM convergence") == [(25,)]
    assert_one_line(puzzlestat("report", "study.yaml", status=1).stderr, "junk")


def test_damaged_sums_are_named_and_a_report_mends_them(folder):
    write_config(folder, SMALL % ("false", 3))
    puzzlestat(*RUN)
    for damage in "sums || 'x'", "substr(sums, 1, 9)", "'99999999999 ' || sums":
        query("results.db", f"UPDATE derived_sums SET sums = {damage}")
        assert_one_line(puzzlestat(*RUN, "--add-replicates", 1, status=1).stderr, "running sums")
        puzzlestat("report", "study.yaml")
        puzzlestat("verify", "study.yaml")


def test_a_deleted_sample_is_drawn_again(folder):
    write_config(folder, SMALL % ("true", 9))
    puzzlestat(*RUN)
    before = all_views("results.db")
    subprocess.run(["sqlite3", "results.db", "PRAGMA foreign_keys = ON;"
                    "DELETE FROM replicates WHERE replicate = 4"], check=True)
    assert puzzlestat_json("status", "study.yaml")["missing"] == 1
    assert "Computed the missing results" in puzzlestat("run", "study.yaml").stdout
    assert all_views("results.db") == before


def test_a_current_report_is_left_alone_and_any_other_is_written(folder):
    config = write_config(folder, SMALL % ("true", 3))
    report = folder / "reports/study"
    summary = puzzlestat("run", "study.yaml").stdout.split("\n", 1)[1]
    page = (report / "index.html").stat()
    assert puzzlestat("run", "study.yaml").stdout.split("\n", 1)[1] == summary
    assert (report / "index.html").stat().st_mtime_ns == page.st_mtime_ns

    before = files_in(report)
    for undo in (report / "answers.csv").unlink, lambda: shutil.rmtree(report):
        undo()
        puzzlestat(*RUN)
        assert files_in(report) == before
    puzzlestat(*RUN, "--reports", "elsewhere")
    assert files_in(folder / "elsewhere/study") == before
    config.write_text(config.read_text() + "\n# A remark.")
    puzzlestat(*RUN, "--reports", "elsewhere")
    assert "# A remark." in (folder / "elsewhere/study/index.html").read_text()


def test_a_new_name_in_a_list_outdates_the_report(folder):
    write_config(folder, "experiments: {mine: {game: b4, boards_file: levels.csv}}")
    for name in "Cellar", "Attic":
        (folder / "levels.csv").write_text(f"board,name\n66,{name}\n")
        puzzlestat(*RUN)
        assert name in (folder / "reports/study/index.html").read_text()


def test_unknowns_that_another_config_settles_outdate_the_report(folder):
    study = "experiments: {%s: {game: b4, size: 4, deals: 1-9, max_states: %d}}"
    write_config(folder, study % ("low", 5))
    assert "outcome is unknown" in puzzlestat("run", "study.yaml").stdout
    puzzlestat("run", write_config(folder, study % ("high", 10**6), "high.yaml"))
    assert "outcome is unknown" not in puzzlestat("run", "study.yaml").stdout


def test_an_addition_is_done_when_its_samples_are_stored(folder):
    write_config(folder, SMALL % ("true", 3))
    puzzlestat(*RUN)
    page = folder / "reports/study/index.html"
    page.write_text("mine")
    for then in 13, 23:
        puzzlestat(*RUN, "--add-replicates", 10, status=1)
        assert replicates() == then
    page.unlink()
    query("results.db", "UPDATE additions SET growing = 1")  # as a kill after the last piece does
    puzzlestat(*RUN, "--add-replicates", 10)
    assert replicates() == 33
    history = (folder / "reports/study/history.csv").read_text()
    assert re.findall("done|failed|running", history) == ["done", "failed", "failed", "done"]


def test_additions_outlast_renaming_until_they_are_taken_back(folder):
    first = write_config(folder, SMALL % ("true", 3), "a.yaml")
    puzzlestat("run", first)
    puzzlestat("run", first.rename("b.yaml"), "--add-replicates", 50)
    puzzlestat("run", (folder / "b.yaml").rename(first))
    assert replicates(first) == 53
    assert "and 0 samples" in puzzlestat("prune", first, "--dry-run").stdout
    puzzlestat("verify", first)
    puzzlestat("prune", first, "--forget", first)
    assert replicates(first) == 3
    assert "and 50 samples" in puzzlestat("prune", first, "--forget", "b.yaml").stdout


def sizes_foretold(*flags):
    """Of the database and of the report."""
    said = puzzlestat("check", "study.yaml", *flags).stdout
    return [float(number) * {"kB": 1e3, "MB": 1e6}[unit]
            for number, unit in re.findall(r"and ([\d.]+) (.B) in", said)]


def sizes_on_disk(folder):
    return [(folder / "results.db").stat().st_size,
            sum(path.stat().st_size for path in (folder / "reports/study").iterdir())]


@pytest.mark.parametrize("sample_csv", ["true", "false"])
def test_check_foretells_the_space_of_a_run_and_of_a_night(folder, sample_csv):
    write_config(folder, (SMALL % ("true", 2000)).replace("false", sample_csv))
    first = sizes_foretold()
    puzzlestat(*RUN)
    before, files = sizes_on_disk(folder), files_in(folder)
    night = sizes_foretold("--add-replicates", 1000)
    assert files_in(folder) == files
    puzzlestat(*RUN, "--add-replicates", 1000)
    after = sizes_on_disk(folder)
    actual = [*before, after[0] - before[0], after[1]]
    assert all(1 / 3 < a / b < 3 for a, b in zip(first + night, actual, strict=True))


def test_check_counts_shared_work_once_and_doubts_a_poor_generator(folder):
    twin = "{game: diffy, max: 23999, exact: false, sample: {sizes: 9, rng: msvc}}"
    write_config(folder, f"experiments: {{a: {twin}, b: {twin}}}")
    said = puzzlestat("check", "study.yaml").stdout
    assert said.count("1 sample of 9") == 1 and said.count("msvc generator is biased") == 2


@pytest.mark.skipif(b"__asan_init" in PROGRAM.read_bytes(), reason="ASan needs vast address space")
def test_a_search_too_large_for_memory(folder):
    def within(megabytes):
        return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes * 10**6,) * 2)

    write_config(folder, "experiments: {big: {game: b4, size: 8, motion: step, deals: 1-100,"
                         " max_states: 5e8}}")
    said = puzzlestat("check", "study.yaml", preexec_fn=within(500)).stdout
    assert "cut short of max_states" in said and "in all: at least" in said
    run = puzzlestat(*RUN, "--jobs", 1, preexec_fn=within(250), status=1)
    assert_one_line(run.stderr, "experiment 'big': out of memory; lower its max_states")
