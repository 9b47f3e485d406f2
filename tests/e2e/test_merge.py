"""merge: the views of a single run, whatever the order, or else no change at all."""

import contextlib
import itertools
import random
import resource
import shutil
import sqlite3
import subprocess

import pytest
from sharding import STUDY, Trap, contents, held_by_a_run, pieces, run_shards, single_run
from support import PROGRAM, puzzlestat, puzzlestat_json, query, write_config
from views import all_views


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("merge")


@pytest.fixture(scope="module")
def expected(home):
    views = single_run(home)
    assert all(views.values())
    return views


@pytest.fixture(scope="module")
def shards(home, expected):
    return run_shards(home / "study.yaml", 5)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "merged.db"


def merge(out, *inputs, **options):
    return puzzlestat("merge", "--db", out, *inputs, **options)


def examples(database):
    return sorted(query(database, "SELECT population, size, replicate, kind, member, value, note"
                                  " FROM example_rows JOIN sources ON id = source"))


@pytest.mark.parametrize("seed", range(3))
def test_any_order_gives_a_single_run(home, shards, expected, out, seed):
    assert merge(out, *random.Random(seed).sample(shards, 5)).stderr == ""
    assert all_views(out) == expected
    assert examples(out) == examples(home / "results.db") != []


def test_repeating_changes_nothing(home, shards, expected, out):
    merge(out, *shards, shards[0])
    assert "gained 0 pieces" in merge(out, out, *shards, home / "results.db").stdout
    assert all_views(out) == expected
    assert query(out, "SELECT count(*) FROM runs") == [(6,)]
    puzzlestat("verify", home / "study.yaml", "--db", out)


def test_a_pattern_may_name_the_files_beside_a_database(home, out, tmp_path):
    puzzlestat("run", home / "study.yaml", "--shard", "1/5", "--db", tmp_path / "1.db")
    files = sorted(tmp_path.iterdir())
    assert len(files) == 3 and "Merged 1 file " in merge(out, *files).stdout


def test_one_at_a_time_or_as_a_tree(shards, expected, out, tmp_path):
    for shard in shards:
        merge(out, shard)
    assert all_views(out) == expected
    merge(tmp_path / "left.db", *shards[:3])
    merge(tmp_path / "right.db", *shards[2:])
    merge(tmp_path / "tree.db", tmp_path / "right.db", tmp_path / "left.db")
    assert all_views(tmp_path / "tree.db") == expected


def test_shards_from_other_machines(expected, out, tmp_path):
    files = []
    for index in 1, 2:
        folder = tmp_path / f"machine-{index}"
        folder.mkdir()
        files.append(folder / "shard.db")
        puzzlestat("run", write_config(folder, STUDY), "--shard", f"{index}/2", "--db", files[-1])
    assert merge(out, *files).stderr == ""
    assert all_views(out) == expected


def test_inputs_stay_as_they_are(shards, out):
    before = contents(shards[0].parent), [shard.stat().st_mtime_ns for shard in shards]
    merge(out, *shards)
    assert (contents(shards[0].parent), [shard.stat().st_mtime_ns for shard in shards]) == before
    assert list(contents(out.parent)) == [out]


def test_a_killed_shard_gives_what_it_has_and_stays_as_it_is(home, shards, out, tmp_path):
    killed = tmp_path / "killed" / "1.db"
    trap = Trap(home / "study.yaml", killed)
    with subprocess.Popen([PROGRAM, "run", home / "study.yaml", "--shard", "1/5", "--db", killed,
                           "--jobs", "1"]) as process:
        try:
            trap.wait_for_some_work()
        finally:
            process.kill()
    before = contents(killed.parent)
    assert "shard 1 of 5 is missing or unfinished" in merge(out, killed, *shards[1:]).stderr
    assert contents(killed.parent) == before
    assert pieces(out) == pieces(killed) + sum(map(pieces, shards[1:]))
    assert query(out, "SELECT status FROM runs WHERE shard = 1") == [("interrupted",)]


def test_a_hole_is_named_hidden_and_filled(home, shards, expected, out, tmp_path):
    assert "shards 1, 3-4 of 5 are missing" in merge(out, shards[1], shards[4]).stderr
    assert "shard 3 of 5 is missing" in merge(out, shards[0], shards[3], "--quiet").stderr
    partial = all_views(out)
    for view in "exact_lengths", "exact_bins", "b4_freedoms":
        assert not {"digits", "deals"} & {row[0] for row in partial[view]}
    for view in "exact_lengths", "exact_bins", "sample_lengths", "b4_solves":
        assert set(partial[view]) < set(expected[view])
    assert query(out, "SELECT * FROM sample_bins WHERE experiment = 'digits' AND exact") == []
    status = puzzlestat_json("status", home / "study.yaml", "--db", out)
    assert (status["complete"], status["missing"]) == (False, pieces(shards[2]))

    puzzlestat("run", home / "study.yaml", "--db", out, "--reports", tmp_path)
    assert all_views(out) == expected


def cut_into_shards(whole):
    """A file for each replicate, as --shard I/1000 would write, at a tenth of the cost."""
    mould = shutil.copy(whole, whole.with_name("mould.db"))
    with contextlib.closing(sqlite3.connect(mould)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        connection.execute("ATTACH ? AS whole", [str(whole)])
        for index in range(1, 1001):
            for table in "replicates", "pieces", "measure_totals":
                connection.execute(f"DELETE FROM main.{table}")
                connection.execute(f"INSERT INTO main.{table} SELECT * FROM whole.{table}"
                                   " WHERE replicate = ?", [index])
            connection.execute("UPDATE main.run_log SET token = ?, shard = ?, shards = 1000",
                               [index, index])
            connection.commit()
            yield shutil.copy(mould, whole.with_name(f"{index}.db"))


def test_a_thousand_shards_with_few_descriptors(out, tmp_path):
    config = write_config(tmp_path, """
        experiments: {many: {game: diffy, exact: false, sample: {sizes: 1, replicates: 1000}}}""")
    puzzlestat("run", config, "--no-report")
    files = list(cut_into_shards(tmp_path / "results.db"))
    puzzlestat("report", config)
    expected = all_views(tmp_path / "results.db")
    few = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16))}
    assert "shard 777 of 1000 is" in merge(out, *files[:776], *files[777:], **few).stderr
    assert merge(out, files[776]).stderr == ""
    assert all_views(out) == expected


FIRST_DEAL = ("WHERE a = (SELECT min(a) FROM member_rows WHERE b IS NULL) AND b IS NULL"
              " AND replicate = 0")
UNLISTED = "(SELECT id FROM sources WHERE population LIKE '%size=3%')"


@pytest.mark.parametrize("tampering, cause", [
    (f"UPDATE member_rows SET value = value + 1 {FIRST_DEAL}", "conflict"),
    (f"UPDATE member_rows SET note = 'LRUD' {FIRST_DEAL}", "conflict"),
    ("UPDATE member_rows SET value = 9 WHERE value = 4 AND b NOT NULL", "conflict"),
    (f"UPDATE pieces SET tally = tally || ' 0:30:1' WHERE source = {UNLISTED}", "conflict"),
    (f"UPDATE sources SET parts = parts + 1 WHERE id = {UNLISTED}", "cuts"),
    (f"DELETE FROM member_rows {FIRST_DEAL}", "damaged"),
])
def test_a_conflict_changes_nothing(shards, out, tmp_path, tampering, cause):
    liar = shutil.copy(shards[0], tmp_path / "liar.db")
    query(liar, tampering)
    for inputs in (shards[0], liar), (liar, shards[0]):
        assert cause in merge(out, *inputs, status=1).stderr
        assert not out.exists()
    merge(out, shards[0])
    before = contents(tmp_path)
    message = merge(out, *shards[1:], liar, status=1).stderr
    assert cause in message and "liar.db" in message and message.count("\n") == 1
    assert contents(tmp_path) == before


def test_unknowns_give_way_to_answers(tmp_path):
    text = "experiments: {deals: {game: b4, deals: 1-300, max_states: %d, sample: {sizes: 50}}}"
    config = tmp_path / "study.yaml"
    files = []
    for cap in 20, 200, 1000000:
        files.append(tmp_path / f"{cap}.db")
        puzzlestat("run", write_config(tmp_path, text % cap), "--db", files[-1])
    unknowns = [query(file, "SELECT count(*) FROM b4_solves WHERE outcome = 'unknown'")[0][0]
                for file in files]
    assert unknowns[0] > unknowns[1] > unknowns[2] == 0
    for number, order in enumerate(itertools.permutations(files)):
        out = tmp_path / f"order-{number}.db"
        merge(out, *order)
        assert all_views(out) == all_views(files[2])
        assert examples(out) == examples(files[2])
    puzzlestat("verify", config, "--db", out)


def test_added_replicates(out, tmp_path):
    expected = single_run(tmp_path, STUDY, "--add-replicates", 4)
    files = run_shards(tmp_path / "study.yaml", 3)
    merge(out, *files)
    run_shards(tmp_path / "study.yaml", 3, "--add-replicates", 4)
    assert "shard 2 of 3 is missing" in merge(out, files[0], files[2]).stderr
    merge(out, files[1])
    assert all_views(out) == expected


def test_counts_above_64_bits(out, tmp_path):
    expected = single_run(tmp_path, "experiments: {wide: {game: diffy, max: 99999}}")
    merge(out, *run_shards(tmp_path / "study.yaml", 3))
    assert all_views(out) == expected
    counts = [int(count) for count, in query(out, "SELECT count FROM exact_lengths")]
    assert sum(counts) == 10**20 and max(counts) > 2**64


def test_bad_inputs_change_nothing(shards, out, tmp_path):
    (tmp_path / "text.db").write_text("not a database, though long enough to be one\n" * 99)
    (tmp_path / "cut.db").write_bytes(shards[1].read_bytes()[:20000])
    query(tmp_path / "foreign.db", "CREATE TABLE other (x)")
    before = contents(tmp_path)
    for name in "absent.db", "text.db", "cut.db", "foreign.db":
        result = merge(out, shards[0], tmp_path / name, status=None)
        assert result.returncode in (1, 2) and name in result.stderr
        assert contents(tmp_path) == before


def test_an_empty_file_holds_nothing(shards, out, tmp_path):
    (tmp_path / "empty.db").touch()
    assert "shard 5 of 5" in merge(out, *shards[:4], tmp_path / "empty.db").stderr


def test_a_shard_that_is_still_running(shards, out):
    with held_by_a_run(shards[1]):
        assert "busy" in merge(out, *shards, status=75).stderr
    assert not out.exists()
