"""With Saving off, waiting moves end with their tab, so closing it asks first."""

import pytest

from game.play.addresses import replay_address
from tests.browser.offline.test_dropping_moves import with_a_move_waiting
from tests.support.games import played

pytestmark = pytest.mark.slow

# Chrome before 119 heeds only `returnValue`, and the others only `preventDefault`.
LEAVING = """() => {
    const event = Object.defineProperty(new Event("beforeunload", {cancelable: true}),
        "returnValue", {value: "", writable: true});
    dispatchEvent(event);
    return [event.defaultPrevented, Boolean(event.returnValue)];
}"""
ASKS, LETS_GO = [True, True], [False, False]


def closing(table):
    table.page.wait_for_load_state()
    return table.page.evaluate(LEAVING)


def questions_in(table):
    questions = []
    table.page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.dismiss()))
    return questions


def test_the_tab_stays_open_if_the_player_says_so(visit):
    table, reconnect = with_a_move_waiting(visit, saving="off")
    table.click_move("2H", "c")
    with table.page.expect_event("dialog") as question:
        table.page.close(run_before_unload=True)
    question.value.dismiss()
    reconnect()
    table.wait()
    assert (closing(table), table.saved()["moves"]) == (LETS_GO, "3")


def test_every_kind_of_page_asks(visit):
    table, _ = with_a_move_waiting(visit, saving="off")
    replay = replay_address(played("1", "1a"))
    review = replay.replace("replay", "review")
    pages = ("/guide/", "/nowhere/", "/learn/build/", replay, review, f"{review}try/?step=0")
    for path in (*pages, "/deal/617/"):
        table.page.goto(path)
        assert closing(table) == ASKS, path


def test_nothing_is_asked_of_what_outlives_the_tab(visit):
    table, _ = with_a_move_waiting(visit)
    assert closing(table) == LETS_GO


def test_moves_that_cannot_be_stored_ask_even_on_a_link(visit):
    table = visit(script="Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    table.cut_off()
    table.click_move("6S", "a")
    assert closing(table) == ASKS
    with table.page.expect_event("dialog") as question:
        table.choose("Settings", no_wait_after=True)
    question.value.dismiss()


def test_our_own_links_and_forms_ask_nothing_and_leave_the_guard_up(visit):
    table, _ = with_a_move_waiting(visit, saving="off")
    questions = questions_in(table)
    table.open()
    assert closing(table) == ASKS
    table.choose("Settings")
    table.button("Discard unsaved changes").click()
    table.button("Cancel").click()
    assert closing(table) == ASKS
    with table.next_page():
        table.page.get_by_role("link", name="Your data").click()
    with table.next_page():
        table.button("Turn saving on").click()
    assert (closing(table), questions) == (ASKS, [])
    table.button("Discard unsaved changes").click()
    table.button("Yes, discard them").click()
    assert closing(table) == LETS_GO
