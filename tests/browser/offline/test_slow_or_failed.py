"""A slow, failed or outdated connection to the server."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.table import FAILED_REQUEST

pytestmark = pytest.mark.slow


def click_at_once(table, *moves):
    """All in one go, with no time for an answer or a frame in between."""
    table.page.evaluate(
        """moves => moves.forEach(([card, pile]) => {
            document.querySelector(`[data-card="${card}"]`).click();
            document.querySelector(`[data-pile="${pile === "h" ? "hC" : pile}"]`).click();
        })""",
        moves,
    )


def test_ten_quick_moves_on_a_slow_line_arrive_in_order_once(visit):
    table = visit(f"/deal/{EASY_DEAL}/")
    devtools = table.page.context.new_cdp_session(table.page)
    slow = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", slow)
    sent = []
    table.page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json))
    ten = list(steps(EASY_DEAL, EASY_WIN))[:10]
    for move, _ in ten:
        click_at_once(table, (move.card, move.target))
    table.wait()
    cards = [action["card"] for batch in sent for action in json.loads(batch["actions"])]
    assert cards == [move.card for move, _ in ten]
    table.page.reload()
    table.shows(moves=ten[-1][1].moves)


@pytest.mark.parametrize("failure", ["no network", "server error", "lost answer", "sign-in page"])
def test_after_a_failure_play_goes_on_and_every_move_arrives_once(visit, failure):
    table = visit()
    table.expect_errors(FAILED_REQUEST)
    table.type("1a")

    def fail(route):
        if failure == "lost answer":
            route.fetch()
        status = {"server error": 502, "sign-in page": 200}.get(failure)
        return route.fulfill(status=status, body="<h1>Sorry</h1>") if status else route.abort()

    table.page.route("**/actions/", fail)
    click_at_once(table, ("9C", "b"), ("2H", "c"))
    table.says("cannot be reached")
    table.type("undo 4d", wait=False)
    table.page.unroute_all(behavior="wait")
    table.says("All your moves are saved")
    assert (table.saved()["turns"], table.saved().shelf) == ("6S1a 9C2b 6H4d ", [])


def test_an_expired_csrf_token_is_mended_unseen(visit):
    table = visit()
    table.expect_errors("403")
    table.type("1a")
    table.page.context.clear_cookies(name="csrftoken")
    table.click_move("9C", "b")
    table.wait()
    table.shows(moves=2)
    assert table.saved()["moves"] == "2"


def test_a_second_tab_catches_up(visit):
    table = visit()
    table.expect_errors("409")
    table.type("1a")
    table.post("/new/", deal="617")
    table.click_move("9C", "b")
    table.says("out of date")
    table.shows(deal=617)
    table.click_move("4H", "a")
    table.wait()
    table.shows(moves=1)
    assert table.saved()["turns"] == "4H4a "


def test_back_and_reload_show_the_game_as_it_stands(visit):
    table = visit()
    table.type("1a 2b")
    table.choose("Settings")
    table.page.wait_for_url("**/settings/")
    table.page.go_back()
    table.shows(moves=2)
    table.button("New game").click()
    table.says("Your unfinished game is kept")
    deal = table.board.get_attribute("data-deal")
    table.page.reload()
    table.shows(deal=deal)
    table.page.get_by_role("button", name="Resume Deal 1").click()
    table.shows(deal=1, moves=2)


def test_preparing_shows_while_a_deal_loads(visit):
    table = visit()
    held = []
    table.page.route("**/new/", lambda route: held.append(route))
    table.open("games").get_by_label("Deal number").fill("#617")
    with table.page.expect_request("**/new/"):
        table.page.keyboard.press("Enter")
    expect(table.page.get_by_text("Preparing the deal")).to_be_visible()
    table.page.unroute("**/new/")
    table.shows(deal=617)
    expect(table.page.get_by_text("Preparing the deal")).to_be_hidden()


def test_a_reload_that_crosses_a_move_being_saved_shows_that_move(visit):
    table = visit()
    table.type("1a")
    release, pages = table.hold(), []
    with table.page.expect_request("**/actions/"):
        table.type("2b", wait=False)
    # The old page lives on until the new one arrives, and empties its outbox meanwhile.
    table.page.route(table.page.url, lambda route: pages.append((route, route.fetch())))
    table.page.evaluate("setTimeout(() => location.reload())")
    while not pages:
        table.page.context.request.get("/healthz/")
    other = table.another_tab("/guide/")
    release()
    other.page.wait_for_function("() => !Object.keys(localStorage).join().includes('outbox')")
    other.page.close()
    ((route, stale),) = pages
    with table.page.expect_event("load"):
        route.fulfill(response=stale)
    table.shows(moves=2)
