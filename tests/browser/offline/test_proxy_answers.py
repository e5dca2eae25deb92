"""What answers in the game's place ends no wait. `engine/outbox.mjs` tries every status."""

import pytest
from playwright.sync_api import expect

from game.play.addresses import replay_address
from tests.support.games import played
from tests.support.proxy import ELSEWHERE, Answer, Proxy
from tests.support.table import DESKTOP, FAILED_REQUEST, Table

pytestmark = pytest.mark.slow


def plain(status):
    return Answer(status, [("Content-Type", "text/plain")], b"Words of the proxy")


@pytest.fixture
def proxy(site):
    with Proxy(site, seed=0, mode="clean") as proxy:
        yield proxy


@pytest.fixture
def table(chromium, proxy):
    context = chromium.new_context(base_url=proxy.address, **DESKTOP)
    table = Table(context.new_page(), proxy.address)
    table.expect_errors(FAILED_REQUEST)
    yield table
    context.close()
    assert table.faults() == []


@pytest.mark.parametrize(
    "answer", [plain(404), Answer(302, [("Location", ELSEWHERE)], b"")], ids=["404", "redirect"]
)
def test_moves_outwait_a_proxy(table, proxy, answer):
    table.page.goto("/deal/1/")
    table.type("1a")
    proxy.switch(answer)
    table.type("2b 3c", wait=False)
    table.says("cannot be reached")
    table.button("Hint").click()
    table.says("may not lead to a win")
    table.shows(moves=3)
    proxy.switch("clean")
    table.wait()
    assert table.saved()["turns"] == played("1", "1a 2b 3c").turns


def test_a_setting_is_not_saved_on_a_proxys_word(table, proxy):
    table.page.goto("/settings/")
    proxy.switch(plain(200))
    table.page.get_by_role("radio", name="Blue").check()
    table.says("Not saved yet")
    proxy.switch("clean")
    table.says("Saved.")
    assert table.saved().look[1] == "blue"


def test_a_sign_in_page_is_not_taken_for_part_of_a_review(table, proxy):
    proxy.switch(Answer(200, [("Content-Type", "text/html")], b"<p id=summary>Sign in</p>"))
    with table.page.expect_response("**/*work=1*"):
        table.page.goto(replay_address(played("29", "1a 2b")).replace("replay", "review"))
    proxy.switch("clean")
    expect(table.page.locator("#summary[data-done]")).to_be_visible(timeout=60_000)


def test_moves_for_a_release_that_marks_no_answer_wait_and_count_once(table):
    def unmarked(route):
        answer = route.fetch()
        headers = {name: value for name, value in answer.headers.items() if name != "x-freecell"}
        route.fulfill(response=answer, headers=headers)

    table.page.goto("/deal/1/")
    table.type("1a")
    table.page.route("**/actions/", unmarked)
    table.type("2b undo 3c", wait=False)
    table.says("cannot be reached")
    table.page.unroute_all(behavior="wait")
    table.page.reload()
    table.wait()
    assert (table.saved()["turns"], table.saved().shelf) == (played("1", "1a 3c").turns, [])
