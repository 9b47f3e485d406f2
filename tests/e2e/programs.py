"""Studies of small outside programs."""

import os
import sys
import time
from pathlib import Path

from support import puzzlestat, query, write_config

# It never flushes. It logs its start and each deal to calls.log. A deal that is a multiple of 7 is
# unsolvable, and the others have the length n % 10.
SOLVER = """\
import os, sys, time
log = open("calls.log", "a", buffering=1)
log.write(f"start {os.getpid()}\\n")
%s
for line in %s:
    n = int(line)
    log.write(f"{n}\\n")
    %s
    print(n, f"solved length={n %% 10}" if n %% 7 else "unsolvable", f"states={3 * n}", file=out)
"""
PROMPT = {"source": "sys.stdin", "out": "sys.stdout"}
READS_ALL = {"source": "sys.stdin.readlines()", "out": "sys.stdout"}
BUFFERS = {"source": "sys.stdin", "out": "open(1, 'w', buffering=65536)"}


def length_of(deal):
    return deal % 10 if deal % 7 else None


class Study:
    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "study.yaml"
        self.database = folder / "results.db"
        self.report = folder / "reports/study"

    def solver(self, each="pass", manner=PROMPT, first="pass", last=""):
        """The arguments are lines of Python: for each deal n, and before and after them all."""
        (self.folder / "solve.py").write_text(
            SOLVER % (f"out = {manner['out']}; {first}", manner["source"], each) + last +
            "\nout.flush()\n", encoding="utf-8")
        return self

    def keys(self, keys="", deals="1-100", version="1", words="", command=None):
        command = command or f"[{sys.executable}, -S, solve.py{words}]"
        write_config(self.folder, f"experiments:\n  p: {{game: program, command: {command},\n"
                                  f"    version: {version}, deals: {deals}, {keys}}}\n")
        return self

    def do(self, command, *flags, **options):
        return puzzlestat(command, self.config, *flags, **options)

    def run(self, *flags, **options):
        return self.do("run", "--no-report", *flags, **options)

    def query(self, sql, *parameters):
        return query(self.database, sql, *parameters)

    def lengths(self):
        return dict(self.query("SELECT number, value FROM members WHERE measure = 'length'"
                               " AND outcome <> 'unknown'"))

    def unknown(self):
        return [deal for deal, in self.query(
            "SELECT DISTINCT number FROM members WHERE outcome = 'unknown' ORDER BY 1")]

    def calls(self):
        """The deals that were played since the last call, sorted. It also sets `starts`."""
        log = self.folder / "calls.log"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        self.starts = sum(line.startswith("start") for line in lines)
        return sorted(int(line) for line in lines if not line.startswith("start"))

    def processes(self):
        """The ids of all that work in the study's folder."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if os.readlink(process / "cwd") == str(self.folder.resolve()):
                    found.append(int(process.name))
            except OSError:
                pass
        return found


def truth(deals):
    return {deal: length_of(deal) for deal in deals}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
