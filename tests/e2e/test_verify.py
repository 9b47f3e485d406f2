"""verify finds what was tampered with, and names it."""

import contextlib
import os
import shutil
import sqlite3

import pytest

from faulty import STUDY, assert_one_line, files_in
from programs import Study
from support import puzzlestat, puzzlestat_json, query, write_config

DIFFY = "a = 1 AND b = 2 AND c = 3 AND d = 4"
SAMPLE = "source = (SELECT id FROM sources WHERE size = 100) AND replicate = 2"
DEALS = "source = (SELECT id FROM sources WHERE game = 'b4' AND size = 0)"
SHORT = "scheme = (SELECT id FROM derived_schemes WHERE name = 'short')"
SAMPLE_BIN = f"{SHORT} AND size = 100 AND replicate = 2 AND position = 1"


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    puzzlestat("run", write_config(folder, STUDY), "--quiet")
    return folder


@pytest.fixture(autouse=True)
def folder(finished, tmp_path, monkeypatch):
    for name in "study.yaml", "results.db":
        shutil.copy(finished / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def tamper(sql):
    with contextlib.closing(sqlite3.connect("results.db")) as connection:
        connection.executescript(sql)
        assert connection.total_changes > 0


def assert_found(name, *flags):
    assert_one_line(puzzlestat("verify", "study.yaml", *flags, status=1).stderr, name)


def test_sound_database_passes_and_is_left_alone(folder):
    before = files_in(folder)
    assert puzzlestat("verify", "study.yaml", "--quiet").stdout == ""
    said = puzzlestat("verify", "study.yaml", "--all").stdout
    assert "solution replayed: 827\n" in said
    assert "games played again with simpler code: 827\n" in said
    assert "only counts, played again with simpler code: 8\n" in said
    assert files_in(folder) == before


@pytest.mark.parametrize("sql, name", [
    ("UPDATE member_rows SET value = value + 1 WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET value = 999 WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET value = -3 WHERE a = 7", "'-3' is not a valid value"),
    ("UPDATE member_rows SET value = -1, note = NULL WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET note = substr(note, 2) WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET note = 'nonsense' WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET member = lower(member) || 'x' WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET facet = (facet + 1) % 4 WHERE a = 7", "deal 7:"),
    ("UPDATE member_rows SET a = 4000 WHERE a = 7", "place of deal 7"),
    ("DELETE FROM member_rows WHERE a = 7", "member 7 is missing from the census of b4"),
    ("INSERT INTO member_rows SELECT source, replicate, 5000, facet, value, member, note,"
     " a, b, c, d FROM member_rows WHERE a = 7", "201 stored members"),
    (f"UPDATE member_rows SET value = value + 1 WHERE {DIFFY}", "Diffy (1, 2, 3, 4)"),
    (f"UPDATE member_rows SET d = 0 WHERE {DIFFY}", "place of Diffy (1, 2, 3, 4)"),
    (f"UPDATE member_rows SET member = 'x' WHERE {DIFFY}", "place of Diffy (1, 2, 3, 4)"),
    (f"UPDATE measure_totals SET count = count + 1 WHERE {SAMPLE} AND value = 4",
     "replicate 2 of size"),
    (f"UPDATE measure_totals SET count = 'many' WHERE {SAMPLE} AND value = 4", "'many'"),
    (f"DELETE FROM measure_totals WHERE {DEALS}", "totals of the census of b4"),
    (f"UPDATE pieces SET tally = '0:4:100' WHERE {SAMPLE}", "replicate 2 of size 100"),
    (f"UPDATE pieces SET tally = '0:4:99' WHERE {SAMPLE}", "replicate 2 of size 100"),
    (f"UPDATE pieces SET tally = 'junk' WHERE {SAMPLE}", "'junk'"),
    (f"UPDATE pieces SET cap = 5 WHERE {DEALS} AND part = 1", "part 2 of the census: its record"),
    (f"UPDATE pieces SET part = 77 WHERE {DEALS} AND part = 1", "out of range"),
    (f"DELETE FROM pieces WHERE {DEALS} AND part = 1", "census of b4"),
    (f"UPDATE replicates SET pieces = 2 WHERE {DEALS}", "census of b4"),
    (f"DELETE FROM replicates WHERE {SAMPLE}", "lost its row of replicates"),
    ("UPDATE sources SET steps = 300 WHERE steps = 200", "300 steps, not 200"),
    ("UPDATE sources SET parts = 2 WHERE steps = 200", "piece"),
    (f"UPDATE example_rows SET value = 99 WHERE {DEALS}", "of the census of b4"),
    (f"UPDATE example_rows SET note = 'L' WHERE {DEALS}", "was changed"),
    (f"UPDATE example_rows SET member = 'x' || member WHERE {DEALS}", "example x"),
    (f"DELETE FROM example_rows WHERE {DEALS}", "lost or gained an example"),
    ("UPDATE finished_stretches SET end_replicate = end_replicate + 1", "finished replicates"),
    ("UPDATE derived_schemes SET name = 'long' WHERE name = 'short'", "bins in scheme short"),
    ("UPDATE derived_schemes SET measure = 'luck' WHERE name = 'short'", "bins in scheme short"),
    ("PRAGMA foreign_keys = ON; DELETE FROM derived_schemes WHERE name = 'short'", "scheme short"),
    (f"UPDATE derived_bins SET count = 1 WHERE {SHORT} AND label = '4'", "bins in scheme short"),
    (f"UPDATE derived_bins SET probability = 0.5 WHERE {SHORT} AND label = '4'", "the bins in"),
    (f"DELETE FROM derived_bins WHERE {SHORT} AND label = '4'", "scheme short"),
    (f"UPDATE derived_sample_bins SET count = 0 WHERE {SAMPLE_BIN}", "replicate 2 of size 100"),
    (f"DELETE FROM derived_sample_bins WHERE {SAMPLE_BIN}", "short of digits has lost"),
    (f"UPDATE derived_sample_bins SET ci_low = 0 WHERE {SAMPLE_BIN}", "intervals of replicate 2"),
    (f"UPDATE derived_fit SET p_value = NULL WHERE {SHORT} AND size = 100", "fit of replicate 1"),
    ("INSERT INTO derived_fit (scheme, size, replicate) SELECT id, 7, 7 FROM derived_schemes",
     "gained a row"),
    ("UPDATE derived_answers SET safe = safe - 1", "the answers in scheme"),
    ("DELETE FROM derived_answers", "has lost"),
    ("UPDATE derived_convergence SET coverage = coverage - 1e-9", "convergence figures of size"),
    ("UPDATE derived_sums SET sums = replace(sums, 'p-2 ', 'p-3 ')", "running sums of size"),
    ("UPDATE derived_sums SET replicates = 1", "running sums of size"),
])
def test_tampering_is_found_without_playing_a_share(sql, name):
    tamper(sql)
    assert_found(name, "--share", 0)


def test_forged_sample_is_found_by_drawing_it_again():
    tamper(f"""UPDATE pieces SET tally = '0:4:100' WHERE {SAMPLE};
               DELETE FROM measure_totals WHERE {SAMPLE} AND value <> 4;
               UPDATE measure_totals SET count = 100 WHERE {SAMPLE};
               UPDATE derived_analyses SET stamp = 0""")
    puzzlestat("verify", "study.yaml", "--share", 0)
    assert_found("replicate 2 of size 100", "--all")
    codes = [[puzzlestat("verify", "study.yaml", "--seed", seed, status=None).returncode
              for seed in range(8)] for _ in range(2)]
    assert codes[0] == codes[1] and set(codes[0]) == {0, 1}


def test_solution_that_is_not_the_shortest_is_found():
    best = puzzlestat_json("b4", "solve", 7, "--size", 4)
    moves = max((way["move"] + (way["moves"] or "") for way in best["first_moves"]), key=len)
    tamper(f"UPDATE member_rows SET note = '{moves}', value = {len(moves)} WHERE a = 7")
    assert_found(f"deal 7: played again, its length is {best['length']}: ")


def test_damage_is_found_though_the_file_is_sealed(folder):
    puzzlestat("run", "study.yaml", "--no-report")
    path = folder / "results.db"
    [(page,)] = query(path, "SELECT rootpage FROM sqlite_schema WHERE name = ?",
                      "member_rows_by_number")
    times = path.stat()
    with path.open("r+b") as file:
        file.seek(page * 4096 - 1)
        file.write(b"\x55")
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert_found("is damaged")


LISTED = """\
experiments:
  named: {game: b4, boards_file: levels.csv, sample: {sizes: 5, replicates: 2}}
  other: {game: diffy, max: 1}
"""


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listed")
    (folder / "levels.csv").write_text("board,name\nYR/B.,First\n.../.RY/B..,Second\n")
    puzzlestat("run", write_config(folder, LISTED), "--add-replicates", 1)
    return folder


@pytest.mark.parametrize("sql, name", [
    ("UPDATE definition_labels SET label = 'Third' WHERE step = 1", "labels of named in"),
    ("UPDATE definition_labels SET label = iif(step, 'First', 'Second')", "labels of named"),
    ("DELETE FROM definition_labels WHERE step = 0", "labels of named"),
    ("UPDATE definition_settings SET value = 'step' WHERE key = 'motion'", "settings of named"),
    ("DELETE FROM definition_settings WHERE key = 'max'", "settings of other"),
    ("INSERT INTO definition_settings SELECT max(id), 'x', 'y' FROM definitions", "settings of"),
    ("UPDATE definitions SET replicates = 2 WHERE name = 'named'", "count of replicates of named"),
    ("UPDATE definitions SET replicates = 9 WHERE name = 'other'", "count of replicates of other"),
    ("UPDATE additions SET added = 0", "added replicates of named"),
    ("DELETE FROM additions", "added replicates of named"),
    ("UPDATE definition_sources SET last_replicate = 2 WHERE last_replicate = 3", "results of"),
    ("DELETE FROM definition_sources WHERE last_replicate = 0", "choice of results of named"),
    ("UPDATE definitions SET population = 'x' WHERE name = 'other'", "definition of other"),
    ("UPDATE definitions SET game = 'b4'", "definition of other"),
    ("UPDATE definitions SET fingerprint = 'x' WHERE name = 'other'", "definition of other"),
    ("UPDATE definitions SET shown_as = 'x' WHERE name = 'other'", "name of other in the views"),
    ("UPDATE definitions SET name = 'x', shown_as = 'x' WHERE name = 'other'", "of experiments"),
    ("PRAGMA foreign_keys = ON; DELETE FROM definitions WHERE name = 'other'", "of experiments"),
    ("UPDATE configs SET text = replace(text, 'First', 'Third')", "stored text of")])
def test_an_edited_definition_is_found_and_a_run_stores_it_anew(folder, listed, sql, name):
    shutil.copytree(listed, folder, dirs_exist_ok=True)
    tamper(sql)
    assert_found(name, "--share", 0)
    puzzlestat("run", "study.yaml")
    puzzlestat("verify", "study.yaml")
    for check in ("SELECT DISTINCT member, name FROM members ORDER BY 1, 2",
                  "SELECT * FROM settings ORDER BY 1, 2",
                  "SELECT experiment, game, population FROM experiments ORDER BY 1"):
        assert query("results.db", check) == query(listed / "results.db", check)


@pytest.mark.parametrize("keys", ["", "list_limit: 0"])
def test_a_program_with_other_answers_is_to_get_a_new_version(tmp_path, keys):
    (tmp_path / "program").mkdir()
    study = Study(tmp_path / "program")
    study.solver("if os.path.exists('changed'): print(n, 'unsolvable'); continue").keys(keys).run()
    (study.folder / "changed").touch()
    said = study.do("verify", "--all", status=1).stderr
    assert "experiment 'p', part" in said and "of the census: " in said
    assert "give it a new version in the config" in said
