"""One tap, double taps and right clicks, and the taps that were never meant."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN
from tests.support.table import DESKTOP, PHONE

slow = pytest.mark.slow
EITHER_HAND = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
ONE_TAP = {"taps": "one"}


def twice(table, locator, device):
    x, y = table.spot(locator)
    if device is DESKTOP:
        table.page.mouse.dblclick(x, y)
        return
    touch, start = table.page.context.new_cdp_session(table.page), time.time()
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x + step * 2, "y": y}] * (kind == "touchStart")
        event = {"type": kind, "touchPoints": points, "timestamp": start + step * 0.06}
        touch.send("Input.dispatchTouchEvent", event)


def place_of(table, card):
    return table.card(card).evaluate("card => card.parentElement.dataset.pile")


def test_one_tap_is_chosen_at_the_table_and_another_tries_the_next_place(visit):
    table = visit("/deal/617/")
    table.switch("One tap")
    tried = []
    for _ in range(4):
        table.card("QH").click()
        table.wait()
        table.shows(moves=1)
        tried.append(place_of(table, "QH"))
    assert (sorted(tried[:2]), tried[2:]) == (["2", "3"], ["a", tried[0]])
    assert table.saved()["turns"].count(" ") == 1
    table.page.reload()
    expect(table.page.locator("#one-tap")).to_have_attribute("aria-pressed", "true")


@slow
def test_after_another_action_a_tap_is_a_new_move_and_a_card_at_home_stays(visit):
    table = visit(settings=ONE_TAP | {"autoplay": "off"})
    for card in ("3D", "2C", "AC", "AC", "2C"):
        table.card(card).click()
        table.wait()
    table.shows(moves=4)
    assert table.cards_in("hC") == ["AC", "2C"]


@slow
def test_with_one_tap_a_drag_and_the_keys_still_say_exactly_where(visit):
    table = visit("/deal/617/", settings=ONE_TAP)
    table.drag("QH", "d")
    table.card("4H").focus()
    table.page.keyboard.press("Enter")
    table.says("selected")
    table.page.keyboard.press("c")
    assert (table.cards_in("c"), table.cards_in("d")) == (["4H"], ["QH"])


@slow
@EITHER_HAND
def test_a_stray_second_tap_never_moves_the_card_beneath(visit, device):
    table = visit(device=device, settings=ONE_TAP)
    twice(table, table.card("6S"), device)
    table.wait()
    table.shows(moves=1, outcome="moved")
    assert table.cards_in("1")[-1] == "6D"


@slow
@EITHER_HAND
def test_a_double_tap_builds_rather_than_fill_a_cell(visit, device):
    table = visit("/deal/617/", device=device)
    twice(table, table.card("QH"), device)
    table.shows(moves=1)
    assert place_of(table, "QH") in "23"


def test_a_right_click_sends_a_card_to_a_cell(visit):
    table = visit("/deal/617/")
    for card, words in (("JD", "diamonds to cell a"), ("JD", "is already in"), ("7D", "covered")):
        table.card(card).click(button="right")
        table.says(words)
    table.page.goto("/deal/1/")
    table.type(DEAD_END)
    table.card("6D").click(button="right")
    table.says("No cell is free.")


@slow
def test_no_double_click_of_another_kind_reaches_the_card_beneath(visit):
    table = visit(settings=ONE_TAP)
    table.page.mouse.dblclick(*table.spot(table.card("6S")), button="right")
    table.wait()
    table.shows(moves=1)
    table.choose("Pause")
    table.button("Resume").dblclick()
    table.says("Resumed")


def test_a_columns_last_card_stands_for_its_run_but_not_in_a_drag(visit):
    table = visit("/deal/12/")
    table.type("2a")
    table.drag("8C", "5")
    table.says("cannot go on")
    table.card("8C").click()
    table.says("Its run can go to column 5 or to column 8.")
    table.pile("5").click()
    assert table.cards_in("5")[-2:] == ["9D", "8C"]


@slow
@EITHER_HAND
@pytest.mark.parametrize("target", ["a", "h"])
def test_a_double_click_on_a_target_is_one_move(visit, device, target):
    table = visit(device=device, settings={"autoplay": "off"})
    table.type("6c 6d")
    table.card("AC").click()
    twice(table, table.pile(target, "AC"), device)
    table.wait()
    table.shows(moves=3, outcome="moved")
    expect(table.board.locator("[data-selected], [data-refused]")).to_have_count(0)


@slow
@EITHER_HAND
@pytest.mark.parametrize("animation", ["normal", "off"])
def test_a_double_click_on_finish_is_one_win(visit, device, animation):
    table = visit(f"/deal/{EASY_DEAL}/", device=device, settings={"animation": animation})
    *most, last = EASY_WIN.split()
    table.type(" ".join(most))
    table.post("/settings/", autoplay="off")
    table.page.reload()
    table.type(last)
    twice(table, table.button("Finish"), device)
    table.wait()
    table.says("You won")
    table.shows(deal=EASY_DEAL, outcome="moved", wins=1)


@slow
def test_pausing_cancels_a_drag(visit):
    table = visit()
    before = table.card("6S").bounding_box()
    table.drag("6S", "a", drop=False)
    table.page.keyboard.type("pp")
    table.page.mouse.up()
    table.wait()
    table.shows(moves=0)
    assert table.card("6S").bounding_box() == before


@slow
def test_the_escape_that_closes_a_dialog_stays_in_focus_mode(visit):
    table = visit()
    root, keys = table.page.locator("html"), table.page.get_by_role("dialog", name="Keyboard")
    table.choose("Focus")
    # In full screen a browser keeps the key to itself, and only ends that.
    for escape in (
        lambda: table.page.keyboard.press("Escape"),
        lambda: table.page.evaluate("document.exitFullscreen()"),
    ):
        table.page.keyboard.press("?")
        expect(keys).to_be_visible()
        escape()
        expect(keys).to_be_hidden()
        expect(root).to_have_attribute("data-focus", "")
    table.page.keyboard.press("Escape")
    expect(root).not_to_have_attribute("data-focus", "")
