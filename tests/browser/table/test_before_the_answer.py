"""What the table shows before the server has answered."""

import pytest
from playwright.sync_api import expect

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, played

# All that is seen or heard of the board. The rest names it to the server, or marks a flight.
LOOK = """() => [...document.querySelectorAll(
        "#board, #board *, #prompt, #prompt *, #status, #undo, #redo")]
    .filter(element => !element.closest("#seen, noscript"))
    .map(element => [
        element.id === "status" || !element.children.length ? element.textContent : "",
        ...[...element.attributes]
            .filter(({name}) => !/^(style|data-(pending|flying|origin|turns))$/.test(name))
            .map(({name, value}) => `${name}=${value.trim()}`).sort(),
    ].join(" "))"""


def unchanged_by_the_answer(table, commands):
    # The grade comes by itself, and must not arrive between two looks.
    expect(table.page.locator("#grade")).not_to_be_empty()
    for command in commands:
        release = table.hold()
        with table.page.expect_request("**/actions/"):
            table.type(command, wait=False)
        forecast = table.page.evaluate(LOOK)
        release()
        table.wait()
        assert table.page.evaluate(LOOK) == forecast, command


def test_the_answer_changes_nothing_on_the_table(visit):
    table = visit(settings={"animation": "off"})
    unchanged_by_the_answer(table, ["6a", "6b", "undo", "redo", "restart", *DEAD_END.split()])
    table.shows(state="stuck")


@pytest.mark.slow
def test_nor_does_it_on_the_way_to_finish(visit):
    table = visit(f"/deal/{EASY_DEAL}/", settings={"animation": "off", "speech": "brief"})
    *most, last = EASY_WIN.split()
    unchanged_by_the_answer(table, most)
    table.post("/settings/", autoplay="off")
    with table.page.expect_response("**/board/*"):
        table.page.evaluate("dispatchEvent(new Event('focus'))")
    table.shows(autoplay="off")
    unchanged_by_the_answer(table, [last])
    expect(table.button("Finish")).to_be_visible()


def test_quick_keys_mean_what_the_player_sees(visit):
    table = visit("/deal/617/")
    release = table.hold()
    table.page.keyboard.type("4a464b")
    assert table.cards_in("b") == ["9H"]
    release()
    table.wait()
    assert table.saved()["turns"] == played("617", "4a 46 4b").turns


@pytest.mark.slow
def test_a_double_click_straight_after_a_refused_drag_is_played(visit):
    table = visit("/deal/617/")
    release = table.hold()
    table.drag("JD", "6")
    table.page.mouse.dblclick(*table.spot(table.card("4H")))
    assert table.cards_in("a") == ["4H"]
    release()
    table.wait()
    assert table.saved()["turns"] == "4H4a "


def test_targets_are_marked_and_an_illegal_move_disturbs_nothing(visit):
    table = visit()
    release = table.hold()
    table.click_move("6S", "a")
    table.card("6D").click()
    expect(table.board.locator("[data-target]")).to_have_count(3)
    table.pile("3").click()
    table.says("The six of diamonds cannot go on the two of hearts. Only the ace of clubs or")
    table.shows(outcome="refused", moves=1)
    table.click_move("TC", "b")
    table.card("9C").click()
    release()
    table.wait()
    assert table.saved()["turns"] == "6S1a TC8b "
    expect(table.card("9C")).to_have_attribute("data-selected", "")
    table.says("Nine of clubs selected")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "move", "words"),
    [
        (('"6S": ["7D"', '"6S": ["9C", "7D"'), ("6S", "2"), "cannot go on the nine of clubs"),
        (('"2H": "AH"', '"2H": ""'), ("2H", "h"), "cannot go home yet"),
    ],
)
def test_the_server_overrules_a_wrong_forecast(visit, wrong, move, words):
    def mistaken(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(*wrong))

    table = visit("/guide/", settings={"autoplay": "off"})
    table.page.route("**/engine/rules.*", mistaken)
    table.page.goto("/deal/1/")
    table.type("8a")
    release = table.hold()
    table.click_move(*move)
    table.click_move("6H", "b")
    table.shows(moves=3)
    release()
    table.says(words)
    table.shows(moves=1)
    assert table.cards_in("b") == []
    table.type("undo")
    assert table.saved()["moves"] == "0"


@pytest.mark.slow
def test_undo_reaches_past_a_reload_and_past_what_only_the_server_can_do(visit):
    table = visit()
    table.type("1a 2->b 3=>c")
    table.page.reload()
    table.type("4r")
    table.cut_off()
    table.type("undo undo undo undo", wait=False)
    table.shows(moves=0)
    table.type("redo redo redo redo", wait=False)
    table.shows(moves=4, state="stuck")
