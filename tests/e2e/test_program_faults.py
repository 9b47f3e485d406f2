"""Outside programs that go wrong or change, and the commands that must not start one."""

import contextlib
import signal
import subprocess

import pytest

from faulty import assert_one_line
from programs import BUFFERS, Study, truth, wait_for
from support import PROGRAM, puzzlestat, query


@pytest.fixture
def study(tmp_path):
    return Study(tmp_path).solver().keys()


@pytest.mark.parametrize("slip, cause", [
    ("os.abort()", "signal 6 (Aborted) and gave no answer for deal 1500"),
    ("sys.exit(3)", "exited with code 3 and gave no answer for deal 1500"),
    ("sys.exit(0)", "exited with code 0 and gave no answer for deal 1500"),
    ("print('1500 solved length=1', end='', flush=True); os.abort()", "no answer for deal 1500"),
    ("print('Solving...')", '"Solving..." for deal 1500: a line must start with the deal'),
    ("print()", '"" for deal 1500'),
    ("print(n, 'won')", '"1500 won" for deal 1500: the second word'),
    ("print(n, 'solved')", "needs length=N"),
    ("print(n, 'solved 12')", "'12' is not NAME=VALUE"),
    ("print(n, 'solved length=-1')", "length must be a whole number"),
    ("print(n, 'solved length=1.5')", "not '1.5'"),
    ("print(n, f'solved length={2**63}')", "length must be a whole number"),
    ("print(n, 'solved length=1 length=2')", "length twice"),
    ("print(n, 'solved length=10')", "for deal 1500: its length is above 9"),
    ("continue", "1500"),
    ("print(n - 1, 'unsolvable')", "has answered deal 1499 already"),
    ("print(99999, 'unsolvable')", "deal 99999 was not waiting"),
    ("[print('x' * 1000, end='') for _ in iter(int, 1)]", "a line may have at most 65,536 bytes"),
    ("print('\\x1b]0;title\\x07\\x9b')", '"]0;title" for deal 1500'),
])
def test_a_fault_is_named_and_the_work_before_it_is_kept(study, slip, cause):
    study.solver(f"if n == 1500 and not os.path.exists('mended'): "
                 f"print('x' * 9000 + 'in\\ntrouble', file=sys.stderr); {slip}")
    said = study.keys("bounds: {length: 9}", "1-8000").run("--jobs", 1, status=1).stderr
    assert_one_line(said, cause)
    assert "experiment 'p'" in said and said.endswith("xin | trouble\n")
    assert study.processes() == []
    assert study.lengths().items() <= truth(range(1, 1500)).items()
    assert len(study.lengths()) > 1490
    study.calls()
    (study.folder / "mended").touch()
    study.run()
    assert study.calls() == list(range(1500, 8001))
    assert study.lengths() == truth(range(1, 8001))


@pytest.mark.parametrize("each, last, cause", [
    ("if n == 100: continue", "", "gave no answer for deal 100"),
    ("pass", "print(100, 'unsolvable')", "has answered deal 100 already"),
    ("pass", "print('Done.')", '"Done." after its answer for deal 100'),
    ("pass", "sys.exit('no')", "code 1 after its answer for deal 100; its stderr ends: no"),
])
def test_a_fault_at_the_very_end_is_found(study, each, last, cause):
    assert_one_line(study.solver(each, last=last).run("--jobs", 1, status=1).stderr, cause)


def test_the_lines_of_a_traceback_are_kept_apart(study):
    study.solver(r"sys.exit('Traceback:\n    x = a[n]\n        ~^^^\n\nIndexError: no')")
    assert_one_line(study.run(status=1).stderr, "ends: Traceback: | x = a[n] | IndexError: no")
    assert "  stderr:  x = a[n]\n  stderr:  IndexError: no\n" in study.do(
        "check", "--try", status=1).stdout


def test_a_crash_that_loses_buffered_answers_stores_nothing_wrong(study):
    study.solver("if n == 60: os.abort()", BUFFERS)
    assert_one_line(study.run(status=1).stderr, "signal 6")
    assert study.lengths().items() <= truth(range(1, 101)).items() and study.unknown() == []


@pytest.mark.parametrize("command, cause", [
    ("[solve.py]", "not on the PATH; for a file in the config's folder, write ./solve.py"),
    ("[python3 solve.py]", "put commas between the words"),
    ("[./gone]", "could not be started: No such file"),
    ("[./solve.py]", "chmod +x"),
    ("[./bare]", "needs a first line such as #!/bin/sh"),
    ("['yes']", '"y" for deal 1'),
])
def test_a_program_that_cannot_work_is_told_so_at_once(study, command, cause):
    (study.folder / "bare").write_text("touch mark\n")
    (study.folder / "bare").chmod(0o755)
    assert_one_line(study.keys(command=command).run("--jobs", 1, status=1).stderr, cause)
    assert not (study.folder / "mark").exists()


def test_endless_stderr_ends_at_the_timeout(study):
    study.solver("while n == 5: sys.stderr.write('x' * 10000)").keys("timeout: 1s", "1-9").run()
    assert study.unknown() == [5]


# One grandchild is in the program's group, and one has left its session and lost its parent.
LITTER = "os.system('sleep 600 & (setsid sleep 600 &)')"


def test_nothing_outlives_a_run_that_ends(study):
    study.solver(first=LITTER).run()
    assert len(study.lengths()) == 100 and study.processes() == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_a_run_that_is_stopped_or_killed(study, ending):
    study.solver("if n == 1500 and not os.path.exists('mended'):"
                 " open('stuck', 'w'); time.sleep(600)",
                 first=f"import signal; signal.signal(15, signal.SIG_IGN); {LITTER}")
    study.keys(deals="1-20000")
    with contextlib.ExitStack() as stack:
        run = stack.enter_context(subprocess.Popen(
            [PROGRAM, "run", study.config, "--jobs", "1", "--quiet"], stderr=subprocess.DEVNULL))
        stack.callback(run.kill)
        wait_for((study.folder / "stuck").exists)
        wait_for(lambda: len(study.processes()) == 3)
        run.send_signal(ending)
        assert run.wait(30) == (-ending if ending == signal.SIGKILL else 75)
    if ending == signal.SIGKILL:
        wait_for(lambda: study.processes() == [])
        return
    assert study.processes() == [] and study.unknown() == []
    study.calls()
    (study.folder / "mended").touch()
    study.run()
    assert study.calls() == list(range(1500, 20001))
    assert study.query("SELECT count(*) FROM early_rows") == [(0,)]


def test_a_changed_script_is_refused_with_both_ways_on(study):
    study.run()
    study.calls()
    study.solver("pass  # tidied").keys(deals="1-110")
    for flags in [], ["--dry-run"]:
        said = study.run(*flags, status=2).stderr
        assert_one_line(said, "solve.py has changed")
        assert "new version" in said and "--same-program" in said
    assert "--same-program" in study.do("submit", "--shards", 2, "--dry-run", status=2).stderr
    assert study.calls() == []
    study.run("--same-program")
    assert study.calls() == list(range(101, 111))
    study.run()
    study.solver("print(n, 'solved length=1'); continue").keys(version="2").run()
    assert set(study.lengths().values()) == {1}


def test_a_changed_executable_or_data_file_is_refused(study):
    script, table = study.folder / "solve", study.folder / "table"
    script.write_text("#!/bin/sh\nexec sed 's/$/ unsolvable/'\n")
    script.chmod(0o755)
    table.write_text("1")
    study.keys(command="[./solve, table]").run()
    table.write_text("2")
    assert_one_line(study.run(status=2).stderr, "table has changed")
    table.write_text("1")
    script.write_text(script.read_text() + "\n")
    assert_one_line(study.run(status=2).stderr, "./solve has changed")


@pytest.mark.parametrize("line", [
    "python3 solve.py | cat",
    "tee -a sent.log|python3 'solve.py' 2>>errors.log | tee -a got.log",
    "date >>dates.log 2>&1; A=1 exec python3 ./solve.py",
])
def test_a_changed_script_in_a_pipeline_is_refused_but_its_logs_are_not(study, line):
    for last in 10, 20, 30:
        study.keys(deals=f"1-{last}", command=f'[sh, -ec, "{line}"]').run()
    assert study.lengths() == truth(range(1, 31))
    assert_one_line(study.solver("pass  # tidied").run(status=2).stderr, "solve.py has changed")


RUNNER = "import runpy, sys; runpy.run_path(sys.argv[1].split('=')[-1].removeprefix('-f'))"


@pytest.mark.parametrize("command, script", [
    ("[python3, -S, runner, --script=solve.py]", "solve.py"),
    ("[python3, -S, runner, -fsolve.py]", "solve.py"),
    ("""[sh, -c, "python3 -S runner --script='solve.py' | cat"]""", "solve.py"),
    ("[python3, -BS, -m, solve]", "solve.py"),
    ("[python3, -BS, -msolve]", "solve.py"),
    ("[sh, -c, 'python3 -BSm solve | cat']", "solve.py"),
    ("[python3, -BS, -m, pack.solve]", "pack/solve.py"),
    ("[python3, -BS, -m, pack]", "pack/__main__.py"),
])
def test_a_changed_script_is_refused_as_an_options_value_or_a_module(study, command, script):
    (study.folder / "runner").write_text(RUNNER)
    (study.folder / "pack").mkdir()
    path = (study.folder / "solve.py").rename(study.folder / script)
    study.keys(command=command).run("--jobs", 1)
    path.write_text(path.read_text() + "# tidied")
    assert_one_line(study.run(status=2).stderr, f"{script} has changed")


@pytest.mark.parametrize("word", ["--log=notes", "--trace=notes.log"])
def test_a_log_that_an_option_names_is_never_watched(study, word):
    log = study.folder / word.split("=")[1]
    for text in "one", "two":
        log.write_text(text)
        study.keys(words=f", {word}").run("--jobs", 1)


def test_a_data_file_that_an_option_names_is_watched_but_an_output_is_not(study):
    (study.folder / "table").write_text("1")
    study.solver("open('out', 'a').write('x')")
    for last in 10, 20, 30:
        study.keys(deals=f"1-{last}", words=", --table=table, --out=out").run("--jobs", 1)
    (study.folder / "table").write_text("2")
    assert_one_line(study.run(status=2).stderr, "table has changed")


@pytest.mark.parametrize("word", ["rules.py", "--rules=rules.py"])
def test_a_second_script_that_is_edited_during_a_run_is_not_taken_for_a_log(study, word):
    (study.folder / "rules.py").touch()
    study.solver(first="open('rules.py', 'a').write('#')").keys(words=f", {word}").run("--jobs", 1)
    assert_one_line(study.run(status=2).stderr, "rules.py has changed")


def test_a_script_that_is_edited_during_a_run_is_refused_in_the_next(study):
    study.solver(first="open('solve.py', 'a').write('#')").run()
    assert_one_line(study.run(status=2).stderr, "solve.py has changed")


def test_neither_a_log_nor_a_script_without_results_counts_as_a_change(study):
    study.solver("sys.exit(1)").keys(words=", calls.log").run(status=1)
    study.solver().run()
    for last in 110, 120:
        study.keys(deals=f"1-{last}", words=", calls.log").run()
    assert study.lengths() == truth(range(1, 121))


def test_shards_from_different_scripts_are_not_merged_in_silence(study):
    shards = [study.folder / f"{index}.db" for index in (1, 2)]
    study.run("--shard", "1/2", "--db", shards[0])
    study.solver("pass  # tidied").run("--shard", "2/2", "--db", shards[1])
    said = puzzlestat("merge", "--db", study.database, *shards, status=2).stderr
    assert_one_line(said, "another solve.py")
    puzzlestat("merge", "--db", study.database, *shards, "--same-program")
    assert study.lengths() == truth(range(1, 101))
    assert_one_line(study.solver("pass  # again").run(status=2).stderr, "solve.py has changed")


@pytest.mark.parametrize("keys, cause", [
    ("", "deal 43: played again, its length is 0; the database has 3"),
    ("list_limit: 0", "differ from fresh ones"),
])
def test_verify_finds_a_program_that_answers_differently_twice(study, keys, cause):
    study.solver("if n == 43 and os.path.exists('moody'): print(n, 'solved length=0'); continue")
    study.keys(f"measures: [states], {keys}").do("run")
    study.calls()
    study.do("verify", "--all")
    assert study.calls() == list(range(1, 101))
    (study.folder / "moody").touch()
    assert_one_line(study.do("verify", "--all", status=1).stderr, cause)


def test_only_run_verify_and_try_start_a_program_and_only_that_of_their_config(study):
    folder = study.folder
    study.keys("sample: {until: {bins: [unsolvable], tolerance: 0.1}}")
    shard = folder / "shard.db"
    study.run("--shard", "1/2", "--db", shard)
    study.do("run")
    assert study.calls() != []
    other = folder / "other.yaml"
    other.write_text("experiments: {d: {game: diffy}}")
    for gone in False, True:
        for command in ["check"], ["report"], ["status"], ["run", "--dry-run"], ["prune"], [
                "submit", "--shards", "2", "--dry-run"]:
            study.do(*command)
        merged = folder / f"merged-{gone}.db"
        puzzlestat("merge", "--db", merged, shard)
        for database in study.database, merged:
            for command in ["run"], ["verify", "--all"], ["check", "--try"], ["report"], ["prune"]:
                puzzlestat(command[0], other, "--db", database, *command[1:])
        assert query(merged, "SELECT count(*) > 0 FROM members WHERE experiment = 'p'") == [(1,)]
        assert (study.calls(), study.starts) == ([], 0)
        (folder / "solve.py").unlink(missing_ok=True)
