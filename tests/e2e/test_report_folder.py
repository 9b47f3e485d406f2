"""Two studies of one name never replace each other's report. One that moved replaces its own."""

import shutil

import pytest

from support import puzzlestat, write_config


@pytest.fixture
def root(tmp_path):
    """A has reported into out/study, where B would too."""
    root = tmp_path / "root"
    for name in "A", "B":
        (root / name).mkdir(parents=True)
        write_config(root / name, f"reports: ../out\nexperiments: {{of-{name}: {{game: diffy}}}}")
    run(root, "A/study.yaml")
    return root


def run(root, config, status=0):
    return puzzlestat("run", config, "--quiet", cwd=root, status=status).stderr


def whose(root):
    page = (root / "out/study/index.html").read_text()
    return [name for name in "AB" if f"of-{name}" in page]


def test_the_second_study_is_refused_and_keeps_its_results(root):
    assert "out/study, which is the report of A/study.yaml" in run(root, "B/study.yaml", status=1)
    assert whose(root) == ["A"] and [path.name for path in (root / "out").iterdir()] == ["study"]
    shutil.rmtree(root / "out/study")
    puzzlestat("report", root / "B/study.yaml")
    assert whose(root) == ["B"]


def test_so_is_a_config_that_differs_only_in_its_extension(root):
    shutil.copy(root / "B/study.yaml", root / "A/study.yml")
    assert "the report of A/study.yaml" in run(root, "A/study.yml", status=1)


def test_a_study_that_moved_replaces_its_own(root):
    (root / "A").rename(root / "C")
    run(root, "C/study.yaml")
    assert "the report of C/study.yaml" in run(root, "B/study.yaml", status=1)


def test_a_copy_of_it_all_and_a_link_are_the_same_study(root):
    copy = shutil.copytree(root, root.with_name("copy"))
    assert "the report of A/study.yaml" in run(copy, "B/study.yaml", status=1)
    run(copy, "A/study.yaml")
    (root / "link").symlink_to("A")
    run(root, "link/study.yaml")
