import re

import pytest
from playwright.sync_api import expect

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, played
from tests.support.table import OURS

pytestmark = pytest.mark.slow


def verdict(table):
    return table.page.locator("[data-verdict]")


def test_a_second_press_of_hint_plays_the_move(visit):
    table = visit("/deal/617/")
    table.button("Hint").click()
    table.says("You can win in")
    card, pile = table.board.get_attribute("data-hint").split()
    table.button("Hint").click()
    table.shows(moves=1)
    assert card in table.cards_in(pile)


def test_no_move_waits_for_a_hint_and_the_late_answer_is_dropped(visit):
    table = visit()
    table.type("1a")
    answers = []
    table.page.route("**/hint/", lambda route: answers.append((route, route.fetch())))
    table.button("Hint").click()
    table.says("Thinking")
    table.click_move("9C", "b")
    table.shows(moves=2)
    while not answers:
        table.page.wait_for_timeout(20)
    with table.page.expect_response("**/board/*"):
        answers[0][0].fulfill(response=answers[0][1])
    table.shows(moves=2)
    expect(table.board.locator("[data-hinted]")).to_have_count(0)


def test_the_standing_verdict_follows_each_move_and_rewind_mends_a_loss(visit):
    table = visit(settings={"verdict": "on"})
    expect(verdict(table)).to_have_text("Can be won")
    table.type(DEAD_END)
    expect(verdict(table)).to_have_text("Cannot be won")
    table.says("This position cannot be won. Press Rewind")
    table.button("Rewind").click()
    table.says("The move that lost the game: six of hearts to cell d")
    expect(verdict(table)).to_have_attribute("data-verdict", "winnable")


def test_a_verdict_on_request_goes_with_its_position(visit):
    table = visit()
    table.choose("Can I still win?")
    table.says("You can still win")
    expect(verdict(table)).to_have_count(1)
    table.type("1a")
    expect(verdict(table)).to_have_count(0)


def test_without_javascript_the_standing_verdict_is_framed(visit):
    table = visit(settings={"verdict": "on"}, java_script_enabled=False)
    expect(table.page.frame_locator("#outlook iframe").locator(".verdict")).to_have_text(
        "Can be won"
    )


def test_the_solution_plays_pauses_steps_and_stops(visit):
    table = visit(f"/deal/{EASY_DEAL}/")
    table.type("75")
    table.choose("Show solution")
    table.says(re.compile(r"Turn ([2-9]|\d\d) of"))
    table.button("Pause").click()
    slider = table.page.get_by_role("slider")
    turn = int(slider.input_value())
    table.button("Next").click()
    table.says(f"Turn {turn + 1} of")
    slider.press("End")
    table.shows(state="won", wins=0)
    table.page.get_by_role("link", name="Back to my game").click()
    table.shows(deal=EASY_DEAL, moves=played(EASY_DEAL, "75").moves, wins=0)


def test_a_win_shows_the_solvers_count(visit):
    table = visit(f"/deal/{EASY_DEAL}/")
    table.type(EASY_WIN)
    expect(table.board).to_contain_text("The solver takes")


def test_the_standing_verdict_outwaits_a_slow_start_and_then_offers_a_way_on(visit):
    table = visit("/guide/", settings={"verdict": "on"})
    asked, passing = [], '<span data-verdict="unknown" data-passing>Not ready</span>'
    table.page.route(
        "**/verdict/*", lambda route: asked.append(route.fulfill(body=passing, headers=OURS))
    )
    table.page.clock.install()
    table.page.goto("/deal/617/?cells=2")
    expect(verdict(table)).to_have_text("Not ready")
    for _ in range(300):
        table.page.clock.run_for(5000)
        if len(asked) > 25:
            break
    assert len(asked) > 25
    table.page.unroute("**/verdict/*")
    table.page.clock.run_for(5000)
    table.button("Play with 4 free cells").click()
    table.shows(deal=617, cells=4)
    expect(verdict(table)).to_have_text("Can be won")
    expect(table.page.locator("#offers")).to_have_count(0)


def test_only_the_hint_command_plays_a_hint_and_only_a_proved_one_at_once(visit):
    def unproved(route):
        answer = route.fetch()
        mark = '<input type="hidden" name="unproved" value="1"><input type="hidden" name="hinted"'
        body = answer.text().replace('<input type="hidden" name="hinted"', mark)
        route.fulfill(response=answer, body=body.replace("You can win in", "may not lead to a win"))

    table = visit("/deal/617/")
    table.page.route("**/hint/", unproved, times=1)
    table.button("Hint").click()
    table.says("may not lead to a win")
    table.button("Hint").click()
    table.says("You can win in")
    table.type("hints")
    table.says("“hints” is not a move")
    table.type("hint")
    table.says("Type hint again")
    table.shows(moves=0)
    table.type("Hint.")
    table.shows(moves=1)


@pytest.mark.parametrize("page", ["solution", "replay"])
def test_a_reload_keeps_the_step(visit, page):
    code = played(EASY_DEAL, EASY_WIN).replay_code()
    table = visit(f"/{page}/{code}/?go=1&moves=7", settings={"animation": "off"})
    for button in ("Next", "Next", "Next", "Back"):
        table.button(button).click()
    counts = {name: table.board.get_attribute(f"data-{name}") for name in ("moves", "score")}
    table.page.reload()
    table.says("Turn 3 of")
    table.shows(**counts)
    expect(table.button("Play")).to_be_visible()
