"""Paths, times and notes as people type them: what was meant, or a harmless refusal."""

import os
import subprocess

import pytest

from support import PROGRAM, puzzlestat, write_config

STUDY = "experiments: {d: {game: diffy, max: 2}}\n"


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    """The working folder, which holds study.yaml. The home folder lies beside it."""
    for name in "home", "work":
        (tmp_path / name).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "work")
    return write_config(tmp_path / "work", STUDY).parent


def refusal(*arguments, **options):
    before = os.listdir()
    message = puzzlestat(*arguments, status=2, **options).stderr
    assert os.listdir() == before
    return message


def test_a_tilde_is_the_home_folder_in_every_command(work):
    puzzlestat("run", "study.yaml", "--db=~/x.db", "--reports", "~")
    puzzlestat("merge", "--db=~/y.db", "~/x.db")
    puzzlestat("init", "~/new")
    puzzlestat("check", "--quiet", "~/new/puzzlestat.yaml")
    puzzlestat("b4", "page", "~/play.html")
    assert {"x.db", "y.db", "study", "new", "play.html"} <= set(os.listdir(work / "../home"))
    assert os.listdir() == ["study.yaml"]


def test_a_tilde_that_could_be_either_is_refused(work):
    puzzlestat("run", "study.yaml", "--db=./~/x.db", "--no-report")
    assert "write './~/x.db'" in refusal("run", "study.yaml", "--db=~/x.db")
    puzzlestat("run", "study.yaml", "--db=~old.db", "--no-report")
    assert (work / "~old.db").exists()


NOT_PATHS = [("sqlite:///r.db", "such as r.db"), ("sqlite:////srv/r.db", "such as /srv/r.db"),
             ("file:///srv/r.db", "such as /srv/r.db"), ("postgresql://host/r", "is a URL"),
             ("C:\\Users\\r.db", "/mnt/c"), ("$HOME/r.db", "not expanded"),
             ("~no-such-user/r.db", "in full")]


@pytest.mark.parametrize("typed, advice", NOT_PATHS)
def test_what_is_no_path_is_refused_everywhere(work, typed, advice):
    for command in (["run", "study.yaml", "--db"], ["run", "study.yaml", "--reports"], ["init"],
                    ["merge", "a.db", "--db"], ["b4", "page"]):
        assert advice in refusal(*command, typed)
    for key in "database", "reports":
        write_config(work, f"{STUDY}{key}: '{typed}'\n")
        message = refusal("run", "study.yaml")
        assert f"study.yaml:2: {key}: " in message and advice in message


@pytest.mark.parametrize("typed, cause", [
    (":memory:", "names no file"), (":MEMORY:", "names no file"), ("-", "names no file"),
    ("file::memory:?cache=shared", "names no file"), ("file:r?mode=memory", "names no file"),
    ("sqlite:///:memory:", "such as results.db"), ("file:r.db", "is a URI"),
    ("jdbc:sqlite:r.db", "is a URI"), ("r.db?mode=ro", "is a URI")])
def test_a_database_that_is_no_file_is_refused(work, typed, cause):
    before = set(os.listdir(work))
    for command in ["run", "study.yaml"], ["check", "study.yaml"], ["merge", "a.db"]:
        assert cause in refusal(*command, f"--db={typed}")
    write_config(work, f"{STUDY}database: '{typed}'\n")
    message = refusal("run", "study.yaml")
    assert "study.yaml:2: database: " in message and cause in message
    assert set(os.listdir(work)) == before


def test_a_file_that_is_called_memory_can_still_be_used(work):
    write_config(work, f"{STUDY}database: './:memory:'\n")
    puzzlestat("run", "study.yaml")
    assert (work / ":memory:").stat().st_size > 0
    puzzlestat("verify", "study.yaml", "--db", "./:memory:")


@pytest.mark.parametrize("line, database", [
    ('database: !!null "null"', "results.db"), ("database: !!null", "results.db"),
    ("database: !!str null", "null"), ("database: 'null'", "null"),
    ("x-note: |\n  Two lines,\n  \tand a tab.", "results.db"),
    ("x-notes:\n  - &n\n    by: >\n      one\n\n      two\nx-again: *n", "results.db"),
])
def test_tags_and_notes(work, line, database):
    write_config(work, f"{line}\n{STUDY}")
    assert f"stored them in {database}." in puzzlestat("run", "study.yaml", "--no-report").stdout


@pytest.mark.parametrize("text", [
    'x-n: &n "a\\nb"\ndatabase: *n\n', 'x-n: &n "a\\nb"\nx-m: &m {test: *n}\nstatistics: *m\n',
    'x-n: a\ndatabase: "a\\nb"\n'])
def test_line_breaks_stay_in_notes(work, text):
    write_config(work, text + STUDY)
    assert "line break" in refusal("check", "study.yaml")


def test_a_piped_config_asks_for_a_database(work):
    def piped(command):
        return subprocess.run(["bash", "-c", f'"$0" {command} <(cat study.yaml)', PROGRAM],
                              capture_output=True, encoding="utf-8")
    for command in "run", "status", "report", "verify", "prune", "submit --shards 2":
        result = piped(command)
        assert result.returncode == 2 and "--db FILE" in result.stderr
    assert "--db FILE" in refusal("run", "/dev/stdin", "--dry-run", input=STUDY)
    assert piped("check --quiet").returncode == 0
    assert piped("run --db out/r.db").returncode == 0
    assert len(list(work.glob("out/reports/*/index.html"))) == 1
    puzzlestat("run", "/dev/stdin", "--no-report", input=f"{STUDY}database: {work}/full.db\n")
    assert (work / "full.db").exists()


def test_paths_are_printed_plainly_but_links_are_followed(work):
    (work / "a/b").mkdir(parents=True)
    (work / "link").symlink_to("a/b")
    write_config(work / "a/b", f"{STUDY}database: ../../r.db\nreports: ./../out\n")
    said = puzzlestat("run", "./a/b/study.yaml").stdout
    assert "stored them in r.db." in said and " a/out/study/index.html" in said
    assert "link/../../r.db has every result" in puzzlestat("run", "link/study.yaml").stdout


def test_a_link_to_a_config_has_paths_of_its_own(work):
    (work / "other").mkdir()
    (work / "other/linked.yaml").symlink_to("../study.yaml")
    assert "stored them in other/results.db" in puzzlestat("run", "other/linked.yaml").stdout


def test_a_time_limit_may_be_written_as_for_submit():
    assert "Computed" in puzzlestat("run", "study.yaml", "--time-limit", "01:00:00").stdout


@pytest.mark.parametrize("typed", ["[0; 653; 1854; 4063]", "0;653 ;1,854;\u00a04063",
                                   "{0, 653, 1854, 4063}", "<0 653 1854 4063>"])
def test_a_chain_as_other_languages_print_it(typed):
    assert puzzlestat("diffy", "chain", typed).stdout.endswith("Length: 23 turns\n")


@pytest.mark.parametrize("typed, cause", [
    ("2,3;5,1", "entry 1"), ("2;3;", "entry 3 is missing"), ("(2;3]", "entry 1"),
    ("0; 653; 1 854", "entry 3")])
def test_semicolons_never_make_another_ring(typed, cause):
    assert cause in refusal("diffy", "chain", typed)


@pytest.mark.parametrize("command", [["interval"], ["plan"], ["fit", "--exact", "{3; 2; 1}"]])
def test_counts_may_have_semicolons_too(command):
    plain = puzzlestat(*command, "91,49,37").stdout
    for typed in "[91; 49; 37]", "91;49;37", "{91, 49, 37}":
        assert puzzlestat(*command, typed).stdout == plain
    assert "missing" in refusal(*command, "91;;37")
    assert "thousands comma" in refusal("interval", "1,091;49;37")
    assert "not both" in refusal("interval", "9,1;49;37")


@pytest.mark.parametrize("rng, seed, twin", [("libc", 0, 1), ("msvc", 2**31 + 7, 7)])
def test_seeds_that_give_one_sample_get_a_note(rng, seed, twin):
    noted, plain = (puzzlestat("diffy", "sample", 500, "--rng", rng, "--seed", number)
                    for number in (seed, twin))
    assert noted.stdout.replace(f"seed {seed}", f"seed {twin}") == plain.stdout
    assert f"the same sample as seed {twin}" in noted.stderr and plain.stderr == ""


@pytest.mark.parametrize("key, typed, count", [
    ("deals", "[1,2,3]", "3"), ("boards", "[7,20-22,1000]", "5"), ("boards", "'5,YR/B.'", "2"),
    ("deals", "[1-1,000,2001]", "1,001")])
def test_a_comma_that_cannot_group_thousands_separates_deals(work, key, typed, count):
    write_config(work, f"experiments: {{d: {{game: b4, size: 2, {key}: {typed}}}}}")
    assert f"Plays all {count} " in puzzlestat("check", "study.yaml").stdout


@pytest.mark.parametrize("typed", ["[66,230]", "[1,2,300]", "[1,000]"])
def test_a_comma_that_may_group_thousands_is_refused(work, typed):
    write_config(work, f"experiments: {{d: {{game: b4, deals: {typed}}}}}")
    assert "could be one number or a list" in refusal("check", "study.yaml")
