"""What a study tells a monitor: flagged generators, and the worries of `status --check`."""

import subprocess

import pytest

from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config

RUN = ["run", "study.yaml", "--quiet"]
SOUND = "{game: diffy, max: 3, sample: {sizes: 500}}"
BIASED = "{game: diffy, max: 23999, exact: false, bins: revised, sample: {sizes: 2e4, rng: msvc}}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def study(folder, experiment, statistics="tolerance: 0.1"):
    write_config(folder, f"experiments: {{a: {experiment}}}\nstatistics: {{{statistics}}}")


def status():
    return puzzlestat_json("status", "study.yaml")["experiments"][0]


def worries(*flags):
    result = puzzlestat("status", "study.yaml", "--check", *flags, status=None)
    assert (result.returncode, result.stderr) == (1 if result.stdout else 0, "")
    return result.stdout.splitlines()


def assert_worries(*expected):
    found = worries()
    assert len(found) == len(expected) and all(map(str.__contains__, found, expected)), found
    assert puzzlestat_json("status", "study.yaml")["worries"] == found


@pytest.mark.parametrize("experiment, why", [
    (BIASED, "msvc generator is biased"),
    ("{game: b4, size: 4, boards: all, exact: false, sample: {sizes: 200, rng: msvc}}",
     "msvc generator has too few states: 262,144"),
    ("{game: diffy, max: 3, exact: false, sample: {sizes: 1e5, rng: msvc}}",
     "100,000 draws are not independent"),
    ("{game: diffy, max: 1.5e9, exact: false, sample: {sizes: 200, rng: libc}}",
     "libc generator is biased"),
])
def test_a_poor_generator_earns_no_verdict_without_a_census(folder, experiment, why):
    study(folder, experiment)
    assert why in puzzlestat("run", "study.yaml").stdout
    assert why in puzzlestat("status", "study.yaml").stdout
    page = (folder / "reports/study/index.html").read_text()
    assert why in page and "is large enough" not in page
    assert query("results.db", "SELECT large_enough FROM answers") == [(None,)]
    assert (status()["flagged"], status()["large_enough"]) == (True, None)
    assert_worries(why)
    puzzlestat("verify", "study.yaml", "--share", 0)


@pytest.mark.parametrize("rng, top", [("philox", 23999), ("libc", 9), ("msvc", 9)])
def test_a_generator_that_suits_the_population_keeps_its_verdict(folder, rng, top):
    study(folder, BIASED.replace("msvc", rng).replace("23999", str(top)))
    puzzlestat(*RUN)
    assert (status()["flagged"], status()["large_enough"]) == (False, True)
    assert_worries()


def test_diffy_sample_warns_where_it_cannot_count():
    flags = ["diffy", "sample", 100, "--ring", 5, "--max", 23999, "--rng"]
    assert "msvc generator is biased" in puzzlestat(*flags, "msvc").stdout
    assert "is biased" in puzzlestat_json(*flags, "msvc")["warning"]
    assert puzzlestat_json(*flags, "philox")["warning"] is None


def test_status_names_the_flag(folder):
    study(folder, "{game: diffy, max: 3, sample: {sizes: [1000, 1e5], replicates: 40, rng: msvc}}")
    said = puzzlestat("run", "study.yaml").stdout
    flag = said[said.index("in the bins '"):said.index(" (p-value")]
    assert f"flagged: {flag}" in puzzlestat("status", "study.yaml").stdout
    assert (status()["flagged"], status()["large_enough"]) == (True, False)
    assert_worries("suspect the generator, msvc")


@pytest.mark.parametrize("exact, advice", [
    ("true", "no size within the limit"), ("false", "no number of replicates within the limit")])
def test_status_advises_nothing_that_a_config_would_refuse(folder, exact, advice):
    study(folder, "{game: diffy, bins: [0-4, 5+], exact: %s, sample: {sizes: 10}}" % exact,
          "tolerance: 0.000001, confidence: 0.99")
    puzzlestat(*RUN)
    assert advice in puzzlestat("status", "study.yaml").stdout


def test_a_missing_database_and_a_config_that_never_ran(folder):
    study(folder, SOUND)
    assert_worries("database is missing")
    assert not (folder / "results.db").exists()
    puzzlestat("run", write_config(folder, "experiments: {b: {game: diffy, max: 1}}", "b.yaml"))
    assert_worries("never been run")
    puzzlestat(*RUN)
    assert_worries()


def test_a_failed_interrupted_or_overdue_run(folder):
    study(folder, SOUND)
    puzzlestat(*RUN)
    page = folder / "reports/study/index.html"
    page.write_text("mine")
    puzzlestat(*RUN, status=1)
    assert_worries("failed: will not replace")
    page.unlink()
    puzzlestat(*RUN)
    assert_worries()
    query("results.db", "UPDATE run_log SET finished_at ="
                        " strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-27 hours')")
    assert_worries("overdue")
    assert worries("--max-age", "28h") == []
    query("results.db", "UPDATE run_log SET status = 'running', finished_at = NULL")
    assert_worries("interrupted")


def test_a_report_older_than_its_results(folder):
    study(folder, SOUND)
    for flags in [], ["--add-replicates", 1]:
        puzzlestat(*RUN, "--no-report", *flags)
        assert_worries("report is older")
        puzzlestat("report", "study.yaml")
        assert_worries()
    puzzlestat(*RUN, "--no-report")
    assert_worries()


def test_a_night_that_makes_no_headway(folder):
    study(folder, "{game: b4, size: 8, motion: step, deals: 1, max_states: 5e8}")
    with subprocess.Popen([PROGRAM, *RUN, "--time-limit", "20s"]) as run:
        while run.poll() is None and not puzzlestat_json("status", "study.yaml")["last_run"]:
            pass
        run.terminate()
    assert run.returncode == 75
    assert_worries("no headway")


@pytest.mark.parametrize("experiment, advice", [
    ("{game: diffy, max: 3, sample: {sizes: 5}}", "add a size of"),
    ("{game: b4, deals: 1-9, max_states: 9, exact: false, sample: {sizes: 9}}", "raise max_states"),
])
def test_nights_that_cannot_help(folder, experiment, advice):
    study(folder, experiment)
    puzzlestat(*RUN)
    assert_worries()
    puzzlestat(*RUN, "--add-replicates", 1)
    assert_worries(advice)
