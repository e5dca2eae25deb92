"""Waiting moves and the rest of the site: other pages, other tabs, and slow requests."""

import pytest
from playwright.sync_api import expect

from game.play.addresses import replay_address
from tests.support.games import DEAD_END, played
from tests.support.table import FAILED_REQUEST

pytestmark = pytest.mark.slow


def link(table, name):
    return table.page.get_by_role("link", name=name).first


def waiting(table):
    return table.page.locator("#waiting")


def test_another_page_opens_once_the_moves_are_in(visit):
    table = visit()
    release = table.hold()
    table.type("1a 2b", wait=False)
    table.choose("Share", no_wait_after=True)
    release()
    replay = table.page.locator("input[value*='/replay/']").input_value()
    assert replay.endswith(replay_address(played("1", "1a 2b")))


@pytest.mark.parametrize("page", ["Records", "Share", "Settings"])
def test_or_else_says_what_it_lacks(visit, page):
    table = visit()
    table.type("1a")
    table.cut_off()
    table.type("2b", wait=False)
    table.choose(page)
    expect(waiting(table)).to_contain_text("1 move in deal 1")


@pytest.mark.parametrize("path", ["/stats/", "/share/"])
def test_the_list_of_them_moves_nothing_as_it_appears(visit, path):
    table = visit()
    table.type("1a")
    table.cut_off()
    table.type("2b", wait=False)
    table.page.goto(path)
    expect(waiting(table)).to_be_in_viewport(ratio=1)
    tops = "sheets => sheets.map(sheet => sheet.offsetTop)"
    with_it = table.page.locator("section").evaluate_all(tops)
    waiting(table).evaluate("list => list.hidden = true")
    assert table.page.locator("section").evaluate_all(tops) == with_it


def test_moves_that_wait_for_a_try_that_is_given_up_become_a_try_of_their_own(visit):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    table.choose("Give up")
    table.says("That needs the server")
    records = table.another_tab("/stats/")
    records.button("Give up").click()
    records.button("Yes, give it up").click()
    expect(records.page.locator("#lost")).to_have_text("1")
    expect(waiting(records)).to_contain_text("1 move in deal 1")
    reconnect()
    table.wait()
    records.page.reload()
    expect(records.page.locator("#open")).to_have_text("1")
    assert table.saved()["moves"] == "2"


@pytest.mark.parametrize(
    "buttons", [("Discard unsaved changes", "Yes, discard them"), ("Yes, clear saved data",)]
)
def test_an_open_table_drops_them_too(visit, buttons):
    table = visit()
    reconnect = table.cut_off()
    table.type("1a", wait=False)
    tab = table.another_tab("/settings/clear/")
    for button in buttons:
        tab.button(button).click()
    table.says("have been discarded")
    reconnect()
    table.wait()
    table.shows(moves=0)
    assert table.saved().inputs["rev"] == "0"


def test_first_moves_at_a_link_do_not_unseat_a_game_chosen_since(visit):
    table = visit()
    reconnect = table.cut_off()
    table.type("1a", wait=False)
    table.page.goto("/guide/")
    reconnect()
    table.post("/new/", deal="617")
    table.page.goto("/")
    table.says("Your moves are kept in deal 1")
    table.shows(deal=617)
    table.choose("Resume Deal 1", "games")
    table.shows(deal=1, moves=1)


def test_a_waiting_setting_raises_no_alarm_and_yields_to_a_later_choice(visit):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    for button in ("Mute", "One tap"):
        table.switch(button)
    table.page.goto("/settings/")
    reconnect()
    expect(table.page.get_by_label("One tap")).to_be_checked()
    table.page.get_by_label("Two taps").check(force=True)
    table.says("Saved.")
    table.post("/new/", deal="617")
    table.page.goto("/")
    table.wait()
    assert "waiting" not in table.status.inner_text()
    (root,) = table.saved().having("data-taps")
    assert (root["data-taps"], root["data-sound"]) == ("two", "off")


def test_a_reload_takes_up_the_latest_of_two_tabs_moves(visit):
    table = visit()
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    tab = table.another_tab()
    for moves, move in enumerate(["3c", "8d", "undo"], 2):
        tab.shows(moves=moves)
        tab.type(move, wait=False)
        with table.page.expect_request("**/actions/"):
            table.page.evaluate("dispatchEvent(new Event('online'))")
        tab.page.reload()
    reconnect()
    tab.wait()
    assert (tab.saved()["turns"], tab.saved().shelf) == ("6S1a 9C2b 2H3c TC8d ", [])


def test_two_tabs_with_no_session_yet_reconnect_to_one(visit):
    table = visit()
    table.expect_errors(FAILED_REQUEST)
    tab = table.another_tab("/deal/617/")
    table.page.context.set_offline(True)
    for each in (table, tab):
        each.type("1a 2b", wait=False)
        expect(each.page.locator("#unsaved")).not_to_be_empty()
    table.page.context.set_offline(False)
    for each in (table, tab):
        each.wait()
    assert (table.saved()["moves"], len(table.saved().shelf)) == ("2", 1)


def test_no_move_waits_for_a_typed_question(visit):
    table = visit()
    table.hold("**/command/")
    table.type("find", wait=False)
    table.click_move("6S", "a")
    assert table.cards_in("a") == ["6S"]


def test_a_deal_that_hangs_gives_the_table_back(visit):
    table = visit()
    table.type("1a")
    table.expect_errors("409")
    release = table.hold("**/new/*")
    table.button("New game").click()
    expect(table.page.locator("#preparing")).to_be_visible()
    expect(table.page.locator("#preparing")).to_be_hidden(timeout=10_000)
    table.type("2b")
    release()
    table.wait()
    table.page.reload()
    table.shows(deal=1, moves=2)


def test_a_move_during_rewind_does_not_fork_the_game(visit):
    table = visit()
    table.type(DEAD_END)
    release = table.hold("**/rewind/")
    table.button("Rewind").click()
    table.page.keyboard.type("d7")
    release()
    table.says("The move that lost the game")
    table.wait()
    assert table.saved().shelf == []
