"""The browser game with a list of levels."""

# flake8: noqa: F811

import pytest
from selenium.webdriver import Keys

from browser import browser, emulate  # noqa: F401
from game_page import FIGURE, Page, page, solved_in_c, url  # noqa: F401
from support import puzzlestat

NAMES = ["First steps", '</template><img src=x onerror="alert(1)"> & </script>', ""]
BOARDS = [".Y/..", "Y./.R", "../C.", FIGURE]


@pytest.fixture
def pack(page, tmp_path):
    """Writes a page of these lines, always to the same file."""
    def write(*lines):
        puzzlestat("b4", "page", tmp_path / "pack.html", "--boards", "-", "--size", 3,
                   "--keep-bad", input="\n".join(lines))
        return Page(page.driver, (tmp_path / "pack.html").as_uri())
    return write


def test_levels_are_played_in_order_and_remembered(pack):
    quoted = NAMES[1].replace('"', '""')
    levels = pack("name,board,luck", f"{NAMES[0]},.Y/..,1", f'"{quoted}",{FIGURE},0', ",7,0")
    emulate(levels.driver, 320, 568, phone=True, reduced_motion=True)
    levels.load("")
    for name, link in zip([*NAMES[:2], "Deal 7"], [".Y/..", FIGURE, "7&size=3"]):
        levels.expect("title", name)
        assert levels.in_view("#controls")
        assert levels.driver.execute_script("return document.documentElement.scrollWidth") == 320
        level = solved_in_c(link)
        assert (levels.board(), levels.par()) == (level["board"], str(level["length"]))
        levels.play(level["moves"])
        levels.press(Keys.ENTER)
    assert levels.find("#finished").is_displayed() and "3 of 3" in levels.text("variant")
    levels.load("level=2")
    assert levels.text("tally") == "3 of 3 solved"
    assert levels.label(2) == f"Level 2: {NAMES[1]}, solved at par without a hint"
    levels.open(4)
    assert "from 1 to 3" in levels.text("notice")


def test_next_leads_past_cleared_levels_and_the_end_is_marked_wherever_it_comes(pack):
    levels = pack(*BOARDS)
    levels.load(2)
    for number in 2, 3, 4:
        levels.expect("title", f"Level {number}")
        levels.win(BOARDS[number - 1])
        assert not levels.find("#finished").is_displayed()
        levels.press(Keys.ENTER)
    levels.expect("title", "Level 1")
    levels.open(2)
    levels.find("#onward").click()
    levels.expect("title", "Level 1")
    levels.win(BOARDS[0])
    for link in None, "", 3:
        if link is not None:
            levels.load(link)
        assert levels.find("#finished").is_displayed() and not levels.find("#onward").is_displayed()
    levels.press("x")
    assert levels.text("variant").endswith("all\xa0done")


def test_a_link_keeps_its_board_and_progress_when_the_list_changes(pack):
    lines = [f"{board},Level {number}" for number, board in enumerate(BOARDS, 1)]
    levels = pack("board,name", *lines)
    levels.load(4)
    levels.play("R")
    board, link = levels.board(), levels.driver.current_url.removeprefix(f"{levels.url}#")
    pack("board,name", *reversed(lines))
    for visit in levels.driver.refresh, lambda: levels.load(link):
        visit()
        assert (levels.board(), levels.text("title")) == (board, "Level 1")
        assert levels.text("variant").startswith("1 of 4") and levels.label(2) == "Level 2"
    pack("board,name", *lines[:3])
    levels.load(link)
    assert levels.board() == board and levels.text("variant").startswith("not in this list")


def test_a_repeated_board_keeps_its_places(pack):
    levels = pack("board,name", f"{FIGURE},Once", f"{FIGURE},1984")
    levels.load(1)
    levels.press("n")
    levels.expect("title", "1984")
    levels.driver.refresh()
    assert levels.text("variant") == "2 of 2"


def test_a_phone_shows_the_longest_name_whole(pack):
    levels = pack("board,name", f"{FIGURE},{'The long way round. ' * 10}")
    emulate(levels.driver, 320, 568, phone=True)
    levels.load(1)
    assert levels.driver.execute_script("""
        const words = document.createRange();
        words.selectNodeContents(document.getElementById("title"));
        const { right, bottom } = words.getBoundingClientRect();
        const shown = document.getElementById("title").getBoundingClientRect();
        return right <= innerWidth && bottom <= shown.bottom + 2;""")
    assert levels.in_view("#room")


def test_any_of_10000_levels_is_reached_by_number_or_by_tile(pack):
    levels = pack(*[FIGURE] * 9999, ".Y/..")
    emulate(levels.driver, 360, 640, phone=True)
    levels.load("")
    assert levels.driver.execute_script("return document.querySelectorAll('*').length") < 1000
    box = levels.find("#subject")
    box.clear()
    box.send_keys("10001", Keys.ENTER)
    assert "from 1 to 10000" in levels.text("fault")
    box.send_keys(Keys.BACKSPACE, "0", Keys.ENTER)
    levels.expect("variant", "10000 of 10000")
    levels.win(".Y/..")
    assert levels.text("tally") == "1 of 10000 solved"
    assert levels.label(16).startswith("Level 10000, solved")
    assert not levels.find("#grid a:nth-child(17)").is_displayed()
    levels.choose("#part", "Levels 257 to 512")
    levels.find("#grid a:nth-child(2)").click()
    levels.expect("variant", "258 of")


@pytest.mark.parametrize("words, boards, cause", [
    ("--boards -", "YR/BC\nYR/B\n", "standard input:2:"),
    ("--boards -", "1-10001", "10,000"),
    ("--size 4", "", "--boards")])
def test_a_bad_list_writes_no_page(tmp_path, words, boards, cause):
    result = puzzlestat("b4", "page", tmp_path / "b4.html", *words.split(), input=boards, status=2)
    assert cause in result.stderr and not (tmp_path / "b4.html").exists()
