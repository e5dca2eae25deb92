"""What a newcomer meets: few choices, words that can be read, and room for longer ones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table.test_layout import CLIPPED_OR_COVERED, OVERFLOW, OVERLAPS, on_each
from tests.browser.test_pages import either_way
from tests.support.games import DEAD_END
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

PHONES = [(360, 640), (390, 844), (667, 300)]
SIZES = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
LENGTHEN = """() => {
    const real = {Undo: "Rückgängig", Redo: "Wiederholen", Hint: "Подсказка",
        "New game": "Nouvelle partie", Settings: "Einstellungen"};
    const longer = word => word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        text.data = real[text.data.trim()] ?? text.data.replace(/[a-z]+/gi, longer);
    }
}"""
CUT_OFF = """all => all.filter(each => {
    const {left, right, width} = each.getBoundingClientRect();
    return width > 1 && (left < 0 || right > innerWidth || each.scrollWidth > each.clientWidth + 1);
}).map(each => each.textContent.trim())"""


@either_way
def test_the_menu_shows_nine_things_and_keys_reach_the_rest(visit, scripts):
    table = visit(device=PHONE, java_script_enabled=scripts)
    expect(table.open().locator("a, button, label, summary").locator("visible=true")).to_have_count(
        9
    )
    table.page.locator("#more-help").press("Enter")
    table.page.keyboard.press("Tab")
    expect(table.button("Rewind")).to_be_focused()
    table.page.locator('#menu a:has([href="#i-globe"])').click()
    expect(table.page).to_have_url(re.compile(r"/settings/\?back=.*#language$"))


def test_a_random_deals_number_is_in_the_menu_and_follows_the_game(visit):
    table = visit()
    table.button("New game").click()
    expect(table.board.locator(".deal")).to_contain_text("Random deal")
    number = table.board.get_attribute("data-deal")
    expect(table.board).not_to_contain_text(number)
    expect(table.reveal("Copy link")).to_be_visible()
    expect(table.page.locator("#deal-number b")).to_have_text(number)


@either_way
def test_a_first_visit_offers_large_cards_and_an_easy_deal_in_one_line(visit, scripts):
    table = visit(device=PHONE, java_script_enabled=scripts)
    offers = table.page.locator("#welcome").locator("a, button")
    assert (offers.count(), len({each.bounding_box()["y"] for each in offers.all()})) == (4, 1)
    table.button("Large cards").click()
    expect(table.page.locator("html")).to_have_attribute("data-faces", "large")
    table.shows(deal=1)
    table.button("Easy deal").click()
    expect(table.page.locator("#grades [aria-current]")).to_have_text("Easy")
    table.page.reload()
    expect(offers).to_have_text(["Lessons", "✕"])


@pytest.mark.parametrize("faces", ["classic", "large"])
def test_a_fresh_deal_has_level_rows_and_gaps_between_its_columns(visit, faces):
    table = visit(settings={"faces": faces})
    for screen in on_each(table, [(320, 568), *PHONES, (1366, 720)]):
        sixth = [each.bounding_box() for each in table.board.locator(".card:nth-child(7)").all()]
        assert [box["y"] for box in sixth] == pytest.approx([sixth[0]["y"]] * 8, abs=0.5), screen
        gap = sixth[1]["x"] - sixth[0]["x"] - sixth[0]["width"]
        assert gap >= min(4, screen[0] / 90), screen


@pytest.mark.parametrize("faces", ["classic", "large"])
def test_longer_words_fit_a_phone_at_a_size_that_can_be_read(visit, faces):
    table = visit(settings={"faces": faces})
    page = table.page
    labels, messages = ".tool, .facts > *, .room, .offers > *, .ways > *", "#status, .note, .banner"

    def check():
        page.evaluate(LENGTHEN)
        for screen in on_each(table, PHONES):
            assert min(page.locator(messages).evaluate_all(SIZES)) >= 16, screen
            assert min(page.locator(labels).evaluate_all(SIZES)) >= 12, screen
            assert page.locator(f"{labels}, {messages}").evaluate_all(CUT_OFF) == [], screen
            assert page.evaluate(OVERLAPS, f"{labels}, #status") == [], screen
            assert page.evaluate(OVERFLOW) == [[0, 0], [0, 0]], screen
            assert page.evaluate(CLIPPED_OR_COVERED, 30) == [], screen
            for each in page.locator(".tool, #stuck, #welcome").locator("visible=true").all():
                expect(each).to_be_in_viewport(ratio=0.99)
            for sheet in ("menu", "games"):
                parts = table.open(sheet).locator(".item, .tile, .field")
                assert parts.evaluate_all(CUT_OFF) == [], screen
            page.keyboard.press("Escape")

    check()
    table.type(DEAD_END)
    page.reload()
    expect(page.locator("#stuck")).to_be_visible()
    check()


def test_a_hint_can_be_read_whole_on_the_shortest_screen(visit):
    table = visit(device=PHONE | {"viewport": {"width": 667, "height": 300}})
    table.button("Hint").tap()
    table.says("Hint:")
    expect(table.page.locator("#message")).to_be_in_viewport(ratio=0.99)


def test_focus_mode_shows_that_a_new_deal_keeps_the_old_game(visit):
    table = visit()
    table.type("1a")
    table.choose("Focus mode")
    table.page.keyboard.press("n")
    expect(table.page.locator("#notes").get_by_text("unfinished game is kept")).to_be_visible()
    table.button("Resume deal 1").click()
    table.shows(deal=1, moves=1)


def test_without_javascript_a_mistyped_deal_number_is_answered_beside_its_field(visit):
    table = visit(java_script_enabled=False)
    table.expect_errors("404")
    field = table.open("games").get_by_label("Deal number")
    field.fill("12x")
    field.press("Enter")
    expect(table.page.locator("#deal-problem")).to_be_in_viewport()
    expect(field).to_have_value("12x")
    table.page.get_by_role("link", name="Close").click(position={"x": 5, "y": 5})
    expect(table.page.locator("#games")).to_be_hidden()
    table.shows(deal=1)
