"""Follows each page of the manual from top to bottom, in a folder of its own.

- An `sh` block is run. A `text` block straight after it is what it prints, on stdout and stderr.
  There, a line `[...]` stands for any lines, and a time, a date or a size on disk for any other.
- A block after a paragraph that says "Save this as `NAME`" is written to that file.
- An `sql` block must give rows on the default results. A `console` block is only shown.
"""

import os
import re
import shutil
import subprocess

import pytest

from support import BUILD, ROOT, puzzlestat, query

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
STEP = re.compile(r"[Ss]ave\sthis\sas\s`(?P<name>[^`]+)`(?:(?!\n\n).)*\n\n"
                  r"```\w*\n(?P<content>.*?)^```\n"
                  r"|^```sh\n(?P<script>.*?)^```\n(?:\n```text\n(?P<shown>.*?)^```)?", re.M | re.S)
VARYING = re.compile(r"(under )?\b\d[\d.,]* (ms|s|min|h|kB|MB|GB|cores?)\b"
                     r"|\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?Z?)?")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def as_script(step):
    if step["name"]:
        return f"cat > {step['name']} <<'END_OF_FILE'\n{step['content']}END_OF_FILE\n"
    return step["script"]


def is_shown_by(printed, shown):
    parts = VARYING.sub("#", shown).split("[...]\n")
    return re.fullmatch(r"(?:.*\n)*".join(map(re.escape, parts)), VARYING.sub("#", printed))


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture(scope="module")
def after_make_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(ROOT / "config", folder / "config")
    puzzlestat("run", "config/default.yaml", cwd=folder)
    return folder


@pages_with("sh")
def test_commands_print_what_is_shown(page, after_make_run, tmp_path):
    shutil.copytree(after_make_run, tmp_path, dirs_exist_ok=True)
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    steps = list(STEP.finditer(page.read_text()))
    whole = "".join(f"{as_script(step)}printf '\\0'\n" for step in steps)
    result = subprocess.run(["bash", "-euc", whole], cwd=tmp_path, text=True,
                            env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"},
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT)
    *outputs, rest = result.stdout.split("\0")
    assert result.returncode == 0, f"{as_script(steps[len(outputs)])}{rest}"
    for step, printed in zip(steps, outputs, strict=True):
        assert step["shown"] is None or is_shown_by(printed, step["shown"]), \
            f"{step['script']}prints\n{printed}"


def test_only_times_and_marked_lines_may_differ_from_what_is_shown():
    shown = "Took 1.5 s.\n[...]\nDraw 10,042.\n"
    assert is_shown_by("Took under 0.1 s.\none\ntwo\nDraw 10,042.\n", shown)
    assert not is_shown_by("Took 1.5 s.\nDraw 10,043.\n", shown)
    assert not is_shown_by("Took 1.5 s.\nDraw 10,042.\nmore\n", shown)


@pages_with("sql")
def test_queries_give_rows(page, after_make_run):
    for block in blocks(page, "sql"):
        for statement in block.split(";\n")[:-1]:
            assert query(after_make_run / "results.db", statement), statement


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name}: {target}"
            if anchor and linked.suffix == ".md":
                headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
                slugs = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
                assert anchor in slugs, f"{page.name}: {target}#{anchor}"


def test_example_report_has_no_dead_links():
    folder = ROOT / "reports/example"
    targets = {target for page in folder.glob("*.html")
               for target in re.findall(r'<a href="([\w.-]+)[#"]', page.read_text())}
    assert targets and all((folder / target).exists() for target in targets), targets


def test_manual_describes_every_view_and_column(after_make_run):
    manual = (ROOT / "docs/database.md").read_text()
    database = after_make_run / "results.db"
    views = "SELECT name FROM sqlite_schema WHERE type = 'view' AND name NOT LIKE 'shown%'"
    for (view,) in query(database, views):
        section = re.search(rf"^#### `{view}`\n(.*?)^#", manual, re.MULTILINE | re.DOTALL)
        assert section, view
        for (column,) in query(database, "SELECT name FROM pragma_table_info(?)", view):
            assert f"`{column}`" in section[1], f"{view}.{column}"
