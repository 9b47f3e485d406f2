"""submit, with stand-ins for Slurm's commands. tests/cluster has the real thing."""

import os
import re
import shutil
import subprocess

import programs
import pytest
from faulty import assert_one_line, count_events, faulty
from sharding import STUDY, WORSE, contents, pieces, single_run
from support import PROGRAM, puzzlestat, query, write_config
from views import all_views

# Job n leaves its arguments, environment and script in files named after n.
SBATCH = """\
id=$(($(cat "$QUEUE/last") + 1))
[ "$id" != "${REFUSE-}" ] || { printf 'sbatch: error: too many\\njobs\\n' >&2; exit 1; }
echo "$id" >"$QUEUE/last"
printf '%s\\0' "$@" >"$QUEUE/$id.arguments"
env >"$QUEUE/$id.environment"
for script; do :; done
cp "$script" "$QUEUE/$id.sh"
[ -z "${WARNING-}" ] || echo "$WARNING" >&2
echo "${ANSWER-$id${SBATCH_CLUSTERS+;${SBATCH_CLUSTERS#*,}}}"
"""


class Study:
    """A config in an awkward folder, and a queue that runs jobs when told to."""

    def __init__(self, root):
        self.home, self.queue = root / f"{WORSE}\nline", root / "queue"
        self.home.mkdir()
        self.queue.mkdir()
        self.config = write_config(self.home, STUDY)
        self.database = self.home / "results.db"
        self.folder = self.home / "results.db-shards/study"
        (self.queue / "last").write_text("100")
        self.install("sbatch", SBATCH)
        self.install("squeue", "")
        self.install("scancel", 'echo "$@" >>"$QUEUE/cancelled"')
        self.environment = os.environ | {"PATH": f"{self.queue}:/usr/bin:/bin",
                                         "QUEUE": str(self.queue)}

    def install(self, name, body):
        (self.queue / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.queue / name).chmod(0o755)

    def submit(self, flags, status=0, config="study.yaml", **variables):
        return puzzlestat("submit", config, *flags.split(), cwd=self.home, status=status,
                          env=self.environment | variables)

    def read(self, job, kind):
        return (self.queue / f"{job}.{kind}").read_text()

    def tasks(self, job):
        [ranges] = re.findall(r"^#SBATCH --array=(.*)", self.read(job, "sh"), re.M)
        ends = [list(map(int, text.split("-"))) for text in ranges.split(",")]
        return [task for end in ends for task in range(end[0], end[-1] + 1)]

    def run_job(self, job, task=0):
        variables = {"SLURM_JOB_ID": job, "SLURM_ARRAY_JOB_ID": job, "SLURM_ARRAY_TASK_ID": task}
        return subprocess.run(["sh", self.queue / f"{job}.sh"], cwd="/", timeout=300,
                              env=self.environment | {name: str(value) for name, value
                                                      in variables.items()}).returncode

    def finish(self, array):
        """Runs an array and the merge job after it. Returns how many pieces they computed."""
        assert not any(self.run_job(array, task) for task in self.tasks(array))
        assert self.run_job(array + 1) == 0
        logs = "".join(log.read_text() for log in self.folder.glob(f"logs/{array}_*"))
        return sum(map(int, re.findall(r"Computed (\d+)", logs)))


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path)


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return single_run(tmp_path_factory.mktemp("single"))


def test_an_array_and_a_merge_from_a_snapshot(study, expected):
    result = study.submit("--shards 3")
    assert result.stdout.startswith("Submitted job array 101: shards 1-3 of 3.\n"
                                    "Submitted job 102: merge and report.\n")
    assert result.stderr == ""
    assert "--dependency=afterany:101" in study.read(102, "arguments").split("\0")
    study.config.unlink()
    study.finish(101)
    assert all_views(study.database) == expected
    assert (study.home / "reports/study/index.html").exists()


def test_an_outside_program_runs_in_its_folder_and_settles_only_its_unknowns(study):
    own = programs.Study(study.home).solver(
        "if n > int(sys.argv[1]): print(n, 'unknown'); continue")
    for array, cap, played in (101, 90, range(1, 101)), (103, 100, range(91, 101)):
        own.keys(f"cap: {cap}, measures: [states]", words=', "{cap}"')
        study.submit("--shards 3")
        assert own.calls() == []
        study.finish(array)
        assert own.calls() == list(played)
    assert own.lengths() == programs.truth(range(1, 101))


def test_flags_for_paths_and_a_linked_config(study, expected):
    (study.home / "link.yaml").symlink_to("study.yaml")
    study.submit("--shards 1 --db out/a.db --reports www", config="link.yaml")
    study.finish(101)
    assert all_views(study.home / "out/a.db") == expected
    assert (study.home / "www/link/index.html").exists()


def test_submitting_again_sends_what_is_missing(study, expected):
    study.submit("--shards 5")
    for task in 1, 3:
        study.run_job(101, task)
    assert study.run_job(102) == 75
    assert "shards 2, 4-5 of 5 are missing" in (study.folder / "logs/102-merge.log").read_text()
    assert not (study.home / "reports").exists()

    study.run_job(101, 4)  # finished, but not merged
    assert "array 103: shards 2, 5 of 5" in study.submit("--shards 5").stdout
    for task in study.tasks(103):
        study.run_job(103, task)

    assert study.submit("--shards 5").stdout.startswith("Submitted job 105: merge")
    assert "--dependency" not in study.read(105, "arguments")
    assert study.run_job(105) == 0
    assert all_views(study.database) == expected


def test_nothing_is_computed_twice_with_other_shards_or_a_larger_config(study, tmp_path):
    study.submit("--shards 2")
    study.run_job(101, 1)
    study.run_job(102)
    shutil.rmtree(study.folder)
    kept = pieces(study.database)
    larger = STUDY.replace("replicates: 5", "replicates: 9")
    write_config(study.home, larger)
    study.submit("--shards 3")
    assert study.finish(103) == pieces(study.database) - kept
    assert all_views(study.database) == single_run(tmp_path / "single", larger)


def test_added_replicates_reach_the_shards(study, tmp_path):
    expected = single_run(tmp_path / "single", STUDY, "--add-replicates", 3)
    puzzlestat("run", study.config, "--add-replicates", 3, "--shard", "1/2", "--db", study.database)
    study.submit("--shards 3")
    study.finish(101)
    assert all_views(study.database) == expected


def test_an_addition_that_the_cluster_finishes_is_over(study):
    puzzlestat("run", study.config, "--add-replicates", 3, "--shard", "1/2", "--db", study.database)
    query(study.database, "UPDATE additions SET growing = 1")  # as a time limit leaves it
    study.submit("--shards 2")
    study.finish(101)
    assert "Computed" in puzzlestat("run", study.config, "--add-replicates", 1).stdout


def test_a_higher_cap_settles_unknowns(study, expected):
    write_config(study.home, STUDY.replace("size: 4,", "size: 4, max_states: 10,"))
    study.submit("--shards 2")
    study.finish(101)
    assert query(study.database, "SELECT * FROM exact_lengths WHERE outcome = 'unknown'")
    write_config(study.home, STUDY)
    study.submit("--shards 2")
    study.finish(103)
    assert all_views(study.database) == expected


def test_a_complete_database_is_only_reported(study, expected):
    puzzlestat("run", study.config, "--no-report")
    assert study.submit("--shards 3").stdout.startswith("Nothing to submit")
    assert not (study.queue / "101.sh").exists() and not study.folder.exists()
    assert all_views(study.database) == expected
    assert (study.home / "reports/study/index.html").exists()


def test_more_shards_than_one_array_holds(study):
    write_config(study.home,
                 "experiments: {a: {game: diffy, sample: {sizes: 5, replicates: 3000}}}")
    assert "arrays 101, 102, 103: shards 1-2500 of" in study.submit("--shards 2500").stdout
    assert [study.tasks(job)[-1] for job in (101, 102, 103)] == [1000, 1000, 500]
    assert "--dependency=afterany:101:102:103\0" in study.read(104, "arguments")
    study.run_job(103, 7)
    assert query(study.folder / "shard-2007-of-2500.db", "SELECT shard FROM runs") == [(2007,)]


def test_shards_without_work_are_not_sent(study):
    write_config(study.home,
                 "experiments: {a: {game: diffy, exact: false, sample: {sizes: [5, 6]}}}")
    assert "shards 1-2 of 50" in study.submit("--shards 50").stdout


def test_flags_beat_the_environment_and_the_rest_passes(study):
    study.submit("--shards 2 --partition long", SBATCH_PARTITION="short", SBATCH_ARRAY_INX="9",
                 SBATCH_QOS="low", SBATCH_ACCOUNT="lab")
    assert sorted(re.findall(r"^SBATCH_.*", study.read(101, "environment"), re.M)) == [
        "SBATCH_ACCOUNT=lab", "SBATCH_QOS=low"]


def test_a_dry_run_prints_the_scripts_and_needs_no_slurm(study):
    flags = "--shards 4 --partition long --account lab --time 1h30m --mem 4G --cpus 8"
    before = contents(study.home)
    printed = study.submit(f"{flags} --dry-run", PATH="/nowhere").stdout
    assert contents(study.home) == before
    study.submit(flags)
    for job, cpus in (101, 8), (102, 1):
        script = study.read(job, "sh")
        assert script in printed
        for option in "partition=long", "account=lab", "time=90", "mem=4G", f"cpus-per-task={cpus}":
            assert f"\n#SBATCH --{option}\n" in script


@pytest.mark.parametrize("given, passed", [
    ("90", "90"), ("1-12:00:00", "1-12:00:00"), ("2h", "120"), ("61s", "2"),
    ("UNLIMITED", "UNLIMITED")])
def test_times(study, given, passed):
    assert f"--time={passed}\n" in study.submit(f"--shards 1 --time {given} --dry-run").stdout


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="there is only one CPU")
@pytest.mark.parametrize("granted, is_short", [
    ({"SLURM_MEM_PER_NODE": "800"}, True), ({"SLURM_MEM_PER_CPU": "400"}, True),
    ({"SLURM_MEM_PER_CPU": "600"}, False)])
def test_a_task_starts_the_threads_that_its_memory_holds(study, granted, is_short):
    study.config.write_text("experiments: {a: {game: b4, deals: 1-9}}")
    study.submit("--shards 1 --cpus 2")
    study.environment |= granted | {"SLURM_CPUS_PER_TASK": "2"}
    assert study.run_job(101, 1) == 0
    log = (study.folder / "logs/101_1.log").read_text()
    assert ("1 thread on these 2 CPUs, because each thread may need 320 MB" in log) == is_short
    assert str(PROGRAM.resolve()) in study.read(101, "sh")


def test_without_slurm(study):
    assert "no sbatch on PATH" in study.submit("--shards 2", status=1, PATH="/nowhere").stderr
    assert list(study.home.iterdir()) == [study.config]


def test_jobs_in_the_queue_block_a_second_submission(study):
    study.install("squeue", "echo 77")
    assert "still in the queue, as job 77" in study.submit("--shards 2", status=75).stderr
    assert list(study.home.iterdir()) == [study.config]


def test_a_silent_squeue_is_only_a_warning(study):
    study.install("squeue", "exit 1")
    assert "could not look for earlier jobs" in study.submit("--shards 2").stderr


def test_a_refused_merge_job_cancels_the_array(study):
    result = study.submit("--shards 2", status=1, REFUSE="102")
    assert result.stderr == ("puzzlestat: sbatch failed: sbatch: error: too many jobs; "
                             "job 101 was cancelled\n")
    assert result.stdout == "" and (study.queue / "cancelled").read_text() == "101\n"


def test_all_goes_to_the_cluster_that_sbatch_chose(study):
    study.install("squeue", 'echo "$@" >>"$QUEUE/asked"; echo "CLUSTER: some"')
    result = study.submit("--shards 2 --max-array 1", SBATCH_CLUSTERS="near,far")
    assert result.stderr == "" and "squeue --clusters=far --name=study-" in result.stdout
    assert re.findall(r"--clusters=(.*)", (study.queue / "asked").read_text()) == ["near", "far"]
    assert ["--clusters=far" in study.read(job, "arguments").split("\0")
            for job in (101, 102, 103)] == [False, True, True]

    study.submit("--shards 2", status=1, SBATCH_CLUSTERS="far", REFUSE="105")
    assert (study.queue / "cancelled").read_text() == "104 --clusters=far\n"

    study.install("squeue", 'echo "CLUSTER: some"; case $* in *=far) echo 77; esac')
    assert re.search("job 77.*'scancel --name=study-.* --clusters=far'",
                     study.submit("--shards 2", status=75, SBATCH_CLUSTERS="far,near").stderr)


def test_a_warning_of_sbatch_is_shown_once(study):
    warning = "sbatch: warning: the time limit was lowered"
    assert study.submit("--shards 2", WARNING=warning).stderr == f"{warning}\n"


def test_the_merge_job_goes_by_exit_codes_and_not_by_words(study):
    study.submit("--shards 1")
    study.install("mute", f'exec "{PROGRAM}" "$@" >/dev/null')
    (study.queue / "102.sh").write_text(
        re.sub(r"(?m)^puzzlestat=.*", f"puzzlestat={study.queue}/mute", study.read(102, "sh")))
    missing = "run", study.config, "--dry-run", "--exit-code"
    assert puzzlestat(*missing, status=75).stdout.startswith("Would compute")
    study.finish(101)
    assert (study.home / "reports/study/index.html").exists()
    puzzlestat(*missing)
    assert "needs --dry-run" in puzzlestat("run", study.config, "--exit-code", status=2).stderr


def test_an_answer_that_is_no_job_id(study):
    assert "'hello', not a job id" in study.submit("--shards 2", status=1, ANSWER="hello").stderr


@pytest.mark.parametrize("flags, cause", [
    ("", "--shards N"), ("--shards 0", "--shards"), ("--shards 2 --cpus 0", "--cpus"),
    ("--shards 2 --time soon", "--time"), ("--shards 2 --time 1.5", "--time"),
    ("--shards 2 --mem 1.5G", "--mem"), ("--shards 2 --mem G", "--mem"),
    ("--shards 2 --partition a\"b", "--partition"), ("--shards 2 --account=", "--account")])
def test_bad_flags(study, flags, cause):
    assert cause in study.submit(flags, status=2).stderr
    assert list(study.home.iterdir()) == [study.config]


@pytest.mark.parametrize("kind", ["memory", "sqlite"])
def test_running_out_of_memory_leaves_no_job_behind(study, kind):
    write_config(study.home, "experiments: {a: {game: diffy, max: 3}}")
    puzzlestat("run", study.config, "--shard", "1/3", "--db", study.database)
    command = "submit", "study.yaml", "--shards", 2
    options = {"cwd": study.home, "variables": study.environment}
    events = count_events(kind, *command, **options)
    failures = 0
    for point in range(events, 0, -max(1, events // int(os.environ.get("FAULT_CASES", 12)))):
        shutil.rmtree(study.folder, ignore_errors=True)
        (study.queue / "last").write_text("100")
        (study.queue / "cancelled").write_text("")
        result = faulty(f"{kind}:{point}", *command, status=None, **options)
        queued = int((study.queue / "last").read_text()) - 100
        queued -= len((study.queue / "cancelled").read_text().split())
        assert (result.returncode, queued) in [(0, 2), (1, 0)], (point, result.stderr)
        if result.returncode != 0:
            assert_one_line(result.stderr, "memory")
            failures += 1
    assert failures > 0


UNTIL = """experiments:
  rare: {game: b4, size: 7, boards: all, exact: false, bins: [0-14, 15+], max_states: 1e6,
         sample: {until: {tolerance: 0.2}}}
  digits: {game: diffy, exact: false, bins: [0-7, 8+],
           sample: {until: {relative: 20%, bins: 8+, max_draws: 3e6}}}
"""


def test_a_sample_that_grows_goes_in_rounds_by_itself(study, tmp_path):
    """A looser goal is met first, so that the next round is one that the results decide."""
    study.config.write_text(UNTIL.replace("20%", "90%"))
    puzzlestat("run", study.config)
    study.config.write_text(UNTIL)
    variables = {"SBATCH_EXPORT": "NONE", "SBATCH_QOS": "it's $low", "SLURM_CONF": "/far.conf",
                 "PATH": study.environment["PATH"]}
    study.submit("--shards 3 --time 90 --partition short", **variables)
    study.environment["PATH"] = "/usr/bin:/bin"  # jobs inherit none of them
    array = 101
    while array < int((study.queue / "last").read_text()):
        assert "#SBATCH --partition=short" in study.read(array, "sh")
        seen = study.read(array + 1, "environment").splitlines()
        assert all(f"{name}={value}" in seen for name, value in variables.items())
        study.finish(array)
        array += 2
    assert array > 103
    log = (study.folder / "logs/102-merge.log").read_text()
    assert "has not reached its goal" in log and "missing" not in log
    assert "Sampling met its goal after" in (study.home / "reports/study/index.html").read_text()
    puzzlestat("run", write_config(tmp_path, UNTIL))
    assert all_views(study.database) == all_views(tmp_path / "results.db")


def test_a_round_that_failed_is_not_sent_again(study):
    study.config.write_text(UNTIL)
    study.submit("--shards 200")
    assert study.run_job(101, study.tasks(101)[-1]) == 0
    assert study.run_job(102) == 75
    assert (study.queue / "last").read_text() == "102\n"


def test_an_edited_script_is_not_replaced(study):
    study.submit("--shards 2")
    study.submit("--shards 3")
    script = min(study.folder.glob("*.sh"))
    edited = script.read_text() + "# mine\n"
    script.write_text(edited)
    assert "was edited" in study.submit("--shards 3", status=2).stderr
    assert script.read_text() == edited
