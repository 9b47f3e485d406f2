"""One database and several real user ids: a group's folder, and people who may only read."""

import contextlib
import os
import subprocess

import pytest

from faulty import STUDY, assert_one_line, files_in, started
from support import puzzlestat, puzzlestat_json, write_config
from users import SHELL_ENVIRONMENT, needs_root, needs_shell, open_folder, shell

pytestmark = [needs_root, needs_shell]

TEAM = 61000
OWNER, COLLEAGUE = ({"user": id, "group": id, "extra_groups": [TEAM], "umask": 0o022}
                    for id in (61001, 61002))
STRANGER = {"user": 61003, "group": 61003, "extra_groups": []}
GROW = ["run", "study.yaml", "--quiet", "--no-report", "--add-replicates", 1]
RUNS = "SELECT count(*) FROM runs WHERE status = 'done';"


@pytest.fixture(autouse=True)
def folder(monkeypatch):
    with open_folder() as root:
        folder = root / "team"
        folder.mkdir()
        os.chown(folder, OWNER["user"], TEAM)
        folder.chmod(0o2775)
        write_config(folder, STUDY).chmod(0o644)
        monkeypatch.chdir(folder)
        do(OWNER, *GROW)
        yield folder


def do(user, *arguments, **options):
    return puzzlestat(*arguments, program="../puzzlestat", **user, **options)


def runs_seen_by(user):
    return int(shell("results.db", RUNS, **user))


@contextlib.contextmanager
def long_transaction(user):
    """Yields a function that counts the runs in it."""
    with started("sqlite3", "results.db", stdin=subprocess.PIPE, stderr=subprocess.STDOUT,
                 env=SHELL_ENVIRONMENT, **user) as reader:
        def count(first=""):
            print(first, RUNS, file=reader.stdin, flush=True)
            return int(reader.stdout.readline())
        count("BEGIN;")
        yield count


def let_colleague_make_the_log():
    runs_seen_by(OWNER)  # the shell removes the log when it may
    runs_seen_by(COLLEAGUE)
    assert os.stat("results.db-shm").st_uid == COLLEAGUE["user"]


@pytest.mark.parametrize("user", [COLLEAGUE, STRANGER], ids=["colleague", "stranger"])
def test_a_reader_gets_the_rows_and_stops_no_run(folder, user):
    before = files_in(folder)
    assert runs_seen_by(user) == 1
    assert puzzlestat_json("status", "study.yaml", program="../puzzlestat", **user)["complete"]
    do(user, "verify", "study.yaml")
    do(user, "prune", "study.yaml", "--dry-run")
    do(user, "report", "study.yaml", "--reports", "../out")
    assert files_in(folder) == before
    do(OWNER, *GROW)
    with long_transaction(user) as count:
        do(OWNER, *GROW)
        assert (count(), count("COMMIT;")) == (2, 3)


@pytest.mark.parametrize("command", [
    ["status", "study.yaml"], ["verify", "study.yaml"], ["report", "study.yaml"],
    ["prune", "study.yaml"], ["prune", "study.yaml", "--dry-run"], [*GROW, "--dry-run"],
    ["merge", "--db", "all.db", "results.db"]], ids=lambda command: " ".join(map(str, command)))
def test_no_command_of_the_owners_shuts_readers_out(command):
    do(OWNER, *command)
    assert runs_seen_by(STRANGER) == 1


@pytest.mark.parametrize("command", [GROW, ["report", "study.yaml"], ["prune", "study.yaml"]],
                         ids=lambda command: command[0])
def test_a_log_that_a_colleague_left_is_replaced(command):
    let_colleague_make_the_log()
    do(OWNER, "status", "study.yaml")
    do(OWNER, *command)
    assert os.stat("results.db-shm").st_uid == OWNER["user"]
    do(OWNER, "verify", "study.yaml")


def test_a_colleagues_log_is_not_pulled_from_under_them():
    let_colleague_make_the_log()
    with long_transaction(COLLEAGUE) as count:
        result = do(OWNER, *GROW, "--time-limit", "0.3s", status=75)
        assert_one_line(result.stderr, "results.db-wal is another user's (61002)")
        assert "ask them to close" in result.stderr and "sqlite3 -readonly" in result.stderr
        assert count() == 1
    do(OWNER, *GROW)
    subprocess.run(["sqlite3", "-readonly", "results.db", RUNS], env=SHELL_ENVIRONMENT, check=True,
                   **OWNER)
    with long_transaction(COLLEAGUE):  # the cure holds
        do(OWNER, *GROW, "--time-limit", "20s")


def test_a_log_that_cannot_be_replaced_is_named(folder):
    os.chown(folder, 0, 0)
    folder.chmod(0o1777)
    let_colleague_make_the_log()
    assert_one_line(do(OWNER, *GROW, status=1).stderr, "results.db-wal, nor replace it")


def test_commits_in_a_colleagues_log_are_kept(folder):
    folder.chmod(0o775)  # so that new files get their maker's group
    os.chmod("results.db", 0o664)
    runs_seen_by(OWNER)
    with long_transaction(COLLEAGUE) as count:
        count("CREATE TABLE notes AS SELECT 'keep me'; COMMIT;")
    assert os.stat("results.db-wal").st_gid == COLLEAGUE["group"]
    do(OWNER, *GROW)
    assert shell("results.db", "SELECT * FROM notes", **STRANGER) == "keep me\n"


def test_a_team_that_may_write_takes_turns(folder):
    folder.chmod(0o775)
    os.chmod("results.db", 0o660)
    do(COLLEAGUE, *GROW)
    with long_transaction(OWNER):
        do(OWNER, *GROW)
        do(COLLEAGUE, *GROW)
    assert runs_seen_by(COLLEAGUE) == 4
