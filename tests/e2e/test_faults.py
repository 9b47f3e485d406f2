"""Kills, full disks, I/O errors and failed allocations lose nothing.

Each test picks FAULT_CASES of the points at which its fault could strike, by FAULT_SEED."""

import collections
import concurrent.futures
import os
import random
import re
import shutil
import signal
import time

import pytest

from faulty import STUDY, assert_one_line, count_events, faulty, files_in, started
from support import PROGRAM, puzzlestat, query, write_config
from views import all_views

CASES = int(os.environ.get("FAULT_CASES", 6))
SEED = os.environ.get("FAULT_SEED", "1")

RUN = ["run", "study.yaml", "--quiet", "--jobs", 1]
MANIFEST = ".puzzlestat-files"
NOTES = {"notes.txt": b"my own file"}


def first_run(folder, variables):
    return RUN


def earlier_study(folder, variables):
    """Fewer replicates, other bins, unknowns for the study to settle, and a user's file."""
    earlier = STUDY.replace("replicates: 3", "replicates: 2").replace("4, 5+", "4+")
    write_config(folder, earlier.replace("size: 4", "size: 4, max_states: 10"))
    faulty(None, *RUN, cwd=folder, variables=variables)
    assert query(folder / "results.db", "SELECT 1 FROM exact_lengths WHERE outcome = 'unknown'")
    (folder / "reports/study/notes.txt").write_bytes(NOTES["notes.txt"])
    write_config(folder, STUDY)
    os.utime(folder / "results.db")  # so that it is checked for damage too


def later_run(folder, variables):
    earlier_study(folder, variables)
    return RUN


def report(folder, variables):
    earlier_study(folder, variables)
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    return ["report", "study.yaml", "--quiet"]


def merge(folder, variables):
    for shard in 1, 2, 3:
        faulty(None, *RUN, "--shard", f"{shard}/3", "--db", f"{shard}.db", cwd=folder,
               variables=variables)
    (folder / "3.db").rename(folder / "results.db")
    return ["merge", "--quiet", "--db", "results.db", "1.db", "2.db"]


def prune(folder, variables):
    write_config(folder, STUDY.replace("max: 4", "max: 5"))
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    write_config(folder, STUDY)
    faulty(None, *RUN, cwd=folder, variables=variables)
    return ["prune", "study.yaml"]


def verify(folder, variables):
    faulty(None, *RUN, "--no-report", cwd=folder, variables=variables)
    return ["verify", "study.yaml", "--quiet", "--jobs", 1, "--seed", 1]


def report_in(folder):
    """Its files, without what tells one run from another."""
    files = files_in(folder / "reports/study")
    if MANIFEST in files:
        for line in files.pop(MANIFEST).decode().splitlines()[1:]:
            _, length, name = line.split(" ", 2)
            assert len(files[name]) == int(length)
    return {name: re.sub(rb"\d{4}-\d\d-\d\d[T ][\d:]+", b"", content)
            for name, content in files.items()
            if "history" not in name and not name.startswith(".") and name != "index.html"}


def assert_whole_pieces(database):
    """Rows show a piece at a time, so they must add up to the counts of the pieces stored."""
    tallies = query(database, "SELECT tally FROM pieces JOIN sources ON id = source WHERE listed")
    members = sum(int(entry.split(":")[2]) for (tally,) in tallies for entry in tally.split())
    rows = "SELECT count(*) FROM member_rows"
    assert query(database, rows) == [(members,)]


def views_in(folder):
    """Read from a copy, as reading would tidy up what the next run must cope with."""
    copy = folder / "copy"
    copy.mkdir()
    for path in folder.glob("results.db*"):
        shutil.copy(path, copy)
    database = copy / "results.db"
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    assert query(database, "PRAGMA foreign_key_check") == []
    views = all_views(database) if query(database, "SELECT 1 FROM sqlite_schema") else {}
    if views:
        assert_whole_pieces(database)
    shutil.rmtree(copy)
    return views


def assert_whole(views):
    """Every census and sample that shows has all its members, and its rows match its counts."""
    members = {"digits": 625, "deals": 200}
    counts = collections.defaultdict(collections.Counter)
    for experiment, _, length, count in views.get("exact_lengths", []):
        counts[experiment][length] += count
    rows = collections.defaultdict(collections.Counter)
    for experiment, *_, length in views.get("diffy_lengths", []):
        rows[experiment][length] += 1
    for experiment, _, _, _, length, *_ in views.get("b4_solves", []):
        rows[experiment][length] += 1
    assert {name: rows[name] for name in counts} == counts
    assert all(sum(counts[name].values()) == members[name] for name in counts)

    # For each view: how many columns name a census or sample, and which one holds the count.
    layouts = {"exact_bins": (2, 3), "sample_lengths": (3, 5), "sample_bins": (4, 5)}
    for view, (key, column) in layouts.items():
        sums = collections.Counter()
        for row in views.get(view, []):
            sums[row[:key]] += row[column]
        for group, total in sums.items():
            assert total == (members[group[0]] if view == "exact_bins" else group[-2])


class Scene:
    """A folder that is ready for a command, and what the command makes of it undisturbed."""

    def __init__(self, root, prepare, remote):
        self.root = root
        self.variables = {"FAULT_REMOTE": "1"} if remote else {}
        self.start = root / "start"
        self.start.mkdir()
        write_config(self.start, STUDY)
        self.command = prepare(self.start, self.variables)
        self.before = views_in(self.start), report_in(self.start)
        undisturbed = self.copy("undisturbed")
        self.perform(None, undisturbed)
        self.after = views_in(undisturbed), report_in(undisturbed)

    def copy(self, name):
        return shutil.copytree(self.start, self.root / name)

    def perform(self, fault, folder, status=0):
        return faulty(fault, *self.command, cwd=folder, variables=self.variables, status=status)

    def points(self, kind):
        events = count_events(kind, *self.command, cwd=self.copy("count"), variables=self.variables)
        return random.Random(f"{SEED} {kind}").sample(range(1, events + 1), min(events, CASES))

    def check_aftermath(self, folder, succeeded):
        views, report = views_in(folder), report_in(folder)
        assert_whole(views)
        assert report in (self.before[1], self.after[1])
        if self.command[0] != "run":
            assert views in (self.before[0], self.after[0])
        if succeeded:
            assert (views, report) == self.after
        self.perform(None, folder)
        assert (views_in(folder), report_in(folder)) == self.after
        assert [path.name for path in folder.glob("reports/*")] in ([], ["study"])

    def suffer(self, fault, statuses, causes):
        """Returns whether the command failed. Some faults do no harm, such as in a checkpoint."""
        folder = self.copy(fault)
        result = self.perform(fault, folder, status=None)
        try:
            assert result.returncode in statuses, result.stderr
            if result.returncode > 0:
                assert_one_line(result.stderr, *causes)
            else:
                assert result.stderr == ""
            self.check_aftermath(folder, result.returncode == 0)
        except AssertionError as failure:
            raise AssertionError(f"FAULT={fault} in {self.start}") from failure
        shutil.rmtree(folder)
        return result.returncode != 0


def in_parallel(function, items):
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(function, items))


# For each fault: the exit codes that may follow, and the causes that its error line may name.
FAULTS = {
    "kill": ([-signal.SIGKILL], []),
    "term": ([0, 75], ["stopped"]),
    "full": ([0, 1], ["disk is full", "No space left", "disk I/O error"]),
    "io": ([0, 1], ["disk I/O error"]),
    "read": ([0, 1], ["disk I/O error"]),
    "report": ([0, 1], ["No space left"]),
    "memory": ([0, 1], ["out of memory", "Cannot allocate memory", "cannot start a thread"]),
    "sqlite": ([0, 1], ["out of memory"]),
}

PLAN = [
    *[(first_run, kind, False) for kind in FAULTS if kind != "read"],
    *[(later_run, kind, False) for kind in FAULTS],
    *[(report, kind, False) for kind in ["kill", "full", "report", "memory", "sqlite"]],
    *[(merge, kind, False) for kind in FAULTS if kind != "report"],
    *[(prune, kind, False) for kind in ["kill", "full", "memory"]],
    *[(verify, kind, False) for kind in ["memory", "sqlite"]],
    *[(scene, kind, True) for scene in [first_run, later_run] for kind in ["kill", "full"]],
]


@pytest.mark.parametrize("prepare, kind, remote", PLAN, ids=[
    f"{prepare.__name__}-{kind}{'-remote' * remote}" for prepare, kind, remote in PLAN])
def test_injected_fault(tmp_path, prepare, kind, remote):
    scene = Scene(tmp_path, prepare, remote)
    faults = [f"{kind}:{point}{'+' * (i % 2)}" for i, point in enumerate(scene.points(kind))]
    if CASES > len(faults) and kind not in ["kill", "term"]:  # every point, so in both ways
        faults = [fault.rstrip("+") + lasting for fault in faults for lasting in ["", "+"]]
    if kind != "term":
        assert scene.suffer(f"{kind}:1+", *FAULTS[kind]), "the fault never strikes"
    failed = in_parallel(lambda fault: scene.suffer(fault, *FAULTS[kind]), faults)
    print(f"{len(faults)} cases, of which {sum(failed)} made the command fail")


def test_kill_at_any_moment(tmp_path):
    """The shipped binary with several threads, killed again and again on its way to the end."""
    study = STUDY.replace("replicates: 3", "replicates: 150")
    command = ["run", "study.yaml", "--quiet", "--jobs", "3"]
    write_config(tmp_path, study)
    start = time.monotonic()
    puzzlestat(*command, cwd=tmp_path)
    seconds = time.monotonic() - start
    expected = views_in(tmp_path), report_in(tmp_path)

    def suffer(case):
        folder = tmp_path / str(case)
        folder.mkdir()
        write_config(folder, study)
        moments = random.Random(f"{SEED} {case}")
        for _ in range(3):
            with started(PROGRAM, *command, cwd=folder):
                time.sleep(seconds * moments.random() ** 2)
            assert_whole(views_in(folder))
            assert report_in(folder) in ({}, expected[1])
        puzzlestat(*command, cwd=folder)
        assert (views_in(folder), report_in(folder)) == expected
        assert not query(folder / "results.db", "SELECT 1 FROM runs WHERE status = 'running'")
        shutil.rmtree(folder)

    in_parallel(suffer, range(max(1, CASES // 3)))
