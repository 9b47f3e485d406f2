"""Second processes that work on a database while a command suffers a fault. None may be harmed.

Each is at work for as long as its block lasts."""

import concurrent.futures
import contextlib
import sqlite3
import threading

from faulty import faulty
from scenes import RUN


@contextlib.contextmanager
def repeating(folder, variables, *command):
    begun, over = threading.Event(), threading.Event()

    def repeat():
        begun.set()
        while True:
            faulty(None, *command, cwd=folder, variables=variables)
            if over.is_set():
                return

    with concurrent.futures.ThreadPoolExecutor(1) as pool:
        repeats = pool.submit(repeat)
        begun.wait()
        try:
            yield
        finally:
            over.set()
        repeats.result()


def verifier(folder, variables):
    return repeating(folder, variables, "verify", "study.yaml", "--quiet", "--jobs", 1)


def reporter(folder, variables):
    return repeating(folder, variables, "report", "study.yaml", "--quiet", "--reports", "other")


def runner(folder, variables):
    return repeating(folder, variables, *RUN, "--no-report", "--wait")


@contextlib.contextmanager
def viewer(folder, variables):
    """In one long transaction, so it must see the file as it was, though it looks only later."""
    def look():
        connection.execute("PRAGMA shrink_memory")
        return [connection.execute(f"SELECT * FROM {view}").fetchall()
                for view in ("runs", "b4_solves", "sample_bins")]

    # Read-only, or its closing would tidy up what the next command must cope with.
    address = (folder / "results.db").as_uri() + "?mode=ro"
    with contextlib.closing(sqlite3.connect(address, uri=True)) as connection:
        connection.execute("BEGIN")
        before = look()
        yield
        assert look() == before
