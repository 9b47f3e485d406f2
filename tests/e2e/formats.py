"""The databases that each release left behind."""

import contextlib
import sqlite3

from support import ROOT, query, write_config

FORMATS = sorted((ROOT / "tests/formats").glob("*.sql"))
MIGRATIONS = sorted((ROOT / "migrations").glob("*.sql"))
OLDER_FORMATS = FORMATS[:len(MIGRATIONS) - 1]


def script(database, sql):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + sql)
    return database


def format_of(database):
    return query(database, "PRAGMA user_version")[0][0]


def restore(dump, folder):
    """As a release leaves it: in WAL mode, with its config beside it."""
    folder.mkdir()
    database = script(folder / "results.db", dump.read_text())
    query(database, "PRAGMA journal_mode = WAL")
    write_config(folder, query(database, "SELECT config FROM runs ORDER BY id")[-1][0])
    return database
