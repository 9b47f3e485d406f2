"""Beyond list_limit, the members with a rare outcome still get rows."""

import shutil

import pytest

from faulty import assert_one_line
from formats import script
from programs import Study
from reports import make_report
from sharding import run_shards
from support import puzzlestat, query, write_config
from views import all_views

FAILURES = ("SELECT size, replicate, deal, board, outcome, freedom FROM b4_solves"
            " WHERE outcome <> 'solved' ORDER BY 1, 2, 3, 4")
RARE_ROW = "(source, replicate, step) = (SELECT source, replicate, step FROM member_rows LIMIT 1)"
AS_OF_VERSION_2 = "DELETE FROM member_rows; UPDATE pieces SET rare_rows = 0"


def boards(list_limit, keys="size: 5", sample="sizes: 5000, replicates: 3"):
    return (f"experiments:\n  a: {{game: b4, boards: all, exact: false, {keys},"
            f" list_limit: {list_limit}, sample: {{{sample}}}}}\n")


def run(folder, text):
    folder.mkdir(exist_ok=True)
    puzzlestat("run", write_config(folder, text), "--quiet")
    return folder / "results.db"


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    """The failures of boards(), from a study that stores every draw."""
    failures = query(run(tmp_path_factory.mktemp("listed"), boards(15000)), FAILURES)
    assert len(failures) > 10
    return failures


@pytest.fixture(scope="module")
def unlisted(tmp_path_factory):
    return run(tmp_path_factory.mktemp("unlisted"), boards(0))


@pytest.fixture
def copy(unlisted, tmp_path):
    write_config(tmp_path, boards(0))
    return shutil.copy(unlisted, tmp_path)


def test_every_rare_board_is_stored_and_the_page_says_so(listed, tmp_path):
    report = make_report(tmp_path, boards(5000))
    database = tmp_path / "results.db"
    assert query(database, FAILURES) == listed
    later = sum(replicate > 1 for _, replicate, *_ in listed)
    for view in "b4_solves", "members":
        assert query(database, f"SELECT rare, count(*) FROM {view} GROUP BY 1") == [
            (0, 5000), (1, later)]
    assert "a row of details for 5,000 of the 15,000" in report.text
    assert f"It has all {len(listed)} unsolvable draws." in report.text
    assert "What is stored" not in make_report(tmp_path, boards(15000)).text


@pytest.mark.parametrize("keys, draws", [("size: 4", 3000), ("size: 5, max_states: 500", 2000)])
def test_a_common_outcome_crowds_out_no_rare_one(tmp_path, keys, draws):
    """The sample is one piece."""
    everything = query(run(tmp_path / "all", boards(draws, keys, f"sizes: {draws}")), FAILURES)
    kinds = [row[4:] for row in everything]
    rare = [row for row in everything if kinds.count(row[4:]) <= 16]
    assert 0 < len(rare) < len(everything)
    report = make_report(tmp_path, boards(0, keys, f"sizes: {draws}"))
    assert query(tmp_path / "results.db", FAILURES) == rare
    assert "The others were common" in report.text
    for freedom in {row[5] for row in rare if keys == "size: 4"}:
        assert f"all {kinds.count(('unsolvable', freedom))} for “{freedom}”" in report.text


def test_a_census_keeps_its_rare_deals(tmp_path):
    census = "experiments: {a: {game: b4, deals: 1-3000, list_limit: %d}}"
    expected = query(run(tmp_path / "all", census % 3000), FAILURES)
    assert f"It has all {len(expected)} unsolvable deals." in make_report(tmp_path, census % 0).text
    assert query(tmp_path / "results.db", FAILURES) == expected


def test_a_deal_that_repeats_is_stored_once(tmp_path):
    database = run(tmp_path, "experiments: {a: {game: b4, size: 4, deals: 1-600000,"
                             " list_limit: 0}}")
    [(rows, last)] = query(database, "SELECT count(*), max(deal) FROM b4_solves")
    assert rows > 0 and last <= 2**18
    puzzlestat("verify", tmp_path / "study.yaml", "--share", 0)


def test_samples_add_no_rows_to_a_census_that_has_them_all(tmp_path):
    database = run(tmp_path, "experiments: {a: {game: b4, deals: 1-256, sample: {sizes: 1000}}}")
    assert query(database, "SELECT count(*), sum(rare) FROM b4_solves") == [(256, 0)]


def test_shards_merge_and_prune_keep_them(listed, unlisted, tmp_path):
    config = write_config(tmp_path, boards(0))
    database = tmp_path / "results.db"
    puzzlestat("merge", "--db", database, *run_shards(config, 3))
    puzzlestat("run", config)
    assert all_views(database) == all_views(unlisted)
    run(tmp_path, boards(0, sample="sizes: 5000, replicates: 2"))
    puzzlestat("prune", config)
    kept = [row for row in listed if row[1] <= 2]
    assert query(database, FAILURES) == kept
    assert query(database, "SELECT count(*) FROM member_rows") == [(len(kept),)]
    puzzlestat("verify", config)


def test_a_higher_cap_replaces_the_unknown_ones(unlisted, tmp_path):
    database = run(tmp_path, boards(0, "size: 5, max_states: 2000"))
    assert query(database, "SELECT count(*) > 0 FROM b4_solves WHERE outcome = 'unknown'") == [(1,)]
    puzzlestat("verify", tmp_path / "study.yaml")
    assert query(run(tmp_path, boards(0)), FAILURES) == query(unlisted, FAILURES)


def test_pieces_of_an_earlier_release_have_none_until_a_merge_brings_them(listed, unlisted, copy,
                                                                          tmp_path):
    script(copy, AS_OF_VERSION_2)
    config = tmp_path / "study.yaml"
    puzzlestat("verify", config)
    report = make_report(tmp_path, boards(0))
    assert f"It has none of the {len(listed)} unsolvable draws." in report.text
    assert "before version 0.3" in report.text
    old = shutil.copy(copy, tmp_path / "old.db")
    for other in unlisted, old:
        puzzlestat("merge", "--db", copy, other)
        assert query(copy, FAILURES) == listed
    assert f"It has all {len(listed)} " in make_report(tmp_path, boards(0)).text


@pytest.mark.parametrize("sql, fault", [
    (f"DELETE FROM member_rows WHERE {RARE_ROW}", "its rows differ from its counts"),
    ("DELETE FROM member_rows", "stored members"),
    (f"UPDATE member_rows SET value = -2 WHERE {RARE_ROW}", "its rows differ from its counts"),
    (f"UPDATE member_rows SET step = step + 1 WHERE {RARE_ROW}", "it should be"),
    (f"UPDATE member_rows SET facet = facet + 1 & 3 WHERE {RARE_ROW}", "its freedom should be")])
def test_verify_finds_a_changed_row(copy, tmp_path, sql, fault):
    script(copy, sql)
    said = puzzlestat("verify", tmp_path / "study.yaml", "--share", 0, status=1).stderr
    assert_one_line(said, fault)


def test_merge_refuses_another_board_in_the_same_place(unlisted, copy):
    script(copy, f"UPDATE member_rows SET member = 'YR/BC' WHERE {RARE_ROW}")
    assert_one_line(puzzlestat("merge", "--db", copy, unlisted, status=1).stderr, "conflict")


@pytest.mark.parametrize("keys", ["list_limit: 0, measures: [luck], sample: {sizes: 40}",
                                  "list_limit: 1, sample: {until: {tolerance: 0.2}}"])
def test_rare_rows_are_never_paired_or_rated(tmp_path, keys):
    database = run(tmp_path, "experiments: {a: {game: b4, boards: all, size: 3, exact: false,"
                             " bins: [0-5, 6+], matrix: {motion: [slide, step]}, %s}}" % keys)
    assert query(database, "SELECT DISTINCT rare, measure FROM members") == [(1, "length")]
    assert query(database, "SELECT DISTINCT paired FROM differences") == [(0,)]
    assert query(database, "SELECT * FROM b4_ratings") == []


@pytest.mark.parametrize("keys", [
    "list_limit: 0", "exact: false, list_limit: 40, sample: {sizes: 40, replicates: 9}"])
def test_the_report_lists_a_programs_rare_deals(tmp_path, keys):
    study = Study(tmp_path).solver().keys(f"measures: [states], {keys}", deals="1-3000")
    report = make_report(tmp_path, study.config.read_text())
    failed = {deal for deal in study.calls() if deal % 7 == 0}
    rows = report.rows("p.members.csv")
    assert sorted(int(row["number"]) for row in rows) == sorted(failed) != []
    assert {row["states"] for row in rows[-5:]} == {""}
    assert "not stored" not in report.text
    study.do("verify", "--all")
