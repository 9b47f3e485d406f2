"""A file that holds a config which this build cannot read loses nothing of it."""

import pytest

from faulty import STUDY
from support import BUILD, puzzlestat, query, write_config
from views import all_views

HAIL = """experiments:
  hail: {game: collatz, top: 300, bins: "auto:4", measures: [peak],
         sample: {sizes: [50], replicates: 4}}
"""
DERIVED = ["exact_bins", "sample_bins", "sample_fit", "convergence", "answers"]
PLAYED = ["exact_values", "sample_values", "members", "examples", "settings", "experiments"]


def other_build(*arguments, **options):
    return puzzlestat(*arguments, program=BUILD / "tests/puzzlestat-collatz", **options)


def hail_in(database, views):
    return {view: sorted(query(database, f"SELECT * FROM {view} WHERE experiment = 'hail'"),
                         key=repr) for view in views}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_config(tmp_path, STUDY)
    other_build("run", write_config(tmp_path, HAIL, "hail.yaml"), "--add-replicates", 2)
    return tmp_path


def test_the_other_experiments_carry_on():
    before = hail_in("results.db", PLAYED + DERIVED)
    assert all(before.values())
    for command in "run", "report", "status", "verify", "prune":
        puzzlestat(command, "study.yaml")
    assert hail_in("results.db", PLAYED + DERIVED) == before
    assert "and 0 samples" not in puzzlestat("prune", "study.yaml", "--forget", "hail.yaml").stdout


def test_a_merge_carries_it_over_and_prune_keeps_it():
    for shard in 1, 2:
        other_build("run", "hail.yaml", "--shard", f"{shard}/2", "--db", f"{shard}.db")
    puzzlestat("merge", "--db", "all.db", "1.db", "results.db", "2.db")
    assert "0 censuses and 0 samples" in puzzlestat("prune", "study.yaml", "--db", "all.db").stdout
    assert hail_in("all.db", PLAYED) == hail_in("results.db", PLAYED)
    assert "Nothing to compute" in other_build("run", "hail.yaml", "--db", "all.db").stdout
    other_build("verify", "hail.yaml", "--db", "all.db", "--all")
    assert hail_in("all.db", DERIVED) == hail_in("results.db", DERIVED)


@pytest.mark.parametrize("inputs", [["results.db", "later.db"], ["later.db", "results.db"]])
def test_its_later_version_wins_a_merge(folder, inputs):
    write_config(folder, HAIL.replace("top: 300", "top: 200"), "hail.yaml")
    other_build("run", "hail.yaml", "--db", "later.db")
    puzzlestat("merge", "--db", "all.db", *inputs)
    assert hail_in("all.db", PLAYED) == hail_in("later.db", PLAYED)


def test_a_merge_into_its_file_keeps_what_was_derived(folder):
    before = all_views("results.db")
    puzzlestat("merge", "--db", "copy.db", "results.db")
    puzzlestat("merge", "--db", "results.db", "copy.db")
    assert all_views("results.db") == before
