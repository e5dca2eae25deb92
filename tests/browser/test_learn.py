import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.table import PHONE

pytestmark = pytest.mark.slow


def violations(table):
    table.wait()
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    return [each["id"] for each in Axe().run(table.page, options=options).response["violations"]]


def test_a_lesson_by_tap_drag_and_keys_keeps_out_of_the_outbox(visit):
    table = visit("/learn/build/")
    place = table.card("7D").bounding_box()
    table.click_move("8H", "a")
    table.says("You put the eight of hearts in a free cell")
    assert (table.cards_in("a"), violations(table)) == ([], [])
    table.drag("8H", "1")
    table.says("Now find the card")
    table.page.reload()
    table.page.keyboard.press("?")
    table.says("Now find the card")
    table.page.keyboard.type("61")
    expect(table.page.locator("#onward")).to_be_focused()
    assert violations(table) == []
    assert table.card("7D").bounding_box() == place
    assert table.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert table.saved()["moves"] == "0"
    table.page.keyboard.press("Enter")
    expect(table.page.locator("h1")).to_contain_text("Use a free cell")


def test_moves_made_with_no_network_are_judged_when_it_returns(visit):
    table = visit("/learn/build/")
    table.expect_errors("Failed to load resource|htmx:")
    table.page.context.set_offline(True)
    for move, card in (("21", "8H"), ("61", "7S")):
        table.page.keyboard.type(move)
        expect(table.page.locator(f'[data-pile="1"] [data-card="{card}"]')).to_be_visible()
        expect(table.status.locator(".trouble")).to_be_visible()
    table.page.context.set_offline(False)
    expect(table.page.locator("#onward")).to_be_visible()
    expect(table.status.locator(".trouble")).to_have_count(0)


def test_a_move_whose_answer_is_lost_is_sent_again(visit):
    table = visit("/learn/build/")
    table.expect_errors("Failed to load resource|htmx:")
    table.page.route("**/learn/build/*", lambda route: route.abort(), times=2)
    table.page.keyboard.type("21")
    expect(table.page.locator("#task")).to_contain_text("Now find the card")


def test_a_puzzle_is_missed_watched_to_its_end_and_solved_on_a_phone(visit):
    table = visit("/deal/23/", device=PHONE)
    table.page.keyboard.type("1a3b5c7d")
    table.wait()
    table.page.goto(table.page.url.partition("/deal/")[0].rstrip("/") + "/review/")
    table.page.get_by_role("link", name="See your habits").click()
    assert violations(table) == []
    table.page.get_by_role("link", name="Back to the game").click()
    table.button("New game").first.click()
    table.wait()
    table.page.goto(table.page.url.rstrip("/") + "/learn/")
    assert violations(table) == []
    table.button("Start a puzzle").click()
    place = table.card("KS").bounding_box()["x"], table.board.bounding_box()["y"]
    table.page.keyboard.type("7d")
    table.button("Show me why").click()
    expect(table.page.locator("#idea")).not_to_contain_text("You put")
    # The moves play at a reading pace, for some ten seconds.
    expect(table.button("Try again")).to_be_focused(timeout=60_000)
    assert violations(table) == []
    table.button("Try again").click()
    expect(table.page.locator("#task")).to_contain_text("Find a better move")
    assert (table.card("KS").bounding_box()["x"], table.board.bounding_box()["y"]) == place
    while not table.page.locator("#onward").count():
        table.button("Hint").click()
        table.wait()
    with table.next_page():
        table.button("Next puzzle").click()
    expect(table.page.locator("#task")).to_contain_text("would lose")


def test_on_a_short_screen_what_is_said_last_is_in_sight(visit):
    table = visit("/learn/make-room/", device={"viewport": {"width": 640, "height": 360}})
    for keys in ("1f", "4a"):
        table.page.keyboard.type(keys)
        table.wait()
        expect(table.status).to_be_in_viewport(ratio=0.95)


def test_moves_typed_ahead_of_the_answers_all_count(visit):
    table = visit("/learn/build/")
    table.type("21 61")
    expect(table.page.locator("#onward")).to_be_visible()
