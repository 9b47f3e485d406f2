"""What SQLite needs of the file's surroundings: one writer, its own log, a local disk and room."""

import contextlib
import os
import shutil
import sqlite3
import time

import pytest

from faulty import (FAULTY, STUDY, assert_one_line, count_events, environment, faulty, files_in,
                    paused, resume, started)
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config
from users import with_small_disk
from views import all_views

RUN = ["run", "study.yaml", "--quiet", "--jobs", 1]
GROW = [*RUN, "--no-report", "--add-replicates", 20]
REPORT = ["report", "study.yaml", "--quiet"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_config(tmp_path, STUDY)
    puzzlestat(*RUN, "--no-report")
    return tmp_path


def changes_made_by(folder, *command):
    trial = shutil.copytree(folder, folder / "trial")
    events = count_events("pause", *command, cwd=trial)
    shutil.rmtree(trial)
    return events


def assert_waits(process):
    time.sleep(0.3)
    assert process.poll() is None


@pytest.mark.parametrize("second", [GROW, REPORT, ["prune", "study.yaml"]], ids=lambda c: c[0])
def test_nobody_writes_while_a_report_checkpoints(folder, second):
    """SQLite itself would let them, and before 3.51.3 that can corrupt the file."""
    with paused(changes_made_by(folder, *REPORT) - 4, *REPORT) as report:
        before = files_in(folder)
        assert not puzzlestat_json("status", "study.yaml")["running"]
        with started(PROGRAM, *second) as process:
            assert_waits(process)
            assert files_in(folder) == before
            assert (resume(report), process.wait(60)) == (0, 0)
    puzzlestat("verify", "study.yaml")


def test_a_report_beside_a_run_writes_nothing(folder):
    with paused(changes_made_by(folder, *GROW) // 2, *GROW) as run:
        before = files_in(folder)
        puzzlestat(*REPORT)
        assert {name: files_in(folder)[name] for name in before} == before
        assert resume(run) == 0


def test_a_database_that_is_moved_during_a_run_takes_its_results_along(folder):
    with paused(changes_made_by(folder, *GROW) // 2, *GROW) as run:
        os.rename("results.db", "away.db")
        assert resume(run) == 0
    puzzlestat(*GROW, "--db", "away.db")
    os.rename("away.db", "results.db")
    assert puzzlestat_json("status", "study.yaml")["experiments"][0]["replicates"] == 43
    puzzlestat("verify", "study.yaml")


@pytest.mark.parametrize("there", [GROW, [*RUN, "--add-replicates", 500]], ids=["same", "more"])
def test_the_stray_log_of_a_killed_run_is_named(folder, there):
    with paused(changes_made_by(folder, *GROW) // 2, *GROW):
        os.rename("results.db", "away.db")
    puzzlestat(*there, "--db", "away.db")
    expected = all_views("away.db")
    os.rename("away.db", "results.db")
    before = files_in(folder)
    for command in "run", "status", "report", "verify", "prune":
        assert_one_line(puzzlestat(command, "study.yaml", status=1).stderr,
                        "results.db-wal is left from before")
    assert files_in(folder) == before
    os.rename("results.db-wal", "stray")
    puzzlestat("verify", "study.yaml")
    assert all_views("results.db") == expected


@pytest.mark.parametrize("kind, mode", [
    ("0x18031977", "delete"), ("0xa501fcf5", "delete"), ("0x786f4256", "delete"),
    ("0x12345678", "delete"), ("0x58465342", "wal"), ("0x9123683e", "wal")],
    ids=["WEKA", "VxFS", "vboxsf", "unheard of", "XFS", "Btrfs"])
def test_only_a_disk_known_to_be_local_gets_a_log(folder, kind, mode):
    faulty(None, *GROW, variables={"FAULT_REMOTE": kind})
    assert (folder / "results.db-wal").exists() == (mode == "wal")
    assert query("results.db", "PRAGMA journal_mode") == [(mode,)]


@pytest.mark.parametrize("old, begin, variables", [
    ("wal", "BEGIN", {"FAULT_REMOTE": "1"}), ("delete", "BEGIN IMMEDIATE", {})])
@pytest.mark.parametrize("command", [["merge", "--db", "results.db", "other.db"], GROW],
                         ids=lambda command: command[0])
def test_a_change_of_journal_mode_waits(old, begin, variables, command):
    shutil.copy("results.db", "other.db")
    with contextlib.closing(sqlite3.connect("results.db")) as user:
        user.executescript(f"PRAGMA journal_mode = {old}; {begin}; SELECT * FROM runs")
        with started(FAULTY, *command, "--wait", env=environment(None, **variables)) as process:
            assert_waits(process)
            user.close()
            assert process.wait(60) == 0
    assert query("results.db", "PRAGMA journal_mode") != [(old,)]


def test_too_old_an_sqlite_is_named_and_the_file_is_not_blamed(folder):
    before = files_in(folder)
    for command in RUN, ["status", "study.yaml"], ["merge", "--db", "new.db", "results.db"]:
        result = faulty(None, *command, variables={"FAULT_VERSION": "3036000"}, status=1)
        assert_one_line(result.stderr, "needs SQLite 3.37 or later, and this machine has 3.36")
    assert files_in(folder) == before


def test_a_backup_during_a_run_is_whole_and_a_dry_run_leaves_it_alone(folder):
    with paused(changes_made_by(folder, *GROW) // 2, *GROW):
        query("results.db", "VACUUM INTO 'backup.db'")
    before = files_in(folder)
    puzzlestat("verify", "study.yaml", "--db", "backup.db")
    puzzlestat("prune", "study.yaml", "--db", "backup.db", "--dry-run")
    assert files_in(folder) == before


def test_prune_names_a_full_temporary_folder_and_can_be_repeated(folder):
    query("results.db", "CREATE TABLE ballast AS SELECT zeroblob(6000000)")
    write_config(folder, STUDY.replace("max: 4", "max: 9"))
    puzzlestat(*RUN, "--no-report")
    write_config(folder, STUDY)
    size = os.path.getsize("results.db")
    (folder / "small").mkdir()
    program, *prefix = with_small_disk(folder / "small", 64)
    for flags in ["--dry-run"], []:
        result = puzzlestat(*prefix, PROGRAM, "prune", "study.yaml", *flags, program=program,
                            env=environment(None, SQLITE_TMPDIR=folder / "small"), status=1)
        assert_one_line(result.stderr, f"the temporary folder {folder}/small has no room")
    assert "prune again" in result.stderr
    puzzlestat("prune", "study.yaml")
    assert os.path.getsize("results.db") < size - 200_000
    puzzlestat("verify", "study.yaml")


def test_a_full_disk_under_the_database_is_not_put_down_to_the_temporary_folder(folder):
    (folder / "small").mkdir()
    program, *prefix = with_small_disk(folder / "small", 128)
    result = puzzlestat(*prefix, PROGRAM, *RUN, "--db", "small/new.db", program=program, status=1)
    assert_one_line(result.stderr, "small/new.db: database or disk is full")
