"""Figures that mislead nobody: not 0 or 1 by rounding, and no more certain than unknowns allow."""

import re

from support import puzzlestat


def test_a_rare_bin_is_not_shown_as_empty():
    output = puzzlestat("diffy", "sample", "1e7", "--max", 9999, "--seed", 1,
                        "--bins", "original").stdout
    assert "between 16 and 20 transformations is 0.0000019\n" in output
    assert re.search(r"16-20 +19  0.0000019 +0.0000012 to 0.0000030 +0.0000017\n", output)
    assert "more than 20 transformations is 0.0000\n" in output


def test_nearly_all_is_not_shown_as_all():
    output = puzzlestat("interval", 10**12 - 1, 10**12).stdout
    figures = re.search(r" is (\S+)\n.*: (\S+) to (\S+)", output).groups()
    assert all(0.99 < float(figure) < 1 for figure in figures)


def test_a_chance_is_0_or_1_only_when_it_is_certain():
    for counts, size, shown in [("1,1", "1e9", ">0.9999999999"), ("5,0", 9, "1.0000000000"),
                                ("1,1", 1, "0.0000000000"),
                                (",".join("1" * 40), 40, "<0.0000000001")]:
        assert f" {shown}  that a sample" in puzzlestat("plan", counts, "--n", size).stdout
