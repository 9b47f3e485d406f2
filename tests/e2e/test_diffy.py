"""The four Diffy commands and the classroom example, against plain Python."""

import collections
import itertools
import os
import pty
import random
import re
import subprocess

import pytest

from support import BUILD, PROGRAM, puzzlestat, puzzlestat_json, query, write_config

ORIGINAL = """\
The probability of a number with between 0 and 5 transformations is 0.8192
The probability of a number with between 6 and 10 transformations is 0.1808
The probability of a number with between 11 and 15 transformations is 0.0000
The probability of a number with between 16 and 20 transformations is 0.0000
The probability of a number with more than 20 transformations is 0.0000
"""


def play(ring):
    """The chain up to zero or the first repeat."""
    chain = [list(ring)]
    while any(chain[-1]) and chain[-1] not in chain[:-1]:
        ring = chain[-1]
        chain.append([abs(a - b) for a, b in zip(ring, ring[1:] + ring[:1])])
    return chain


def lengths_of(diffys):
    return collections.Counter(len(play(diffy)) - 1 for diffy in diffys)


def lengths_in(result):
    return {row["length"]: row["count"] for row in result["lengths"]}


def philox(counter, key):
    """Philox4x32-10, on whole numbers of 128 and 64 bits."""
    a, b, c, d = (counter >> shift & 0xFFFFFFFF for shift in (0, 32, 64, 96))
    for turn in range(10):
        front, back = a * 0xD2511F53, c * 0xCD9E8D57
        a, b, c, d = (word & 0xFFFFFFFF for word in (
            back >> 32 ^ b ^ key + turn * 0x9E3779B9, back,
            front >> 32 ^ d ^ (key >> 32) + turn * 0xBB67AE85, front))
    return a | b << 32 | c << 64 | d << 96


def philox_numbers(seed, size, values):
    """The draws as docs/methods/diffy.md defines them. Stored samples need this never to change."""
    tag, key = divmod(philox(size | 1 << 64, seed), 2**64)
    digits = max(k for k in (1, 2, 4, 8, 16, 32) if k == 1 or values**k <= 2**60)
    for index in itertools.count():
        for attempt in itertools.count():
            block = philox(index // 2 | (tag + (attempt << 32)) << 64, key)
            number, rest = divmod((block >> index % 2 * 64) % 2**64 * values**digits, 2**64)
            if rest >= 2**64 % values**digits:
                break
        yield from (number // values**place % values for place in reversed(range(digits)))


def msvc_numbers(seed, size, values):
    while True:
        seed = (seed * 214013 + 2531011) % 2**32
        yield (seed >> 16 & 0x7FFF) % values


@pytest.mark.parametrize("typed", [["2", "3", "5", "1"], ["2,3,5,1"], ["(2, 3, 5, 1)"], ["2351"],
                                   ["2,", "3,", "5,", "1"], [" [2 3 5 1] "], ["2,3, 5 ,1"]])
def test_chain_reads_every_notation(typed):
    result = puzzlestat_json("diffy", "chain", *typed)
    assert (result["chain"], result["length"], result["cycle"]) == (play([2, 3, 5, 1]), 7, None)


@pytest.mark.parametrize("typed, length", [
    ("0000", 0), ("0013", 6), ("0 653 1854 4063", 23), (f"0 0 0 {2**63 - 1}", 4),
    ("908352590 1282193542 593440638 705994806", 14), ("1" + " 0" * 1023, 1024)])
def test_chain_gives_known_lengths(typed, length):
    assert puzzlestat("diffy", "chain", typed).stdout.endswith(f"Length: {length} turns\n")


def test_chain_finds_cycles_as_plain_play_does():
    chance = random.Random(1)
    rings = [[chance.randrange(30) for _ in range(size)] for size in range(2, 13)]
    for ring in rings + [[4, 2, 0, 2, 0], [1, 2, 3, 1, 2, 3], [1, 5, 7, 9, 9], [0, 1, 1]]:
        chain = play(ring)
        start = chain.index(chain[-1])
        cycle = {"start": start, "period": len(chain) - 1 - start} if any(chain[-1]) else None
        result = puzzlestat_json("diffy", "chain", *ring)
        assert (result["chain"], result["cycle"]) == (chain, cycle)
        assert result["length"] == (None if cycle else start)


def test_a_long_chain_is_shortened():
    lines = puzzlestat("diffy", "chain", 2, 4126087, 4126085).stdout.splitlines()
    assert len(lines) < 40 and "turn 2063044 on, it repeats every 3 turns" in lines[-1]
    result = puzzlestat_json("diffy", "chain", 2, 4126087, 4126085)
    assert result["shortened"] and result["cycle"] == {"start": 2063044, "period": 3}
    whole = puzzlestat("diffy", "chain", 2, 1001, 999, "--all").stdout
    assert whole.count("(") == len(play([2, 1001, 999])) > 200


def test_the_cap_on_turns_leaves_the_end_unknown():
    result = puzzlestat("diffy", "chain", 1, 10**18, 0, "--max-turns", 5000, status=1)
    assert "unknown" in result.stderr and "5,000 turns" in result.stderr
    assert "never" not in result.stdout
    assert puzzlestat_json("diffy", "chain", 2351, "--max-turns", 7)["length"] == 7


@pytest.mark.parametrize("turns, largest", [(0, 0), (1, 1), (5, 3), (20, 1201), (42, 7256527)])
def test_find_gives_the_smallest_diffy(turns, largest):
    result = puzzlestat_json("diffy", "find", turns)
    assert result["length"] == len(play(result["diffy"])) - 1 == turns
    assert max(result["diffy"]) == largest


def test_chain_takes_what_find_gives():
    found = puzzlestat("diffy", "find", 110).stdout.split(" lasts")[0]
    chain = puzzlestat("diffy", "chain", found).stdout
    assert chain.endswith("Length: 110 turns\n")
    assert chain == puzzlestat("diffy", "find", 110, "--chain").stdout


def test_exact_prints_the_sentences_and_points_out_empty_bins():
    output = puzzlestat("diffy", "exact").stdout
    assert output.startswith(ORIGINAL) and "Empty bins: 11-15, 16-20, +20" in output
    assert "Empty" not in puzzlestat("diffy", "exact", "--bins", "revised").stdout


def test_exact_keeps_the_old_bins_beside_the_new():
    both = ["diffy", "exact", "--bins", "original", "--bins", "auto:5"]
    assert ORIGINAL in puzzlestat(*both).stdout
    assert [[row["count"] for row in scheme["bins"]] for scheme in puzzlestat_json(*both)["schemes"]
            ] == [[8192, 1808, 0, 0, 0], [1320, 5720, 1152, 1440, 368]]


def test_exact_counts_a_range_that_starts_above_zero():
    result = puzzlestat_json("diffy", "exact", "--min", 3, "--max", 8)
    assert lengths_in(result) == lengths_of(itertools.product(range(3, 9), repeat=4))


def test_exact_counts_to_a_billion():
    result = puzzlestat_json("diffy", "exact", "--max", "1e9")
    assert result["total"] == sum(lengths_in(result).values()) == (10**9 + 1)**4
    assert lengths_in(result)[54] == 792972000
    assert "792,972,000" in puzzlestat("diffy", "exact", "--max", "1e9", "--counts").stdout


@pytest.mark.parametrize("rng, numbers, low, high", [
    ("philox", philox_numbers, 0, 1), ("philox", philox_numbers, 0, 9),
    ("philox", philox_numbers, 5, 17), ("philox", philox_numbers, 0, 9999),
    ("philox", philox_numbers, 0, 10**9), ("philox", philox_numbers, 0, 2**62),
    ("msvc", msvc_numbers, 0, 9), ("msvc", msvc_numbers, 1, 1000)])
def test_sample_plays_the_documented_draws(rng, numbers, low, high):
    size, seed = 777, 2**64 - 5 if rng == "philox" else 2003
    drawn = numbers(seed, size, high - low + 1)
    expected = lengths_of([low + next(drawn) for _ in range(4)] for _ in range(size))
    assert lengths_in(puzzlestat_json("diffy", "sample", size, "--seed", seed, "--rng", rng,
                                      "--min", low, "--max", high)) == expected


def test_a_sample_depends_on_neither_threads_nor_vectors():
    command = ["diffy", "sample", 9_000_001, "--seed", 1]
    assert (puzzlestat_json(*command, "--jobs", 3) ==
            puzzlestat_json(*command, "--jobs", 1, env={**os.environ, "PUZZLESTAT_SIMD": "off"}))


def test_the_commands_agree_with_a_run(tmp_path):
    config = write_config(tmp_path, """
experiments:
  counted: {game: diffy, min: 2, max: 9999}
  drawn: {game: diffy, max: 1e18, exact: false, sample: {sizes: 5000, replicates: 2, seed: 7}}
""")
    puzzlestat("run", config, "--no-report")
    database = tmp_path / "results.db"
    counted = query(database, "SELECT length, count FROM exact_lengths")
    assert dict(counted) == lengths_in(puzzlestat_json("diffy", "exact", "--min", 2, "--max", 9999))
    drawn = query(database, "SELECT length, count FROM sample_lengths WHERE replicate = 1")
    assert dict(drawn) == lengths_in(
        puzzlestat_json("diffy", "sample", 5000, "--max", "1e18", "--seed", 7))


def test_sample_sets_estimates_beside_exact_shares():
    bins = puzzlestat_json("diffy", "sample", 1000, "--seed", 1)["bins"]
    assert [row["exact"] for row in bins] == [0.132, 0.572, 0.1152, 0.144, 0.0368]
    output = puzzlestat("diffy", "sample", 1000, "--seed", 1).stdout
    for row in bins:
        assert row["low"] < row["probability"] == row["count"] / 1000 < row["high"]
        assert "{probability:.4f}    {low:.4f} to {high:.4f}  {exact:.4f}".format(**row) in output
    assert "too large to count" in puzzlestat("diffy", "sample", 10, "--max", "1e18").stdout


def test_sample_reads_a_piped_size_and_says_which_seed_it_picked():
    first = puzzlestat("diffy", "sample", input="\ufeff 500\r\n")
    assert "size?" in first.stderr
    seed = re.search(r"seed (\d+)", first.stdout)[1]
    assert puzzlestat("diffy", "sample", 500, "--seed", seed).stdout == first.stdout
    for answer in ["", "lots\n500\n", "0" * 62 + "15000\n"]:
        assert puzzlestat("diffy", "sample", input=answer, status=2).stdout == ""


def test_sample_asks_again_on_a_terminal():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"1oo\n\n-5\n100\n")
    result = subprocess.run([PROGRAM, "diffy", "sample"], stdin=terminal, capture_output=True,
                            text=True, timeout=60, check=True)
    os.close(keyboard)
    os.close(terminal)
    assert result.stderr.count("What sample size?") == 4 and ": 100 drawn" in result.stdout


@pytest.mark.parametrize("arguments, cause", [
    ("chain", "give a Diffy"), ("chain 7", "at least two"), ("chain 1 -2 3 4", "negative"),
    ("chain 1.5 2 3 4", "whole number"), ("chain one two", "'one'"), ("chain 1,,2", "missing"),
    (f"chain 1 {2**63}", "entry 2"), ("chain 1,000 2 3 4", "thousands comma"),
    ("chain 2,5 3 5 1", "whole numbers"), ("chain 2 3 5 1,5", "whole numbers"),
    pytest.param("chain " + "1" * 4097, "4,096", id="long ring"),
    ("find", "number of turns"), ("find -1", "negative"), ("find 111", "longest lasts 110"),
    ("find 4294967301", "longest lasts 110"),
    ("exact 99", "--max"), ("exact --min 5 --max 4", "above max"),
    ("exact --max 4294967295", "overflow"), ("exact --bins 0-3,5+", "gap"),
    ("exact --bins auto5", "such as auto:5"),
    ("sample 0", "SIZE"), ("sample 10 --rng msvc --max 32768", "too narrow"),
    ("sample 10 --rng libc --seed 4294967296", "srand"), ("sample 10 --rng philx", "philox"),
    ("sample 10 --method wilsen", "wilson")])
def test_bad_input_gets_one_line(arguments, cause):
    result = puzzlestat("diffy", *arguments.split(), status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and result.stdout == ""


def test_the_classroom_example_agrees_with_the_program():
    output = puzzlestat(2003, input="1000\n", program=BUILD / "classroom").stdout
    assert ORIGINAL in output and "20 turns: (0, 193, 548, 1201)" in output
    sample = puzzlestat_json("diffy", "sample", 1000, "--rng", "libc", "--seed", 2003)
    assert re.findall(r" is (\S+)", output)[-5:] == [
        f"{row['probability']:.4f}" for row in sample["bins"]]
    typed = puzzlestat(1, 0, 1, 4, 9, input="lots\n", program=BUILD / "classroom", status=2)
    assert "(0, 1, 4, 9)\n(1, 3, 5, 9)\n" in typed.stdout


def test_a_rare_bin_is_not_left_looking_empty():
    output = puzzlestat("diffy", "exact", "--max", 9999).stdout
    assert "more than 20 transformations is 0.0000" in output
    assert "The bin +20 is not empty: it holds 30,525,824 Diffys." in output


def test_a_label_with_an_en_dash_keeps_the_table_in_line():
    def table(bins):
        return puzzlestat("diffy", "sample", "100", "--seed", "1", "--bins", bins).stdout

    assert table("0\u20135,6+") == table("0-5,6+").replace("0-5", "0\u20135")
