"""`game: program` with programs that keep to the protocol."""

import csv
import os
import sys
from collections import Counter

import pytest

from faulty import assert_one_line
from programs import BUFFERS, PROMPT, READS_ALL, Study, length_of, truth
from support import puzzlestat, write_config
from views import all_views


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path).solver()


def deals(first, last):
    return list(range(first, last + 1))


@pytest.mark.parametrize("manner", [PROMPT, READS_ALL, BUFFERS], ids=["prompt", "all", "buffers"])
def test_each_deal_is_played_once_for_all_measures(study, manner):
    study.solver(manner=manner).keys("measures: [states, absent]", "1-3000").run("--jobs", 2)
    assert study.calls() == deals(1, 3000)
    assert study.starts <= (6 if manner is PROMPT else 100)
    assert study.lengths() == truth(deals(1, 3000))
    assert dict(study.query("SELECT number, value FROM members WHERE measure = 'states'")) == {
        deal: 3 * deal for deal in deals(1, 3000)}
    assert study.query("SELECT outcome, count FROM exact_values WHERE measure = 'absent'") == [
        ("none", 3000)]
    assert dict(study.query("SELECT length, count FROM exact_lengths")) == Counter(
        map(length_of, deals(1, 3000)))


@pytest.mark.parametrize("command", [
    """[sh, -c, 'while read n; do echo "$n solved length=$((n % 10))"; done']""",
    """[awk, '{ print $1, "solved", "length=" $1 % 10 }']""",
    r"""[sed, -E, 's/.*(.)$/&\tsolved  length=\1\r/']""",
    """[sh, -c, 'cat /dev/stdin | sed -E "s/.*(.)$/& solved length=\\1/" | head -c -1']""",
], ids=["shell", "awk", "tabs and returns", "a pipeline with no last line break"])
def test_one_line_of_another_language_will_do(study, command):
    study.keys(command=command).run()
    assert study.lengths() == {deal: deal % 10 for deal in deals(1, 100)}


def test_it_starts_in_the_configs_folder_with_its_words_as_written(study, tmp_path_factory):
    study.solver(first="open('words', 'w').write(repr(sys.argv[1:]))")
    study.keys("cap: 2e3, settings: {name: 'a b; $(c)'}",
               words=', "{name}", "--limit={cap}", "{other}", "", "*"')
    study.run("--jobs", 1, cwd=tmp_path_factory.mktemp("elsewhere"))
    assert (study.folder / "words").read_text() == repr(
        ["a b; $(c)", "--limit=2000", "{other}", "", "*"])


def test_it_stays_in_our_session_so_that_nice_holds_for_it(study):
    study.solver(first="open('session', 'w').write(str(os.getsid(0)))").keys().run("--jobs", 1)
    assert int((study.folder / "session").read_text()) == os.getsid(0)


def test_deals_may_be_a_list_and_as_large_as_63_bits(study):
    top = 2**63 - 1
    study.solver("n = n").keys(deals=f"[0, 9-11, {top - 1}-{top}]").do("run")
    assert study.lengths() == truth([0, 9, 10, 11, top - 1, top])
    study.keys("exact: false, sample: {sizes: 50}", deals=f"0-{top}").do("run")
    drawn = study.lengths()
    assert len(drawn) == 50 and drawn == truth(drawn) and max(drawn) > top / 2


def test_samples_of_a_counted_range_ask_for_no_deal_again(study):
    study.keys("sample: {sizes: [30, 1000], replicates: 20}, measures: [states]").run("--jobs", 1)
    assert study.calls() == deals(1, 100)
    assert study.query("SELECT sum(count) FROM sample_values") == [(2 * 20 * 1030,)]
    study.do("verify", "--share", "20%")
    assert len(study.calls()) > 1000


def test_a_wider_range_or_a_new_measure_plays_only_what_it_must(study):
    study.keys().run()
    study.calls()
    study.keys(deals="51-130").run()
    assert study.calls() == deals(101, 130)
    study.keys("measures: [states]", "51-140").run()
    assert study.calls() == deals(51, 140)
    study.run()
    assert (study.calls(), study.starts) == ([], 0)


@pytest.mark.parametrize("keys", ["exact: true", "exact: false, sample: {sizes: 2000}"])
def test_a_higher_cap_plays_only_the_unknowns(study, keys):
    study.solver("if n % 100 > int(sys.argv[1]): print(n, 'unknown states=1'); continue")
    study.keys(f"cap: 89, measures: [states], {keys}", "1-1e6" if "false" in keys else "1-5000",
               words=', "{cap}"').run()
    unknown = study.unknown()
    assert unknown == sorted({deal for deal in study.calls() if deal % 100 > 89}) != []
    assert study.query("SELECT DISTINCT outcome FROM members WHERE number % 100 > 89") == [
        ("unknown",)]
    study.config.write_text(study.config.read_text().replace("cap: 89", "cap: 99"))
    study.run()
    assert sorted(set(study.calls())) == unknown
    assert study.unknown() == []
    study.do("verify", "--all")


@pytest.mark.parametrize("manner", [PROMPT, READS_ALL, BUFFERS], ids=["prompt", "all", "buffers"])
def test_a_slow_deal_is_unknown_until_the_timeout_is_raised(study, manner):
    slow = study.folder / "slow"
    slow.touch()
    study.solver("if n == 70 and os.path.exists('slow'): time.sleep(600)", manner)
    study.keys("timeout: 1.5s").run()
    assert study.unknown() == [70]
    assert study.lengths() == truth(set(deals(1, 100)) - {70})
    assert study.processes() == []
    slow.unlink()
    study.calls()
    study.run()
    assert study.calls() == []
    study.keys("timeout: 1m").run()
    assert study.calls() == [70]
    assert study.lengths() == truth(deals(1, 100))


def test_a_slow_start_counts_against_no_deal(study):
    study.solver(first="time.sleep(2)").keys("timeout: 1s", "1-2000").run("--jobs", 1)
    assert study.lengths() == truth(deals(1, 2000))


@pytest.mark.parametrize("keys", ["", "exact: false, sample: {sizes: 4}"])
def test_a_few_slow_deals_go_to_as_many_threads(study, keys):
    meet = ("open(f'here-{n}', 'w').close()\n    "
            "while sum(name.startswith('here') for name in os.listdir()) < 4: time.sleep(0.01)")
    study.solver(meet).keys(f"timeout: 30s, {keys}", "1-1e9" if keys else "1-4").run("--jobs", 4)
    assert len(study.lengths()) == 4


def test_until_draws_no_more_than_it_counts_and_starts_seldom(study):
    study.keys("exact: false, bounds: {length: 9},"
               " sample: {until: {bins: [unsolvable], tolerance: 0.02, mean: 0.2}}", "1-1e12")
    assert "a deal with a solution is 0.8" in study.do("run", "--jobs", 1).stdout
    (draws, low, high), = study.query(
        "SELECT draws, ci_low, ci_high FROM estimates WHERE bin = 'unsolvable'")
    assert low < 1 / 7 < high < low + 0.04
    assert len(study.calls()) == draws and study.starts <= 3
    (low, high), = study.query("SELECT ci_low, ci_high FROM means")
    assert low < 4.5 < high <= low + 0.4


@pytest.mark.parametrize("keys", [
    "settings: {extra: 5}, matrix: {extra: [0, 1]}",
    "matrix: {extra: 0-1}",
    "matrix: {settings: {extra: [0, 1]}}",
])
def test_a_matrix_over_a_setting_gives_paired_differences(study, keys):
    study.solver("if sys.argv[1] == '1' and n % 100 == 1: print(n, 'unsolvable'); continue")
    study.keys(f"{keys}, exact: false, sample: {{sizes: 3000}}", "1-1e9", words=', "{extra}"')
    study.do("run")
    assert study.query("SELECT experiment, value FROM settings WHERE key = 'extra' ORDER BY 1") == [
        ("p[extra=0]", "0"), ("p[extra=1]", "1")]
    (paired, low, high), = study.query(
        "SELECT DISTINCT paired, ci_low, ci_high FROM differences"
        " WHERE experiment = 'p[extra=1]' AND bin = 'unsolvable'")
    assert paired and 0 < low < 6 / 700 < high < low + 0.015


@pytest.mark.parametrize("values, all_agree", [("[0, 1]", True), ("[0, 1, 2]", False)])
def test_variants_with_the_same_answers_are_pointed_out(study, values, all_agree):
    study.solver("if n == 3 or sys.argv[1] == '2' and n == 4: print(n, 'unknown'); continue")
    said = study.keys(f"matrix: {{way: {values}}}", words=', "{way}"').do("run").stdout
    assert "both way 0 and way 1 gave the same result both times (100 compared)" in said
    assert ("could be due to" not in said) == all_agree


def test_a_bound_that_is_edited_later_counts_at_once(study):
    sample = "exact: false, sample: {sizes: 200}"
    study.keys(sample, "1-1e9").do("run")
    assert study.query("SELECT ci_high FROM means") == [(None,)]
    study.calls()
    study.keys(f"{sample}, bounds: {{length: 9}}", "1-1e9").do("run")
    assert study.query("SELECT ci_high BETWEEN 4.5 AND 6 FROM means") == [(1,)]
    said = study.keys(f"{sample}, bounds: {{length: 8}}", "1-1e9").do("run", status=2).stderr
    assert_one_line(said, "the bound of length is 8, but a stored deal has 9")
    assert study.calls() == []


def test_a_report_under_lower_limits_tells_of_the_higher(study):
    study.keys("cap: 2000, timeout: 1m", words=', "{cap}"').run()
    study.keys("cap: 1000, timeout: 2.5s", words=', "{cap}"').do("run")
    assert "cap 2,000 and timeout 60s, against cap 1,000 and timeout 2.5s" in (
        study.report / "index.html").read_text()


def test_shards_play_each_deal_once_between_them(study, tmp_path):
    study.keys("measures: [states, absent]", "1-500").do("run")
    study.calls()
    shards = [tmp_path / f"{index}.db" for index in (1, 2, 3)]
    for index, shard in enumerate(shards, 1):
        study.run("--shard", f"{index}/3", "--db", shard)
    assert study.calls() == deals(1, 500)
    puzzlestat("merge", "--db", tmp_path / "merged.db", *shards)
    assert all_views(tmp_path / "merged.db") == all_views(study.database)


def test_without_lengths_a_deal_has_only_its_outcome(study):
    study.solver("if n % 7: print(n, 'solved states=2'); continue")
    said = study.keys("length: no, measures: [states], sample: {sizes: 200}").do("run").stdout
    assert study.query("SELECT outcome, length, count FROM exact_lengths ORDER BY 1") == [
        ("solved", None, 86), ("unsolvable", None, 14)]
    assert study.query("SELECT bin, count FROM exact_bins WHERE scheme <> 'states'"
                       " ORDER BY position") == [("solved", 86), ("unsolvable", 14), ("unknown", 0)]
    assert study.query("SELECT outcome, value FROM members WHERE number IN (6, 7)"
                       " AND measure = 'outcome'") == [("solved", None), ("unsolvable", None)]
    for view in "means", "percentiles":
        assert study.query(f"SELECT DISTINCT measure FROM {view}") == [("states",)]
    page = (study.report / "index.html").read_text()
    assert "0.8600" in page and "0.8600" in said
    assert "length" not in said.replace(str(study.folder), "").lower()
    assert "engths" not in page.split("<h2>The data")[0]  # exact_lengths.csv holds the outcomes
    study.do("verify", "--all")


def test_the_report_lists_the_failures_with_their_notes_as_text(study):
    note = "=1+1 <script>alert(1)</script> \\x1b[31m \\xff"
    study.solver(f"if n == 50: sys.stdout.buffer.write(b'50 unknown note={note}\\n'); continue")
    study.keys("measures: [states]", version="'<i>1</i>'").do("run")
    page = (study.report / "index.html").read_text()
    assert all(f">Deal {deal}<" in page for deal in [*range(7, 100, 7), 50])
    assert ">Deal 51<" not in page and "the same outside program" in page
    assert "&lt;script&gt;alert(1)" in page and "<script>alert" not in page and "<i>" not in page
    with open(study.report / "p.members.csv", encoding="utf-8-sig") as file:
        rows = {row["number"]: row for row in csv.DictReader(file)}
    assert len(rows) == 15 and rows["14"]["states"] == "42"
    assert rows["50"]["note"] == "'=1+1 <script>alert(1)</script>  [31m \ufffd"


def test_a_long_note_is_cut_with_a_mark(study):
    study.solver("print(n, 'solved length=1 note=' + 'é' * n); continue")
    study.keys(deals="[511, 512, 30000]").run()
    assert [note for note, in study.query("SELECT note FROM members ORDER BY number")] == [
        "é" * 511, "é" * 510 + "…", "é" * 510 + "…"]


def test_check_tells_of_one_play_and_of_the_watched_files(study):
    study.solver().keys("measures: [states, depth]")
    said = study.do("check", "--try").stdout
    assert said.count("Plays") == 1 and "(also measuring depth, states)" in said
    assert "solve.py." in said.split("and no others: ")[1] and "Add --try" not in said


@pytest.mark.parametrize("keys", ["", "measures: [states]", "measures: {states: [0-9, 10+]}",
                                  "bins: [0-4, 5+], measures: [states]", "length: false"])
def test_sampling_can_wait_for_the_solved_share(study, keys):
    until = "exact: false, sample: {until: {bins: [solved], tolerance: 0.1}}"
    said = study.solver().keys(f"{until}, {keys}").do("run").stdout
    assert "the share of the bin “solved”" in said
    assert ("has given for its goal" in said) == ("[states]" in keys)
    [(share, low, high)] = study.query(
        "SELECT estimate, ci_low, ci_high FROM estimates WHERE bin = 'solved'")
    assert 0 < max(share - low, high - share) <= 0.1


def test_a_goal_for_every_bin_shows_how_to_fix_those_of_a_measure(study):
    study.solver().keys("bins: [0-4, 5+], measures: [states], sample: {until: {tolerance: 0.1}}")
    assert_one_line(study.do("check", status=2).stderr, "'measures: {states: [0-5, 6+]}'")


def test_a_limit_that_rests_on_unknowns_says_so(study):
    study.solver("if n % 2: print(n, 'unknown'); continue")
    said = study.keys("measures: [states], exact: false, sample: {sizes: 100}").do("run").stdout
    [line] = [line for line in said.splitlines() if "no value printed for states" in line]
    assert line.endswith("but the unknown ones may belong here)")


def test_check_shows_what_was_sent_and_what_came_back(study):
    study.solver(first="print('warming up', file=sys.stderr)")
    study.keys("measures: [states, typo]", "6-99")
    said = [" ".join(line.split()) for line in study.do("check", "--try").stdout.splitlines()]
    for line in ["sent: 6", "got: 6 solved length=6 states=18", "got: 7 unsolvable states=21",
                 "read as: length 6, states 18, typo none", "stderr: warming up",
                 "read as: unsolvable, states 21, typo none"]:
        assert line in said
    assert study.calls() == [6, 7, 8] and not study.database.exists()
    failed = study.solver("print('hello')").do("check", "--try", status=1)
    assert "hello" in failed.stdout
    assert_one_line(failed.stderr, '"hello" for deal 6')


@pytest.mark.parametrize("keys, cause", [
    ("version: 1, deals: 1-9", "needs a command"),
    ("command: [], version: 1, deals: 1-9", "needs a command"),
    ("command: [x], deals: 1-9", "needs a version"),
    ("command: [x], version: 1", "needs deals"),
    ("command: 'x | y', version: 1, deals: 1", "no shell reads"),
    ("command: [x, {cells}], version: 1, deals: 1", "in quotes"),
    ("command: [x, '{cap}'], version: 1, deals: 1", "the command has {cap}"),
    ("command: [x], cap: 5, version: 1, deals: 1", "would never see the cap"),
    ("command: [x], settings: {cells: 4}, version: 1, deals: 1", "never see the setting cells"),
    ("command: [x], matrix: {cels: [1, 2]}, version: 1, deals: 1", "never see the setting cels"),
    ("command: [x, '{seed}'], settings: {seed: 4}, version: 1, deals: 1", "choose another name"),
    ("command: [x], matrix: {timeout: [1s, 2s]}, version: 1, deals: 1", "timeout cannot vary"),
    ("command: [x], timeout: 0.01s, version: 1, deals: 1", "from 0.1s to 7d"),
    ("command: [x], version: 1, deals: [1-10, 5]", "deal 5 is given twice"),
    ("command: [x], version: 1, deals: 9223372036854775808", "9223372036854775808"),
    ("command: [x], version: 1, deals: 1-1e12", "exact: false"),
    ("command: [x], version: 1, deals: 1, bounds: {lenght: 5}", "'lenght' is not one of"),
    ("command: [x], version: 1, deals: 1, bounds: {length: many}", "many"),
    ("command: [x], version: 1, deals: 1, measures: [a/b]", "letters, digits and _"),
    ("command: [x], version: 1, deals: 1, measures: [note]", "not a number"),
    ("command: [x], version: 1, deals: 1, measures: [a, b, c, d, e, f, g, h]", "the limit is 7"),
    ("command: [x], version: 1, deals: 1, length: false, bins: [0-3, 4+]", "remove this key"),
])
def test_slips_in_the_config_are_named(tmp_path, keys, cause):
    config = write_config(tmp_path, "experiments:\n  p: {game: program, %s}" % keys)
    said = puzzlestat("check", config, status=2).stderr
    assert_one_line(said, cause)
    assert "study.yaml:2:" in said


def test_a_command_may_be_plain_words(study):
    study.keys(command=f"{sys.executable}  solve.py").run()
    assert study.lengths() == truth(deals(1, 100))
