"""Runs what the manual shows: `sh` blocks as shell, and `sql` blocks on the default results.

A `text` block straight after an `sh` block is what that block prints.
"""

import os
import re
import shutil
import subprocess

import pytest

from support import BUILD, ROOT, puzzlestat, query

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def scripts_and_outputs(page):
    """Each `sh` block, with the output that the page shows for it, or None."""
    pattern = r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?"
    return [found.groups() for found in re.finditer(pattern, page.read_text(), re.M | re.S)]


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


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
    examples = scripts_and_outputs(page)
    whole = "".join(f"{script}printf '\\0'\n" for script, _ in examples)
    result = subprocess.run(["bash", "-euxc", whole], cwd=tmp_path,
                            env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"},
                            stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    for (script, shown), printed in zip(examples, result.stdout.split("\0")[:-1], strict=True):
        assert shown is None or printed == shown, script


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
        row = re.search(rf"^\| `{view}` \|.*", manual, re.MULTILINE)
        for (column,) in query(database, "SELECT name FROM pragma_table_info(?)", view):
            assert re.search(rf"\b{column}\b", row[0]), f"{view}.{column}"
