"""Between links, pages and tabs, the player's own game is always in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import either_way, link
from tests.support.games import DEAD_END

pytestmark = pytest.mark.slow

SCREENS = [(1366, 720), (1366, 530), (820, 1180), (320, 568), (844, 390), (568, 320)]


def test_the_hidden_game_and_both_offers_are_on_every_screen(visit):
    table = visit()
    for deal in ("617", "1", "2", "3", "4", "", ""):
        table.post("/new/", deal=deal)
        table.page.goto("/")
        table.type("1a")
    hidden = f"Resume deal {table.board.get_attribute('data-deal')}"
    table.page.goto("/deal/617/")
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        for name in (hidden, "Continue", "Start again"):
            expect(table.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


@either_way
def test_continue_start_afresh_and_give_up(visit, scripts):
    table = visit(java_script_enabled=scripts)
    table.click_move("6S", "a")
    table.shows(moves=1)
    table.wait()
    table.page.goto("/deal/1/")
    table.button("Start again").click()
    table.shows(moves=0)
    table.page.goto("/deal/1/")
    table.button("Continue").click()
    table.shows(moves=1)
    expect(table.button("Continue")).to_have_count(0)

    table.choose("Give up")
    link(table, "Keep it").click()
    table.shows(deal=1, moves=1)
    table.choose("Give up")
    table.button("Yes, give it up").click()
    table.says("You gave up deal 1. That counts as a loss.")
    table.choose("Records")
    expect(table.page.locator("#lost")).to_have_text("1")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_try_before_a_restart_is_one_press_away(visit, scripts):
    table = visit(java_script_enabled=scripts)
    table.click_move("6S", "a")
    table.shows(moves=1)
    table.click_move("9C", "b")
    table.shows(moves=2)
    table.choose("Restart")
    table.shows(moves=0)
    table.click_move("2H", "a")
    table.button("Resume your earlier try (2 moves)").click()
    table.shows(moves=2)
    table.button("Resume your earlier try (1 move)").click()
    table.shows(moves=1)


def test_the_stuck_banner_offers_to_give_up(visit):
    table = visit()
    table.type(DEAD_END)
    table.page.locator("#stuck").get_by_role("button", name="Give up").click()
    table.button("Yes, give it up").click()
    table.says("That counts as a loss.")


@pytest.mark.parametrize(
    ("first", "away", "sheet"),
    [("/", "Lessons", None), ("/", "Records", "menu"), ("/daily/2026-03-14/", "Calendar", "games")],
)
def test_links_follow_the_game_as_it_changes_under_them(visit, first, away, sheet):
    table = visit(first)
    if first == "/":
        table.button("New game").click()
    table.type("1a")
    deal = table.board.get_attribute("data-deal")
    if sheet:
        table.open(sheet)
    link(table, away).click()
    link(table, "Back to the game").click()
    expect(table.page).to_have_url("/")
    table.shows(deal=deal)


def test_a_tab_is_told_when_another_has_cleared_its_game(visit):
    table = visit()
    table.type("1a")
    table.post("/settings/clear/")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.status).to_have_text("That game is no longer saved, so here is a new deal.")


def test_an_imports_long_message_leaves_its_offer_in_sight(visit):
    table = visit()
    table.type("1a")
    table.page.goto("/import/")
    table.page.get_by_role("textbox").fill("Here is how I began\n#1\n6a 6b\nThanks for reading")
    table.button("Import").click()
    table.says("Your unfinished game is kept")
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.button("Add automatic moves")).to_be_in_viewport(ratio=1)
        offer, message = (
            table.button("Add automatic moves").bounding_box(),
            table.status.bounding_box(),
        )
        assert message["y"] + message["height"] <= offer["y"] + 0.1, (width, height)
