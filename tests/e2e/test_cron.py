"""Manners under cron: silence, overlapping runs, stopping on time, growing, and status."""

import contextlib
import fcntl
import os
import shutil
import signal
import sqlite3
import subprocess
import time

import pytest

from faulty import (FAULTY, STUDY, assert_one_line, count_events, environment, faulty, files_in,
                    paused, resume, started)
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config
from views import all_views

RUN = ["run", "study.yaml", "--quiet"]
DEAL = "experiments: {deals: {game: b4, size: 4, deals: 1-200, max_states: %d}}"
DRAWN = """experiments:
  %s: {game: b4, size: 3, boards: all, exact: false, list_limit: %d,
       sample: {sizes: 10, replicates: 5}}
"""
ENDLESS = "experiments: {digits: {game: diffy, sample: {sizes: [1e6], replicates: 1e7}}}"
HARD_BOARDS = "experiments: {hard: {game: b4, size: 8, motion: step, deals: 1-50000}}"
# Only a stop that is ignored takes this long: the work that it cuts short would take minutes.
PATIENCE = 20
# A change to a file that comes after a first run is logged, and long before its end.
MIDWAY = 200


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_config(tmp_path, STUDY)
    return tmp_path


def status():
    return puzzlestat_json("status", "study.yaml")


def run_states():
    return [state for state, in query("results.db", "SELECT status FROM runs ORDER BY id")]


def fresh_views(folder, study):
    other = folder / "fresh"
    other.mkdir()
    puzzlestat("run", write_config(other, study), "--quiet")
    views = all_views(other / "results.db")
    shutil.rmtree(other)
    return views


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def catches_signals(process):
    with open(f"/proc/{process.pid}/status") as lines:
        caught = next(line for line in lines if line.startswith("SigCgt"))
    return int(caught.split()[1], 16) >> (signal.SIGTERM - 1) & 1


def assert_stops(how, cause, *arguments, program=PROGRAM, ready=lambda: True, **options):
    limit = ["--time-limit", "0.5s"] if how == "time limit" else []
    with started(program, *arguments, *limit, **options) as process:
        if not limit:
            wait_until(lambda: catches_signals(process) and ready())
            time.sleep(0.2)
            process.send_signal(how)
        assert process.wait(PATIENCE) == 75
        assert_one_line(process.stderr.read(), cause)


@contextlib.contextmanager
def transaction(*statements):
    with contextlib.closing(sqlite3.connect("results.db", isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement).fetchall()
        yield connection


def test_quiet_run_prints_nothing_with_no_environment_at_all(folder):
    for _ in "first", "second":
        result = puzzlestat("run", folder / "study.yaml", "--quiet", env={}, cwd="/",
                            start_new_session=True)
        assert (result.stdout, result.stderr) == ("", "")
    assert sorted(os.listdir()) == ["reports", "results.db", "results.db-shm", "results.db-wal",
                                    "study.yaml"]
    assert (folder / "reports/study/index.html").exists()


def test_idle_runs_hardly_grow_the_file(folder):
    study = STUDY + "# A long comment.\n" * 1000
    write_config(folder, study)
    puzzlestat(*RUN, "--no-report")
    size = os.path.getsize("results.db")
    for _ in range(4):
        puzzlestat(*RUN, "--no-report")
    assert os.path.getsize("results.db") - size < len(study)
    puzzlestat("merge", "--db", "merged.db", "results.db")
    assert query("merged.db", "SELECT config, status FROM runs") == [(study, "done")] * 5


def test_failure_prints_one_line_and_is_logged(folder):
    (folder / "reports").write_text("in the way")
    result = puzzlestat(*RUN, status=1)
    assert result.stdout == ""
    assert_one_line(result.stderr, "Not a directory")
    assert status()["last_run"]["status"] == "failed"
    assert status()["last_run"]["message"] in result.stderr


def test_closed_streams_do_not_lead_into_the_database(folder):
    write_config(folder, "statistics: {tolerance: 0.3}\nexperiments:\n" + "".join(
        f"  {'long' * 40}{i}: {{game: diffy, max: 1}}\n" for i in range(20)))
    subprocess.run([PROGRAM, "run", "study.yaml"], preexec_fn=lambda: [os.close(1), os.close(2)])
    assert query("results.db", "PRAGMA integrity_check") == [("ok",)]
    assert status()["complete"]


def test_output_is_the_same_in_a_german_locale(folder):
    if not os.path.exists("/usr/share/i18n/locales/de_DE"):
        pytest.skip("needs the package locales")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE"], check=True)
    german = {**os.environ, "LOCPATH": str(folder), "LC_ALL": "de_DE", "LANGUAGE": "de"}
    assert subprocess.check_output(["locale", "decimal_point"], env=german) == b",\n"

    def output(env):
        commands = [["report", "study.yaml"], ["status", "study.yaml", "--json"],
                    ["interval", 3, 10, "--json"], ["diffy", "exact", "--json"]]
        texts = [puzzlestat(*command, env=env).stdout for command in commands]
        return texts, files_in(folder / "reports")

    puzzlestat(*RUN, env=german)
    assert all_views("results.db") == fresh_views(folder, STUDY)
    assert output(german) == output({"LC_ALL": "C"})


@pytest.mark.parametrize("flags, outcomes", [([], [{0}, {0, 75}]), (["--wait"], [{0}])])
def test_runs_started_at_once_on_a_new_database(folder, flags, outcomes):
    with contextlib.ExitStack() as stack:
        runs = [stack.enter_context(started(PROGRAM, *RUN, *flags)) for _ in range(4)]
        codes = [run.wait(60) for run in runs]
    assert set(codes) in outcomes
    assert run_states() == ["done"] * codes.count(0)
    assert all_views("results.db") == fresh_views(folder, STUDY)


@pytest.mark.parametrize("event", [1, MIDWAY])
def test_second_run_exits_75_or_waits(folder, event):
    (folder / "link.db").symlink_to("results.db")
    with paused(event, *RUN) as first:
        assert_one_line(puzzlestat(*RUN, status=75).stderr, "busy")
        assert_one_line(puzzlestat(*RUN, "--db", "link.db", status=75).stderr, "busy")
        with started(PROGRAM, *RUN, "--wait") as second:
            time.sleep(0.2)
            assert second.poll() is None
            assert resume(first) == 0
            assert second.wait(60) == 0
    assert run_states() == ["done", "done"]


def test_waiting_run_follows_a_database_that_is_moved_away(folder):
    with paused(MIDWAY, *RUN), started(PROGRAM, *RUN, "--wait") as second:
        time.sleep(0.2)
        for path in folder.glob("results.db*"):
            path.rename(path.with_name(path.name.replace("results", "old")))
        assert second.wait(PATIENCE) == 0
    assert status()["complete"]


def test_killed_run_shows_as_interrupted_and_needs_no_clean_up():
    with paused(MIDWAY, *RUN, "--jobs", 1):
        live = status()
        assert (live["running"], live["interrupted"], live["complete"]) == (True, False, False)
        assert live["last_run"]["status"] == "running"
    dead = status()
    assert (dead["running"], dead["interrupted"]) == (False, True)
    assert "Last run: interrupted" in puzzlestat("status", "study.yaml").stdout
    puzzlestat(*RUN)
    assert run_states() == ["interrupted", "done"]
    after = status()
    assert (after["complete"], after["missing"], after["interrupted"]) == (True, 0, False)
    assert after["done"] == dead["done"] + dead["missing"]


def test_reader_in_a_long_transaction_stops_nothing(folder):
    puzzlestat(*RUN)
    count = "SELECT count(*) FROM sample_lengths"
    with transaction("BEGIN", count) as reader:
        before = reader.execute(count).fetchall()
        puzzlestat(*RUN, "--add-replicates", 5, timeout=PATIENCE)
        assert reader.execute(count).fetchall() == before
        reader.execute("COMMIT")
        assert reader.execute(count).fetchall() > before


def test_results_reach_the_main_file_though_a_viewer_is_open(folder):
    puzzlestat(*RUN)
    with transaction("SELECT * FROM runs"):
        puzzlestat(*RUN, "--add-replicates", 5)
        subprocess.run(["cp", "results.db", "copy.db"], check=True)
    assert all_views("copy.db") == all_views("results.db")


def test_run_waits_for_a_users_write():
    puzzlestat(*RUN)
    with transaction("BEGIN", "CREATE TABLE mine (x)") as user, started(PROGRAM, *RUN) as run:
        assert status()["complete"]
        time.sleep(0.2)
        assert run.poll() is None
        user.execute("COMMIT")
        assert run.wait(60) == 0
    assert query("results.db", "SELECT * FROM mine") == []


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, "time limit"])
class TestStopping:
    def test_while_waiting_for_another_run(self, how):
        with paused(MIDWAY, *RUN):
            assert_stops(how, "busy", *RUN, "--wait")

    def test_while_waiting_for_a_users_write(self, how):
        puzzlestat(*RUN, "--no-report")
        with transaction("BEGIN IMMEDIATE"):
            assert_stops(how, "busy", *RUN, "--wait")

    def test_while_checking_the_file(self, how):
        puzzlestat(*RUN, "--no-report")
        # Many rows, as a newer SQLite reads one long value to its end whatever happens.
        query("results.db", """
            CREATE TABLE ballast AS
            WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n LIMIT 4000)
            SELECT zeroblob(3000) FROM n""")
        assert_stops(how, "stopped", *RUN, program=FAULTY, env=environment("slow:20+"),
                     ready=lambda: time.sleep(0.2) or True)
        assert run_states() == ["done"]

    def test_in_a_slow_statement(self, how):
        puzzlestat(*RUN, "--no-report")
        query("results.db", """
            CREATE TRIGGER endless AFTER INSERT ON run_log BEGIN SELECT count(*) FROM (
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n);
            END""")
        assert_stops(how, "stopped", *RUN)

    def test_on_hard_boards(self, folder, how):
        write_config(folder, HARD_BOARDS)
        assert_stops(how, "stopped", *RUN)
        assert query("results.db", "SELECT * FROM exact_lengths") == []
        assert query("results.db", "SELECT * FROM b4_freedoms") == []


@contextlib.contextmanager
def report_missing_and_locked(folder):
    puzzlestat(*RUN)
    (folder / "reports/study/index.html").unlink()
    reports = os.open("reports", os.O_RDONLY)
    fcntl.flock(reports, fcntl.LOCK_EX)
    yield lambda: fcntl.flock(reports, fcntl.LOCK_UN)
    os.close(reports)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_wait_to_write_the_report(folder, how):
    with report_missing_and_locked(folder):
        before = files_in(folder / "reports")
        assert_stops(how, "stopped", *RUN)
    assert files_in(folder / "reports") == before


def test_the_time_limit_does_not_end_the_wait_to_write_the_report(folder):
    with report_missing_and_locked(folder) as unlock:
        with started(PROGRAM, *RUN, "--time-limit", "2s") as process:
            time.sleep(2.5)
            assert process.poll() is None
            unlock()
            assert process.wait(PATIENCE) == 0
    assert (folder / "reports/study/index.html").exists()


def test_stopped_run_keeps_its_work(folder):
    write_config(folder, ENDLESS)
    assert_stops(signal.SIGTERM, "by a signal", *RUN, ready=lambda: status()["done"] > 0)
    assert status()["done"] > 0
    assert run_states() == ["stopped"]
    assert "the work so far is kept" in status()["last_run"]["message"]


def test_dry_run_and_status_write_nothing(folder):
    def times():
        return {path: path.suffix == ".db-shm" or path.stat().st_mtime_ns
                for path in folder.iterdir()}

    def look():
        before = files_in(folder), times()
        puzzlestat("status", "study.yaml")
        said = puzzlestat(*RUN, "--dry-run", "--add-replicates", 2).stdout
        assert files_in(folder) == before[0]
        assert times() == before[1]
        return said

    assert "digits: all 625 Diffys; not in the database" in look()
    assert status()["last_run"] is None
    puzzlestat(*RUN)
    assert "digits: 5 samples of 100 Diffys; the database lacks 40.0% of that" in look()
    assert "census" not in look()


def test_added_replicates_grow_night_after_night(folder):
    puzzlestat(*RUN)
    for _ in range(3):
        puzzlestat(*RUN, "--add-replicates", 4)
    puzzlestat(*RUN)
    assert [experiment["replicates"] for experiment in status()["experiments"]] == [15, 14]
    grown = STUDY.replace("replicates: 3", "replicates: 15").replace("ates: 2", "ates: 14")
    assert all_views("results.db") == fresh_views(folder, grown)
    history = (folder / "reports/study/digits.short.history.csv").read_text()
    assert history.count("Estimate so far") == 4


def test_status_gives_no_verdict_that_an_edit_has_outdated(folder):
    study = "experiments: {d: {game: diffy, sample: {sizes: 500}}}\nstatistics: {tolerance: %s}"
    for tolerance, verdict in [("0.1", True), ("0.03", False)]:
        write_config(folder, study % tolerance)
        assert status()["experiments"][0]["large_enough"] is None
        puzzlestat(*RUN)
        assert status()["experiments"][0]["large_enough"] is verdict


@pytest.mark.parametrize("exact, advice", [
    ("true", "add a size of 10,042 or more"), ("false", "add replicates, up to 12,736 draws")])
def test_status_says_how_to_get_enough(folder, exact, advice):
    write_config(folder, "experiments: {d: {game: diffy, bins: revised, exact: %s,"
                         " sample: {sizes: 100}}}" % exact)
    puzzlestat(*RUN)
    assert f"not large enough: {advice}" in puzzlestat("status", "study.yaml").stdout


def replicates():
    return {each["name"]: each["replicates"] for each in status()["experiments"]}


@pytest.mark.parametrize("old, new, then", [
    ("  digits:", "  renamed:", {"renamed": 13, "deals": 12}),
    ("[10, 100], replicates: 3", "[5], replicates: 1", {"digits": 11, "deals": 12}),
    ("seed: 1", "seed: 7", {"digits": 3, "deals": 12}),
    ("  digits:", "  # digits:", {"deals": 12}),
    ("  digits:", "  big: {game: diffy, max: 4, sample: {sizes: 999, seed: 1}}\n  # digits:",
     {"big": 1, "deals": 12}),
    ("  digits: ", "  twin: *digits\n  digits: ", {"twin": 13, "digits": 13, "deals": 12}),
])
def test_added_replicates_keep_to_their_name_and_their_samples(folder, old, new, then):
    anchor = STUDY.split("  digits: ")[1].splitlines()[0]
    puzzlestat(*RUN, "--add-replicates", 10)
    before = all_views("results.db")
    write_config(folder, f"x-digits: &digits {anchor}" + STUDY.replace(old, new))
    puzzlestat(*RUN)
    assert replicates() == then
    write_config(folder, STUDY)
    assert "Nothing to compute" in puzzlestat("run", "study.yaml").stdout
    assert all_views("results.db") == before


def test_added_replicates_pass_to_a_new_config_only_with_the_same_samples(folder):
    puzzlestat(*RUN, "--add-replicates", 10)
    other = write_config(folder, STUDY.replace("[10, 100]", "[1e9]"), "other.yaml")
    experiments = puzzlestat_json("status", other)["experiments"]
    assert [each["replicates"] for each in experiments] == [3, 12]


def test_prune_drops_added_replicates_that_were_set_aside(folder):
    puzzlestat(*RUN, "--add-replicates", 10)
    write_config(folder, STUDY.replace("seed: 1", "seed: 7"))
    puzzlestat("prune", "study.yaml")
    write_config(folder, STUDY)
    assert replicates() == {"digits": 3, "deals": 12}


def test_a_mistaken_addition_can_be_taken_back(folder):
    puzzlestat(*RUN, "--add-replicates", 10)
    assert_stops("time limit", "time limit", *RUN, "--add-replicates", 5_000_000)
    study = STUDY.replace("replicates: 3", "replicates: 13").replace("ates: 2", "ates: 12")
    write_config(folder, study)
    puzzlestat("prune", "study.yaml", "--forget", "study.yaml")
    assert replicates() == {"digits": 13, "deals": 12}
    assert "Nothing to compute" in puzzlestat("run", "study.yaml").stdout
    assert all_views("results.db") == fresh_views(folder, study)


def test_forgetting_a_configs_old_name_keeps_its_additions(folder):
    puzzlestat("run", write_config(folder, STUDY, "old.yaml"), "--add-replicates", 10)
    assert "and 0 samples" in puzzlestat("prune", "study.yaml", "--forget", "old.yaml").stdout
    assert replicates() == {"digits": 13, "deals": 12}


@pytest.mark.parametrize("fault", ["kill", "term"])
def test_interrupted_addition_is_finished_before_the_next(folder, fault):
    night = [*RUN, "--jobs", 1, "--no-report", "--add-replicates", 200]
    puzzlestat(*RUN)
    shutil.copytree(folder, folder / "undisturbed")
    events = count_events(fault, *night, cwd=folder / "undisturbed")
    assert faulty(f"{fault}:{events // 4}", *night, status=None).returncode != 0
    assert not status()["complete"]
    puzzlestat(*night)
    assert all_views("results.db") == all_views("undisturbed/results.db")
    puzzlestat(*night)
    assert status()["experiments"][0]["replicates"] == 403


@pytest.mark.parametrize("old, new, computes", [
    ("max: 4", "max: 5", True),
    ("seed: 1", "seed: 7", True),
    ("seed: 1", "seed: 1, rng: msvc", True),
    ("[10, 100]", "[10, 50]", True),
    ("replicates: 3", "replicates: 4", True),
    ("size: 4", "size: 4, motion: step", True),
    ("size: 4", "size: 4, colours: CBRY", True),
    ("1-200", "2-201", True),
    ("replicates: 3", "replicates: 2", False),
    ("[10, 100]", "[100]", False),
    ("4, 5+", "4+", False),
    ("  digits:", "  # A new name.\n  renamed:", False),
    ("  deals: {", "  # deals: {", False),
    ("tolerance: 0.1", "tolerance: 0.2, interval: wald, confidence: 0.9", False),
    ("size: 4", "size: 4, max_states: 20_000_000", False),
])
def test_changed_setting_gives_what_a_new_database_would(folder, old, new, computes):
    puzzlestat(*RUN)
    study = STUDY.replace(old, new)
    write_config(folder, study)
    assert ("Nothing to compute" not in puzzlestat("run", "study.yaml").stdout) == computes
    assert all_views("results.db") == fresh_views(folder, study)


@pytest.mark.parametrize("old, new, played", [
    (50, 1000, 0), (30, 39, 0), (20, 40, 2), (40, 10, 3), (0, 10, 1)])
def test_new_list_limit_plays_only_samples_that_gain_or_lose_rows(folder, old, new, played):
    write_config(folder, DRAWN % ("drawn", old))
    puzzlestat(*RUN)
    write_config(folder, DRAWN % ("drawn", new))
    assert status()["missing"] == played
    puzzlestat(*RUN)
    expected = fresh_views(folder, DRAWN % ("drawn", new))
    assert sum(not rare for *_, rare in expected["b4_solves"]) == min(new // 10, 5) * 10
    assert all_views("results.db") == expected
    puzzlestat("verify", "study.yaml", "--all")
    assert f"and {played} sample" in puzzlestat("prune", "study.yaml").stdout
    assert all_views("results.db") == expected


def test_samples_grow_past_the_list_limit_on_shards(folder):
    study = DRAWN % ("few", 60) + DRAWN.replace("experiments:", "") % ("none", 0)
    write_config(folder, study)
    for shard in 1, 2, 3:
        for flags in [], ["--add-replicates", 4]:
            puzzlestat(*RUN, "--shard", f"{shard}/3", "--db", f"{shard}.db", *flags)
    merged = puzzlestat("merge", "--db", "results.db", "1.db", "2.db", "3.db")
    assert ("gained 15 pieces" in merged.stdout, merged.stderr) == (True, "")
    views = all_views("results.db")
    assert views == fresh_views(folder, study.replace("replicates: 5", "replicates: 9"))
    few, none = ([row[1:] for row in views["sample_lengths"] if row[0] == name]
                 for name in ["few", "none"])
    assert few == none


def test_higher_cap_settles_unknowns_and_a_lower_one_forgets_nothing(folder):
    write_config(folder, DEAL % 10)
    puzzlestat(*RUN)
    assert query("results.db", "SELECT 1 FROM b4_solves WHERE outcome = 'unknown'")
    assert status()["complete"]
    write_config(folder, DEAL % 100000)
    assert "left unknown results under a lower cap" in puzzlestat(*RUN, "--dry-run").stdout
    puzzlestat(*RUN)
    settled = fresh_views(folder, DEAL % 100000)
    assert all_views("results.db") == settled
    write_config(folder, DEAL % 10)
    assert "Nothing to compute" in puzzlestat("run", "study.yaml").stdout
    assert all_views("results.db") | {"settings": settled["settings"]} == settled
    puzzlestat("verify", "study.yaml", "--all")


def test_network_file_system_gets_no_write_ahead_log(folder):
    remote = {"FAULT_REMOTE": "1"}
    faulty(None, *RUN, variables=remote)
    assert query("results.db", "PRAGMA journal_mode") == [("delete",)]
    assert all_views("results.db") == fresh_views(folder, STUDY)
    puzzlestat(*RUN)
    assert query("results.db", "PRAGMA journal_mode") == [("wal",)]
    faulty(None, *RUN, variables=remote)
    assert query("results.db", "PRAGMA journal_mode") == [("delete",)]


def test_shard_must_write_a_file_of_its_own():
    assert_one_line(puzzlestat(*RUN, "--shard", "1/2", status=2).stderr, "--db")
