"""submit, against a real Slurm."""

import re

import pytest
from sharding import AWKWARD, STUDY, WORSE, Trap, held_by_a_run, pieces, single_run, wait_until
from support import puzzlestat, query, write_config
from views import all_views


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return single_run(tmp_path_factory.mktemp("single"))


@pytest.fixture
def home(tmp_path, request):
    folder = tmp_path / getattr(request, "param", AWKWARD)
    folder.mkdir()
    write_config(folder, STUDY)
    return folder


def submit(slurm, home, *flags, status=0, **variables):
    return puzzlestat("submit", "study.yaml", *flags, cwd=home, status=status,
                      env=slurm.environment | variables)


def job_ids(result):
    return re.findall(r"\d+", "".join(re.findall(r"^Submitted job[^:]*:", result.stdout, re.M)))


def log(home, name):
    return (home / "results.db-shards/study/logs" / f"{name}.log").read_text()


@pytest.mark.parametrize("home", [AWKWARD, WORSE], ids=["quotes", "patterns"], indirect=True)
def test_kill_a_task_and_submit_again(slurm, home, expected):
    files = [home / f"results.db-shards/study/shard-{index}-of-4.db" for index in (1, 2, 3, 4)]
    trap = Trap(home / "study.yaml", files[1])
    array, merge = job_ids(submit(slurm, home, "--shards", 4))
    trap.wait_for_some_work()
    slurm.call("scancel", "--signal=KILL", "--full", f"{array}_2")
    slurm.drain()
    trap.remove()

    states = slurm.jobs(array, "%T")
    assert [state == "COMPLETED" for state in states] == [True, False, True, True]
    assert slurm.jobs(merge, "%T") == ["FAILED"]
    assert "shard 2 of 4 is missing or unfinished" in log(home, f"{merge}-merge")
    assert pieces(home / "results.db") == sum(map(pieces, files))
    assert not query(home / "results.db", "SELECT * FROM exact_lengths WHERE experiment = 'digits'")

    kept = pieces(files[1])
    array, merge = job_ids(submit(slurm, home, "--shards", 4))
    slurm.drain()
    assert slurm.jobs(array, "%K %T") == ["2 COMPLETED"]
    assert f"Computed {pieces(files[1]) - kept} pieces" in log(home, f"{array}_2")
    assert slurm.jobs(merge, "%T") == ["COMPLETED"]
    assert all_views(home / "results.db") == expected
    assert (home / "reports/study/index.html").exists()
    assert "Nothing to submit" in submit(slurm, home, "--shards", 4).stdout


def test_a_merge_job_submits_the_next_round(slurm, home, tmp_path, monkeypatch):
    """A looser goal is met first, so that the rounds are ones that the results decide."""
    text = ("experiments: {rare: {game: diffy, exact: false, bins: [0-7, 8+],"
            " sample: {until: {relative: 20%, bins: 8+}}}}\n")
    puzzlestat("run", write_config(home, text.replace("20%", "90%")))
    write_config(home, text)
    monkeypatch.setitem(slurm.environment, "SBATCH_EXPORT", "NONE")
    monkeypatch.setitem(slurm.environment, "SBATCH_PARTITION", "other")
    submit(slurm, home, "--shards", 2)
    slurm.drain()
    merges = [log.name.split("-")[0] for log in home.glob("results.db-shards/*/logs/*-merge.log")]
    assert len(merges) > 1 and slurm.jobs(max(merges, key=int), "%P") == ["other"]
    assert "Sampling met its goal after" in (home / "reports/study/index.html").read_text()
    puzzlestat("run", write_config(tmp_path, text))
    assert all_views(home / "results.db") == all_views(tmp_path / "results.db")


def test_queued_jobs_keep_their_resources_and_their_config(slurm, home, expected):
    flags = "--shards 6 --max-array 4 --partition closed --time 2h --mem 50M --cpus 2 --account lab"
    *arrays, merge = job_ids(submit(slurm, home, *flags.split(), SBATCH_PARTITION="other",
                                    SBATCH_TIMELIMIT="5", SBATCH_MEM_PER_CPU="1"))
    tasks = [task for array in arrays for task in slurm.jobs(array, "%P %l %m %c %a")]
    assert tasks == ["closed 2:00:00 50M 2 lab"] * 6
    assert slurm.jobs(merge, "%P %l %m %c %a") == ["closed 2:00:00 50M 1 lab"]

    refusal = submit(slurm, home, "--shards", 3, status=75, SQUEUE_PARTITION="other")
    assert "still in the queue" in refusal.stderr

    write_config(home, "experiments: {changed: {game: diffy}}")
    slurm.call("scontrol", "update", "PartitionName=closed", "State=UP")
    slurm.drain()
    slurm.call("scontrol", "update", "PartitionName=closed", "State=DOWN")
    assert all_views(home / "results.db") == expected


def test_the_merge_follows_a_time_out_and_waits_for_a_run(slurm, home):
    shard = home / "results.db-shards/study/shard-1-of-2.db"
    shard.parent.mkdir(parents=True)
    shard.touch()
    (home / "results.db").touch()
    with held_by_a_run(home / "results.db"):
        with held_by_a_run(shard):
            array, merge = job_ids(submit(slurm, home, "--shards", 2))
            wait_until(lambda: slurm.jobs(array, "%T") == ["RUNNING", "COMPLETED"], "the tasks")
            slurm.call("scontrol", "update", f"JobId={array}_1", "EndTime=now+2")
            wait_until(lambda: slurm.jobs(merge, "%T") == ["RUNNING"], "the merge job")
    slurm.drain()
    assert slurm.jobs(array, "%T") == ["TIMEOUT", "COMPLETED"]
    assert "DUE TO TIME LIMIT" in log(home, f"{array}_1")
    assert "shard 1 of 2 is missing" in log(home, f"{merge}-merge")
    assert pieces(home / "results.db") > 0


@pytest.mark.parametrize("flags, cause", [
    ("--shards 5", "--max-array"),
    ("--shards 2 --partition absent", "invalid partition"),
])
def test_a_refusal_is_passed_on(slurm, home, flags, cause):
    result = submit(slurm, home, *flags.split(), status=1)
    assert cause in result.stderr and result.stderr.count("\n") == 1
    assert slurm.call("squeue", "--noheader") == ""
