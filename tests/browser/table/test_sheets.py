"""What the bar's two sheets hold."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import either_way

pytestmark = pytest.mark.slow


@either_way
def test_a_grade_is_dealt_at_a_press_and_new_game_keeps_to_it(visit, scripts):
    table = visit(java_script_enabled=scripts)
    table.choose("Easy", "games")
    table.says("Difficulty: Easy")
    first = table.board.get_attribute("data-deal")
    expect(table.page.locator("#games")).to_be_hidden()
    table.button("New game").click()
    expect(table.board).not_to_have_attribute("data-deal", first)
    table.says("Difficulty: Easy")
    beside = table.page if scripts else table.page.frame_locator(".deal iframe")
    expect(beside.locator("#grade, [data-grade]")).to_have_text("Easy")
    expect(table.open("games").locator("[aria-current]")).to_have_text("Easy")


def test_one_sheet_gives_way_to_the_other(visit):
    table = visit()
    menu, games = table.open("menu"), table.open("games")
    expect(games).to_be_focused()
    expect(menu).to_be_hidden()
    table.page.keyboard.press("Escape")
    assert table.focused() == "open-games"


def test_copy_link_gives_the_deal_even_with_no_clipboard(visit, site):
    table = visit("/deal/617/", permissions=["clipboard-read", "clipboard-write"])
    table.choose("Copy link")
    table.says("Link copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == f"{site.address}/deal/617/"

    table = visit("/deal/617/", script="delete Navigator.prototype.clipboard")
    table.choose("Copy link")
    expect(table.page.locator(":focus")).to_have_value(f"{site.address}/deal/617/")


def test_a_mistyped_deal_id_is_answered_beside_its_field(visit):
    table = visit()
    table.expect_errors("404")
    field = table.open("games").get_by_label("Deal number")
    field.fill("12x")
    field.press("Enter")
    expect(field).to_have_accessible_description(re.compile("not a deal number"))
    expect(field).to_be_focused()
    field.press("Backspace")
    field.press("Enter")
    table.shows(deal=12)
    expect(table.board.locator(".card:focus")).to_have_count(1)
    expect(table.open("games").locator("#deal-problem")).to_be_hidden()


def test_a_grade_is_asked_for_again_after_a_failure(visit):
    table = visit("/guide/")
    table.expect_errors("503")
    table.page.route("**/grade/*", lambda route: route.fulfill(status=503), times=1)
    table.page.goto("/deal/617/")
    expect(table.page.locator("#grade")).to_have_text("Very hard")


def test_the_grade_shows_beside_the_deal_id_and_follows_the_game(visit):
    table = visit("/deal/617/")
    name = table.board.locator(".deal")
    expect(name).to_have_text("Deal 617Very hard")
    table.type("1a undo")
    expect(name).to_have_text("Deal 617Very hard")
    table.choose("Easy", "games")
    expect(name).to_contain_text("Easy")
    table.page.goto("/deal/617/?cells=3")
    table.type("1a")
    expect(name).to_have_text("Deal 617")


@pytest.mark.parametrize("sheet", [False, True], ids=["New game", "Play"])
def test_a_double_press_deals_once(visit, sheet):
    table, deals = visit(), []
    button = table.open("games").locator("#numbered button") if sheet else table.button("New game")
    table.page.on("request", lambda request: "/new/" in request.url and deals.append(request))
    release = table.hold("**/new/*")
    button.dblclick()
    release()
    expect(table.board).not_to_have_attribute("data-deal", "1")
    table.wait()
    assert len(deals) == 1
