"""The browser game as a player sees it.

A test module gets the `page` fixture with `from game_page import page, url  # noqa: F401`.
"""

import time
from pathlib import Path
from urllib.request import url2pathname

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from browser import IN_FIREFOX, console_errors, emulate, wait_for
from support import puzzlestat, puzzlestat_json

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
        self.clock = 0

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

    def box(self, selector):
        return self.driver.execute_script(
            "return document.querySelector(arguments[0]).getBoundingClientRect()", selector)

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def in_view(self, selector):
        box, height = self.box(selector), self.driver.execute_script("return innerHeight")
        return -1 < box["top"] < box["bottom"] < height + 1

    def drag(self, *places):
        """One finger comes down at the first place, and lifts at the last."""
        if not IN_FIREFOX:
            self.gesture(*([place] for place in places))
            return
        actions = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        actions.pointer_action.move_to_location(*places[0]).pointer_down()
        for place in places[1:]:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def gesture(self, *frames):
        """For Chromium. Each frame lists the fingers' places. Frames are 10 ms apart, however busy
        the machine is."""
        kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
        self.clock = max(self.clock, time.time())
        for kind, frame in zip(kinds, [*frames, []]):
            self.clock += 0.01
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": kind, "timestamp": self.clock,
                "touchPoints": [{"id": i, "x": x, "y": y} for i, (x, y) in enumerate(frame)]})

    def touch(self, move):
        (x, y), (dx, dy) = self.middle("#room"), HEADINGS[move]
        self.drag(*((x + far * dx, y + far * dy) for far in (0, 30, 60, 90)))

    def tap(self, selector):
        self.drag(self.middle(selector))

    def choose(self, menu, option):
        Select(self.find(menu)).select_by_visible_text(option)

    def type_link(self, text):
        self.driver.execute_script("""
            document.getElementById("subject").value = arguments[0];
            document.getElementById("chooser").requestSubmit();""", text)

    def label(self, deal):
        return self.find(f"#grid a:nth-child({deal})").get_attribute("aria-label")

    def win(self, link):
        """Plays a shortest solution. A star needs par, so this waits for the page's solver."""
        self.par()
        self.play(solved_in_c(link)["moves"])

    def copy_with_script(self, source, folder):
        """Another page, which runs `source` ahead of its own script."""
        html = Path(url2pathname(self.url.removeprefix("file://"))).read_text()
        copy = folder / "copy.html"
        copy.write_text(html.replace("<body>", f"<body><script>{source}</script>"))
        return Page(self.driver, copy.as_uri())


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "b4.html"
    puzzlestat("b4", "page", path)
    return path.as_uri()


@pytest.fixture
def page(browser, url):
    emulate(browser, reduced_motion=True)
    page = Page(browser, url)
    yield page
    # The last room's solver could still leave a mark, so a room that saves nothing takes its place.
    page.open("../..")
    browser.execute_script("localStorage.clear()")
    assert console_errors(browser) == []


def solved_in_c(link):
    subject, *settings = str(link).split("&")
    return puzzlestat_json("b4", "solve", subject, *(f"--{setting}" for setting in settings))
