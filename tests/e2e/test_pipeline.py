"""The default config, from YAML to views."""

import os
import pty
import subprocess

import pytest

from support import PROGRAM, ROOT, puzzlestat, query, write_config
from views import all_views

DEFAULT = ROOT / "config/default.yaml"

CONTRACT = {
    "runs": "id, started_at, finished_at, status, version, config",
    "diffy_lengths": "experiment, a, b, c, d, length",
    "exact_lengths": "experiment, outcome, length, count",
    "exact_bins": "experiment, scheme, bin, count, probability",
    "sample_lengths": "experiment, size, replicate, outcome, length, count",
    "sample_bins": "experiment, scheme, size, replicate, bin, count, estimate, exact, ci_low,"
                   " ci_high, covered",
    "convergence": "experiment, scheme, size, replicates, mean_max_error, coverage, share_within,"
                   " chance_within",
    "b4_solves": "experiment, deal, board, outcome, length, moves, freedom",
}


def run_default(folder, *flags, **options):
    return puzzlestat("run", DEFAULT, "--db", folder / "results.db", "--reports", folder, *flags,
                      **options)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("default")
    run_default(folder)
    return folder / "results.db"


@pytest.mark.parametrize("view", CONTRACT)
def test_view_answers_in_stock_sqlite3(database, view):
    filled = " AND ".join(f"{column} IS NOT NULL" for column in CONTRACT[view].split(", "))
    sql = f"SELECT count(*) FROM {view} WHERE {filled}"
    assert int(subprocess.check_output(["sqlite3", database, sql])) > 0


def test_exact_bins_are_the_assignments(database):
    sql = "SELECT bin, count FROM exact_bins WHERE experiment = 'digits' AND scheme = ?"
    assert query(database, sql + " ORDER BY position", "original") == [
        ("0-5", 8192), ("6-10", 1808), ("11-15", 0), ("16-20", 0), ("+20", 0)]
    assert query(database, sql + " ORDER BY position", "revised") == [
        ("0-3", 1320), ("4", 5720), ("5", 1152), ("6", 1440), ("7+", 368)]


def test_every_diffy_is_stored_with_its_length(database):
    rows = query(database, "SELECT a, b, c, d, length FROM diffy_lengths")
    assert len({row[:4] for row in rows}) == len(rows) == 10_000
    for *ring, length in rows:
        turns = 0
        while any(ring):
            ring = [abs(ring[i] - ring[(i + 1) % 4]) for i in range(4)]
            turns += 1
        assert turns == length


def test_first_deals_are_as_the_author_found(database):
    sql = "SELECT deal, board, outcome, length, freedom FROM b4_solves WHERE experiment = ?"
    deals = {row[0]: row[1:] for row in query(database, sql, "first-deals")}
    assert sorted(deals) == list(range(1, 257))
    assert deals[66] == ("BBRCR/RCRCY/CYYBY/CYBYY/CRBBB", "solved", 11, "both")
    assert deals.pop(230) == ("RRRCC/RRYYY/CCYYB/BCBBB/BCRYB", "unsolvable", None, "vertical")
    assert {deal[1] for deal in deals.values()} == {"solved"}
    assert query(database, "SELECT * FROM b4_solves WHERE length(moves) IS NOT length") == []


def test_every_sample_has_its_size_and_most_intervals_cover(database):
    samples = query(database, "SELECT size, sum(count) FROM sample_lengths"
                              " WHERE experiment = 'digits' GROUP BY size, replicate")
    assert len(samples) == 9 * 200
    assert all(size == drawn for size, drawn in samples)
    [(coverage,)] = query(database, "SELECT avg(covered) FROM sample_bins WHERE exact > 0")
    assert 0.95 < coverage < 0.97


def test_answers_give_the_safe_sizes(database):
    assert query(database, "SELECT scheme, safe, is_exact, drawn, large_enough FROM answers"
                           " WHERE experiment = 'digits' ORDER BY scheme") == [
        ("original", 5745, 1, 100_000, 1), ("revised", 10_042, 1, 100_000, 1)]


def test_second_run_computes_nothing_and_changes_nothing(database):
    before = all_views(database)
    assert "Nothing to compute" in run_default(database.parent).stdout
    assert all_views(database) == before
    assert query(database, "SELECT DISTINCT status, config FROM runs") == [
        ("done", DEFAULT.read_text())]


def test_results_depend_on_neither_threads_nor_vector_paths(database, tmp_path):
    run_default(tmp_path, "--jobs", 5, env={**os.environ, "PUZZLESTAT_SIMD": "off"})
    assert all_views(tmp_path / "results.db") == all_views(database)


def test_counts_beyond_64_bits_stay_exact(tmp_path):
    config = write_config(tmp_path, "experiments: {huge: {game: diffy, max: 1e9, bins: revised}}")
    puzzlestat("run", config)
    for view in ("exact_lengths", "exact_bins"):
        rows = query(tmp_path / "results.db", f"SELECT count FROM {view}")
        counts = [int(count) for (count,) in rows]
        assert sum(counts) == (10**9 + 1) ** 4
        assert str(max(counts)) in (tmp_path / f"reports/study/{view}.csv").read_text()


def test_progress_bar_shows_on_a_terminal_only(tmp_path):
    config = write_config(tmp_path, "experiments: {deals: {game: b4, deals: 1-500}}")
    assert puzzlestat("run", config, "--db", tmp_path / "piped.db").stderr == ""
    ours, theirs = pty.openpty()
    subprocess.run([PROGRAM, "run", config], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)
    assert b"\r[" in os.read(ours, 4096)
    os.close(ours)


def test_check_estimates_and_writes_nothing(tmp_path):
    config = write_config(tmp_path, "experiments: {all: {game: b4, size: 4, boards: all}}")
    output = puzzlestat("check", config).stdout
    assert "Plays all 4,294,967,296 boards" in output and "Estimate in all: " in output
    assert list(tmp_path.iterdir()) == [config]


def test_plain_programs_of_the_benchmark_agree(database):
    def plain(*command):
        output = subprocess.check_output([PROGRAM.parent / "bench" / command[0], *command[1:]])
        return [tuple(map(int, line.split(b","))) for line in output.split()]

    assert plain("b4_plain", "5", "1", "256") == query(
        database, "SELECT deal, coalesce(length, -1) FROM b4_solves"
                  " WHERE experiment = 'first-deals' ORDER BY deal")
    assert plain("diffy_plain", "exact", "9") == query(
        database, "SELECT length, count FROM exact_lengths WHERE experiment = 'digits' ORDER BY 1")
