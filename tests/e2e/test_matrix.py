"""A matrix is the experiments that a user would have written out, under stable names."""

import pytest

from faulty import assert_one_line, count_events, faulty
from support import puzzlestat, query, write_config
from views import all_views

ROOMS = "game: b4, deals: 1-20"
SAMPLED = "game: diffy, max: 3, sample: {sizes: 10}"


def run(folder, experiments):
    folder.mkdir(exist_ok=True)
    puzzlestat("run", write_config(folder, f"experiments: {{{experiments}}}\n"), "--quiet")
    return folder / "results.db"


def names(database):
    return sorted({name for name, in query(database, "SELECT experiment FROM settings")})


def settings(database, experiment):
    return dict(query(database, "SELECT key, value FROM settings WHERE experiment = ?", experiment))


def test_a_matrix_equals_its_experiments_written_out(tmp_path):
    shared = f"{ROOMS}, bins: auto:2, sample: {{sizes: 10, replicates: 2"
    matrix = run(tmp_path / "matrix", f"""r: {{{shared}}},
        matrix: {{size: 2-4, Motion: [slide, STEP], seed: 1e1}},
        exclude: [{{size: 4, motion: step}}]}}""")
    plain = run(tmp_path / "plain", ", ".join(
        f"'r[size={size},motion={motion},seed=10]': "
        f"{{{shared}, seed: 10}}, size: {size}, motion: {motion}}}"
        for size in (2, 3, 4) for motion in ("slide", "step") if (size, motion) != (4, "step")))
    assert len(names(matrix)) == 5
    assert all_views(matrix) == all_views(plain)


@pytest.mark.parametrize("keys, expected", [
    ("game: diffy, matrix: {max: [1,2,3]}", "max=1 max=2 max=3"),
    ("game: diffy, matrix: {max: [1-2, '4', 1_0]}", "max=10 max=1 max=2 max=4"),
    ("game: diffy, matrix: {max: [2], min: 1}", "max=2,min=1"),
    ("game: diffy, matrix: {max: 1-5}, exclude: {max: [2-3, 05]}", "max=1 max=4"),
    ("game: diffy, matrix: {max: [1, null]}, exclude: []", "max=1 max=9"),
    ("game: diffy, matrix: {min: [0, 2], max: [1, 2]}, exclude: [{min: 2, max: 1}]",
     "min=0,max=1 min=0,max=2 min=2,max=2"),
    ("game: b4, size: 3, matrix: {deals: [1..9, 66]}", "deals=1-9 deals=66"),
    (f"{SAMPLED}, matrix: {{rng: [philox, MSVC]}}", "rng=msvc rng=philox"),
    ("<<: {game: diffy, max: 5}, matrix: {max: [1]}", "max=1"),
])
def test_names(tmp_path, keys, expected):
    assert names(run(tmp_path, f"m: {{{keys}}}")) == [f"m[{name}]" for name in expected.split()]


def test_a_new_value_plays_only_what_is_new(tmp_path):
    pieces = "SELECT population, run FROM replicates JOIN sources ON id = source"
    database = run(tmp_path, f"r: {{{ROOMS}, matrix: {{size: [2, 4]}}}}")
    before = set(query(database, pieces))
    run(tmp_path, f"r: {{{ROOMS}, matrix: {{size: 2-4}}}}")
    after = set(query(database, pieces))
    assert before < after and all("size=3" in population for population, _ in after - before)
    run(tmp_path, f"r: {{{ROOMS}, matrix: {{size: 3}}}}")
    assert names(database) == ["r[size=3]"]


def test_settings_have_one_spelling_and_their_defaults(tmp_path):
    database = run(tmp_path, f"""bare: {{{ROOMS}}}, drawn: {{{SAMPLED}}},
        full: {{game: B4, deals: 1 .. 2e1, size: 05, motion: Slide,
               colours: yrbc, max_states: 1e7}}""")
    assert settings(database, "bare") == settings(database, "full")
    assert settings(database, "bare").items() >= {
        "game": "b4", "deals": "1-20", "size": "5", "motion": "slide", "colours": "YRBC",
        "max_states": "10000000"}.items()
    assert not settings(database, "bare").keys() & {"boards", "rng", "seed"}
    assert settings(database, "drawn").items() >= {
        "game": "diffy", "min": "0", "max": "3", "rng": "philox", "seed": "2003"}.items()
    assert query(database, "SELECT experiment FROM settings WHERE key = 'max' AND value = 3") == [
        ("drawn",)]


def test_settings_follow_an_edit_that_changes_no_result(tmp_path):
    run(tmp_path, f"r: {{{ROOMS}, size: 3}}")
    database = run(tmp_path, f"r: {{{ROOMS}, size: 3, max_states: 5000}}")
    assert settings(database, "r")["max_states"] == "5000"


@pytest.mark.parametrize("keys, cause", [
    ("matrix: [1, 2]", "matrix must hold keys"),
    ("matrix: {}", "matrix must hold keys"),
    ("matrix: {mx: 1}", "did you mean 'max'?"),
    ("matrix: {size: 3}", "takes diffy's own keys, rng and seed"),
    ("matrix: {max: []}", "max: the list is empty"),
    ("matrix: {max: }", "max: a value is missing"),
    ("matrix: {max: [1,000]}", "thousands comma"),
    ("matrix: {max: 5-3}", "'5-3' is not a whole number"),
    ("matrix: {max: 1, MAX: 2}", "'max' is given twice"),
    ("max: 1, matrix: {max: 2}", "'max' is also set on line 2"),
    ("matrix: {seed: 1}", "seed changes only samples"),
    ("matrix: {max: [1-3, 2]}", "gives 'm[max=2]' twice"),
    ("matrix: {max: 1}}, 'm[max=1]': {game: diffy", "'m[max=1]' is given twice"),
    ("matrix: {min: [1, 10]}", "by default (in m[min=10])"),
    ("matrix: {max: [[1, 2]]}", "(in m[max=1 2])"),
    ("exclude: [{max: 1}]", "exclude needs a matrix"),
    ("matrix: {max: 1-2}, exclude: [1]", "exclude must list combinations"),
    ("matrix: {max: 1-2}, exclude: [{min: 0}]", "'min' is not a key of the matrix"),
    ("matrix: {max: 1-2}, exclude: [{max: 3}]", "the matrix has no max '3'"),
    ("matrix: {max: 1-2}, exclude: [{max: 1}, {max: 2}]", "leaves nothing"),
    ("matrix: {max: 0-18446744073709551615}", "limit is 1,000"),
    ("matrix: {min: 0-999, max: 1000-1999}", "limit is 1,000"),
    ("matrix: {max: 1-1000}}, other: {game: diffy", "limit is 1,000"),
    ("matrix: {max: 1-1000}, bins: [" + ", ".join(map(str, range(250))) + "]", "is 2 MiB"),
], ids=lambda value: value[:40])
def test_refusals(tmp_path, keys, cause):
    config = write_config(tmp_path, f"experiments:\n  {{m: {{game: diffy, {keys}}}}}\n")
    message = puzzlestat("run", config, status=2).stderr
    assert f"{config}:2: " in message and cause in message
    assert list(tmp_path.iterdir()) == [config]


def test_running_out_of_memory_while_expanding(tmp_path):
    write_config(tmp_path, f"""experiments:
        {{m: {{{SAMPLED}, matrix: {{min: 0-1, seed: [1]}}, exclude: [{{min: 1}}]}}}}""")
    command = "check", "--quiet", "~/study.yaml"
    options = {"cwd": tmp_path, "variables": {"HOME": str(tmp_path)}}
    events = count_events("memory", *command, **options)
    results = [faulty(f"memory:{point}", *command, status=None, **options)
               for point in range(events, max(events - 60, 0), -1)]
    assert {result.returncode for result in results} in ({1}, {0, 1})
    for result in results:
        if result.returncode != 0:
            assert_one_line(result.stderr, "memory")
