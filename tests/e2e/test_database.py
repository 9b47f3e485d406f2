"""The database is the user's: strange files, read-only copies, their own tables, shared use."""

import contextlib
import os
import shutil
import sqlite3
import subprocess

import pytest

from faulty import STUDY, assert_one_line, files_in
from support import puzzlestat, puzzlestat_json, query, write_config
from users import needs_shell, open_folder, shell
from views import all_views

RUN = ["run", "study.yaml", "--quiet"]
PAGE = 4096


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    puzzlestat("run", write_config(folder, STUDY), "--quiet")
    return folder


@pytest.fixture(autouse=True)
def folder(finished, tmp_path, monkeypatch):
    folder = shutil.copytree(finished, tmp_path / "work")
    monkeypatch.chdir(folder)
    return folder


def script(database, sql):
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.executescript(sql)


def foreign(path):
    path.unlink()
    script(path, "CREATE TABLE runs (x); INSERT INTO runs VALUES (1)")


def foreign_in_the_middle_of_a_write(path):
    other = path.with_name("other")
    script(other, "CREATE TABLE t (x)")
    with contextlib.closing(sqlite3.connect(other)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("INSERT INTO t VALUES (zeroblob(200000))")
        for suffix in "", "-journal":
            shutil.copy(f"{other}{suffix}", f"{path}{suffix}")


def overwritten(path):
    [(page,)] = query(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'member_rows'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


STRANGE_FILES = {
    "text": (lambda path: path.write_text("my notes\n" * 100), 2, "not a puzzlestat database"),
    "one byte": (lambda path: path.write_text("\n"), 2, "not a puzzlestat database"),
    "foreign": (foreign, 2, "not a puzzlestat database"),
    "foreign with a journal": (foreign_in_the_middle_of_a_write, 2, "not a puzzlestat database"),
    "newer": (lambda path: query(path, "PRAGMA user_version = 999"), 2, "newer puzzlestat"),
    "overwritten": (overwritten, 1, "is damaged"),
    "short of pages": (lambda path: os.truncate(path, 10 * PAGE), 1, "is damaged"),
    "short of bytes": (lambda path: os.truncate(path, path.stat().st_size - 3), 1, "is damaged"),
}


@pytest.mark.parametrize("kind", STRANGE_FILES)
def test_strange_file_is_refused_untouched(folder, finished, kind):
    spoil, code, cause = STRANGE_FILES[kind]
    spoil(folder / "results.db")
    before = files_in(folder)
    for command in [*([name, "study.yaml"] for name in "run report status verify prune".split()),
                    ["merge", "--db", "results.db", finished / "results.db"],
                    ["merge", "--db", "new.db", "results.db"]]:
        assert_one_line(puzzlestat(*command, status=code).stderr, cause)
        assert files_in(folder) == before


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_what_is_no_file_is_refused(make):
    make("odd")
    for command in "run", "status":
        result = puzzlestat(command, "study.yaml", "--db", "odd", status=None, timeout=20)
        assert result.returncode in (1, 2)
        assert_one_line(result.stderr, "not a regular file", "Is a directory")


def test_any_name_will_do_for_the_file(folder):
    name = "./file:a b?mode=ro#%41 größe.db"
    puzzlestat(*RUN, "--db", name)
    assert all_views(folder / name) == all_views("results.db")


@pytest.fixture
def public(finished):
    """A read-only copy, and the options to run as someone whom that binds."""
    with open_folder() as root:
        copy = shutil.copytree(finished, root / "copy")
        for path in [copy, *copy.iterdir()]:
            path.chmod(0o555)
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
        yield copy, {"cwd": copy, **user}


def test_read_only_copy(public):
    copy, options = public
    options["program"] = copy.parent / "puzzlestat"
    before = files_in(copy)
    assert puzzlestat_json("status", "study.yaml", **options)["complete"]
    puzzlestat("verify", "study.yaml", **options)
    puzzlestat(*RUN, "--dry-run", **options)
    puzzlestat("prune", "study.yaml", "--dry-run", **options)
    puzzlestat("report", "study.yaml", "--reports", "../out", **options)
    puzzlestat("merge", "--db", "../out/merged.db", "results.db", **options)
    assert_one_line(puzzlestat(*RUN, status=1, **options).stderr, "Permission denied")
    assert files_in(copy) == before
    table = "study/sample_bins.csv"
    assert (copy.parent / "out" / table).read_bytes() == before[f"reports/{table}"]

    (copy / "results.db").chmod(0o666)
    assert_one_line(puzzlestat(*RUN, status=1, **options).stderr, "its folder must be writable")


@pytest.mark.parametrize("mode", [0o555, 0o777], ids=["read-only folder", "writable folder"])
def test_read_only_copy_with_the_log_of_a_killed_run(public, mode):
    copy, options = public
    options["program"] = copy.parent / "puzzlestat"
    copy.chmod(0o755)
    (copy / "results.db").unlink()
    with contextlib.closing(sqlite3.connect("results.db")) as viewer:
        viewer.executescript("UPDATE run_log SET status = 'running'")
        for name in "results.db", "results.db-wal":
            subprocess.run(["install", "-m", "444", name, copy], check=True)
    copy.chmod(mode)
    before = files_in(copy)
    assert puzzlestat_json("status", "study.yaml", **options)["interrupted"]
    puzzlestat("report", "study.yaml", "--reports", "../out", **options)
    puzzlestat("merge", "--db", "../out/merged.db", "results.db", **options)
    assert files_in(copy) == before


@needs_shell
def test_read_only_copy_in_the_stock_shell(public):
    copy, options = public
    for name in "results.db", "file:results.db?immutable=1":
        assert shell(name, "SELECT count(*) FROM b4_solves", **options) == "200\n"


def test_users_own_objects_survive(folder):
    script("results.db", """
        CREATE TABLE notes (id INTEGER PRIMARY KEY, text, tag REFERENCES no_such_table);
        INSERT INTO notes VALUES (7, 'keep me', 1);
        CREATE INDEX notes_by_text ON notes (text);
        CREATE INDEX by_moves ON member_rows (note);
        CREATE VIEW hardest AS SELECT max(length) FROM b4_solves;
        CREATE VIRTUAL TABLE diary USING fts5(started);
        CREATE TRIGGER keep_diary AFTER INSERT ON run_log
            BEGIN INSERT INTO diary VALUES (new.started_at); END;
    """)
    schema = "SELECT type, name, sql FROM sqlite_schema ORDER BY name"
    before = query("results.db", schema), query("results.db", "SELECT * FROM hardest")
    write_config(folder, STUDY.replace("max: 4", "max: 3"))
    puzzlestat(*RUN)
    puzzlestat(*RUN, "--db", "other.db", "--add-replicates", 1)
    puzzlestat("merge", "--db", "results.db", "other.db")
    puzzlestat("prune", "study.yaml")
    puzzlestat("verify", "study.yaml")
    assert (query("results.db", schema), query("results.db", "SELECT * FROM hardest")) == before
    assert query("results.db", "SELECT * FROM notes") == [(7, "keep me", 1)]
    assert query("results.db", "SELECT count(*) FROM diary") == [(2,)]


def census_sizes(database="results.db"):
    return dict(query(database, "SELECT experiment, sum(count) FROM exact_lengths GROUP BY 1"))


def rows_of(views, experiment):
    return {view: [row[1:] for row in rows if row[0] == experiment] for view, rows in views.items()}


def test_two_configs_share_results_and_harm_nothing(folder):
    before = all_views("results.db")
    other = write_config(folder, "experiments: {same: {game: diffy, max: 4}}", "other.yaml")
    assert "Nothing to compute" in puzzlestat("run", other).stdout
    write_config(folder, "experiments: {small: {game: diffy, max: 2}}", "other.yaml")
    puzzlestat("run", other)
    puzzlestat("prune", other)
    assert census_sizes() == {"digits": 625, "deals": 200, "small": 81}
    for name in "digits", "deals":
        assert rows_of(all_views("results.db"), name) == rows_of(before, name)


def test_two_configs_with_one_name(folder):
    before = rows_of(all_views("results.db"), "digits")
    other = write_config(folder, "experiments: {digits: {game: diffy, max: 2}}", "other.yaml")
    puzzlestat("run", other)
    assert census_sizes() == {"digits": 81, "digits@study.yaml": 625, "deals": 200}
    assert rows_of(all_views("results.db"), "digits@study.yaml") == before
    assert "Nothing to compute" in puzzlestat("run", "study.yaml").stdout
    assert census_sizes() == {"digits": 625, "digits@other.yaml": 81, "deals": 200}
    assert rows_of(all_views("results.db"), "digits") == before


def test_settling_unknowns_updates_the_other_config_too(folder):
    study = "experiments: {%s: {game: b4, size: 4, deals: 1-99, max_states: %d}}"
    puzzlestat("run", write_config(folder, study % ("hasty", 10), "hasty.yaml"))
    puzzlestat("run", write_config(folder, study % ("patient", 100000), "patient.yaml"))
    views = all_views("results.db") | {"settings": []}
    assert rows_of(views, "hasty") == rows_of(views, "patient")


def test_replacing_rows_leaves_nothing_of_what_was_derived_from_them(folder):
    """Rows are stored with foreign keys off, so their cascades do not tidy up."""
    study = ("experiments: {e: {game: b4, size: 4, deals: 1-99, max_states: %d,"
             " sample: {sizes: [20], replicates: 3}}}")
    puzzlestat("run", write_config(folder, study % 150, "hasty.yaml"))
    derived = "SELECT * FROM convergence WHERE experiment = 'e'"
    assert query("results.db", derived)
    puzzlestat("run", write_config(folder, study % 100000, "patient.yaml"), "--no-report")
    assert query("results.db", derived) == []
    assert query("results.db", "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("moved", [["results.db"], ["study.yaml"], ["results.db", "study.yaml"]])
def test_moving_files_loses_nothing(folder, moved):
    puzzlestat(*RUN, "--add-replicates", 2)
    before = all_views("results.db")
    place = {name: folder / name for name in ["results.db", "study.yaml"]}
    (folder / "elsewhere").mkdir()
    for name in moved:
        place[name] = place[name].rename(folder / "elsewhere" / name)
    arguments = place["study.yaml"], "--db", place["results.db"]
    assert "Nothing to compute" in puzzlestat("run", *arguments).stdout
    assert all_views(place["results.db"]) == before


def test_copy_leads_its_own_life(folder, finished):
    write_config(folder, STUDY.replace("max: 4", "max: 2"))
    puzzlestat(*RUN)
    assert census_sizes() == {"digits": 81, "deals": 200}
    assert census_sizes(finished / "results.db") == {"digits": 625, "deals": 200}


@pytest.mark.parametrize("experiment", ["", "experiment = 'digits' AND"])
@pytest.mark.parametrize("view, condition, index", [
    ("b4_solves", "deal = 66", "member_rows_by_number (a=?"),
    ("b4_ratings", "deal = 66", "member_rows_by_number (a=?"),
    ("diffy_lengths", "a = 1 AND b = 2 AND c = 3 AND d = 4", "(a=? AND b=? AND c=? AND d=?"),
])
def test_look_up_uses_an_index(experiment, view, condition, index):
    plan = query("results.db",
                 f"EXPLAIN QUERY PLAN SELECT * FROM {view} WHERE {experiment} {condition}")
    assert any("USING INDEX" in step and index in step for *_, step in plan), plan


def test_stored_deals_fill_their_pages(folder):
    """Written in order, a deal takes 88 bytes."""
    sizes = []
    for deals in 1, 65536:
        write_config(folder, f"experiments: {{deals: {{game: b4, deals: 1-{deals}}}}}")
        puzzlestat(*RUN, "--no-report", "--jobs", 1, "--db", f"{deals}.db")
        sizes.append(os.path.getsize(f"{deals}.db"))
    assert sizes[1] - sizes[0] < 85 * 65536


def test_prune_drops_only_what_no_config_uses(folder):
    big = write_config(folder, "experiments: {big: {game: diffy, max: 9}}", "big.yaml")
    puzzlestat("run", big)
    write_config(folder, STUDY.replace("replicates: 3", "replicates: 1"))
    puzzlestat(*RUN)
    big.unlink()
    files, views = files_in(folder), all_views("results.db")

    said = puzzlestat("prune", "study.yaml", "--dry-run").stdout
    assert "Would drop 0 censuses and 4 samples" in said and "with --forget" in said
    assert files_in(folder) == files
    assert "Dropped 0 censuses and 4 samples" in puzzlestat("prune", "study.yaml").stdout
    assert all_views("results.db") == views

    assert_one_line(puzzlestat("prune", "study.yaml", "--forget", "typo.yaml", status=2).stderr,
                    "knows no config")
    assert "Dropped 1 census and" in puzzlestat("prune", "study.yaml", "--forget", big).stdout
    assert census_sizes() == {"digits": 625, "deals": 200}
    assert os.path.getsize("results.db") < len(files["results.db"]) / 2
    assert puzzlestat_json("status", "study.yaml")["complete"]
    puzzlestat("verify", "study.yaml", "--all")


def test_a_list_is_stored_once_however_often_it_is_edited(folder):
    def run_with(first_name):
        names = [first_name, *(f"Level number {number}" for number in range(2, 2001))]
        (folder / "levels.csv").write_text("board,name\n" + "".join(
            f"{deal},{name}\n" for deal, name in enumerate(names, 1)))
        puzzlestat("run", "list.yaml", "--db", "list.db", "--no-report")
        return os.path.getsize("list.db")
    text = "experiments: {mine: {game: b4, size: 3, boards_file: levels.csv}}\n"
    (folder / "list.yaml").write_text(text)
    sizes = [run_with(f"Edit {number}") for number in range(5)]
    [(copy,)] = query("list.db", "SELECT length(text) FROM configs")
    assert sizes[-1] - sizes[1] < copy / 4
    assert query("list.db", "SELECT config FROM runs") == [(text,)] * 5

    # Format 2 logged each version whole.
    script("list.db", """
        INSERT INTO config_texts (id, text)
        SELECT 100 + r.id, c.text || '#| ' || r.id FROM run_log AS r, configs AS c WHERE r.id < 5;
        UPDATE run_log SET config = 100 + id WHERE id < 5""")
    puzzlestat("prune", "list.yaml", "--db", "list.db")
    assert os.path.getsize("list.db") <= sizes[-1]
    assert query("list.db", "SELECT config FROM runs") == [(text,)] * 5
    puzzlestat("verify", "list.yaml", "--db", "list.db")
