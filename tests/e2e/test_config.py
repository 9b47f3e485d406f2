"""Configs as people type and save them: the clean file's result, or a line that names the cause."""

import csv
import html
import json
import os
import subprocess

import pytest
import yaml

from support import PROGRAM, puzzlestat, query, write_config

CLEAN = """\
bin_schemes:
  mine: [0-5, 6-20, +20]
experiments:
  größe:
    game: diffy
    max: 10
    bins: [mine]
    sample:
      sizes: [2500]
      seed: 1000000
statistics:
  confidence: 0.95
  interval: clopper-pearson
"""
SMALLEST = "experiments: {d: {game: diffy}}\n"
MIB = 1 << 20


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def with_keys(keys):
    return SMALLEST.replace("}}", f", {keys}}}}}")


def save(folder, content):
    path = folder / "study.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def results(folder, content):
    """All that the clean config's settings decide, but for the labels, which stay as written."""
    puzzlestat("run", save(folder, content), "--quiet")
    return query(folder / "results.db", """
        SELECT experiment, scheme, size, count, exact, ci_low, ci_high FROM sample_bins
        ORDER BY count""")


def refusal(path, command="check"):
    result = puzzlestat(command, path, status=2)
    assert result.stdout == "" and result.stderr.count("\n") == 1
    return result.stderr


@pytest.fixture(scope="module")
def clean_results(tmp_path_factory):
    rows = results(tmp_path_factory.mktemp("clean"), CLEAN)
    assert [row[:3] for row in rows] == [("größe", "mine", 2500)] * 3
    return rows


SAME = {
    "exponent": edited("1000000", "1e6"),
    "underscores": edited("1000000", "1_000_000"),
    "quoted number": edited("1000000", '"1000000"'),
    "lone thousands": edited("1000000", "1,000,000"),
    "fraction with exponent": edited("2500", "2.5e3"),
    "leading zero": edited("max: 10", "max: 010"),
    "per cent": edited("0.95", "95%"),
    "decimal comma": edited("0.95", "0,95"),
    "spaced range": edited("0-5", "0 - 5"),
    "en dash": edited("0-5", "0–5"),
    "dots": edited("0-5", "0..5"),
    "more than": edited("+20", ">20"),
    "more than, in a block": edited(" [0-5, 6-20, +20]", "\n  - 0-5\n  - 6-20\n  - >20"),
    "or more": edited("+20", "21+"),
    "capitals": edited("game: diffy", "Game: Diffy"),
    "method": edited("clopper-pearson", "Clopper_Pearson"),
    "list of one": edited("[2500]", "2500").replace("[mine]", "mine"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": edited("\n", "\r\n"),
    "CR": edited("\n", "\r"),
    "UTF-16": edited("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "en dashes": edited("0-5", "0–5"),
    "non-breaking spaces": edited(" ", "\u00a0"),
    "curly quotes": edited("diffy", "“diffy”").replace("größe", "‘größe’"),
    "tabs that are no indent": edited(": ", ":\t").replace("\n", "\t\n\t\n"),
    "document marks": "%YAML 1.1\n---\n" + CLEAN + "...\n---\n",
    "merge": "x-base: &base {game: diffy, max: 3}\n" + edited("game: diffy", "<<: *base"),
    "anchor": "seeds: &seed 1e6\n" + edited("1000000", "*seed"),
    "flow style": "{bin_schemes: {mine: [0-5,6-20,+20]}, experiments: {größe: {game: diffy, "
                  "max: 10, bins: [mine], sample: {sizes: [2500], seed: 1000000}}}, "
                  "statistics: {confidence: 0,95, interval: clopper-pearson}}",
    "JSON": json.dumps(yaml.load(CLEAN, yaml.BaseLoader), indent="\t"),
}


@pytest.mark.parametrize("variant", SAME)
def test_a_variant_gives_the_clean_result(tmp_path, clean_results, variant):
    assert results(tmp_path, SAME[variant]) == clean_results


def test_json_may_escape_any_character(tmp_path):
    name = "\U0001f600\U0001f3b2 é/"
    text = json.dumps({"experiments": {name: {"game": "diffy", "max": 1}}}).replace("/", "\\/")
    assert name in puzzlestat("check", save(tmp_path, text)).stdout
    half = save(tmp_path, text.replace("\\ude00", ""))
    assert "only half of a character" in puzzlestat("check", half, status=2).stderr


def test_plus_twenty_is_more_than_twenty(tmp_path):
    output = puzzlestat("run", save(tmp_path, CLEAN)).stdout
    assert "The probability of a number with more than 20 transformations is 0.0000" in output
    assert ("+20", 0) in query(tmp_path / "results.db", "SELECT bin, count FROM exact_bins")


REFUSED = {
    "thousands commas": (edited("[2500]", "[1,000, 10,000]"), 9, "'1,000' looks like a thousands"),
    "thousands or list": (edited("[2500]", "2,500"), 9, "thousands comma"),
    "thousands point": (edited("2500", "2.000"), 9, "write 1_000"),
    "bare percentage": (edited("0.95", "95"), 12, "write 0.95 or 95%"),
    "overlap": (edited("6-20", "5-20"), 2, "'0-5' and '5-20' overlap"),
    "overlap, in a block": (edited(" [0-5, 6-20, +20]", "\n  - 0-5\n  - 5+"), 4, "overlap"),
    "backward": (edited("6-20", "20-6"), 2, "'20-6' runs backward"),
    "key twice": (edited("    bins", "    max: 3\n    bins"), 7, "on lines 6 and 7"),
    "key twice, respelt": (edited("    bins", "    MAX: 3\n    bins"), 7, "on lines 6 and 7"),
    "name twice": (edited("statistics", "  größe: {}\nstatistics"), 11, "on lines 4 and 11"),
    "misspelt key": (edited("seed", "sede"), 10, "unknown key 'sede'; did you mean 'seed'?"),
    "misspelt game key": (edited("game", "gaem"), 5, "did you mean 'game'?"),
    "misspelt game": (edited("diffy", "difyf"), 5, "did you mean 'diffy'?"),
    "misspelt scheme": (edited("[mine]", "[mien]"), 7, "did you mean 'mine'?"),
    "misplaced key": (edited("      seed", "    seed"), 10, "'seed' belongs under 'sample'"),
    "misplaced experiment": (CLEAN + "more: {game: diffy}\n", 14, "indent it under"),
    "another game's key": (edited("max:", "deals:"), 6, "belongs in a b4 or program experiment"),
    "tab": (edited("    max", "\tmax"), 6, "a tab is used as indent"),
    "wrong indent": (edited("    max", "   max"), 6, "line this up"),
    "no space": (edited("max: 10", "max:10"), 6, "space after its colon"),
    "no space after dash": (edited(" [2500]", "\n      -2500"), 10, "space after its dash"),
    "equals sign": (edited("max: 10", "max = 10"), 6, "colon in place of '='"),
    "open bracket": (edited("[mine]", "[mine"), 7, "'[' is not closed"),
    "open quote": (edited("[mine]", "'mine"), 7, "quote is not closed"),
    "no value": (edited("max: 10", "max:"), 6, "max: a value is missing"),
    "list for a value": (edited("max: 10", "max: [1, 2]"), 6, "not a list"),
    "game's own refusal": (edited("max: 10", "max: -1"), 6, "max: '-1' is negative"),
    "no deals": ("experiments:\n  d: {game: b4}\n", 2, "experiment 'd': b4 needs"),
    "no sizes": (edited("sizes: [2500]", "rng: libc"), 8, "sample needs sizes"),
    "no census, no sample": (with_keys("exact: no"), 1, "would measure nothing"),
    "narrow generator": (edited("seed: 1000000", "rng: msvc").replace("10\n", "1e5\n"), 10,
                         "too narrow"),
    "method's largest sample": (edited("clopper-pearson", "sison-glaz").replace("2500", "1e10"), 9,
                                "sison-glaz takes samples"),
    "labels among names": (edited("[mine]", "[mine, 0-5]"), 7, "scheme under bin_schemes"),
    "experiments as a list": ("experiments:\n- game: diffy\n", 1, "drop the dashes"),
    "experiment with no name": ("experiments:\n  game: diffy\n", 2, "put a name"),
    "no experiments": ("reports: here\n", 1, "no experiments"),
    "home folder": ("database: ~/a.db\n" + SMALLEST, 1, "'~' is not expanded"),
    "empty": ("", 1, "the config is empty"),
    "comments alone": ("# to do\n", 1, "the config is empty"),
    "two documents": (SMALLEST + "---\n" + SMALLEST, 2, "second YAML document"),
    "code fence": ("```yaml\n" + SMALLEST + "```\n", 1, "code fence"),
    "tag": ("experiments: !include more.yaml\n", 1, "tag '!include' is not supported"),
    "unknown alias": (edited("1000000", "*seed"), 10, "has no anchor"),
    "alias loop": ("experiments: &a {d: *a}\n", 1, "inside its own anchor"),
    "binary": (b"SQLite format 3\0\x10\0", 1, "not UTF-8"),
    "UTF-32": (CLEAN.encode("utf-32"), 1, "not UTF-8"),
    "UTF-16 with no mark": (CLEAN.encode("utf-16-be"), 1, "not UTF-8"),
    "Windows-1252": (CLEAN.encode("cp1252"), 4, "save the file as YAML in UTF-8"),
    "mixed encodings": (CLEAN.encode() + b"# gr\xf6\xdfe\n", 14, "not UTF-8"),
    "raw control character": (edited("größe", "a\x1bb"), 4, "control character U+001B"),
    "NUL in a name": (edited("größe", r'"a\0b"'), 4, "control character"),
    "line break in a name": (edited("größe", r'"a\nb"'), 4, "line break"),
    "blank name": (edited("größe", '" "'), 4, "blank"),
    "key cut inside a letter": ("a" + "é" * 50 + ": 1\n", 1, "unknown key 'aéé"),
}


@pytest.mark.parametrize("slip", REFUSED)
def test_a_slip_gets_its_line_and_cause(tmp_path, slip):
    content, line, cause = REFUSED[slip]
    path = save(tmp_path, content)
    message = refusal(path)
    assert message.startswith(f"puzzlestat: {path}:{line}: ") and cause in message


def test_what_is_no_file_is_refused(tmp_path):
    assert "is a directory" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "absent.yaml")
    (tmp_path / "mine.yaml").touch()
    assert "did you mean" in refusal(tmp_path / "mine")
    assert "too large" in refusal("/dev/zero")


def test_a_gap_is_refused_only_when_it_holds_results(tmp_path):
    assert results(tmp_path, edited("6-20", "6-15"))
    message = puzzlestat("run", save(tmp_path, edited("6-20", "7-20")), "--quiet", status=2).stderr
    assert "of the config: the gap between '0-5' and '7-20' holds" in message
    assert "widen '7-20' to 6-20, or add the bin 6" in message


@pytest.mark.parametrize("bins, gaps", [
    ("[1-4, 5-6, 7-8, 9+]", "0"), ("[0-2, 5, 6]", "3-4 and 7+"), ("[0-4, 5+]", None),
    ("[0-4, 5-999]", None), ("original", None)])
def test_check_points_out_a_gap_that_a_member_could_fall_in(tmp_path, bins, gaps):
    config = write_config(tmp_path, f"experiments:\n  d:\n    game: diffy\n    bins: {bins}\n")
    said = puzzlestat("check", config).stdout
    assert f"The bins on line 4 leave out length {gaps}. " in said if gaps else "leave" not in said


def test_check_says_that_it_ignores_stored_results(tmp_path):
    config = write_config(tmp_path, "experiments: {d: {game: diffy, max: 2}}")
    assert "start from nothing" not in puzzlestat("check", config).stdout
    puzzlestat("run", config)
    assert "start from nothing" in puzzlestat("check", config).stdout


def test_auto_bins_stand_beside_the_old_ones(tmp_path):
    puzzlestat("run", write_config(tmp_path, with_keys("bins: [original, auto:5]")))
    rows = query(tmp_path / "results.db", "SELECT scheme, bin, count FROM exact_bins")
    assert ("original", "0-5", 8192) in rows
    assert {row[1:] for row in rows if row[0] == "auto:5"} == {
        ("0-3", 1320), ("4", 5720), ("5", 1152), ("6", 1440), ("7+", 368)}


def test_names_stay_text(tmp_path):
    names = ["no", "1.10", "größe", "a/../b", "../../c", "<b>'x'", "=1+1"]
    lines = [f"  {name}: {{game: diffy, max: 2}}\n" for name in names]
    puzzlestat("run", write_config(tmp_path, "experiments:\n" + "".join(lines)), "--quiet")
    stored = query(tmp_path / "results.db", "SELECT DISTINCT experiment FROM exact_bins")
    assert sorted(name for name, in stored) == sorted(names)

    report = tmp_path / "reports" / "study"
    page = (report / "index.html").read_text(encoding="utf-8")
    assert "<b>'x'" not in page and all(name in html.unescape(page) for name in names)
    cells = {cell for table in report.rglob("*.csv")
             for row in csv.reader(table.read_text(encoding="utf-8-sig").splitlines())
             for cell in row}
    assert "=1+1" not in cells and set(names) <= {cell.lstrip("'") for cell in cells}
    assert all(report in path.parents or path.name.startswith(("results.db", "study.yaml"))
               for path in tmp_path.rglob("*") if path.is_file())


def numbered(template, count, joint=""):
    return joint.join(template.format(i + 1) for i in range(count))


# Each makes a config with that many of something, and the limit is the most that passes.
LIMITS = {
    "file": (MIB, lambda n: SMALLEST.ljust(n, "#")),
    "nesting": (16, lambda n: SMALLEST + "x-a: " + "[" * (n - 1) + "]" * (n - 1)),
    "value": (4000, lambda n: with_keys("max: " + "0" * n)),
    "name": (200, lambda n: SMALLEST.replace("d:", "d" * n + ":")),
    "experiments": (1000, lambda n: "x-d: &d {game: diffy, max: 0}\nexperiments:\n"
                    + numbered("  e{}: *d\n", n)),
    "schemes": (200, lambda n: SMALLEST + "bin_schemes:\n" + numbered("  s{}: 0+\n", n)),
    "schemes in use": (50, lambda n: with_keys(f"bins: [{numbered('auto:{}', n, ', ')}]")),
    "bins": (254, lambda n: with_keys(f"bins: [{numbered('{}', n, ', ')}]")),
    "sizes": (1000, lambda n: with_keys(f"sample: {{sizes: [{numbered('{}', n, ', ')}]}}")),
}


@pytest.mark.parametrize("what", LIMITS)
def test_limits_are_where_the_manual_says(tmp_path, what):
    limit, make = LIMITS[what]
    puzzlestat("check", save(tmp_path, make(limit)))
    assert "the limit is" in refusal(save(tmp_path, make(limit + 1)))


EXCESSES = {
    "open brackets": lambda: "[" * MIB,
    "open braces": lambda: "{a: " * (MIB // 4),
    "tiny items": lambda: "[" + "a," * (MIB // 2 - 1),
    "doubling aliases": lambda: "x-0: &a0 [a]\n" + "".join(
        f"x-{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(99)),
    "chained merges": lambda: "x-0: &a0 {a: 1}\n" + "".join(
        f"x-{i + 1}: &a{i + 1} {{<<: *a{i}, k{i}: 1}}\n" for i in range(20000)),
}


@pytest.mark.parametrize("what", EXCESSES)
def test_an_excess_is_refused_in_little_memory(tmp_path, what):
    path = save(tmp_path, EXCESSES[what]())
    assert "the limit is" in refusal(path)
    if b"san_init" in PROGRAM.read_bytes():
        return  # a sanitizer reserves terabytes
    capped = subprocess.run(["sh", "-c", 'ulimit -v 100000 && exec "$@"', "sh", PROGRAM, "check",
                             path], capture_output=True, env={"PATH": os.defpath})
    assert b"the limit is" in capped.stderr
