"""A population takes over members that another has stored, and shows just what it would alone."""

import pytest

from support import puzzlestat, query, write_config
from views import all_views


def run(folder, settings, *flags):
    folder.mkdir(exist_ok=True)
    config = write_config(folder, f"experiments:\n  e: {{game: b4, size: 6, {settings}}}")
    puzzlestat("run", config, "--no-report", *flags)
    return folder / "results.db"


def length_of(database, deal):
    return query(database, "SELECT length FROM b4_solves WHERE deal = ?", deal)[0][0]


@pytest.mark.parametrize("before, after", [
    ("deals: 1-100", "deals: 50-130"),
    ("deals: 1-100", "deals: [7, 3, 90-110]"),
    ("deals: 1-100", "deals: 1-110, max_states: 300"),
    ("deals: 1-100, max_states: 300", "deals: 1-110"),
    ("deals: 1-100, max_states: 300", "deals: 1-100"),
    ("deals: 1-100", "deals: 1-110, colours: RYBC"),
    ("deals: 1-9, max_states: 3000", "deals: 1-10, max_states: 3000, motion: step"),
    ("deals: 1-9, measures: [circling]", "deals: 1-10, measures: [solutions, circling]"),
])
def test_what_was_played_before_changes_nothing(tmp_path, before, after):
    run(tmp_path / "used", before)
    assert all_views(run(tmp_path / "used", after)) == all_views(run(tmp_path / "new", after))


def test_a_merged_source_keeps_its_highest_cap(tmp_path):
    run(tmp_path, "deals: 1-200", "--shard", "1/2", "--db", tmp_path / "shard.db")
    database = run(tmp_path, "deals: 1-200, max_states: 300")
    puzzlestat("merge", "--db", database, tmp_path / "shard.db")
    wider = "deals: 1-210, max_states: 300"
    assert all_views(run(tmp_path, wider)) == all_views(run(tmp_path / "new", wider))


@pytest.mark.parametrize("merged", [False, True])
def test_stored_members_are_not_played_again_unless_their_moves_fail(tmp_path, merged):
    database = tmp_path / "results.db"
    run(tmp_path, "deals: 1-100", "--db", tmp_path / "shard.db" if merged else database)
    if merged:
        puzzlestat("merge", "--db", database, tmp_path / "shard.db")
    second = length_of(database, 2)
    assert length_of(database, 1) > 0
    query(database, "UPDATE member_rows SET value = -1, note = NULL WHERE a = 1")
    query(database, "UPDATE member_rows SET value = 1, note = 'L' WHERE a = 2")
    run(tmp_path, "deals: 1-110")
    assert (length_of(database, 1), length_of(database, 2)) == (None, second)
