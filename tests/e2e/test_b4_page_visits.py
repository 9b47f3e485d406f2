"""Getting about in the browser game: links, history, tabs, keys and touch."""

# flake8: noqa: F811

import contextlib
import re

import pytest
from selenium.webdriver import Keys

from browser import IN_FIREFOX, browser, emulate, wait_for  # noqa: F401
from game_page import FIGURE, page, url  # noqa: F401


def test_a_room_stays_as_it_was_left(page):
    page.load(66)
    start = page.board()
    page.play("RD")
    left = page.board()

    def away_and_back(leave):
        leave()
        page.expect("title", "Deal 67")
        page.driver.back()

    for go in (lambda: away_and_back(page.find("#next").click),
               lambda: away_and_back(page.find("#grid a:nth-child(67)").click),
               lambda: page.type_link("66"), page.driver.refresh):
        go()
        page.expect("title", "Deal 66")
        assert (page.board(), page.text("moves")) == (left, "2")
    page.press("zz")
    assert page.board() == start


def test_back_returns_to_the_deal_that_no_link_named(page):
    for deal, address in enumerate([page.url, f"{page.url}#oops"], 1):
        page.driver.get("about:blank")
        page.driver.get(address)
        page.win(deal)
        page.press(Keys.ENTER)
        page.expect("title", f"Deal {deal + 1}")
        page.driver.back()
        page.expect("title", f"Deal {deal}")


def test_a_tap_straight_after_a_swipe_counts(page):
    emulate(page.driver, 360, 640, phone=True)
    page.load(66)
    for move in "UDL":
        page.touch(move)
        page.tap("#undo")
    wait_for(page.driver, lambda: page.text("moves") == "0")


@pytest.mark.skipif(IN_FIREFOX, reason="its driver's fingers reach the page, but cannot zoom it")
def test_two_fingers_zoom(page):
    emulate(page.driver, 360, 640, phone=True)
    page.load(66)
    x, y = page.middle("#room")
    page.gesture(*([(x - apart, y), (x + apart, y)] for apart in range(20, 140, 15)))
    wait_for(page.driver, lambda: page.driver.execute_script("return visualViewport.scale > 1"))
    page.driver.execute_cdp_cmd("Emulation.resetPageScaleFactor", {})


@pytest.mark.parametrize("button", ["#random", "#grid a:nth-child(9)", "#next"])
def test_the_chosen_settings_hold_for_every_way_to_a_deal(page, button):
    page.open(1)
    page.choose("#size", "3")
    page.choose("#motion", "step")
    page.find(button).click()
    page.expect("variant", "3×3 · one cell a swipe")


@contextlib.contextmanager
def second_tab(page, link):
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    try:
        page.load(link)
        yield
    finally:
        page.driver.close()
        page.driver.switch_to.window(first)


def test_another_tab_takes_no_star_away(page):
    page.open(1)
    page.press("h")
    page.win(1)
    with second_tab(page, 1):
        page.press("x")
        page.win(1)
        page.expect("cheer", "Perfect!")
    wait_for(page.driver, lambda: "at par" in page.label(1))
    page.press("xh")
    page.win(1)
    assert page.text("cheer") == "Cleared!"
    page.driver.refresh()
    assert "at par" in page.label(1)


def test_a_tab_follows_the_moves_made_in_another(page):
    page.open(66)
    page.play("RD")
    with second_tab(page, 66):
        page.play("LURD")
        board = page.board()
    wait_for(page.driver, lambda: page.board() == board)


@pytest.mark.parametrize("keys, moves", [("h", "6"), ("z", "5"), ("l", "7"), ("xz", "6")])
def test_a_tab_that_heard_of_no_moves_loses_none(page, keys, moves):
    page.open(66)
    page.play("RD")
    # No tab is told of its own writes, so this is how another's look to one that was asleep.
    page.driver.execute_script("localStorage['b4-moves:66'] = 'RDLURD'")
    page.press(keys)
    page.driver.refresh()
    assert page.text("moves") == moves


@pytest.mark.parametrize("keys, cheer", [
    ("hz", "Cleared!"), ("hrz", "Cleared!"), ("hx", "Perfect!"), ("hrx", "Perfect!"),
    ("hrxzz", "Cleared!"), ("rxhzz", "Cleared!")])
def test_only_a_restart_forgives_a_hint(page, keys, cheer):
    page.open("1&size=2")
    page.open(FIGURE)
    page.press(keys)
    page.open("1&size=2")
    page.open(FIGURE)
    page.par()
    page.play("RDLUR")
    assert page.text("cheer") == cheer


@pytest.mark.parametrize("width, height", [(1280, 800), (1024, 600), (320, 568), (740, 360)])
def test_sharing_is_in_view_and_leaves_the_arrows_free(page, width, height):
    emulate(page.driver, width, height)
    page.open(66)
    page.find("#share").click()
    assert "Send this file too" in page.text("shared")
    assert page.in_view("#sharing") and page.in_view("#controls")
    page.find("#link").click()
    page.play("R")
    assert page.text("moves") == "1" and page.in_view("#status")


def test_a_phone_shows_the_room_after_a_tile_and_keys_need_it_in_view(page):
    emulate(page.driver, 360, 640, phone=True)
    page.load(1)
    tile = "#grid a:nth-child(200)"
    for _ in range(2):  # the second time, its deal is open already
        page.driver.execute_script("arguments[0].scrollIntoView()", page.find(tile))
        page.press("rh")
        assert page.text("moves") == "0"
        page.tap(tile)
        wait_for(page.driver, lambda: page.in_view("#room") and page.text("title") == "Deal 200")
    page.driver.back()
    page.expect("title", "Deal 1")
    assert page.in_view("#room") and page.find(tile).value_of_css_property("box-shadow") == "none"


def test_enter_goes_on_after_a_win_whatever_was_clicked(page):
    page.open(7)
    page.find("#hint").click()
    page.win(7)
    page.press(Keys.ENTER)
    page.expect("title", "Deal 8")
    page.press("p")
    page.expect("title", "Deal 7")
    page.press(Keys.ENTER)
    page.expect("title", "Deal 8")


def test_the_settings_are_named_and_explained(page):
    page.open("2&colours=RYBC&motion=step")
    assert "RYBC" in page.text("variant")
    assert "one cell" in page.text("status") and "one cell" in page.text("rule")


def opened(page):
    return page.driver.current_url.removeprefix(page.url)


def test_links_as_people_write_them(page):
    for ending in ["#2015?size=3", "?size=3#2015", "?utm=x&deal=2015&size=3", "#2015&size=3.",
                   "#2015&amp;size=3)", "#2015%26size%3D3", "#Size=3x3&deal=2,015"]:
        page.driver.get("about:blank")
        page.driver.get(page.url + ending)
        assert opened(page) == "#2015&size=3", ending
    for typed, link in [("Deal 66", "66&size=3"), ("#67", "67&size=3"), ("deal #68.", "68&size=3"),
                        (f"{page.url}#69", "69"), ("b4.html?size=4#70", "70&size=4"),
                        ("71, size=2", "71&size=2"), ("yr b.", "YR/B."), ("YY/B..", "YY/B."),
                        ("yr%2Fb.&motion=STEP", "YR/B.&motion=step")]:
        page.type_link(typed)
        wait_for(page.driver, lambda: opened(page) == f"#{link}" and
                 page.driver.execute_script("return history.state") == link)


def test_a_bad_link_gets_its_cause_and_an_example_that_works(page):
    for link, cause in [("0", "a deal is"), ("4294967296", "a deal is"), ("1&size=9", "the size"),
                        ("1&motion=hop", "slide or step"), ("1&colours=YYRB", "each once"),
                        ("1&speed=2", "the settings"), ("YRB/YR/YRB", "row 2 has 2"),
                        ("YR/<b>", "row 2, column 1"), ("%E0%A4%A", "rows"), ("&", "rows"),
                        ("1&size=4&size=6", "once"), ("size=6", "a deal's number")]:
        page.open(link)
        notice = page.text("notice")
        assert cause in notice and len(page.board()) == 29, link
        page.open(re.search(r"(?:such as|as in) #?(\S+)\. Here", notice)[1])
        assert not page.find("#notice").is_displayed()
