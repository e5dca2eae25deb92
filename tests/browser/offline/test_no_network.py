"""Play with the network gone, and what becomes of the moves that wait."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.server import eventually
from tests.support.table import FAILED_REQUEST, PHONE

slow = pytest.mark.slow


def mark(table):
    return table.page.locator("#unsaved")


def test_a_game_is_won_with_no_network_and_counts_once(visit):
    table = visit(f"/deal/{EASY_DEAL}/", device=PHONE, settings={"animation": "off"})
    table.expect_errors(FAILED_REQUEST)
    table.page.context.set_offline(True)
    table.type(f"{EASY_WIN} undo undo redo redo", wait=False)
    won = played(EASY_DEAL, EASY_WIN)
    table.shows(state="won", wins=1, moves=won.moves, pending="")
    counts = (won.moves, won.own_moves, won.score)
    expect(table.page.locator("#won dd")).to_have_text([str(each) for each in counts])
    expect(mark(table)).to_have_text("34 moves not saved yet")

    table.page.context.set_offline(False)
    expect(table.page.locator("#send-result")).to_be_visible()
    expect(table.page.locator("#par")).to_contain_text("The solver takes")
    table.wait()
    expect(mark(table)).to_be_empty()
    assert (table.saved()["turns"], table.saved()["wins"]) == (won.turns, "1")
    assert table.outboxes() == [0, 0]


@slow
def test_the_mark_waits_a_second_and_a_hung_line_is_tried_again(visit):
    table = visit("/guide/")
    table.expect_errors(FAILED_REQUEST)
    table.page.clock.install()
    table.page.goto("/deal/1/")
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.page.route("**/actions/", lambda _: None, times=1)
    table.type("1a", wait=False)
    table.page.clock.run_for(900)
    assert mark(table).inner_text() == ""
    table.page.clock.run_for(200)
    assert mark(table).inner_text() == "1 move not saved yet"
    table.page.clock.resume()
    table.wait()
    assert table.saved()["moves"] == "1"


@slow
@pytest.mark.parametrize("waiting", ["", "2b"])
def test_what_needs_the_server_says_so_and_play_goes_on(visit, waiting):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    table.type(waiting, wait=False)
    table.choose("Eight Off", "games")
    table.says("Another game needs the server")
    table.type("8c find", wait=False)
    table.says("That needs the server")
    reconnect()
    table.says("All your moves are saved")
    table.button("Hint").click()
    table.says("You can win in")
    assert table.saved()["turns"] == played("1", f"1a {waiting} 8c").turns


@slow
@pytest.mark.parametrize("saving", ["on", "off"])
def test_new_game_on_a_line_that_hangs_deals_from_the_stock_or_says_why_not(visit, saving):
    table = visit(settings={"saving": saving})
    table.type("1a")
    if saving == "on":
        eventually(lambda: table.page.evaluate('localStorage["freecell-stock"]'))
    table.hold(re.compile("/(new|reachable|actions|board)/"))
    table.button("New game").click()
    table.says("New game: deal F" if saving == "on" else "Another game needs the server")
    expect(table.page.locator("#preparing")).to_be_hidden()


@slow
def test_with_no_network_a_link_does_not_take_the_table_away(visit):
    table = visit()
    table.expect_errors(FAILED_REQUEST)
    table.page.context.set_offline(True)
    table.type("1a", wait=False)
    expect(mark(table)).not_to_be_empty()
    table.choose("Records")
    table.says("That needs the server")
    table.page.context.set_offline(False)
    table.wait()
    table.choose("Records")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Records")


@slow
@pytest.mark.parametrize("saved_first", ["", "1a"])
@pytest.mark.parametrize("leaving", ["reload", "another page", "closed tab"])
def test_waiting_moves_and_a_mute_outlive_the_page(visit, saved_first, leaving):
    table = visit()
    table.type(saved_first)
    reconnect = table.cut_off()
    table.type("2b 3c undo", wait=False)
    table.switch("Mute")
    if leaving == "reload":
        table.page.reload()
    elif leaving == "another page":
        table.choose("Settings")
        expect(table.page.locator("#waiting li")).to_have_text(["3 moves in deal 1.", "Sound off."])
        table.page.get_by_role("link", name="Back to the game").click()
    else:
        closing, table = table, table.another_tab("/guide/")
        closing.page.close()
        table.page.goto("/")

    table.says("with the moves that are not saved yet")
    expect(table.page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    table.type("8d", wait=False)
    expect(mark(table)).to_have_text("4 moves not saved yet")
    table.page.reload()
    assert table.cards_in("d") == ["TC"]
    reconnect()
    table.wait()
    expect(table.status).to_have_text("All your moves are saved.")
    saved = table.saved()
    assert (saved["turns"], saved.shelf) == (played("1", f"{saved_first} 2b 8d").turns, [])
    assert saved.having("data-sound")[0]["data-sound"] == "off"
    assert table.outboxes() == [0, 0]


@slow
def test_waiting_moves_are_sent_from_another_deals_table(visit):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    table.page.goto("/deal/617/")
    reconnect()
    table.says("Your moves in deal 1 are now saved.")
    table.shows(deal=617)
    expect(table.open("games").get_by_role("button", name="Resume Deal 1")).to_contain_text(
        "2 moves"
    )


@slow
def test_each_move_keeps_the_auto_play_that_it_was_made_under(visit):
    table = visit()
    reconnect = table.cut_off()
    table.type("6a 6b", wait=False)
    table.post("/settings/", autoplay="off")
    reconnect()
    table.wait()
    table.shows(moves=5, autoplay="off")


@slow
def test_with_saving_off_they_end_with_the_tab(visit):
    table = visit(settings={"saving": "off"})
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    table.page.reload()
    table.shows(moves=2)
    assert (table.outboxes(), table.page.evaluate("localStorage.length")) == ([0, 1], 0)
    tab = table.another_tab("/guide/")
    table.page.close()
    reconnect()
    tab.page.goto("/")
    tab.wait()
    tab.shows(moves=1)


@slow
@pytest.mark.parametrize("by", ["its page", "another way"])
def test_moves_for_cleared_data_are_dropped_with_a_notice(visit, by):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    table.page.goto("/settings/clear/")
    expect(table.page.locator("#waiting")).to_contain_text("1 move in deal 1")
    if by == "its page":
        table.button("Yes, clear saved data").click()
        table.says("unsaved moves and changes have been discarded")
    else:
        table.post("/settings/clear/")
        reconnect()
        table.page.goto("/")
        table.says("the moves that were not saved yet are gone")
    table.wait()
    assert (table.outboxes(), table.saved().inputs["rev"]) == ([0, 0], "0")


@slow
def test_the_player_can_drop_what_waits(visit):
    table = visit()
    table.cut_off()
    table.type("1a", wait=False)
    table.page.goto("/settings/")
    table.button("Discard unsaved changes").click()
    table.button("Cancel").click()
    assert table.outboxes() == [1, 0]
    table.button("Discard unsaved changes").click()
    table.button("Yes, discard them").click()
    table.says("have been discarded")
    assert table.outboxes() == [0, 0]


@slow
def test_a_game_that_moved_on_elsewhere_keeps_both_tries(visit):
    table = visit()
    table.expect_errors(FAILED_REQUEST)
    table.type("1a")
    tab = table.another_tab()
    table.page.route("**/actions/", lambda route: route.abort())
    table.type("2b 3c", wait=False)
    tab.type("undo 8d")
    table.page.unroute_all(behavior="wait")
    table.says("kept as another try")
    assert (table.cards_in("a"), table.cards_in("d")) == ([], ["TC"])
    table.choose("Resume Deal 1", "games")
    table.shows(moves=3)
    assert (table.saved()["turns"], len(table.saved().shelf)) == ("6S1a 9C2b 2H3c ", 1)


@slow
def test_with_storage_blocked_play_goes_on_and_leaving_asks_first(visit):
    block = "Storage.prototype.setItem = () => { throw new DOMException('Full') }"
    table = visit(script=block)
    reconnect = table.cut_off()
    table.click_move("6S", "a")
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert table.page.evaluate(leaving)
    reconnect()
    table.wait()
    assert (table.page.evaluate(leaving), table.saved()["moves"]) == (False, "1")
