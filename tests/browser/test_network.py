"""A slow, failed or outdated connection to the server."""

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, steps

pytestmark = pytest.mark.slow

FAILED_REQUEST = "Failed to load resource|htmx:(afterRequest|sendError)"


def hold_moves(table):
    """Moves stay unanswered until the function that this returns is called."""
    held = []
    table.page.route("**/move/", lambda route: held.append(route))

    def release():
        while not held:
            table.page.wait_for_timeout(20)
        held[0].continue_()
        table.page.unroute("**/move/")

    return release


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
    table.page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json["card"]))
    ten = list(steps(EASY_DEAL, EASY_WIN))[:10]
    click_at_once(table, *[(move.card, move.target) for move, _ in ten])
    table.wait()
    assert sent == [move.card for move, _ in ten]
    table.page.reload()
    table.shows(moves=ten[-1][1].moves)


def test_moves_show_before_the_server_answers_and_later_ones_are_unmarked(visit):
    table = visit()
    release = hold_moves(table)
    table.click_move("6S", "a")
    assert table.cards_in("a") == ["6S"]
    table.card("6D").click()
    expect(table.card("6D")).to_have_attribute("data-selected", "")
    expect(table.board.locator("[data-target]")).to_have_count(0)
    release()
    expect(table.board.locator("[data-target]")).to_have_count(3)


def test_the_answer_takes_over_without_replacing_or_moving_a_card(visit):
    table = visit()
    release = hold_moves(table)
    table.click_move("6S", "a")
    table.page.evaluate("""() => {
        window.changes = 0;
        new MutationObserver(all => changes += all.filter(r => r.target.matches(".pile")).length)
            .observe(document.getElementById("board"), {childList: true, subtree: true});
    }""")
    release()
    table.shows(moves=1)
    assert table.page.evaluate("changes") == 0


def test_a_refused_move_slides_back_and_drops_what_was_behind_it(visit):
    table = visit()
    click_at_once(table, ("6S", "a"), ("9C", "3"), ("TC", "b"))
    table.says("The nine of clubs cannot go on the two of hearts")
    table.wait()
    assert [table.cards_in(pile)[-1:] for pile in "a28b"] == [["6S"], ["9C"], ["TC"], []]


def test_a_queued_move_home_that_auto_play_made_first_is_skipped(visit):
    table = visit()
    click_at_once(table, ("3D", "a"), ("2C", "b"), ("AC", "h"), ("6S", "c"))
    table.shows(moves=6, outcome="moved")


@pytest.mark.parametrize("failure", ["no network", "server error", "lost answer"])
def test_after_a_failure_the_board_shows_what_is_saved_and_play_goes_on(visit, failure):
    table = visit()
    table.expect_errors(FAILED_REQUEST)
    table.type("1a")

    def fail(route):
        if failure == "lost answer":
            route.fetch()
        return route.fulfill(status=502) if failure == "server error" else route.abort()

    table.page.route(lambda url: "/move/" in url or "/board/" in url, fail)
    click_at_once(table, ("9C", "b"), ("2H", "c"))
    table.says("cannot be reached")
    assert table.cards_in("b") == table.cards_in("c") == []

    table.page.unroute_all()
    table.says("Connected again")
    assert table.cards_in("b") == (["9C"] if failure == "lost answer" else [])
    table.click_move("6H", "d")
    table.says("Six of hearts to cell d")


def test_an_expired_csrf_token_is_mended_unseen(visit):
    table = visit()
    table.expect_errors("403")
    table.type("1a")
    table.page.context.clear_cookies(name="csrftoken")
    table.click_move("9C", "b")
    table.shows(moves=2)


def test_a_second_tab_catches_up(visit):
    table = visit()
    table.expect_errors("409")
    table.type("1a")
    table.post("/new/", deal="617")
    table.click_move("9C", "b")
    table.says("out of date")
    table.shows(deal=617)
    table.click_move("4H", "a")
    table.shows(moves=1)


def test_back_and_reload_show_the_game_as_it_stands(visit):
    table = visit()
    table.type("1a 2b")
    table.page.get_by_role("link", name="Settings").click()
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
    table.page.get_by_label("Deal ID").fill("#617")
    with table.page.expect_request("**/new/"):
        table.page.keyboard.press("Enter")
    expect(table.page.get_by_text("Preparing the deal")).to_be_visible()
    table.page.unroute("**/new/")
    table.shows(deal=617)
    expect(table.page.get_by_text("Preparing the deal")).to_be_hidden()


def test_the_first_load_is_small_and_nothing_shifts(visit):
    table = visit(
        script="""window.shift = 0; new PerformanceObserver(list => list.getEntries()
            .forEach(entry => shift += entry.value))
            .observe({type: "layout-shift", buffered: true})"""
    )
    table.page.wait_for_load_state("networkidle")
    sizes = "performance.getEntries().filter(e => 'transferSize' in e).map(e => e.transferSize)"
    loaded = table.page.evaluate(sizes)
    assert len(loaded) <= 15
    assert sum(loaded) <= 100_000
    assert table.page.evaluate("shift") == 0
    with table.page.expect_response("**/move/") as answer:
        table.click_move("6S", "a")
    assert int(answer.value.headers["content-length"]) <= 2500


def test_keys_and_double_clicks_mean_the_same_while_an_answer_is_pending(visit):
    table = visit("/deal/12/")
    release = hold_moves(table)
    table.page.keyboard.type("2a15")
    card = table.cards_in("8")[-1]
    table.card(card).dblclick()
    assert table.cards_in("b") == [card]
    release()
    table.wait()
    assert (table.cards_in("5")[-2:], table.cards_in("b")) == (["9D", "8C"], [card])
