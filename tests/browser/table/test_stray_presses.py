"""Only the card that was meant moves: with drags taken back, a resting thumb, and flying cards."""

import pytest
from playwright.sync_api import expect

from tests.support.hands import Fingers, Mouse, Pen
from tests.support.table import DESKTOP, PHONE

pytestmark = pytest.mark.slow

EITHER_HAND = pytest.mark.parametrize("kind", [Mouse, Fingers])


def sit(visit, kind, path="/deal/617/", animation="off", **settings):
    device = PHONE if kind is Fingers else DESKTOP
    table = visit(path, device, settings | {"animation": animation})
    return table, kind(table)


def each_tap_mode(table):
    for taps in ("two", "one"):
        table.page.evaluate("taps => document.documentElement.dataset.taps = taps", taps)
        yield taps


def at(table, name):
    return table.spot(table.card(name) if len(name) == 2 else table.pile(name))


def beside(spot, across, down=0):
    return spot[0] + across, spot[1] + down


def bare_felt(table):
    box = table.page.locator("#felt").bounding_box()
    return box["x"] + 20, box["y"] + box["height"] - 10


def state(table):
    """The number of moves, and any cards in hand."""
    return table.board.evaluate("""board => [Number(board.dataset.moves),
        ...[...board.querySelectorAll("[data-selected], [data-dragged]")].map(c => c.dataset.card)]
    """)


def undo(table):
    table.page.keyboard.press("Control+z")
    table.shows(moves=0)


@pytest.mark.parametrize(
    ("kind", "path", "card"),
    [
        *((kind, "/deal/617/", "QH") for kind in (Mouse, Pen, Fingers)),
        (Mouse, "/learn/build/", "8H"),
    ],
)
def test_a_drag_that_is_taken_back_does_nothing(visit, kind, path, card):
    table, hand = sit(visit, kind, path)
    start = at(table, card)
    for _ in each_tap_mode(table):
        for missed_by in (0, 10):
            hand.drag(start, at(table, "b"), beside(start, missed_by))
            assert state(table) == [0]
            assert table.board.get_attribute("data-outcome") != "refused"


@EITHER_HAND
def test_a_slip_is_still_a_tap_but_sliding_off_a_target_is_not(visit, kind):
    table, hand = sit(visit, kind)
    start = at(table, "QH")
    hand.drag(start, beside(start, -12))
    assert state(table) == [0, "QH"]
    hand.drag(at(table, "a"), at(table, "d"), at(table, "a"))
    assert state(table) == [0, "QH"]


@pytest.mark.parametrize("kind", [Mouse, Pen])
def test_a_right_click_cancels_a_drag(visit, kind):
    table, hand = sit(visit, kind)
    table.page.evaluate(
        "addEventListener('contextmenu', e => window.menuOpened ||= !e.defaultPrevented)"
    )
    places = [at(table, name) for name in ("KC", "QH")] + [table.spot(table.button("Undo"))]
    for _ in each_tap_mode(table):
        for place, left_first in zip(places, (False, True, False), strict=True):
            hand.pause()
            hand.down(at(table, "QH"))
            hand.along(at(table, "b"), place)
            hand.right_click_and_let_go(left_first)
            assert state(table) == [0]
    assert table.page.evaluate("window.menuOpened") is False
    table.card("QH").click(button="right")
    assert table.cards_in("a") == ["QH"]


@pytest.mark.parametrize("resting_on", ["the felt", "a card"])
def test_another_finger_plays_while_a_thumb_rests(visit, resting_on):
    table, hand = sit(visit, Fingers)
    thumb = at(table, "JD") if resting_on == "a card" else bare_felt(table)
    hand.down(thumb)
    hand.along(beside(thumb, 11 if resting_on == "a card" else 40))
    for taps in each_tap_mode(table):
        for name in ("4H", "a") if taps == "two" else ("4H",):
            hand.tap(at(table, name))
        assert (state(table), table.cards_in("a")) == ([1], ["4H"])
        hand.tap(table.spot(table.button("Undo")))
        assert state(table) == [0]
        hand.drag(at(table, "QH"), at(table, "c"))
        assert (state(table), table.cards_in("c")) == ([1], ["QH"])
        undo(table)
    hand.up()
    assert (state(table), table.page.evaluate("visualViewport.scale")) == ([0], 1)


def test_a_thumb_that_comes_down_spoils_neither_a_choice_nor_a_drag(visit):
    table, hand = sit(visit, Fingers)
    hand.tap(at(table, "QH"))
    hand.down(bare_felt(table))
    hand.tap(at(table, "a"))
    hand.up()
    assert table.cards_in("a") == ["QH"]
    hand.down(at(table, "4H"))
    hand.along(at(table, "d"))
    hand.tap(at(table, "JD"))
    hand.along(at(table, "b"))
    hand.up()
    assert (state(table), table.cards_in("b")) == ([2], ["4H"])


def test_a_thumb_that_lifts_from_a_card_after_another_fingers_undo_plays_nothing(visit):
    table, hand = sit(visit, Fingers, taps="one")
    hand.tap(at(table, "4H"))
    hand.down(at(table, "JD"))
    hand.tap(table.spot(table.button("Undo")))
    hand.up()
    assert state(table) == [0]


def test_a_finger_still_scrolls_a_felt_that_is_too_small(visit):
    table, hand = sit(visit, Fingers, size="full")
    start = at(table, "5S")
    hand.drag(start, beside(start, -80))
    table.page.wait_for_function("() => document.getElementById('felt').scrollLeft > 0")


def test_two_fingers_together_still_zoom(visit):
    table, hand = sit(visit, Fingers)
    other, start = at(table, "JD"), at(table, "QH")
    hand.down(other)
    hand.down(start)
    hand.along(beside(start, 10, 100), beside(start, 10, 200), beside(start, 10, 260))
    hand.up()
    hand.up()
    table.page.wait_for_function("() => visualViewport.scale > 1")
    assert state(table) == [0]


@EITHER_HAND
def test_a_card_can_be_dragged_while_undo_flies_it_back(visit, kind):
    table, hand = sit(visit, kind, "/deal/3/", animation="slow")
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Animation.enable")
    # After the first, the four waits on a card that could move too, until auto-play is undone.
    for move, aim in (("28", "seen"), ("8a", "seen"), ("8a", "lying")):
        card = table.cards_in(move[0])[-1]
        spots = {"lying": at(table, card)}
        table.type(move)
        spots["seen"] = at(table, card)
        # Time stands still for animations, so the drag begins in mid-flight.
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        undo(table)
        hand.drag(spots[aim], at(table, "d"))
        assert table.cards_in("d") == [card], (move, aim)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        undo(table)
        table.wait()


@EITHER_HAND
def test_a_double_tap_sends_a_card_home_while_another_is_chosen(visit, kind):
    table, hand = sit(visit, kind, "/deal/1/", autoplay="off")
    table.type("6a 6b")
    hand.tap(at(table, "6S"))
    hand.tap(at(table, "9C"), times=2)
    assert state(table)[0] == 2, "a place that refused the card was not itself meant to move"
    table.page.keyboard.press("Escape")
    hand.tap(at(table, "6S"))
    assert state(table) == [2, "6S"]
    hand.tap(at(table, "AC"), times=2)
    assert (state(table), table.cards_in("hC")) == ([3], ["AC"])
    expect(table.board.locator("[data-refused]")).to_have_count(0)
