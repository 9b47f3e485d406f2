"""Times puzzlestat beside the plain programs, checks that they agree, and prints the ratios.

Usage: bench.py BUILD_FOLDER [GROUP...]

Every time is the wall time of a whole process: a plain program on one core, or puzzlestat on two,
into a new database. A machine's speed drifts, so the two sides of a ratio take turns, ROUNDS times,
and the median of the rounds' ratios counts.
"""

import contextlib
import csv
import json
import math
import os
import re
import resource
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

ROUNDS = 5
Histogram = dict[int, int]


@dataclass
class Timing:
    seconds: float
    busy_cores: float
    megabytes: float
    output: str


def require(condition: bool, what: str) -> None:
    if not condition:
        sys.exit(f"bench: {what}")


def pairs(output: str) -> dict[int, int]:
    return {int(key): int(value) for key, value in re.findall(r"(\d+),(-?\d+)", output)}


def lengths(output: str) -> Histogram:
    return {row["length"]: row["count"] for row in json.loads(output)["lengths"] if row["count"]}


def orbits(output: str) -> dict[tuple[int, int], int]:
    """The count of each preperiod and period, from either program."""
    rows = re.findall(r"(\d+),(\d+),(\d+)", output) or [
        (row["preperiod"], row["period"], row["count"]) for row in json.loads(output)["cycles"]]
    return {(int(preperiod), int(period)): int(count) for preperiod, period, count in rows}


def print_row(work: str, ours: Timing, against: str, result: str, must: str, aim: str) -> None:
    print(f"| {work} | {ours.seconds:.3f} s | {ours.megabytes:.0f} MB | {against} | {result} "
          f"| {must} | {aim} |", flush=True)


def times(ratio: float) -> str:
    return f"{ratio:.2f}×" if ratio < 10 else f"{ratio:,.0f}×"


def median(timings: list[Timing]) -> Timing:
    return Timing(statistics.median(timing.seconds for timing in timings),
                  statistics.median(timing.busy_cores for timing in timings),
                  max(timing.megabytes for timing in timings), timings[0].output)


def repeat(measure: Callable[[], Timing]) -> Timing:
    return median([measure() for _ in range(ROUNDS)])


def race(slow: Callable[[], Timing], fast: Callable[[], Timing],
         scale: float = 1) -> tuple[Timing, Timing, str]:
    """Both medians, and the ratio of speeds with its range. `fast` does `scale` times the work."""
    rounds = [(slow(), fast()) for _ in range(ROUNDS)]
    ratios = sorted(scale * one.seconds / other.seconds for one, other in rounds)
    return (median([one for one, _ in rounds]), median([other for _, other in rounds]),
            f"{times(statistics.median(ratios))} ({times(ratios[0])} to {times(ratios[-1])})")


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.scratch = scratch
        self.config = scratch / "bench.yaml"
        self.database = scratch / "results.db"

    def timed(self, program: str, *arguments: object) -> Timing:
        # GNU time reads the peak; a child of ours would inherit Python's.
        usage = self.scratch / "usage"
        command = ["/usr/bin/time", "-f", "%P%M", "-o", usage, self.build / program, *arguments]
        start = time.perf_counter()
        output = subprocess.check_output([str(word) for word in command], text=True)
        seconds = time.perf_counter() - start
        percent, kibibytes = usage.read_text().replace("?", "0").split("%")
        return Timing(seconds, int(percent) / 100, int(kibibytes) * 1024 / 1e6, output)

    def configure(self, experiment: str) -> None:
        self.config.write_text(f"experiments:\n  bench: {{{experiment}}}\n")

    def rerun(self, jobs: int = 2) -> Timing:
        return self.timed("puzzlestat", "run", self.config, "--no-report", "--jobs", jobs)

    def first_run(self, jobs: int = 2) -> Timing:
        self.database.unlink(missing_ok=True)
        return self.rerun(jobs)

    def select(self, sql: str) -> dict[int, int]:
        with contextlib.closing(sqlite3.connect(self.database)) as connection:
            return {key: int(value) for key, value in connection.execute(sql)}

    def exact(self, largest: int) -> Timing:
        return self.timed("puzzlestat", "diffy", "exact", "--max", largest, "--json")

    def deals(self, size: int, first: int, count: int, must: str, aim: str) -> None:
        last = first + count - 1
        self.configure(f"game: b4, size: {size}, deals: {first}-{last}")
        plain, ours, ratio = race(lambda: self.timed("bench/b4_plain", size, first, last),
                                  self.first_run)
        stored = self.select("SELECT deal, coalesce(length, -1) FROM b4_solves"
                             " WHERE outcome <> 'unknown'")
        require(stored == pairs(plain.output), f"the {size}×{size} solvers disagree")
        print_row(f"B4 {size}×{size}, {count:,} deals solved and stored", ours,
                  f"plain: {plain.seconds:.1f} s", ratio, must, aim)

    def b4(self) -> None:
        self.deals(5, 400_001, 50_000, "125×", "200×")
        self.deals(6, 1, 5_000, "141×", "300×")
        self.deals(7, 1, 500, "169×", "300×")

    def boards_drawn(self, size: int, count: int, keys: str) -> Timing:
        self.configure(f"game: b4, size: {size}, boards: all, exact: false, list_limit: 0, {keys},"
                       f" sample: {{sizes: {count}}}")
        return self.first_run()

    def outcome_counts(self) -> dict[int, int]:
        """By 1 for solved and 0 for unsolvable."""
        return self.select("SELECT outcome = 'solved', sum(count) FROM sample_lengths"
                           " WHERE outcome <> 'unknown' GROUP BY 1")

    def settle(self, size: int, freedom: str, few: int, must: str, aim: str) -> None:
        """The search for shortest solutions takes only `few` boards."""
        count = 4_000_000
        keys = f"freedom: {freedom}"
        self.boards_drawn(size, few, keys + ", length: false")
        settled = self.outcome_counts()

        def shortest() -> Timing:
            timing = self.boards_drawn(size, few, keys)
            require(self.outcome_counts() == settled, f"the {size}×{size} outcomes disagree")
            return timing

        slow, ours, ratio = race(
            shortest, lambda: self.boards_drawn(size, count, keys + ", length: false"), count / few)
        require(sum(self.outcome_counts().values()) == count, "boards are missing or unknown")
        print_row(f"B4 {size}×{size} without lengths, {count:,} boards of freedom `{freedom}`",
                  ours, f"with lengths: {slow.seconds:.1f} s for {few:,}", ratio, must, aim)

    def outcomes(self) -> None:
        for freedom in ("any", "both"):
            self.settle(6, freedom, 25_000, "20×", "60×")
            self.settle(8, freedom, 600, "200×", "1,000×")

    def billion(self) -> None:
        ours = self.boards_drawn(6, 10**9, "freedom: both, length: false")
        lost = self.outcome_counts()[0]
        require(self.select("SELECT outcome = 'solved', count(*) FROM b4_solves GROUP BY 1") ==
                {0: lost}, "counter-examples are missing")
        print_row("B4 6×6 without lengths, a billion boards of freedom `both`", ours, "",
                  f"{self.database.stat().st_size / 1e6:.1f} MB on disk, with all {lost} "
                  "counter-examples", "100 MB, and 50 MB on disk", "")

    def ratings(self) -> None:
        """The plain program rates one deal in `every`, as it keeps nothing from one to the next."""
        count, every = 5000, 100
        self.configure(f"game: b4, deals: 1-{count}, "
                       "measures: [solutions, luck, first_trap, circling]")
        plain, ours, ratio = race(lambda: self.timed("bench/b4_rate_plain", 5, 1, count, every),
                                  self.first_run, every)
        stored = [self.select(f"SELECT deal, coalesce({column}, -1) FROM b4_ratings"
                              " WHERE unknown IS NULL")
                  for column in ("solutions", "round(luck * 1e6)", "first_trap", "circling")]
        require(len(stored[0]) == count, "ratings are missing")
        for line in plain.output.splitlines():
            deal, solutions, luck, first_trap, circling = map(float, line.split(","))
            require(all(abs(column[int(deal)] - value) < 0.501 for column, value in
                        zip(stored, (solutions, luck * 1e6, first_trap, circling))),
                    f"the ratings of deal {deal:.0f} disagree")
        print_row(f"B4 5×5, all four ratings of {count:,} deals, stored", ours,
                  f"plain: {plain.seconds:.1f} s for one in {every}", ratio, "100×, in 1 GB",
                  "1,000×")

    def check_sample(self, largest: int, draws: int) -> None:
        sample = self.select("SELECT length, count FROM sample_lengths")
        require(sum(sample.values()) == draws, "draws are missing")
        for length, count in lengths(self.exact(largest).output).items():
            expected = draws * count / (largest + 1) ** 4
            require(abs(sample.get(length, 0) - expected) < 6 * math.sqrt(expected) + 6,
                    f"the sample's count of length {length} is far from the census")

    def draws(self, largest: int, count: int, must: str, aim: str) -> None:
        plain_count = 50_000_000
        self.configure(f"game: diffy, max: {largest}, exact: false, sample: {{sizes: {count}}}")
        plain, ours, ratio = race(
            lambda: self.timed("bench/diffy_plain", "sample", largest, plain_count),
            self.first_run, count / plain_count)
        self.check_sample(largest, count)
        twin = self.timed("puzzlestat", "diffy", "sample", plain_count, "--max", largest,
                          "--rng", "libc", "--seed", 1, "--json")
        require(lengths(twin.output) == pairs(plain.output), "the samples by rand() disagree")
        print_row(f"Sampling {count:,} Diffys of 0..{largest}", ours,
                  f"plain: {plain.seconds:.1f} s for {plain_count:,}", ratio, must, aim)

    def sampling(self) -> None:
        self.draws(9, 8 * 10**9, "183×", "250×")
        self.draws(9999, 2 * 10**9, "41×", "60×")

    def counted(self, largest: int) -> Timing:
        ours = repeat(lambda: self.exact(largest))
        require(sum(lengths(ours.output).values()) == (largest + 1) ** 4,
                "the census does not add up")
        return ours

    def census(self) -> None:
        """The margins are so wide that one run of the plain program will do."""
        plain = self.timed("bench/diffy_plain", "exact", 249)
        require(lengths(self.exact(249).output) == pairs(plain.output), "the censuses disagree")
        against = f"plain: {plain.seconds:.1f} s for 0..249"
        ours = self.counted(999)
        print_row("Census of 0..999", ours, against,
                  times((1000 / 250) ** 4 * plain.seconds / ours.seconds), "10,000×", "1,000,000×")
        for largest, must, aim in [(9999, "plain's time", ""), (10**9, "", "seconds")]:
            ours = self.counted(largest)
            print_row(f"Census of 0..{largest:,}", ours, against,
                      f"1/{plain.seconds / ours.seconds:,.0f} of that time", must, aim)

    def ring_census(self, size: int, largest: int) -> Timing:
        return self.timed("puzzlestat", "diffy", "exact", "--ring", size, "--max", largest,
                          "--json")

    def ring_race(self, size: int, largest: int, every: int) -> None:
        """The plain program plays one ring in `every`."""
        plain, ours, ratio = race(lambda: self.timed("bench/ring_plain", size, largest, every),
                                  lambda: self.ring_census(size, largest), every)
        census, played = orbits(ours.output), orbits(plain.output)
        total = (largest + 1) ** size
        require(sum(census.values()) == total, "the census of rings does not add up")
        slack = 0 if every == 1 else total / 1000
        require(all(abs(every * played.get(orbit, 0) - census.get(orbit, 0)) <= slack
                    for orbit in {*census, *played}), f"the censuses of rings of {size} disagree")
        print_row(f"Census of rings of {size}, 0..{largest}", ours,
                  f"plain: {plain.seconds:.1f} s" + (f" for one in {every}" if every > 1 else ""),
                  ratio, "100×", "2,000×")

    def rings(self) -> None:
        require(orbits(self.ring_census(8, 6).output) ==
                orbits(self.timed("bench/ring_plain", 8, 6, 1).output),
                "the censuses of small rings of 8 disagree")
        self.ring_race(8, 9, 7)
        self.ring_race(3, 299, 1)

    def boards(self) -> None:
        self.configure("game: b4, size: 4, boards: all")
        check = self.timed("puzzlestat", "check", self.config)
        estimate = re.findall(r"Estimate in all: (.*?) on", check.output)[0]
        print_row("`check` of all 4^16 4×4 boards", check, "", f"estimates {estimate}",
                  "an estimate", "under an hour")

    def scaling(self) -> None:
        for work, experiment in [
                ("200,000 deals", "game: b4, deals: 1-200000"),
                ("sampling", "game: diffy, exact: false, sample: {sizes: 8e9}")]:
            self.configure(experiment)
            one, two, ratio = race(lambda: self.first_run(jobs=1), self.first_run)
            print_row(f"Two jobs against one, {work}", two, f"one job: {one.seconds:.2f} s",
                      f"{ratio}, with {two.busy_cores:.2f} cores busy", "1.77×", "1.95×")

    def widening(self) -> None:
        solves = "SELECT deal, coalesce(length, -1) FROM b4_solves"

        def widened() -> Timing:
            fresh = self.select(solves)
            self.configure("game: b4, size: 7, deals: 1-10000")
            self.first_run()
            self.configure("game: b4, size: 7, deals: 1-11000")
            timing = self.rerun()
            require(self.select(solves) == fresh, "a widened range differs from a fresh one")
            return timing

        self.configure("game: b4, size: 7, deals: 1-11000")
        whole, rest, ratio = race(self.first_run, widened)
        print_row("Widening 7×7 deals 1-10,000 to 1-11,000", rest,
                  f"from scratch: {whole.seconds:.2f} s", ratio, "4×", "10×")

    def outside(self, work: str, deals: int, microseconds: int, start: int, must: str) -> None:
        """Alone, two copies of the program each take half of the deals, from a file to a file."""
        words = [str(self.build / "bench/program_plain"), str(microseconds), str(start)]
        halves = [self.scratch / name for name in ("odd", "even")]
        for first, half in enumerate(halves, 1):
            half.write_text("".join(f"{deal}\n" for deal in range(first, deals + 1, 2)))
        both = 'for half in "$1" "$2"; do "$3" "$4" "$5" <"$half" >"$half.out" & done; wait'
        self.configure(f"game: program, command: {json.dumps(words)}, version: 1,"
                       f" deals: 1-{deals}, measures: [states]")
        ours, alone, ratio = race(
            self.first_run, lambda: self.timed("/bin/sh", "-c", both, "sh", *halves, *words))
        printed = "".join(half.with_suffix(".out").read_text() for half in halves)
        require(self.select("SELECT number, value FROM members WHERE measure = 'length'") ==
                pairs(printed.replace(" solved length=", ",")),
                "the stored lengths differ from those that the program prints")
        print_row(f"An outside program, {work}", ours, f"alone: {alone.seconds:.2f} s",
                  f"{ratio} as long", must, "1.05×")

    def program(self) -> None:
        self.outside("100,000 deals of 100 µs", 100_000, 100, 0, "1.2×")
        self.outside("1 s to start, and 20,000 such deals", 20_000, 100, 1, "1.2×")
        self.outside("four deals of 1 s", 4, 1_000_000, 0, "1.2×")

    def million(self) -> None:
        self.configure("game: b4, deals: 1-1000000")
        first, again, ratio = race(self.first_run, self.rerun)
        print_row("The million deals", first, "", f"{self.database.stat().st_size / 1e6:.0f} MB "
                  "on disk", "86 MB on disk", "30 MB")
        print_row("The million again, with nothing to do", again, "the first run", ratio, "50×", "")

    def nightly_study(self, replicates: int, sample_csv: str) -> Path:
        folder = self.scratch / f"nights-{replicates}-{sample_csv}"
        folder.mkdir()
        (folder / "study.yaml").write_text(
            f"sample_csv: {sample_csv}\nexperiments:\n  bench: {{game: diffy, bins: revised,"
            f" sample: {{sizes: [100, 1000], replicates: {replicates}}}}}\n")
        return folder / "study.yaml"

    def night(self, study: Path, *flags: object) -> Timing:
        return self.timed("puzzlestat", "run", study, "--quiet", "--jobs", 2, *flags)

    def idle_night(self, study: Path, work: str) -> None:
        """The margin is so wide that one first run will do."""
        first = self.night(study)
        written = -resource.getrusage(resource.RUSAGE_CHILDREN).ru_oublock
        again = repeat(lambda: self.night(study))
        written += resource.getrusage(resource.RUSAGE_CHILDREN).ru_oublock
        print_row(work, again, f"the first run: {first.seconds:.1f} s",
                  f"{times(first.seconds / again.seconds)}, writing "
                  f"{written * 512 / ROUNDS / 1e6:.2f} MB", "50×, 1 MB", "")

    def nights(self) -> None:
        young, old = self.nightly_study(1000, "false"), self.nightly_study(100_000, "false")
        self.night(young)
        self.idle_night(old, "Nothing new, at 100,000 replicates")
        self.idle_night(self.nightly_study(100_000, "true"), "The same with `sample_csv: true`")
        late, early, ratio = race(lambda: self.night(old, "--add-replicates", 50),
                                  lambda: self.night(young, "--add-replicates", 50))
        self.timed("puzzlestat", "verify", old, "--share", 0)
        print_row("Adding 50 replicates to 100,000", late, f"to 1,000: {early.seconds:.3f} s",
                  f"{ratio} as long", "at most 2×", "")

    def sweep(self, work: str, experiment: Callable[[int], str]) -> None:
        """No plain program writes reports, so this is a time and not a ratio."""
        count = 1000
        study = Path(tempfile.mkdtemp(dir=self.scratch)) / "study.yaml"
        study.write_text("experiments:\n" + "".join(
            f"  e{k}: {{game: diffy, list_limit: 0, {experiment(k)}}}\n"
            for k in range(1, count + 1)))
        self.timed("puzzlestat", "run", study, "--no-report", "--quiet")

        def report() -> Timing:
            shutil.rmtree(study.parent / "reports", ignore_errors=True)
            os.sync()
            return self.timed("puzzlestat", "report", study, "--quiet")

        ours = repeat(report)
        folder = study.parent / "reports/study"
        answers = csv.DictReader((folder / "answers.csv").read_text().splitlines())
        require(len({row["experiment"] for row in answers}) == count, "answers are missing")
        print_row(f"The report of {count:,} small experiments, {work}", ours, "",
                  f"{1000 * ours.seconds / count:.1f} ms for each", "", "")

    def reports(self) -> None:
        sample = "sizes: 100, replicates: 3"
        self.sweep("each its own range", lambda k: f"max: {k}, sample: {{{sample}}}")
        self.sweep("each its own seed", lambda k: f"sample: {{{sample}, seed: {k}}}")


GROUPS = {group.__name__: group for group in
          (Bench.b4, Bench.outcomes, Bench.billion, Bench.ratings, Bench.sampling, Bench.census,
           Bench.rings, Bench.boards, Bench.scaling, Bench.widening, Bench.program, Bench.million,
           Bench.nights, Bench.reports)}


def main(build: str, names: list[str]) -> None:
    require(set(names) <= set(GROUPS), f"the groups are {', '.join(GROUPS)}")
    cores = sorted(os.sched_getaffinity(0))
    require(len(cores) >= 2, "the figures are for two cores, and there is only one")
    os.sched_setaffinity(0, cores[:2])
    path = subprocess.check_output([Path(build) / "bench/vector_path"], text=True).strip()
    print(f"| Work | Time with {path} | Memory | Against | Result | Must reach | Aim |")
    print("|---" * 7 + "|")
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        bench = Bench(Path(build).resolve(), Path(scratch).resolve())
        for name in names or list(GROUPS):
            GROUPS[name](bench)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
