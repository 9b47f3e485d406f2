"""What cron hears: flagged generators, the worries of `status --check`, and digests."""

import csv
import fcntl
import re
import shutil
import subprocess

import pytest

from support import PROGRAM, ROOT, puzzlestat, puzzlestat_json, query, write_config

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
    assert why in puzzlestat("check", "study.yaml").stdout
    assert why in puzzlestat("run", "study.yaml").stdout
    assert why in puzzlestat("status", "study.yaml").stdout
    page = (folder / "reports/study/index.html").read_text()
    assert why in page and "is large enough" not in page
    assert query("results.db", "SELECT safe, large_enough FROM answers") == [(None, None)]
    [answer] = csv.DictReader((folder / "reports/study/answers.csv").read_text().splitlines())
    assert answer["large_enough"] == "" and "<td>no verdict</td>" in page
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
    assert f"Flagged: {flag}" in puzzlestat("status", "study.yaml").stdout
    assert (status()["flagged"], status()["large_enough"]) == (True, False)
    assert_worries("Suspect the generator, msvc")


@pytest.mark.parametrize("exact, advice", [
    ("true", "even the largest sample allowed"), ("false", "more replicates than are allowed")])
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
    assert_worries("failed: will not replace", "deleted or changed")
    page.unlink()
    puzzlestat(*RUN)
    assert_worries()
    query("results.db", "UPDATE run_log SET finished_at ="
                        " strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-27 hours')")
    assert_worries("overdue")
    assert "holds the database" not in worries()[0]
    with open("results.db", "r+") as database:
        fcntl.lockf(database, fcntl.LOCK_EX, 1, 0x70000000)  # the byte that a run locks
        assert_worries("a process still holds the database")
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


def test_a_report_that_is_gone_or_speaks_of_other_bins(folder):
    study(folder, SOUND)
    report = folder / "reports/study"
    for spoil in [(report / "answers.csv").unlink, lambda: shutil.rmtree(report),
                  lambda: (report / "index.html").write_text("")]:
        puzzlestat(*RUN)
        spoil()
        assert_worries("report is missing")
    (report / "index.html").unlink()
    puzzlestat(*RUN)
    study(folder, SOUND.replace("max: 3", "max: 3, bins: [0-3, 4+]"))
    assert_worries("report is older")
    puzzlestat(*RUN, "--no-report")
    assert_worries("report is older")


def test_what_leaves_a_report_true_is_no_worry(folder):
    study(folder, SOUND)
    puzzlestat(*RUN, "--reports", "elsewhere")
    (folder / "elsewhere/study/notes.txt").write_text("mine")
    with open("study.yaml", "a") as config:
        config.write("\n# A remark.")
    assert_worries()


def test_verify_says_which_derived_views_it_could_not_check(folder):
    study(folder, SOUND)
    puzzlestat(*RUN)
    assert "out of date" not in puzzlestat("verify", "study.yaml").stdout
    for column in "verdict", "needed":
        query("results.db", f"UPDATE derived_analyses SET {column} = {column} + 1")
        assert "verdicts of experiment a" in puzzlestat("verify", "study.yaml", status=1).stderr
        puzzlestat("report", "study.yaml")
    query("results.db", "UPDATE derived_analyses SET stamp = 0")
    assert "were not checked: 1" in puzzlestat("verify", "study.yaml").stdout
    assert_worries("report is older")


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
    ("{game: b4, deals: 1-9, max_states: 9, exact: false, sample: {sizes: 9}}", "Raise max_states"),
])
def test_nights_that_cannot_help(folder, experiment, advice):
    study(folder, experiment)
    puzzlestat(*RUN)
    assert_worries()
    puzzlestat(*RUN, "--add-replicates", 1)
    assert_worries(advice)


UNTIL = "{game: diffy, exact: false, bins: revised, sample: {until: {%s}}}"


def digest(*flags):
    return puzzlestat("run", "study.yaml", "--digest", *flags).stdout.splitlines()


def test_a_digest_tells_what_moved_and_what_was_reached(folder):
    study(folder, "{game: diffy, exact: false, bins: revised, sample: {sizes: 50}}")
    verdict, move = digest()
    assert "not large enough: add replicates" in verdict
    assert "a: 50 draws so far. The share of the bin “4”" in move
    assert digest() == []
    shares = "SELECT bin, estimate FROM estimates"
    before = dict(query("results.db", shares))
    verdict, move = digest("--add-replicates", 3)
    after = dict(query("results.db", shares))
    most = max(after, key=lambda label: abs(after[label] - before[label]))
    assert verdict == "a: The samples are large enough."
    assert move.startswith(f"a: 200 draws so far, up from 50. The share of the bin “{most}”"
                           f" moved most, from {before[most]:.4f} to {after[most]:.4f}")
    assert len(digest("--add-replicates", 1)) == 1
    assert "More results were stored" in digest("--add-replicates", 2, "--no-report")[0]
    assert "350 draws so far, up from 250" in digest()[-1]
    assert digest() == []


def test_a_digest_is_short_and_puts_flags_first(folder):
    write_config(folder, "experiments: {many: {game: diffy, matrix: {max: 1-20}}, z: %s}" % BIASED)
    lines = digest()
    assert lines[0].startswith("z: No verdict") and len(lines) < 10
    assert "census of 16 Diffys is finished" in lines[1] and "  and 14 more such lines" in lines
    assert digest() == []


def test_cron_hears_of_a_goal_that_is_reached_or_given_up(folder):
    study(folder, UNTIL % "tolerance: 0.01, max_draws: 2000")
    assert "short of the goal, after 1,880 Diffys" in puzzlestat("check", "study.yaml").stdout
    state, verdict, _ = digest()
    assert state == "The study has ended with no verdict."
    assert "because another batch would go past max_draws" in verdict
    assert_worries("another batch would go past max_draws")
    study(folder, UNTIL % "tolerance: 0.02")
    assert_worries("use 'puzzlestat run'")
    state, edit, verdict, move = digest()
    assert state == "The study is finished."
    assert edit.startswith("a: The goal was edited.") and "played no part" in edit
    assert verdict.startswith("a: Sampling met its goal after") and "draws in all" in move
    assert digest() == []
    assert_worries()


def test_a_digest_of_a_night_that_ran_out_of_time_is_no_error(folder):
    study(folder, "{game: b4, size: 4, boards: all, exact: false, sample: {until: {mean: 0.001}}}")
    result = puzzlestat("run", "study.yaml", "--digest", "--time-limit", "1s", status=75)
    assert result.stdout.startswith("The study is not finished. The remaining work will take")
    assert "draws so far. The mean length is about" in result.stdout and result.stderr == ""
    assert "pieces" not in puzzlestat("status", "study.yaml").stdout


def test_a_killed_run_leaves_no_answer_to_an_earlier_goal_and_only_one_worry(folder):
    study(folder, UNTIL % "tolerance: 0.1")
    puzzlestat(*RUN)
    assert query("results.db", "SELECT large_enough FROM answers") == [(1,)]
    study(folder, UNTIL % "tolerance: 0.000001, max_draws: 1e12")
    with subprocess.Popen([PROGRAM, *RUN, "--jobs", "1"]) as run:
        while run.poll() is None and query("results.db", "SELECT count(*) FROM runs") == [(1,)]:
            pass
        run.kill()
    assert query("results.db", "SELECT large_enough FROM answers") == []
    assert_worries("the next run carries on")


def test_a_run_says_when_it_takes_a_name_from_another_config(folder):
    def run(name, top):
        config = write_config(folder, "experiments: {a: {game: diffy, max: %d}}" % top, name)
        return puzzlestat("run", config).stdout

    assert "Another config" not in run("first.yaml", 2) + run("same.yaml", 2)
    assert "that one is now called “a@same.yaml”" in run("other.yaml", 3)
    assert "Another config" not in run("other.yaml", 3)
    assert "is now called “a@other.yaml”" in puzzlestat("report", "first.yaml").stdout
    assert "Another config" not in run("first.yaml", 2)


def test_an_edited_goal_does_not_make_the_census_news_again(folder):
    with_census = UNTIL.replace("exact: false, ", "")
    study(folder, with_census % "tolerance: 0.05")
    assert any("census" in line for line in digest())
    study(folder, with_census % "tolerance: 0.02")
    lines = digest()
    assert lines and not any("census" in line for line in lines)


@pytest.mark.parametrize("goal", ["tolerance: 0.005", "relative: 5%, bins: [7+]"])
def test_check_foresees_the_draws_of_a_goal(folder, goal):
    study(folder, UNTIL % goal)
    [foreseen] = re.findall(r"should take about ([\d,]+)", puzzlestat("check", "study.yaml").stdout)
    puzzlestat(*RUN)
    assert 1 / 3 < int(foreseen.replace(",", "")) / status()["until"]["draws"] < 3


def test_the_manuals_crontab(folder):
    def cron(line):
        line = line.replace("/usr/local/bin/puzzlestat", str(PROGRAM)).replace("/srv/study/", "")
        stand_in = 'curl() { echo "ping ${4##*/}"; }; '
        return subprocess.run(["sh", "-c", stand_in + line], capture_output=True, text=True).stdout

    night, morning, pinged = re.findall(r"^30 \d \* \* \* ([^%\n]*)$",
                                        (ROOT / "docs/cron.md").read_text(), re.MULTILINE)
    assert cron(pinged) == "ping 2\n"
    study(folder, SOUND)
    assert "missing" in cron(morning) and "large enough" in cron(night)
    assert (cron(morning), cron(pinged)) == ("", "ping 0\n")
    with open("results.db", "r+") as database:
        fcntl.lockf(database, fcntl.LOCK_EX)
        puzzlestat(*RUN, status=75)
        assert cron(pinged) == "ping 0\n"


def test_a_time_too_short_to_tell_gets_no_second_bound(folder):
    study(folder, "{game: diffy, exact: false, bins: revised,"
                  " sample: {until: {tolerance: 0.001, max_draws: 100}}}")
    output = puzzlestat("check", "study.yaml").stdout
    assert "short of the goal, after 100 Diffys" in output and "up to under" not in output
