"""What a user adds to a database is safe from upgrades, and from every other command."""

import re
import shutil

import pytest

from faulty import STUDY, assert_one_line, files_in
from formats import MIGRATIONS, OLDER_FORMATS, format_of, restore, script
from support import puzzlestat, query, write_config


def names(database, kind):
    return [name for (name,) in query(
        database, "SELECT name FROM sqlite_schema WHERE type = ? AND name NOT GLOB 'sqlite_*'",
        kind)]


def key_of(database, table):
    return ", ".join(name for (name,) in query(
        database, "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table))


def add_notes(database, tables, action):
    """A table of the user's for each of ours, with a row that refers to each of our rows."""
    for table in tables:
        if key := key_of(database, table):
            script(database, f"""
                CREATE TABLE my_{table} ({key}, FOREIGN KEY ({key}) REFERENCES {table} {action});
                INSERT INTO my_{table} SELECT {key} FROM {table}""")


def users_rows(database):
    return {table: query(database, f"SELECT * FROM {table}")
            for table in names(database, "table") if table.startswith("my_")}


def users_sql(database):
    return dict(query(database, "SELECT name, sql FROM sqlite_schema WHERE name GLOB 'my_*'"))


@pytest.fixture(params=OLDER_FORMATS, ids=lambda dump: dump.stem)
def database(request, tmp_path):
    return restore(request.param, tmp_path / "old")


@pytest.fixture
def config(database):
    return database.parent / "study.yaml"


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    puzzlestat("run", write_config(folder, "experiments: {d: {game: diffy, max: 1}}"))
    return folder / "results.db"


@pytest.mark.parametrize("action", ["ON DELETE CASCADE", ""])
def test_objects_on_every_table_are_carried_over_or_named(database, config, fresh, action):
    tables = [table for table in names(database, "table") if table != "my_notes"]
    views = names(database, "view")
    add_notes(database, tables, action)
    for table in tables:
        column = query(database, "SELECT name FROM pragma_table_info(?)", table)[0][0]
        script(database, f"""
            CREATE INDEX my_index_{table} ON {table} ({column}); CREATE VIEW my_view_{table} AS
                -- a comment
                SELECT {column} FROM {table};
            CREATE TRIGGER my_trigger_{table} AFTER INSERT ON {table} BEGIN SELECT 1; END""")
    for view in views:
        script(database, f"""
            CREATE VIEW my_view_{view} AS SELECT * FROM {view};
            CREATE TRIGGER my_trigger_{view} INSTEAD OF DELETE ON {view} BEGIN SELECT 1; END""")
    rows, before = users_rows(database), users_sql(database)

    told = puzzlestat("run", config, "--quiet").stderr
    assert users_rows(database) == rows
    gone = set(tables + views) - set(names(fresh, "table") + names(fresh, "view"))
    after = users_sql(database)
    noted = {sql for (sql,) in query(database, "SELECT sql FROM upgrade_notes")}
    for name, sql in before.items():
        is_orphan = re.sub(r"^my_(index_|view_|trigger_)?", "", name) in gone
        is_dropped = is_orphan and name.startswith(("my_index_", "my_trigger_"))
        assert after.get(name) == (None if is_dropped else sql)
        assert (f'"{name}"' in told, sql in noted) == (is_orphan, is_orphan)
        assert not is_orphan or sql.replace("\n", "\n    ") in told
    puzzlestat("verify", config, "--all")
    assert puzzlestat("run", config, "--quiet").stderr == ""


def test_no_trigger_fires_on_our_copying(database, config):
    script(database, "CREATE TABLE my_log (what)")
    for table in set(names(database, "table")) - {"my_log", "seal"}:
        for event in "INSERT", "UPDATE", "DELETE":
            script(database, f"""CREATE TRIGGER my_{event}_{table} AFTER {event} ON {table}
                                 BEGIN INSERT INTO my_log VALUES ('{event} {table}'); END""")
    puzzlestat("prune", config, "--forget", "unknown.yaml", status=2)  # fails after the upgrade
    assert format_of(database) == len(MIGRATIONS)
    assert query(database, "SELECT * FROM my_log") == []
    puzzlestat("run", config)
    assert ("INSERT run_log",) in query(database, "SELECT * FROM my_log")


def test_a_trigger_that_reads_a_table_that_is_gone_blocks_no_run(tmp_path):
    database = restore(OLDER_FORMATS[0], tmp_path / "old")
    config = database.with_name("study.yaml")
    script(database, """
        CREATE TRIGGER my_broken AFTER UPDATE OF status ON run_log BEGIN SELECT * FROM totals; END;
        CREATE TRIGGER my_sound AFTER UPDATE ON run_log BEGIN DELETE FROM my_notes; END;
        CREATE TRIGGER my_own AFTER INSERT ON my_notes BEGIN SELECT my_function(); END""")
    assert "my_broken" in puzzlestat("prune", config, "--dry-run").stderr
    assert puzzlestat("status", config).stderr == ""
    told = puzzlestat("run", config).stderr
    assert 'your trigger "my_broken" is dropped (no such table: main.totals)' in told
    assert names(database, "trigger")[-2:] == ["my_sound", "my_own"]


def assert_refused(database, config, *words):
    """Whatever only reads still works."""
    before = files_in(database.parent)
    for command in ["run"], ["prune", "--dry-run"]:
        said = puzzlestat(*command, config, status=2).stderr
        for word in f"cannot upgrade {database} to format {len(MIGRATIONS)}", *words:
            assert_one_line(said, word)
    puzzlestat("status", config)
    assert database.read_bytes() == before[database.name]


def test_a_column_on_any_table_is_kept_or_the_upgrade_is_refused(database, config):
    tables = set(names(database, "table")) - {"my_notes"}
    for table in tables:
        script(database, f"ALTER TABLE {table} ADD mine TEXT; UPDATE {table} SET mine = 'kept'")
    counts = {table: query(database, f"SELECT count(mine) FROM {table}") for table in tables}
    if format_of(database) == 1:
        assert_refused(database, config, 'your column "mine"')
    while remedy := re.search(r"ALTER TABLE (\w+) DROP COLUMN .*", puzzlestat(
            "prune", config, "--forget", "unknown.yaml", status=2).stderr):
        script(database, remedy[0])
        del counts[remedy[1]]
    assert format_of(database) == len(MIGRATIONS) and "run_log" in counts
    for table, count in counts.items():
        assert query(database, f"SELECT count(mine) FROM {table}") == count


@pytest.mark.parametrize("sql, words", [
    ("CREATE TABLE Own_Tables (x)", ['table "Own_Tables"', "rename it"]),
    ("CREATE VIEW upgrade_notes AS SELECT 1", ['view "upgrade_notes"', "another name"]),
    ("DROP VIEW runs; CREATE INDEX runs ON my_notes (note)", ['index "runs"', "another name"]),
    ("DROP VIEW shown_schemes; CREATE VIEW shown_schemes AS SELECT 1", ['view "shown_schemes"'])])
def test_a_name_that_we_need_is_refused_with_the_remedy(database, config, sql, words):
    script(database, sql)
    assert_refused(database, config, *words)
    puzzlestat("verify", config)


@pytest.mark.parametrize("kind", ["TABLE", "VIEW"])
def test_every_view_for_users_gives_way_to_theirs(database, config, fresh, kind):
    taken = [view for view in names(fresh, "view") if not view.startswith("shown_")]
    for name in taken:
        script(database, f"DROP VIEW IF EXISTS {name}; CREATE {kind} {name} AS SELECT 'mine' AS x;"
                         f"CREATE VIEW my_{name} AS SELECT * FROM {name}")
    told = puzzlestat("run", config).stderr
    puzzlestat("verify", config, "--all")
    for name in taken:
        assert query(database, f"SELECT * FROM my_{name}") == [("mine",)]
        assert f"our view {name} is left out" in told


def test_no_view_reads_one_that_may_give_way(fresh):
    views = dict(query(fresh, "SELECT name, sql FROM sqlite_schema WHERE type = 'view'"))
    read = {name for sql in views.values() for name in re.findall(r"(?:FROM|JOIN|IN) (\w+)", sql)}
    assert {name.split("_")[0] for name in read & set(views)} == {"shown"}


def test_views_and_indexes_that_were_dropped_come_back(database, config, fresh):
    for kind in "view", "index":
        script(database, "".join(f"DROP {kind} {name};" for name in names(database, kind)))
    assert puzzlestat("run", config, "--quiet").stderr == ""
    for kind in "view", "index":
        assert sorted(names(database, kind)) == sorted(names(fresh, kind))


def test_a_table_of_ours_that_was_dropped_is_named(database, config):
    script(database, "DROP TABLE derived_schemes; DROP TABLE definitions")
    assert_one_line(puzzlestat("run", config, status=1).stderr, "cannot be upgraded to format")


def our_rows(database):
    return {table: query(database, f"SELECT count(*) FROM {table}")
            for (table,) in query(database, "SELECT name FROM own_tables")}


@pytest.mark.parametrize("action", ["ON DELETE CASCADE", "ON DELETE SET NULL", ""])
def test_no_command_reaches_through_a_users_foreign_key(tmp_path, action):
    """Our own tables end up as they do in a file that has no such keys."""
    plain, keyed = tmp_path / "plain", tmp_path / "keyed"
    plain.mkdir()
    puzzlestat("run", write_config(plain, STUDY.replace("size: 4", "size: 4, max_states: 10")))
    shutil.copytree(plain, keyed)
    add_notes(keyed / "results.db", our_rows(plain / "results.db"), action)
    rows = users_rows(keyed / "results.db")
    assert rows["my_member_rows"] and rows["my_definitions"] and rows["my_derived_schemes"]
    smaller = STUDY.replace("max: 4", "max: 3").replace("replicates: 3", "replicates: 2")
    for text, *command in [(STUDY, "run"), (STUDY, "report"), (smaller, "run"),
                           (smaller, "prune", "--dry-run"), (smaller, "prune"),
                           (smaller, "verify", "--all")]:
        for folder in plain, keyed:
            puzzlestat(*command, write_config(folder, text))
        assert users_rows(keyed / "results.db") == rows
        assert our_rows(keyed / "results.db") == our_rows(plain / "results.db")


def test_our_foreign_keys_only_cascade(fresh):
    """Any other action would need a trigger of its own beside a user's foreign keys."""
    assert set(query(fresh, "SELECT on_update, on_delete FROM own_tables,"
                            " pragma_foreign_key_list(name)")) == {
        ("NO ACTION", "CASCADE"), ("NO ACTION", "NO ACTION")}


def test_a_column_on_any_table_stops_no_command(tmp_path):
    study = STUDY + ("  rated: {game: b4, size: 3, deals: 1-20, measures: [luck],"
                     " matrix: {motion: [slide, step]}}\n"
                     "  grows: {game: diffy, bins: [0-4, 5+], sample: {until: {tolerance: 0.1}}}\n")
    config = write_config(tmp_path, "experiments: {d: {game: diffy, max: 1}}")
    database = tmp_path / "results.db"
    puzzlestat("run", config)
    script(database, "".join(f"ALTER TABLE {table} ADD x INT;" for table in our_rows(database)))
    puzzlestat("run", write_config(tmp_path, study))
    puzzlestat("run", config, "--db", tmp_path / "other.db", "--add-replicates", 1)
    puzzlestat("merge", "--db", database, tmp_path / "other.db")
    for command in "report", "prune", "verify":
        puzzlestat(command, config)
