"""Two friends and one deal."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.support.challenges import CLEAN
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

SHEET = "navigator.share = async data => window.shared = data.text"
PLAIN_HTTP = """
    delete Navigator.prototype.clipboard;
    addEventListener("copy", () => window.shared = document.activeElement.value)
"""


def win_and_share(table):
    with table.page.expect_response("**/share/?of=*") as lines:
        table.type(EASY_WIN)
    lines.value.finished()
    table.page.locator("#send-result").press("Enter")
    return table.page.wait_for_function("() => window.shared").json_value().split("\n")


def test_one_press_sends_a_win_and_the_friend_sees_both_games(visit):
    sender = visit(f"/deal/{EASY_DEAL}/", script=PLAIN_HTTP, reduced_motion="reduce")
    *lines, link = win_and_share(sender)
    assert lines[1] == f"Won in 76 moves, {CLEAN}."
    assert lines[2].startswith("The solver takes")
    sender.says("Your result is copied")
    assert sender.focused() == "send-result"

    friend = visit(link, PHONE, script=SHEET, reduced_motion="reduce", color_scheme="dark")
    friend.says("A friend won these cards in 76 moves")
    check(friend, "a challenge")
    assert win_and_share(friend)[1] == lines[1]
    friend.says("A tie with your friend")
    expect(friend.page.locator("#margin")).to_contain_text("A tie")
    check(friend, "won against a friend")
    friend.page.get_by_role("link", name="See both results").click()
    friend.says("The charts are ready.")
    expect(friend.page.locator(".chart")).to_have_count(2)
    check(friend, "both results")
    friend.button("Share your result").click()
    assert f"You took 76 moves, {CLEAN}." in friend.page.evaluate("shared")

    scriptless = visit(link, java_script_enabled=False)
    scriptless.choose("Give up")
    scriptless.button("Yes, show me").click()
    expect(scriptless.page.locator("#result")).to_contain_text("I gave up.")
    expect(scriptless.page.locator("#rival-chart .band")).to_have_attribute(
        "data-verdict", "winnable"
    )
