"""The default study gives the same results on ARM as on this machine."""

import os
import re
import shlex

import pytest

from support import ROOT, puzzlestat
from views import all_views

EMULATOR, *ARM = shlex.split(os.environ["PUZZLESTAT_ARM"])
DEFAULT = ROOT / "config/default.yaml"


def on_arm(*arguments):
    return puzzlestat(*ARM, *arguments, program=EMULATOR)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    native, arm = tmp_path_factory.mktemp("native"), tmp_path_factory.mktemp("arm")
    for run, folder in (puzzlestat, native), (on_arm, arm):
        run("run", DEFAULT, "--db", folder / "results.db", "--reports", folder)
    return native, arm


def split_off_floats(rows):
    """The rows with each float blanked, and those floats."""
    return ([tuple(float if isinstance(cell, float) else cell for cell in row) for row in rows],
            [cell for row in rows for cell in row if isinstance(cell, float)])


def test_views_agree_but_for_the_last_digits_of_a_statistic(folders):
    native, arm = (all_views(folder / "results.db") for folder in folders)
    assert native["b4_solves"] and native["convergence"]
    for view in native:
        (ours, our_floats), (theirs, their_floats) = map(split_off_floats,
                                                         (native[view], arm[view]))
        assert theirs == ours, view
        assert their_floats == pytest.approx(our_floats, rel=1e-11, abs=1e-14), view


def report_without_times(folder):
    """The page says when each milestone was reported. The hidden file holds the page's hash."""
    return {path.name: re.sub(rb"\d{4}-\d\d-\d\d \d\d:\d\d", b"TIME", path.read_bytes())
            for path in (folder / "default").iterdir() if path.name != ".puzzlestat-files"}


def test_reports_agree_to_the_byte_but_for_the_time_of_day(folders):
    native, arm = map(report_without_times, folders)
    assert "index.html" in native
    assert native.keys() == arm.keys()
    assert [name for name in native if native[name] != arm[name]] == []


def test_this_machine_verifies_and_merges_a_database_from_arm(folders, tmp_path):
    native, arm = (folder / "results.db" for folder in folders)
    puzzlestat("verify", DEFAULT, "--db", arm)
    puzzlestat("merge", "--db", tmp_path / "both.db", native, arm)
