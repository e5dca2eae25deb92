"""Waiting moves go only once the player has seen them, and agreed."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WAYS = {
    "drop": ("/settings/", "Discard unsaved changes", "Yes, discard them"),
    "clear": ("/settings/data/", "Clear saved data", "Yes, clear saved data"),
}


def with_a_move_waiting(visit, **settings):
    table = visit(settings=settings | {"animation": "off"})
    table.type("1a")
    reconnect = table.cut_off()
    table.type("2b", wait=False)
    return table, reconnect


def asked(table, way):
    """Another tab, and the button that answers its question."""
    path, asking, agreeing = WAYS[way]
    tab = table.another_tab(path)
    tab.page.locator("main").locator("a, button").filter(has_text=asking).first.click()
    expect(tab.button(agreeing)).to_be_visible()
    tab.page.wait_for_load_state()
    return tab, tab.button(agreeing)


@pytest.mark.parametrize("way", WAYS)
def test_moves_made_since_the_question_are_shown_before_they_go(visit, way):
    table, _ = with_a_move_waiting(visit)
    tab, agree = asked(table, way)
    table.type("3c", wait=False)
    tab.page.wait_for_function("() => Object.values(localStorage).join().includes('\"number\":3')")
    agree.click()
    expect(tab.page.get_by_text("The list has grown")).to_be_visible()
    expect(tab.page.locator("#waiting")).to_contain_text("2 moves in deal 1")
    table.shows(moves=3)
    assert table.saved()["moves"] == "1"
    agree.click()
    table.says("have been discarded")
    assert (table.outboxes(), "2b " in table.page.evaluate("JSON.stringify(localStorage)")) == (
        [0, 0],
        False,
    )


def test_another_tabs_own_moves_are_not_dropped_unseen(visit):
    table, reconnect = with_a_move_waiting(visit, saving="off")
    tab = table.another_tab("/deal/617/")
    tab.type("1a", wait=False)
    tab.page.goto("/settings/")
    # It hears each message after the table has, as it was opened later.
    table.page.evaluate("""() => { window.heard = new Promise(resolve => {
        (window.ear = new BroadcastChannel("freecell-drops")).onmessage = () => resolve() }) }""")
    tab.button("Discard unsaved changes").click()
    expect(tab.page.get_by_role("dialog").locator("li")).to_have_text(["1 move in deal 617."])
    tab.button("Yes, discard them").click()
    table.page.evaluate("heard")
    reconnect()
    table.wait()
    assert (table.saved()["moves"], table.saved().shelf) == ("2", [])


def test_the_news_of_an_earlier_clearing_drops_nothing(visit):
    table = visit("/settings/clear/")
    with table.page.expect_response("**/settings/data/") as answer:
        table.button("Yes, clear saved data").click()
    news = answer.value.text()
    table.cut_off()
    table.page.goto("/deal/1/")
    table.type("1a", wait=False)
    table.page.route("**/settings/", lambda r: r.fulfill(body=news, content_type="text/html"))
    table.page.goto("/settings/")
    table.says("has been cleared")
    expect(table.page.locator("#waiting li")).to_have_text(["1 move in deal 1."])
    expect(table.page.locator("#waiting")).to_be_visible()
