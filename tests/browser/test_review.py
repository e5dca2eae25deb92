import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

LOSING = "1a 2b 3c 5d"
SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shifted += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""


def on_show(table):
    """The cards with their marks, and what is said of them."""
    facts = "all => all.map(e => [e.id, 'played' in e.dataset, 'better' in e.dataset])"
    return table.board.locator(".pile, .card").evaluate_all(facts), table.status.text_content()


def test_a_lost_game_is_reviewed_watched_and_tried(visit):
    table = visit("/deal/617/")
    page = table.page
    table.post("/import/", text=f"#617\n{LOSING}")
    page.goto("/")
    table.button("Hint").click()
    table.button("Review").click()
    expect(page.locator("#headline")).to_contain_text("lost the game")
    expect(table.status).to_contain_text("Better: ")
    expect(page.locator(".arrow.played, .arrow.better")).to_have_count(2)
    assert Axe().run(page).response["violations"] == []

    page.locator('.moments [data-kind="losing"]').click()
    turn = page.locator("#slider").input_value()
    table.button("Show solution").press("Enter")
    expect(table.button("Moves played")).to_be_focused()
    expect(table.status).to_contain_text("Better solution: turn 2 ")
    page.keyboard.press("ArrowRight")
    ahead = int(table.status.locator("b").text_content().split()[3]) - 1
    page.wait_for_url(f"**ahead={ahead}")
    stepped = on_show(table)
    page.reload()
    assert on_show(table) == stepped

    table.button("Moves played").click()
    expect(table.board).to_have_attribute("data-moves", turn)
    cards = table.cards_in("1")
    table.button("Try it").click()
    table.says("only practice")
    assert table.cards_in("1") == cards
    table.button("Hint").click()
    table.says("Press Hint again")
    assert Axe().run(page).response["violations"] == []
    table.button("Hint").click()
    table.shows(outcome="moved")
    page.get_by_role("link", name="Review").click()
    expect(table.board).to_have_attribute("data-moves", turn)


def test_a_try_is_won_by_hand_and_leads_back(visit):
    *moves, last = EASY_WIN.split()
    code = played(EASY_DEAL, EASY_WIN).replay_code()
    table = visit(f"/review/{code}/try/?step={len(moves) - 1}")
    table.type(f"{moves[-1]} {last}")
    expect(table.page.locator("#result")).to_contain_text("the same as in the original game")
    expect(table.page.get_by_role("link", name="Back to the review")).to_be_focused()
    table.button("Try again").click()
    table.shows(moves=0, state="playing")


def test_on_small_phones_it_opens_with_the_marks_and_the_reason_in_sight(visit):
    page = visit(f"/review/{played('617', LOSING).replay_code()}/", PHONE).page
    expect(page.locator("#summary[data-done]")).to_be_visible()
    for width, height in ((320, 568), (375, 553), (390, 664), (667, 375), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#headline", ".remark", ".card[data-played]", ".card[data-better]", "#try"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_it_fills_in_with_no_shift_and_the_chart_picks_a_turn(visit):
    code = played("1", "3a 32 7b 3c 37 37 b7 8b 87 48").replay_code()
    table = visit(f"/review/{code}/", PHONE, script=SHIFTS)
    page = table.page
    expect(page.locator("#summary[data-done]")).to_be_visible()
    assert page.evaluate("shifted") < 0.01
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.locator("#chart").tap()
    expect(page.locator("#turns [aria-current]")).to_have_id("turn-6")


def test_with_no_script_it_fills_in_and_steps_through_a_better_line(visit):
    code = played("1", "1a 2b 3c 4d").replay_code()
    table = visit(f"/review/{code}/", java_script_enabled=False)
    expect(table.board.locator(".card[data-better]")).to_have_count(1)
    table.button("Show solution").click()
    table.button("Next turn").click()
    expect(table.status).to_contain_text("Better solution: turn 2 ")
    table.button("Moves played").click()
    expect(table.board.locator(".card[data-played]")).to_have_count(1)
