"""The browser game in real browsers, held against the C program."""

# flake8 takes a fixture's name as an argument for a redefinition.
# flake8: noqa: F811

import pytest
from selenium.webdriver import Keys

from browser import browser, emulate, wait_for  # noqa: F401
from game_page import FIGURE, VISIBLE_BOARD, page, solved_in_c, url  # noqa: F401
from support import puzzlestat, puzzlestat_json, query, write_config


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
        page.press("x")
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


def test_undo_takes_back_each_restart_even_after_a_reload(page):
    page.open(66)
    page.play("RDL")
    first = page.board()
    page.find("#restart").click()
    assert page.text("status") == "Back at the start. Undo brings back your 3 moves."
    page.play("U")
    second = page.board()
    page.press("xx")
    page.driver.refresh()
    page.find("#undo").click()
    assert page.board() == second
    page.press("zz")
    assert (page.board(), page.text("moves")) == (first, "3")
    page.press("zzzz")
    assert page.text("moves") == "0" and page.find("#undo").get_attribute("aria-disabled") == "true"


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
    page.load("")
    page.win(1)
    page.find("#onward").click()
    page.expect("title", "Deal 2")
    page.press("h")
    page.win(2)
    page.find("#grid a:nth-child(230)").click()
    page.expect("status", "no solution")
    page.open(1)
    page.press("xh")
    page.win(1)

    page.load("")
    assert (page.text("title"), page.text("tally")) == ("Deal 3", "2 of 256 solved")
    assert [page.label(deal) for deal in (1, 2, 3, 230)] == [
        "Deal 1, solved at par without a hint", "Deal 2, solved", "Deal 3",
        "Deal 230, has no solution"]
    page.open("1&size=4")
    assert page.text("tally") == "0 of 256 solved"


def test_progress_that_release_0_2_saved_is_taken_up(page):
    page.open("../..")
    page.driver.execute_script("Object.assign(localStorage, arguments[0])", {
        "b4:1": "perfect", "b4:2": "solved", "b4:230": "impossible",
        "b4-moves:3": solved_in_c(3)["moves"][:2] + "?"})
    page.load("")
    assert [page.text(name) for name in ("title", "moves", "tally")] == [
        "Deal 3", "2", "2 of 256 solved"]
    assert "at par" in page.label(1) and "no solution" in page.label(230)
    page.press("zz")
    page.win(3)
    assert page.text("cheer") == "Cleared!"


def test_the_game_goes_on_without_storage_and_a_phone_says_so_at_once(page, tmp_path):
    page = page.copy_with_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); } });""", tmp_path)
    for width, height in (320, 568), (740, 360):
        emulate(page.driver, width, height, phone=True, reduced_motion=True)
        page.load(5)
        assert all(map(page.in_view, ["#forgetful", "#room", "#controls"]))
    page.win(5)
    assert page.label(5).startswith("Deal 5, solved")


def test_a_shared_link_opens_the_same_room(page):
    for link in "2015", "2015&size=3&motion=step&colours=RYBC", "YYR/RBC/CCB&motion=step":
        page.open(link)
        page.play("UD")
        page.find("#share").click()
        assert page.find("#link").get_attribute("value") == f"{page.url}#{link}"


def test_a_reports_picture_opens_its_board_by_name(page, tmp_path):
    name = "Größe & <b>50% #1+2?</b>"
    (tmp_path / "list.csv").write_text(f"board,name\n{FIGURE},{name}\n")
    puzzlestat("run", write_config(tmp_path, "experiments: {a: {game: b4, boards_file: list.csv}}"))
    page.driver.get((tmp_path / "reports/study/index.html").as_uri())
    page.find(".examples svg").click()
    for _ in "opened", "reloaded":
        wait_for(page.driver, lambda: page.driver.title == f"B4: {name}")
        assert (page.text("title"), page.board()) == (name, FIGURE)
        page.driver.refresh()


def test_the_form_opens_a_typed_room(page):
    page.open(1)
    field = page.find("#subject")
    field.clear()
    field.send_keys("rr/r", Keys.ENTER)
    assert "row 2 has 1" in page.text("fault") and page.text("moves") == "0"
    field.send_keys("y", Keys.ENTER)
    page.expect("title", "A 2×2 room")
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
