import time

import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE

pytestmark = pytest.mark.slow


def targets(table):
    piles = table.board.locator("[data-target]")
    return sorted(piles.evaluate_all("piles => piles.map(pile => pile.dataset.pile)"))


def word_on(locator):
    return locator.evaluate("element => getComputedStyle(element, '::after').content")


def test_choosing_a_card_marks_its_targets_and_choosing_it_again_cancels(visit):
    table = visit("/deal/617/")
    table.card("QH").click()
    assert targets(table) == ["2", "3", "a", "b", "c", "d"]
    table.says("Queen of hearts selected")
    table.card("QH").click()
    expect(table.board.locator("[data-selected], [data-target]")).to_have_count(0)


def test_a_refused_move_stays_put_and_says_why(visit):
    table = visit()
    table.click_move("6S", "2")
    table.says("cannot go on the nine of clubs")
    expect(table.card("6S").locator("svg")).to_have_css("outline-style", "double")
    assert table.cards_in("1")[-1] == "6S"


def test_a_drag_shows_drop_and_counts_where_the_card_mostly_lies(visit):
    table = visit("/deal/617/")
    box, target = table.card("QH").bounding_box(), table.card("KC").bounding_box()
    # Held by its very corner, so that the pointer itself ends up over the wrong column.
    table.page.mouse.move(box["x"] + 3, box["y"] + 30)
    table.page.mouse.down()
    table.page.mouse.move(target["x"] - target["width"] * 0.3, target["y"] + 60, steps=4)
    assert "Drop" in word_on(table.pile("3"))
    table.page.mouse.up()
    table.shows(moves=1)
    assert table.cards_in("3")[-1] == "QH"


def test_escape_ends_a_drag_and_the_release_does_nothing(visit):
    table = visit()
    before = table.card("6S").bounding_box()
    table.drag("6S", "a", drop=False)
    table.page.keyboard.press("Escape")
    table.page.mouse.up()
    table.wait()
    assert table.card("6S").bounding_box() == before
    expect(table.board.locator("[data-selected]")).to_have_count(0)


def test_a_finger_drags_too(visit):
    table = visit(device=PHONE)
    touch = table.page.context.new_cdp_session(table.page)
    (x, y), (to_x, to_y) = table.spot(table.card("6S")), table.spot(table.pile("c"))
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x + 20, "y": y - 40}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    table.shows(moves=1)
    assert table.cards_in("c") == ["6S"]


def test_a_double_click_sends_a_card_home_or_else_to_a_cell(visit):
    table = visit(settings={"autoplay": "off"})
    for card in ("3D", "2C", "AC"):
        table.card(card).dblclick()
        table.wait()
    assert [table.cards_in(pile) for pile in ("a", "b", "hC")] == [["3D"], ["2C"], ["AC"]]


def test_a_double_tap_does_the_same_and_does_not_zoom(visit):
    table = visit(device=PHONE)
    x, y = table.spot(table.card("3D"))
    touch = table.page.context.new_cdp_session(table.page)
    start = time.time()
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] * (kind == "touchStart")
        event = {"type": kind, "touchPoints": points, "timestamp": start + step * 0.06}
        touch.send("Input.dispatchTouchEvent", event)
    table.shows(moves=1)
    assert table.cards_in("a") == ["3D"]
    assert table.page.evaluate("visualViewport.scale") == 1


def test_undo_and_a_drag_work_in_the_middle_of_an_animation(visit):
    table = visit(settings={"animation": "slow"})
    table.type("6a")
    undo, nine = table.spot(table.button("Undo")), table.spot(table.card("9C"))
    # Time stands still for animations, so all that follows happens in mid-flight.
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.page.keyboard.type("6b")
    table.shows(moves=5)
    expect(table.board.locator("[data-flying]")).to_have_count(3)
    table.page.mouse.click(*undo)
    table.shows(moves=1)
    table.page.mouse.move(*nine)
    table.page.mouse.down()
    table.page.mouse.move(*table.spot(table.pile("d")), steps=3)
    table.page.mouse.up()
    table.shows(moves=2)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    table.wait()
    assert (table.cards_in("d"), table.cards_in("hC")) == (["9C"], [])


def test_auto_played_cards_fly_one_after_another(visit):
    table = visit(settings={"animation": "slow"})
    table.type("6a")
    table.page.evaluate("""() => document.addEventListener("table:answered", () => {
        window.delays = ["AC", "AS", "2C"].map(card =>
            Math.max(...document.getElementById("c" + card).getAnimations()
                .map(animation => animation.effect.getTiming().delay)))
    })""")
    table.click_move("2C", "b")
    table.shows(moves=5)
    first, second, third = table.page.evaluate("delays")
    assert first < second < third


def test_nothing_animates_when_the_system_asks_for_reduced_motion(visit):
    table = visit(reduced_motion="reduce", script="Element.prototype.animate = null")
    table.type("6a 6b undo 12")
    table.says("cannot go")


def test_a_press_beside_the_menu_only_closes_it(visit):
    table = visit(device=PHONE)
    table.card("6S").tap()
    table.button("Menu").tap()
    table.page.touchscreen.tap(*table.spot(table.pile("b")))
    expect(table.button("Pause")).to_be_hidden()
    assert table.cards_in("b") == []


def test_a_click_on_bare_felt_puts_the_card_back_and_a_held_card_can_be_double_clicked(visit):
    table = visit()
    table.card("6S").click()
    table.page.locator("#felt").click(position={"x": 20, "y": 200})
    table.says("Selection cancelled")
    table.card("6S").click()
    table.card("6S").dblclick()
    table.shows(moves=1)
