"""Two friends and one deal."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.support.challenges import CLEAN, LINK
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

SHEET = "navigator.share = async data => window.shared = data.text"
PLAIN_HTTP = """
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => window.shared = document.activeElement.value)
"""
LONGER_LABELS = """panel => {
    const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
    while (texts.nextNode())
        texts.currentNode.data = texts.currentNode.data.replace(/[a-z]+/gi, word =>
            word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase());
}"""
SCROLLS = "each => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth"


def win_and_share(table):
    with table.page.expect_response("**/share/?of=*") as lines:
        table.type(EASY_WIN)
    lines.value.finished()
    table.page.locator("#send-result").press("Enter")
    return table.page.wait_for_function("() => window.shared").json_value().split("\n")


def test_one_press_sends_a_win_and_the_friend_sees_both_games(visit):
    sender = visit(f"/deal/{EASY_DEAL}/", script=PLAIN_HTTP, reduced_motion="reduce")
    *lines, link = win_and_share(sender)
    assert lines[1] == f"Won in 76 moves ({CLEAN})."
    assert lines[2].startswith("The solver takes")
    sender.says("Result copied")
    assert sender.focused() == "send-result"

    friend = visit(link, PHONE, script=SHEET, reduced_motion="reduce", color_scheme="dark")
    friend.says("Your friend won in 76 moves")
    check(friend, "a challenge")
    assert win_and_share(friend)[1] == lines[1]
    friend.says("A tie: you and your friend")
    expect(friend.page.locator("#margin")).to_contain_text("A tie")
    check(friend, "won against a friend")
    friend.page.get_by_role("link", name="See both results").click()
    friend.says("The charts are ready.")
    expect(friend.page.locator(".chart")).to_have_count(2)
    check(friend, "both results")
    replay = friend.page.get_by_role("link", name="Watch replay").last
    expect(replay).to_have_accessible_description("Your friend’s game")
    friend.button("Share result").click()
    assert f"Your win took 76 moves ({CLEAN})." in friend.page.evaluate("shared")

    scriptless = visit(link, java_script_enabled=False)
    scriptless.choose("Give up")
    scriptless.button("Yes, show me").click()
    expect(scriptless.page.locator("#result")).to_contain_text("I gave up.")
    expect(scriptless.page.locator("#rival-chart .band")).to_have_attribute(
        "data-verdict", "winnable"
    )


def test_the_panel_fits_a_small_phone_with_large_cards_and_longer_labels(visit):
    table = visit(LINK, PHONE, settings={"faces": "large"}, reduced_motion="reduce")
    table.type(EASY_WIN)
    expect(table.page.locator("#par")).not_to_be_empty()
    panel = table.page.locator("#won")
    panel.evaluate(LONGER_LABELS)
    for width, height in ((360, 640), (667, 300)):
        table.page.set_viewport_size({"width": width, "height": height})
        expect(panel).to_be_in_viewport(ratio=0.99)
        assert not panel.evaluate(SCROLLS), width
        panel.locator("summary").press("Enter")
        panel.locator("details a").click(trial=True)
        panel.locator("summary").click()
