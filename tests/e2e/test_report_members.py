"""The table of boards that opens the report of a list."""

import csv
import re

import pytest
from browser import browser, console_errors, emulate  # noqa: F401
from reports import Report, make_report
from support import puzzlestat_json, query

RATINGS = ["solutions", "luck", "first_trap", "circling"]
LONG = "CYYYY/CRRRY/RRRRY/RRYYR/BRBRY"


def report_of(folder, boards, settings=""):
    (folder / "mine.csv").write_text("name,board\n" + "".join(f"{row}\n" for row in boards))
    return make_report(folder,
                       f"experiments: {{a: {{game: b4, boards_file: mine.csv, {settings}}}}}")


def page_rows(report, page="index.html"):
    """Each row's link and name, and then its other cells."""
    [table] = re.findall(r'<table class="members">(.*?)</table>',
                         (report.folder / page).read_text(), re.S)
    return [(*re.search(r'href="(.*?)"><svg.*?<b.*?>(.*?)</b>', row).groups(),
             *re.findall(r"<td [^>]*>(.*?)</td>", row)) for row in table.split("<tr>")[2:]]


def csv_rows(report):
    with open(report.folder / "a.members.csv", newline="") as file:
        return list(csv.DictReader(file))


def test_every_bad_board_is_named_and_comes_first(tmp_path):
    deals = puzzlestat_json("b4", "solve", "--boards", "-", input="1-6000")["boards"]
    lost = [f"Lost {n},{board['deal']}" for n, board in enumerate(
        [board for board in deals if board["freedom"] == "none"][:11])]
    report = report_of(tmp_path, ["Easy,YR/B.", *lost, f"Wide,{LONG}", ",Y./.."], "max_states: 200")
    expected = [(f"Lost {n}", "unsolvable") for n in range(11)] + [("Wide", "unknown")]
    assert [row[1:3] for row in page_rows(report)] == [
        *expected, ("Easy", "solved"), ("No. 14", "solved")]
    assert [(row["name"], row["outcome"]) for row in csv_rows(report)][:12] == expected
    assert "Of the 14 boards, 11 are unsolvable and 1 is unknown." in report.text


def test_a_programs_unsolvable_deals_come_before_its_unknown_ones(tmp_path):
    (tmp_path / "p.sh").write_text(
        'while read n; do [ $((n % 2)) = 0 ] && echo $n unsolvable || echo $n unknown; done')
    report = make_report(
        tmp_path, "experiments: {a: {game: program, command: [sh, p.sh], version: 1, deals: 1-4}}")
    assert [row["number"] for row in csv_rows(report)] == ["2", "4", "1", "3"]
    assert "Deal Outcome Deal 2" in report.text


def test_a_programs_answers_come_before_its_long_tables(tmp_path):
    (tmp_path / "p.sh").write_text(
        'while read n; do case $((n % 4)) in 0) echo $n unsolvable;; 1) echo $n unknown;;'
        ' *) echo $n solved length=$1;; esac; done')
    report = make_report(tmp_path, """experiments:
      a: {game: program, command: [sh, p.sh, "{k}"], version: 1, deals: 1-40, matrix: {k: [3, 7]},
          sample: {sizes: 5}}""")
    assert report.source.index("compared by k</h2>") < report.source.index('class="members"')
    assert report.source.count('</details><div class="fold"><table class="members">') == 2
    opening = report.text[:report.text.index("This is the report")]
    assert "In “a[k=7]”, the solved deals take 7.00 moves on average." in opening
    assert "the program answered “unknown” or ran out of time" in report.summary
    assert not re.search("search|its limit", report.text + report.summary)
    charts = [path.read_text() for path in report.folder.glob("*family*.svg")]
    assert charts and not any("seed=" in chart or "rng=" in chart for chart in charts)


def test_each_rating_is_that_of_b4_rate(tmp_path):
    boards = ["=1+1,66", "<i>Tom & Jo</i>,.../.RY/B..", ",7", "Safe,YR/B."]
    report = report_of(tmp_path, boards, f"measures: [{', '.join(RATINGS)}]")
    rated = puzzlestat_json("b4", "rate", "--boards", tmp_path / "mine.csv")["boards"]
    for board, shown, row in zip(rated, page_rows(report), csv_rows(report), strict=True):
        values = [board[name] for name in ["length", *RATINGS]]
        cells = [None if cell == "none" else float(cell.rstrip("%")) for cell in shown[3:]]
        assert cells.pop(2) == pytest.approx(100 * board["luck"], abs=0.05) and "%" in shown[5]
        assert cells == values[:2] + values[3:]
        assert [float(row[name]) if row[name] else None for name in ["length", *RATINGS]] == values
        assert (row["member"], row["note"]) == (board["board"], board["moves"])
    assert [row[:2] for row in page_rows(report)[:3]] == [
        ("play.html#66&amp;name=%3D1%2B1", "=1+1"),
        ("play.html#.../.RY/B..&amp;name=%3Ci%3ETom%20%26%20Jo%3C%2Fi%3E",
         "&lt;i&gt;Tom &amp; Jo&lt;/i&gt;"),
        ("play.html#7", "Deal 7")]
    assert csv_rows(report)[0]["name"] == "'=1+1"
    page = (report.folder / "index.html").read_text()
    assert page.index("<table") == page.index('<table class="members">')


LEVELS = ["One,.R/..", "Two,R./..", "Hard,BRCC/RBRY/BRCY/CYCY", "Fair,...B/..BB/B.C./.RB."]


def test_a_list_is_not_told_about_samples(tmp_path):
    report = report_of(tmp_path, LEVELS, f"measures: [{', '.join(RATINGS)}]")
    assert not re.search("sample|safe size|draw ", report.text.split("The data")[0], re.I)
    assert "probability" not in report.summary and len(report.summary.splitlines()) < 8
    assert int(report.rows("answers.csv", scheme="luck")[0]["safe"]) > 0
    assert report.rows("a.luck.chance.csv") and report.rows("a.luck.shares.csv")


def test_a_list_keeps_the_bins_and_samples_that_it_asks_for(tmp_path):
    report = report_of(tmp_path, LEVELS, "measures: {luck: [0-49, 50+]}")
    assert "with between 0 and 49 percent luck is 0.2500" in report.summary
    assert "The share of each bin" in report.text and "Safe size" not in report.text
    assert "Safe size" in report_of(tmp_path, LEVELS, "sample: {sizes: 5}").text


def test_each_of_several_lists_is_summed_up(tmp_path):
    report = make_report(tmp_path, """experiments:
      a: {game: b4, boards: [YR/B.]}
      b: {game: b4, boards: [YR/B., RY/YR], motion: step}""")
    assert "a: 1 of 1 board can be solved" in report.summary and "\nb: " in report.summary
    assert "b" in report.ids and "#b" in report.links and "Safe size" not in report.text


def test_each_rating_is_explained_and_its_ends_are_named(tmp_path):
    text = report_of(tmp_path, LEVELS, "measures: [luck]").text
    assert ("Luck The chance that random moves clear the board. The highest is 100% (One, Two), "
            "and the lowest is 7.5% (Hard).") in text
    text = report_of(tmp_path, [*LEVELS, "Lost,22622", ",../R.", ",../.R"], "measures: [luck]").text
    assert ("Among the solved, the highest is 100% (One, Two, No. 6 and 1 more), and the lowest "
            "is 7.5% (Hard).") in text


@pytest.fixture(scope="module")
def long_report(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("long"), [",1-9999", "W" * 200 + ",230"],
                     "measures: [circling]")


def test_ten_thousand_boards_run_on_to_small_pages(long_report):
    pages = [f"a.members-{page}.html" for page in range(1, 41)]
    assert set(pages) <= set(long_report.links)
    assert len(page_rows(long_report)) == 100
    assert max(path.stat().st_size for path in long_report.folder.glob("*.html")) < 500_000
    for page in pages[0], pages[-1]:
        Report(long_report.folder, page)
    shown = [row for page in pages for row in page_rows(long_report, page)]
    rows = csv_rows(long_report)
    assert [row[2] for row in shown] == [row["outcome"] for row in rows]
    assert sorted(int(row["position"]) for row in rows) == list(range(1, 10001))
    [(lost,)] = query(long_report.folder.parents[1] / "results.db",
                      "SELECT count(*) FROM b4_solves WHERE outcome = 'unsolvable'")
    assert [row[2] for row in shown] == ["unsolvable"] * lost + ["solved"] * (10000 - lost)


@pytest.mark.parametrize("width", [360, 800])
def test_the_table_fits_a_narrow_screen(long_report, browser, width):  # noqa: F811
    emulate(browser, width=width, phone=width < 600)
    for page in "index.html", "a.members-1.html":
        browser.get((long_report.folder / page).as_uri())
        assert browser.execute_script("return document.documentElement.scrollWidth") <= width
        assert browser.execute_script("""
            const inside = (inner, outer) => inner.top >= outer.top && inner.bottom <= outer.bottom;
            return [...document.querySelectorAll('.members tbody tr')].map(row => inside(
              row.querySelector('svg').getBoundingClientRect(), row.getBoundingClientRect()))
            """)[:100] == [True] * 100
    assert console_errors(browser) == []


def test_a_list_that_is_not_stored_says_what_to_raise(tmp_path):
    assert "raise list_limit to 30" in report_of(tmp_path, [",1-30"], "list_limit: 5").text


def test_runs_of_empty_rows_fold_up(tmp_path):
    report = report_of(tmp_path, ["Short,YR/B.", "Middle,66", f"Long,{LONG}"], "measures: [luck]")
    page = (report.folder / "index.html").read_text()
    assert page.count("<tr") < 50 and page.count("<td>12-96, each</td><td>0</td>") == 1
    with open(report.folder / "a.lengths.shares.csv", newline="") as file:
        assert [(row["bin_low"], row["bin_high"], row["count"]) for row in csv.DictReader(file)][
            :5] == [("3", "3", "1"), ("4", "10", "0"), ("11", "11", "1"), ("12", "96", "0"),
                    ("97", "97", "1")]


def test_a_counter_example_is_explained_as_b4_solve_does(tmp_path):
    report = make_report(tmp_path, "experiments: {a: {game: b4, deals: 22620-22625}}")
    answer = puzzlestat_json("b4", "solve", 22622)
    closest = answer["closest"]
    [pair] = re.findall(r'<div class="explained">(.*?)</div>',
                        (report.folder / "index.html").read_text(), re.S)
    assert (f"{answer['positions']} positions can be reached. The closest to an empty room "
            f"has {closest['chips']} chips left, after {closest['moves']}.") in pair
    drawn = re.findall(r">(\w)</text>", pair.split("<figure")[2])
    assert "".join(drawn) == re.sub("[./]", "", closest["board"]) + "YRBC"
