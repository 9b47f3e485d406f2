"""What the tests of shards, merge and submit share."""

import contextlib
import fcntl
import os
import sqlite3
import struct
import time

from faulty import holds_data
from support import puzzlestat, query, write_config
from views import all_views

# Every kind of work: listed and counted censuses and samples, of both games.
STUDY = """\
experiments:
  digits: {game: diffy, max: 4, bins: [revised], sample: {sizes: [10, 100], replicates: 7}}
  counted: {game: b4, size: 3, deals: 1-600, list_limit: 0}
  classroom: {game: diffy, max: 99, list_limit: 0, sample: {sizes: 50, replicates: 3, rng: msvc}}
  deals: {game: b4, size: 4, deals: 1-600, sample: {sizes: [20], replicates: 5}}
  boards: {game: b4, size: 2, boards: all, measures: [luck]}
  random: {game: b4, size: 5, boards: all, exact: false, sample: {sizes: [30], replicates: 2}}
statistics: {tolerance: 0.2}
"""

AWKWARD = "it's a \"study\" $HOME `id` #1; größe"
# Slurm reads % and \ in the path of a log as a pattern.
WORSE = AWKWARD + " 100%j a\\b"


def single_run(folder, text=STUDY, *flags):
    """The views of one plain run."""
    folder.mkdir(exist_ok=True)
    puzzlestat("run", write_config(folder, text), *flags)
    return all_views(folder / "results.db")


def run_shards(config, count, *flags):
    files = [config.parent / "shards" / f"{index}-of-{count}.db" for index in range(1, count + 1)]
    for index, file in enumerate(files, 1):
        puzzlestat("run", config, "--shard", f"{index}/{count}", "--db", file, *flags)
    return files


def pieces(database):
    return query(database, "SELECT count(*) FROM pieces")[0][0]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")
            if path.is_dir() or holds_data(path)}


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


@contextlib.contextmanager
def held_by_a_run(database):
    """Takes the lock that a writer holds."""
    descriptor = os.open(database, os.O_RDWR)
    try:
        lock = struct.pack("hhqqi4x", fcntl.F_WRLCK, os.SEEK_SET, 0x70000000, 1, 0)
        fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, lock)
        yield
    finally:
        os.close(descriptor)


class Trap:
    """Makes a shard hang for ever on its first Diffy piece, which comes after those of B4. So a
    test can kill it part of the way through, however fast or busy the machine is."""

    def __init__(self, config, database):
        self.database = database
        database.parent.mkdir(parents=True, exist_ok=True)
        puzzlestat("run", "/dev/stdin", "--snapshot-of", config, "--shard", "1000/1000",
                   "--db", database, input="experiments: {tiny: {game: diffy, max: 1}}")
        assert pieces(database) == 0
        query(database, """
            CREATE TRIGGER trap BEFORE INSERT ON pieces
            WHEN (SELECT game FROM sources WHERE id = NEW.source) = 'diffy' BEGIN
                SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n)
                        SELECT count(*) FROM n);
            END""")

    def wait_for_some_work(self):
        def has_some():
            with contextlib.suppress(sqlite3.OperationalError):
                return pieces(self.database) > 0
        wait_until(has_some, "the shard to store a piece")

    def remove(self):
        query(self.database, "DROP TRIGGER trap")
