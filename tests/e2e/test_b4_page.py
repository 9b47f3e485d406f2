"""The browser game in real Chromium, held against the C program."""

import contextlib

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from browser import browser, console_errors, emulate, wait_for  # noqa: F401
from firefox import firefox, until
from support import puzzlestat, puzzlestat_json, query, write_config

FIGURE = ".../.RY/B.."
ARROWS = {"L": Keys.LEFT, "R": Keys.RIGHT, "U": Keys.UP, "D": Keys.DOWN}
HEADINGS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}

SPOKEN_BOARD = """
return [...document.querySelectorAll("#cells tr")].map((row) => [...row.cells].map((cell) =>
  cell.textContent === "empty" ? "." : cell.textContent[0].toUpperCase()).join("")).join("/");
"""

# The letter of whichever chip covers the middle of each floor tile.
VISIBLE_BOARD = """
return [...document.querySelectorAll("#floor i")].map((tile) => {
  const { x, y, width, height } = tile.getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, y + height / 2);
  return under.filter((found) => found.matches(".chip")).map((chip) => chip.textContent).join("")
    || ".";
}).join("");
"""

CHANGE_HASH = """
const [hash, done] = arguments;
addEventListener("hashchange", () => done(), { once: true });
location.hash = hash;
"""


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def load(self, link):
        self.driver.get("about:blank")
        self.driver.get(f"{self.url}#{link}")

    def open(self, link):
        """Follows a link within the page, which is quicker than loading it."""
        if self.driver.current_url.startswith(self.url) and \
                self.driver.current_url != f"{self.url}#{link}":
            self.driver.execute_async_script(CHANGE_HASH, str(link))
        else:
            self.load(link)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, name):
        return self.driver.execute_script(
            "return document.getElementById(arguments[0]).textContent", name)

    def expect(self, name, text):
        wait_for(self.driver, lambda: text in self.text(name))

    def par(self):
        return wait_for(self.driver, lambda: self.text("par").strip("…"))

    def board(self):
        return self.driver.execute_script(SPOKEN_BOARD)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def play(self, moves):
        self.press(*(ARROWS[move] for move in moves))

    def touch(self, move):
        room = self.find("#room").rect
        x, y = room["x"] + room["width"] / 2, room["y"] + room["height"] / 2
        dx, dy = HEADINGS[move]
        for kind, points in [("touchStart", [{"x": x, "y": y}]),
                             ("touchMove", [{"x": x + 50 * dx, "y": y + 50 * dy}]),
                             ("touchMove", [{"x": x + 90 * dx, "y": y + 90 * dy}]),
                             ("touchEnd", [])]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                        {"type": kind, "touchPoints": points})

    def label(self, deal):
        return self.find(f"#grid a:nth-child({deal})").get_attribute("aria-label")

    @contextlib.contextmanager
    def after_running(self, source):
        """Runs `source` ahead of the page's own script on each load."""
        script = self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                             {"source": source})
        try:
            yield
        finally:
            self.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "b4.html"
    puzzlestat("b4", "page", path)
    return path.as_uri()


@pytest.fixture
def page(browser, url):  # noqa: F811
    emulate(browser, reduced_motion=True)
    yield Page(browser, url)
    assert console_errors(browser) == []


def solved_in_c(link):
    subject, *settings = str(link).split("&")
    return puzzlestat_json("b4", "solve", subject, *(f"--{setting}" for setting in settings))


def test_boards_and_pars_are_those_of_the_program(page):
    for link in [1, 66, 230, 2015, 22622, 62957, 1000000, 2**32 - 1, FIGURE, "../..",
                 *(f"7&size={size}" for size in range(2, 8)),
                 *(f"7&size={size}&motion=step" for size in range(2, 6)),
                 "2015&size=4&motion=step&colours=RYBC", "YYR/RBC/CCB&motion=step"]:
        expected = solved_in_c(link)
        page.open(link)
        assert page.board() == expected["board"], link
        assert page.par() == ("none" if expected["moves"] is None else str(expected["length"]))


def test_a_stored_solution_clears_the_room_by_key(page, tmp_path):
    puzzlestat("run", write_config(tmp_path, "experiments: {one: {game: b4, deals: 2015}}"),
               "--no-report")
    [(board, moves)] = query(tmp_path / "results.db", "SELECT board, moves FROM b4_solves")
    page.load(2015)
    assert page.board() == board
    page.play(moves[:-1])
    assert not page.find("#victory").is_displayed()
    page.play(moves[-1])
    assert set(page.board()) == set("./") and page.find("#victory").is_displayed()
    page.expect("status", "Cleared in 11 moves. It cannot be done in fewer.")


@pytest.mark.parametrize("motion", ["slide", "step"])
def test_chips_are_seen_where_the_program_puts_them(page, motion):
    page.open(f"9&motion={motion}")
    for typed in "LDRU", "LDRULLDDRRUU", "LDRULLDDRRUUzzz":
        page.press("x", typed)
        board = puzzlestat_json("b4", "play", 9, "--motion", motion, input=typed)["board"]
        assert page.board() == board
        assert page.driver.execute_script(VISIBLE_BOARD) == board.replace("/", "")


def test_chips_slide_unless_motion_is_unwelcome(page):
    slides = """
        document.getElementById("left").click();
        return document.getAnimations().some((a) => a.transitionProperty === "transform");
    """
    for reduced in False, True:
        emulate(page.driver, reduced_motion=reduced)
        page.open(FIGURE)
        page.driver.execute_script(VISIBLE_BOARD)  # lays the chips out, to slide from there
        assert page.driver.execute_script(slides) != reduced


def test_warning_undo_and_restart(page):
    page.open(FIGURE)
    page.play("U")
    page.expect("status", "can no longer be cleared")
    page.find("#undo").click()
    assert page.board() == FIGURE and "no longer" not in page.text("status")
    page.play("RR")
    assert (page.text("moves"), page.text("status")) == ("1", "Nothing can move right.")
    page.find("#down").click()
    assert page.text("moves") == "2"
    page.find("#restart").click()
    assert (page.board(), page.text("moves")) == (FIGURE, "0")


def test_hints_finish_in_the_fewest_moves_from_anywhere(page):
    page.open(66)
    page.play("RLR")
    for left in range(solved_in_c(page.board())["length"], 0, -1):
        page.press("h")
        page.expect("status", f". {left} move")
        page.press(page.find(".hinted").get_attribute("id")[0])
    page.expect("status", "over par")


def test_a_hard_board_stays_playable_and_ends_as_unknown(page):
    page.open("1&size=8&motion=step")
    assert page.driver.execute_script("""
        document.getElementById("left").click();
        return ["moves", "par"].map((id) => document.getElementById(id).textContent);
    """) == ["1", "…"]
    page.press("zh")
    assert page.par() == "unknown" and "unknown" in page.text("status")
    assert page.board() == puzzlestat_json("b4", "deal", 1, "--size", 8)["board"]


def test_the_grid_remembers(page):
    page.open(1)
    page.driver.execute_script("localStorage.clear()")
    page.load("")
    page.play(solved_in_c(1)["moves"])
    page.find("#onward").click()
    page.expect("title", "Deal 2")
    page.press("h")
    page.play(solved_in_c(2)["moves"])
    page.find("#grid a:nth-child(230)").click()
    page.expect("status", "no solution")
    page.open(1)
    page.press("h")
    page.play(solved_in_c(1)["moves"])

    page.load("")
    assert (page.text("title"), page.text("tally")) == ("Deal 3", "2 of 256 solved")
    assert [page.label(deal) for deal in (1, 2, 3, 230)] == [
        "Deal 1, solved at par without a hint", "Deal 2, solved", "Deal 3",
        "Deal 230, has no solution"]
    page.open("1&size=4")
    assert page.text("tally") == "0 of 256 solved"


def test_the_game_goes_on_without_storage(page):
    with page.after_running("""Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("denied", "SecurityError"); } });"""):
        page.load(5)
        page.play(solved_in_c(5)["moves"])
        assert page.label(5).startswith("Deal 5, solved")
        assert page.find("#forgetful").is_displayed()
    page.load(5)


def test_a_bad_link_is_explained_and_leaves_a_game(page):
    for link, cause in [("0", "a deal is"), ("4294967296", "a deal is"), ("1&size=9", "the size"),
                        ("1&motion=hop", "slide or step"), ("1&colours=YYRB", "each once"),
                        ("1&speed=2", "the settings"), ("YRB/YR/YRB", "row 2 has 2"),
                        ("YR/<b>", "row 2, column 1"), ("%E0%A4%A", "rows"), ("&", "rows")]:
        page.open(link)
        assert cause in page.text("notice") and len(page.board()) == 29, link
    page.open("yr%2Fb.&motion=STEP")
    assert page.board() == "YR/B." and not page.find("#notice").is_displayed()


def test_the_example_for_a_bad_link_opens_a_room(page):
    page.open("abc")
    example = page.text("notice").split("such as ")[1].split()[0].rstrip(".")
    page.open(example)
    assert page.board() == example


def test_a_shared_link_opens_the_same_room(page):
    for link in "2015", "2015&size=3&motion=step&colours=RYBC", "YYR/RBC/CCB&motion=step":
        page.open(link)
        page.play("UD")
        page.find("#share").click()
        assert page.find("#link").get_attribute("value") == f"{page.url}#{link}"


def test_the_form_opens_a_typed_room(page):
    page.open(1)
    field = page.find("#subject")
    field.clear()
    field.send_keys("rr/r", Keys.ENTER)
    assert "row 2 has 1" in page.text("fault") and page.text("moves") == "0"
    field.send_keys("y", Keys.ENTER)
    page.expect("title", "Custom room")
    assert page.board() == "RR/RY" and page.text("fault") == ""


@pytest.mark.parametrize("width, height", [(320, 568), (740, 360)])
def test_a_phone_shows_the_whole_game_and_takes_swipes(page, width, height):
    emulate(page.driver, width, height, phone=True, dark=True)
    page.load(FIGURE)
    assert page.driver.execute_script("return document.documentElement.scrollWidth") == width
    for selector in "#room", "#controls":
        box = page.find(selector).rect
        assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
    for move in "RDLUR":
        page.touch(move)
    page.expect("status", "Cleared in 5 moves")


def test_a_long_deal_number_does_not_widen_a_phones_page(page):
    emulate(page.driver, 320, 568, phone=True)
    page.load("4294967295&motion=step")
    wait_for(page.driver, lambda: page.text("par").isdigit())
    assert page.driver.execute_script("return document.documentElement.scrollWidth") == 320


def test_a_deal_is_played_in_firefox(url, tmp_path):
    deal = solved_in_c(2015)
    with firefox(tmp_path) as driver:
        page = Page(driver, url)
        driver.get(f"{url}#2015")
        until(lambda: page.text("par") == str(deal["length"]))
        assert page.board() == deal["board"]
        driver.send_keys(*(ARROWS[move] for move in deal["moves"]))
        assert page.text("cheer") == "Perfect!"
