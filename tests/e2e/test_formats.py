"""A database of every released format opens whole."""

import contextlib
import os
import shutil
import signal
import sqlite3

import pytest

from faulty import assert_one_line, environment, faulty, files_in
from formats import FORMATS, MIGRATIONS, OLDER_FORMATS, format_of, restore, script
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config
from users import open_folder, with_small_disk
from views import VIEWS, all_views

# Only these are read through a copy.
OLDER = pytest.mark.parametrize("database", OLDER_FORMATS, indirect=True,
                                ids=lambda dump: dump.stem)
SCHEMA = "SELECT sql FROM sqlite_schema WHERE tbl_name <> 'my_notes' ORDER BY 1"
RUNS = "SELECT id, started_at, status, version, config FROM runs ORDER BY id"


def queries_of_its_time(database):
    """Names each column, as a later release may add some."""
    for name in [*VIEWS, "my_notes"]:
        columns = query(database, "SELECT name FROM pragma_table_info(?)", name)
        if columns:
            listed = ", ".join(column for (column,) in columns)
            yield f"SELECT {listed} FROM {name} ORDER BY {listed}"


@pytest.fixture(params=FORMATS, ids=lambda dump: dump.stem)
def database(request, tmp_path):
    return restore(request.param, tmp_path / "old")


@pytest.fixture
def config(database):
    return database.parent / "study.yaml"


def test_it_upgrades_with_nothing_lost_or_played_again(database, config):
    before = {sql: query(database, sql) for sql in queries_of_its_time(database)}
    assert len(before) >= 11 and all(before.values())
    runs = query(database, RUNS)
    assert "Nothing to compute" in puzzlestat("run", config, "--no-report").stdout
    assert format_of(database) == len(MIGRATIONS)
    assert {sql: query(database, sql) for sql in before} == before
    assert query(database, RUNS)[:-1] == runs
    puzzlestat("verify", config, "--all")  # so the same seeds still draw the same members


def test_what_only_reads_leaves_it_byte_for_byte(database, config, tmp_path):
    before = files_in(database.parent)
    assert puzzlestat_json("status", config)["complete"]
    puzzlestat("verify", config, "--all")
    assert "Nothing to compute" in puzzlestat("run", config, "--dry-run").stdout
    assert "Would drop 0 censuses" in puzzlestat("prune", config, "--dry-run").stdout
    assert "Nothing to submit" in puzzlestat("submit", config, "--shards", 2, "--dry-run").stdout
    puzzlestat("merge", "--db", tmp_path / "merged.db", database)
    assert files_in(database.parent) == before

    puzzlestat("report", config, "--reports", tmp_path / "before")
    puzzlestat("run", config, "--reports", tmp_path / "after")
    assert files_in(tmp_path / "before") == files_in(tmp_path / "after")
    assert all_views(tmp_path / "merged.db") == all_views(database)


def readers(config, out):
    return [["status", config], ["verify", config], ["run", config, "--dry-run"],
            ["prune", config, "--dry-run"],
            ["merge", "--db", out / "merged.db", config.with_name("results.db")]]


def test_a_report_upgrades_it(database, config, tmp_path):
    fresh = shutil.copytree(database.parent, tmp_path / "fresh") / database.name
    puzzlestat("run", fresh.with_name(config.name))
    puzzlestat("report", config)
    assert format_of(database) == len(MIGRATIONS)
    for view in "answers", "sample_fit", "convergence":
        assert all_views(database)[view] == all_views(fresh)[view] != []


def test_it_is_read_in_a_read_only_folder(database, config):
    user = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
    with open_folder() as root:
        copy = shutil.copytree(database.parent, root / "copy")
        for path in [copy, *copy.iterdir()]:
            path.chmod(0o555)
        report = ["report", copy / config.name, "--reports", root / "out"]
        for command in report, *readers(copy / config.name, root / "out"):
            puzzlestat(*command, program=root / "puzzlestat", **user)
        assert sorted(os.listdir(copy)) == sorted(os.listdir(database.parent))
        assert files_in(copy) == files_in(database.parent)


@OLDER
def test_a_full_temporary_folder_is_named(database, config, tmp_path):
    query(database, "CREATE TABLE ballast AS SELECT zeroblob(6000000)")
    before = files_in(database.parent)
    small = tmp_path / "small"
    small.mkdir()
    program, *prefix = with_small_disk(small, 64)
    for command in readers(config, tmp_path / "out"):
        result = puzzlestat(*prefix, PROGRAM, *command, program=program, status=1,
                            env=environment(None, SQLITE_TMPDIR=small))
        assert_one_line(result.stderr, f"the temporary folder {small} has no room")
    assert files_in(database.parent) == before


@OLDER
def test_a_stop_while_it_is_copied_leaves_nothing_behind(database, config, tmp_path):
    query(database, "CREATE TABLE ballast AS SELECT zeroblob(20000000)")
    before = files_in(tmp_path)
    for fault, status in ("term:1", 75), ("kill:100", -signal.SIGKILL):
        result = faulty(fault, "run", config, "--dry-run", status=status,
                        variables={"SQLITE_TMPDIR": tmp_path})
        assert status < 0 or "stopped while working on" in result.stderr
        assert files_in(tmp_path) == before


def test_an_upgraded_file_has_the_schema_of_a_new_one(database, config, tmp_path):
    puzzlestat("run", config, "--no-report")
    puzzlestat("run", write_config(tmp_path, "experiments: {d: {game: diffy, max: 1}}"))
    assert query(database, SCHEMA) == query(tmp_path / "results.db", SCHEMA)


def test_every_view_can_be_read_after_the_upgrade(database, config):
    """Run on the oldest SQLite, this finds a view that uses something newer."""
    puzzlestat("run", config)
    views = [name for (name,) in query(database, "SELECT name FROM sqlite_schema"
                                                 " WHERE type = 'view'")]
    filled = {view for view in views if query(database, f"SELECT * FROM {view}")}
    assert filled >= {"runs", "members", "examples", "answers"}


def test_no_released_migration_was_edited(database, tmp_path):
    released = "".join(path.read_text() for path in MIGRATIONS[:format_of(database)])
    with contextlib.closing(sqlite3.connect(tmp_path / "empty.db")) as connection:
        connection.create_function("checksum", -1, lambda *values: 0)
        connection.executescript(released)
    assert query(tmp_path / "empty.db", SCHEMA) == query(database, SCHEMA)


def test_a_users_broken_view_blocks_no_upgrade(database, config):
    script(database, "CREATE VIEW broken AS SELECT my_function(x) FROM gone;"
                     "CREATE VIEW hardest AS SELECT max(length) FROM b4_solves")
    hardest = query(database, "SELECT * FROM hardest")
    puzzlestat("run", config)
    puzzlestat("verify", config)
    assert query(database, "SELECT * FROM hardest") == hardest


def test_an_upgrade_hides_no_tampering(tmp_path):
    """Old derived rows followed other rules, so they are named as unchecked, and then replaced."""
    database = script(tmp_path / "results.db", FORMATS[0].read_text())
    config = write_config(tmp_path, query(database, RUNS)[-1][-1])
    query(database, "UPDATE derived_answers SET safe = 7")
    assert "were not checked" in puzzlestat("verify", config).stdout
    puzzlestat("run", config)
    assert "were not checked" not in puzzlestat("verify", config).stdout
    assert query(database, "SELECT * FROM answers WHERE safe = 7") == []

    database = script(tmp_path / "other.db", FORMATS[0].read_text())
    query(database, "UPDATE specimens SET score = score + 1")
    puzzlestat("run", config, "--no-report", "--db", database)
    assert_one_line(puzzlestat("verify", config, "--db", database, status=1).stderr, "was changed")
