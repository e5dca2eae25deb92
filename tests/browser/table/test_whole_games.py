"""One deal, won in every way that there is to play."""

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

DEAL = f"/deal/{EASY_DEAL}/"
FAST = {"animation": "fast"}


def win(table, make_move):
    for move, game in steps(EASY_DEAL, EASY_WIN):
        make_move(move)
        table.shows(moves=game.moves)
    table.shows(state="won", wins=1)
    table.says("You won")
    expect(table.page.get_by_role("heading", name="You won")).to_be_visible()
    table.wait()
    assert table.saved()["wins"] == "1"


def test_by_clicks(visit):
    table = visit(DEAL)
    win(table, lambda move: table.click_move(move.card, move.target))


def test_without_javascript(visit):
    table = visit(DEAL, java_script_enabled=False)

    def make_move(move):
        table.card(move.card).click()
        expect(table.card(move.card)).to_have_attribute("data-selected", "")
        expect(table.pile(move.target, move.card)).to_have_attribute("data-target", "")
        table.pile(move.target, move.card).click()

    expect(table.button("Pause")).to_be_hidden()
    win(table, make_move)


def test_by_drags(visit):
    table = visit(DEAL, settings=FAST)
    win(table, lambda move: table.drag(move.card, move.target))


def test_by_touch_on_a_phone(visit):
    table = visit(DEAL, PHONE, settings=FAST)

    def make_move(move):
        table.card(move.card).tap()
        # Any foundation takes the card for its own suit.
        table.pile(move.target, "AC").tap()

    win(table, make_move)


def test_by_arrows_and_enter_alone(visit):
    table = visit(DEAL, settings={"shortcuts": "off"})
    press = table.page.keyboard.press
    rows = [["a", "b", "c", "d", "hC", "hD", "hH", "hS"], list("12345678")]

    def here():
        return table.page.evaluate("document.activeElement.closest('[data-pile]')?.dataset.pile")

    def go_to(pile):
        (row,) = (row for row in rows if pile in row)
        if here() not in row:
            press("PageUp" if row is rows[0] else "ArrowDown")
        distance = row.index(pile) - row.index(here())
        for _ in range(abs(distance)):
            press("ArrowRight" if distance > 0 else "ArrowLeft")

    def make_move(move):
        go_to(move.source)
        cards = table.cards_in(move.source)
        for _ in cards[cards.index(move.card) + 1 :]:
            press("ArrowUp")
        press("Enter")
        go_to("hC" if move.target == "h" else move.target)
        press("Space")

    for _ in range(12):
        if not here():
            press("Tab")
    win(table, make_move)
