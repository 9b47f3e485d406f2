"""Folders that are ready for a command to suffer a fault in, and what must hold afterwards.

Each scene's function prepares the folder and returns the command."""

import collections
import contextlib
import os
import re
import shutil
import sqlite3

from faulty import STUDY, faulty, files_in
from support import ROOT, query, write_config
from views import VIEWS

RUN = ["run", "study.yaml", "--quiet", "--jobs", 1]
MANIFEST = ".puzzlestat-files"
NOTES = {"notes.txt": b"my own file"}


def first_run(folder, variables):
    return RUN


def earlier_study(folder, variables):
    """Fewer replicates, other bins, unknowns for the study to settle, and a user's file."""
    earlier = STUDY.replace("replicates: 3", "replicates: 2").replace("4, 5+", "4+")
    write_config(folder, earlier.replace("size: 4", "size: 4, max_states: 10"))
    faulty(None, *RUN, cwd=folder, variables=variables)
    assert query(folder / "results.db", "SELECT 1 FROM exact_lengths WHERE outcome = 'unknown'")
    (folder / "reports/study/notes.txt").write_bytes(NOTES["notes.txt"])
    write_config(folder, STUDY)
    os.utime(folder / "results.db")  # so that it is checked for damage too


def later_run(folder, variables):
    earlier_study(folder, variables)
    return RUN


def growing_run(folder, variables):
    """Several rounds of `until`, on top of those of a looser goal."""
    growing = STUDY + """\
  growing: {game: diffy, exact: false, bins: [0-6, 7+],
            sample: {until: {relative: 50%, bins: 7+}}}
"""
    write_config(folder, growing.replace("50%", "90%"))
    faulty(None, *RUN, cwd=folder, variables=variables)
    write_config(folder, growing)
    return RUN


def report(folder, variables):
    earlier_study(folder, variables)
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    return ["report", "study.yaml", "--quiet"]


def merge(folder, variables):
    for shard in 1, 2, 3:
        faulty(None, *RUN, "--shard", f"{shard}/3", "--db", f"{shard}.db", cwd=folder,
               variables=variables)
    (folder / "3.db").rename(folder / "results.db")
    return ["merge", "--quiet", "--db", "results.db", "1.db", "2.db"]


def prune(folder, variables):
    write_config(folder, STUDY.replace("max: 4", "max: 5"))
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    write_config(folder, STUDY)
    faulty(None, *RUN, cwd=folder, variables=variables)
    return ["prune", "study.yaml"]


def verify(folder, variables):
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    return ["verify", "study.yaml", "--quiet", "--jobs", 1, "--seed", 1]


def old_file(folder):
    """The oldest format, as its release left it."""
    with contextlib.closing(sqlite3.connect(folder / "results.db")) as connection:
        connection.executescript((ROOT / "tests/formats/001.sql").read_text())
        connection.execute("PRAGMA journal_mode = WAL")
    write_config(folder, query(folder / "results.db", "SELECT text FROM configs")[0][0])


def upgrade(folder, variables):
    old_file(folder)
    return [*RUN, "--no-report"]


def upgrade_by_report(folder, variables):
    old_file(folder)
    return ["report", "study.yaml", "--quiet"]


def read_old_file(folder, variables):
    old_file(folder)
    return ["prune", "study.yaml", "--dry-run"]


OLD_SCENES = [upgrade, upgrade_by_report, read_old_file]


def report_in(folder):
    """Its files, without what tells one run from another."""
    files = files_in(folder / "reports/study")
    if MANIFEST in files:
        entries = re.findall(r"^\w+ (\d+) (.+)$", files.pop(MANIFEST).decode(), re.MULTILINE)
        assert entries
        for length, name in entries:
            assert len(files[name]) == int(length)
    return {name: re.sub(rb"\d{4}-\d\d-\d\d[T ][\d:]+", b"", content)
            for name, content in files.items()
            if not re.search(r"history|narrowing|^\.|^index\.html$", name)}


def assert_whole_pieces(connection):
    """Rows show a piece at a time, so they must add up to the counts of the pieces stored."""
    tallies = connection.execute("SELECT tally FROM pieces JOIN sources ON id = source"
                                 " WHERE listed")
    members = sum(int(entry.split(":")[2]) for (tally,) in tallies for entry in tally.split())
    if connection.execute("PRAGMA user_version").fetchone()[0] >= 3:
        members += connection.execute("SELECT total(rare_rows) FROM pieces").fetchone()[0]
    assert connection.execute("SELECT count(*) FROM member_rows").fetchall() == [(members,)]


def views_in(folder):
    """With the schema. Read from a copy, as reading tidies up what the next run must cope with."""
    copy = folder / "copy"
    copy.mkdir()
    for path in folder.glob("results.db*"):
        shutil.copy(path, copy)
    with contextlib.closing(sqlite3.connect(copy / "results.db")) as connection:
        def rows(sql):
            return sorted(connection.execute(sql), key=repr)
        assert rows("PRAGMA integrity_check") == [("ok",)]
        assert rows("PRAGMA foreign_key_check") == []
        schema = dict(rows("SELECT name, sql FROM sqlite_schema"))
        if "member_rows" in schema:
            assert_whole_pieces(connection)
        views = {view: rows(f"SELECT * FROM {view}") for view in VIEWS if view in schema}
        views["schema"] = schema, rows("PRAGMA user_version")
    shutil.rmtree(copy)
    return views


def assert_same_results(views, old):
    """A later format may have more columns."""
    for view in "exact_lengths", "sample_lengths", "diffy_lengths", "b4_solves", "b4_freedoms":
        width = len(old[view][0])
        assert sorted((row[:width] for row in views[view]), key=repr) == old[view]


def assert_whole(views):
    """Every census and sample that shows has all its members, and its rows match its counts."""
    members = {"digits": 625, "deals": 200}
    counts = collections.defaultdict(collections.Counter)
    for experiment, _, length, count in views.get("exact_lengths", []):
        counts[experiment][length] += count
    rows = collections.defaultdict(collections.Counter)
    for experiment, *_, length in views.get("diffy_lengths", []):
        rows[experiment][length] += 1
    for experiment, _, _, _, length, *_ in views.get("b4_solves", []):
        rows[experiment][length] += 1
    assert {name: rows[name] for name in counts} == counts
    assert all(sum(counts[name].values()) == members[name] for name in counts)

    # For each view: how many columns name a census or sample, and which one holds the count.
    layouts = {"exact_bins": (2, 3), "sample_lengths": (3, 5), "sample_bins": (4, 5)}
    for view, (key, column) in layouts.items():
        sums = collections.Counter()
        for row in views.get(view, []):
            sums[row[:key]] += row[column]
        for group, total in sums.items():
            assert total == (members[group[0]] if view == "exact_bins" else group[-2])
