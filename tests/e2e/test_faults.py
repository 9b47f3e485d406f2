"""Kills, full disks, I/O errors and failed allocations lose nothing.

Each test picks up to FAULT_CASES of the ways in which its fault could strike, by FAULT_SEED. A case
counts towards the total only if the fault did strike."""

import contextlib
import os
import random
import shutil
import signal
import time

import pytest

from faulty import STUDY, assert_one_line, count_events, faulty, started
from neighbours import reporter, runner, verifier, viewer
from scenes import (OLD_SCENES, assert_same_results, assert_whole, first_run, growing_run,
                    later_run, merge, prune, read_old_file, report, report_in, upgrade,
                    upgrade_by_report, verify, views_in)
from support import PROGRAM, puzzlestat, query, write_config

CASES = int(os.environ.get("FAULT_CASES", 6))
SEED = os.environ.get("FAULT_SEED", "1")

# For each fault: the exit codes that may follow, and the causes that its error line may name.
FAULTS = {
    "kill": ([-signal.SIGKILL], []),
    "term": ([0, 75], ["stopped"]),
    "full": ([0, 1], ["disk is full", "No space left", "has no room", "disk I/O error"]),
    "io": ([0, 1], ["disk I/O error"]),
    "read": ([0, 1], ["disk I/O error"]),
    "report": ([0, 1], ["No space left"]),
    "memory": ([0, 1], ["out of memory", "Cannot allocate memory", "cannot start a thread"]),
    "sqlite": ([0, 1], ["out of memory"]),
}


class Scene:
    """A folder that is ready for a command, and what the command makes of it undisturbed."""

    def __init__(self, root, prepare, remote, neighbour):
        self.root = root
        self.neighbour = neighbour or (lambda folder, variables: contextlib.nullcontext())
        self.is_old = prepare in OLD_SCENES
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

    def perform(self, fault, folder, status=0, **variables):
        return faulty(fault, *self.command, cwd=folder, variables=self.variables | variables,
                      status=status)

    def faults(self, kind):
        """At any event, once or from then on; after a signal that makes no difference."""
        events = count_events(kind, *self.command, cwd=self.copy("count"), variables=self.variables)
        ways = [""] if kind in ["kill", "term"] else ["", "+"]
        faults = [f"{kind}:{event}{way}" for event in range(1, events + 1) for way in ways]
        return random.Random(f"{SEED} {kind}").sample(faults, min(len(faults), CASES))

    def check_aftermath(self, folder, succeeded):
        views, report = views_in(folder), report_in(folder)
        assert views["schema"] in (self.before[0]["schema"], self.after[0]["schema"])
        assert report in (self.before[1], self.after[1])
        if self.is_old:
            assert_same_results(views, self.before[0])
        else:
            assert_whole(views)
            assert self.command[0] == "run" or views in (self.before[0], self.after[0])
        if succeeded:
            assert report == self.after[1]
            assert views == self.after[0] or self.neighbour is runner  # a report then only reads
        self.perform(None, folder)
        assert (views_in(folder), report_in(folder)) == self.after
        assert [path.name for path in folder.glob("reports/*")] in ([], ["study"])

    def suffer(self, fault):
        """Returns whether the fault struck, and whether the command failed. A neighbour can move
        the events, and some faults do no harm, such as in a checkpoint."""
        kind, event = fault.rstrip("+").split(":")
        statuses, causes = FAULTS[kind]
        folder = self.copy(fault)
        try:
            with self.neighbour(folder, self.variables):
                result = self.perform(fault, folder, status=None, FAULT_COUNT="count")
            struck = result.returncode < 0 or int((folder / "count").read_text()) >= int(event)
            assert result.returncode in (statuses if struck else [0]), result.stderr
            if result.returncode > 0:
                assert_one_line(result.stderr, *causes)
            else:
                assert result.stderr == ""
            self.check_aftermath(folder, result.returncode == 0)
        except AssertionError as failure:
            raise AssertionError(f"FAULT={fault} in {self.start}") from failure
        shutil.rmtree(folder)
        return struck, result.returncode != 0


def plan(prepare, kinds, remote=False, neighbour=None):
    setting = "-remote" * remote + (f"-beside-{neighbour.__name__}" if neighbour else "")
    return [pytest.param(prepare, kind, remote, neighbour, id=f"{prepare.__name__}-{kind}{setting}")
            for kind in kinds.split()]


@pytest.mark.parametrize("prepare, kind, remote, neighbour", [
    *plan(first_run, "kill term full io report memory sqlite"),
    *plan(first_run, "kill full", remote=True),
    *plan(later_run, "kill term full io read report memory sqlite"),
    *plan(later_run, "kill full", remote=True),
    *plan(later_run, "kill", neighbour=viewer),
    *plan(later_run, "kill", neighbour=verifier),
    *plan(later_run, "kill io", neighbour=reporter),
    *plan(growing_run, "kill memory"),
    *plan(report, "kill full report memory sqlite"),
    *plan(report, "kill", neighbour=runner),
    *plan(merge, "kill term full io read memory sqlite"),
    *plan(merge, "kill", neighbour=verifier),
    *plan(prune, "kill full memory"),
    *plan(prune, "kill", neighbour=viewer),
    *plan(verify, "memory sqlite"),
    *plan(upgrade, "kill full read sqlite"),
    *plan(upgrade, "kill", remote=True),
    *plan(upgrade, "kill", neighbour=viewer),
    *plan(upgrade_by_report, "kill"),
    *plan(read_old_file, "read sqlite"),
])
def test_injected_fault(tmp_path, record_property, prepare, kind, remote, neighbour):
    scene = Scene(tmp_path, prepare, remote, neighbour)
    if kind != "term" and not neighbour:
        assert scene.suffer(f"{kind}:1+") == (True, True), "the fault never strikes"
    record_property("faults", sum(scene.suffer(fault)[0] for fault in scene.faults(kind)))


def test_verify_does_not_take_want_of_memory_for_damage(tmp_path):
    """SQLite's check allocates some thirty pages in a row here, so these steps cannot miss it."""
    write_config(tmp_path, STUDY)
    command = verify(tmp_path, {})
    for event in range(1, count_events("sqlite", *command, cwd=tmp_path), 25):
        result = faulty(f"sqlite:{event}", *command, cwd=tmp_path, status=None)
        if result.returncode != 0:
            assert_one_line(result.stderr, "out of memory")


def test_kill_at_any_moment(tmp_path, record_property):
    """The shipped binary with several threads, killed again and again on its way to the end."""
    study = STUDY.replace("replicates: 3", "replicates: 150")
    command = ["run", "study.yaml", "--quiet", "--jobs", "3"]
    write_config(tmp_path, study)
    start = time.monotonic()
    puzzlestat(*command, cwd=tmp_path)
    seconds = time.monotonic() - start
    expected = views_in(tmp_path), report_in(tmp_path)

    kills = 0
    for case in range(max(1, CASES // 3)):
        folder = tmp_path / str(case)
        folder.mkdir()
        write_config(folder, study)
        moments = random.Random(f"{SEED} {case}")
        for _ in range(3):
            with started(PROGRAM, *command, cwd=folder) as run:
                time.sleep(seconds * moments.random() ** 2)
            kills += run.returncode == -signal.SIGKILL
            assert_whole(views_in(folder))
            assert report_in(folder) in ({}, expected[1])
        puzzlestat(*command, cwd=folder)
        assert (views_in(folder), report_in(folder)) == expected
        assert not query(folder / "results.db", "SELECT 1 FROM runs WHERE status = 'running'")
        shutil.rmtree(folder)
    record_property("faults", kills)
