import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE

pytestmark = pytest.mark.slow

SCREENS = [
    (360, 640),
    (640, 360),
    (683, 360),
    (768, 1024),
    (1024, 768),
    (1366, 650),
    (1440, 2560),
    (2560, 1440),
]

# Layout is the stylesheet's alone, so the longest possible column is simply stacked up.
LONGEST_COLUMN = """() => {
    const cards = [...document.querySelectorAll(".column:not(#p1) .card")].slice(0, 12);
    document.getElementById("p1").append(...cards);
}"""

CLIPPED_OR_COVERED = """() => [...document.querySelectorAll("#board .card")].filter(card => {
    card.scrollIntoView({block: "nearest"});
    const box = card.getBoundingClientRect();
    const index = box.width * (box.width <= 56 ? 0.4 : 0.24);
    return box.width < 40 || [1, index - 1].some(down =>
        document.elementFromPoint(box.x + box.width / 2, box.y + down)?.closest(".card") !== card);
}).map(card => card.dataset.card)"""

OVERFLOW = """() => [document.documentElement, document.getElementById("felt")].map(each =>
    [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight])"""


def test_the_whole_board_shows_on_every_screen_even_with_a_19_card_column(visit):
    table = visit()
    for longest in (False, True):
        if longest:
            table.page.evaluate(LONGEST_COLUMN)
        for width, height in SCREENS:
            table.page.set_viewport_size({"width": width, "height": height})
            page, (sideways, down) = table.page.evaluate(OVERFLOW)
            assert (page, sideways) == ([0, 0], 0), (width, height)
            assert down == 0 or (longest and height == 360), (width, height)
            assert table.page.evaluate(CLIPPED_OR_COVERED) == [], (width, height)


def test_controls_are_at_least_40_px_and_undo_stands_apart(visit):
    table = visit()
    table.type("1a")
    table.button("New game").click()
    table.wait()
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        if table.button("Menu").is_visible():
            table.button("Menu").click()
        small = table.page.locator("a, button:not(.card, .slot), input, select").evaluate_all(
            """all => all.filter(each => each.offsetWidth &&
                Math.min(each.offsetWidth, each.offsetHeight) < 40).map(each => each.outerHTML)"""
        )
        assert small == [], (width, height)
        table.page.keyboard.press("Escape")
        undo = table.spot(table.button("Undo"))
        for name in ("Restart", "New game"):
            assert (
                max(abs(a - b) for a, b in zip(undo, table.spot(table.button(name)), strict=True))
                > 100
            )


def test_full_size_cards_make_the_felt_scroll_sideways_but_not_the_page(visit):
    table = visit(device=PHONE, settings={"size": "full"})
    page, (sideways, _) = table.page.evaluate(OVERFLOW)
    assert table.card("6S").bounding_box()["width"] > 70
    assert (page, sideways > 200) == ([0, 0], True)
    table.card("TC").tap()
    table.pile("a").tap()
    table.shows(moves=1)


def test_the_look_follows_the_settings(visit):
    plain = visit()
    other = visit(settings={"hand": "left", "counters": "hidden", "suits": "four", "theme": "dark"})

    def look(table):
        return (
            table.spot(table.pile("a")) < table.spot(table.pile("hC")),
            table.page.get_by_text("Score").is_visible(),
            table.board.evaluate("e => getComputedStyle(e).getPropertyValue('--clubs')"),
            table.page.evaluate("getComputedStyle(document.body).backgroundColor"),
        )

    assert all(a != b for a, b in zip(look(plain), look(other), strict=True))
    assert look(visit(color_scheme="dark"))[3] == look(other)[3]


def test_cards_stay_white_in_dark_forced_colours(visit):
    table = visit(forced_colors="active", color_scheme="dark")
    face = table.card("6S").locator("svg")
    expect(face).to_have_css("background-color", "rgb(255, 255, 255)")
    table.card("6S").click()
    expect(face).to_have_css("outline-style", "solid")


def test_one_control_marks_the_cards_needed_home(visit):
    table = visit()
    table.page.get_by_label("Next home").check()
    table.type("6a 6b")
    marked = table.board.locator(".card").evaluate_all(
        """all => all.filter(each => getComputedStyle(each, "::after").content.includes("NEXT"))
            .map(each => each.dataset.card)"""
    )
    assert sorted(marked) == ["2S", "3C", "AD", "AH"]


@pytest.mark.parametrize("script", [None, "delete Element.prototype.requestFullscreen"])
def test_focus_mode_leaves_the_board_and_a_few_tools(visit, script):
    table = visit(script=script)
    table.button("Focus").click()
    expect(table.button("New game")).to_be_hidden()
    assert table.page.locator("#felt").bounding_box()["width"] == table.page.evaluate("innerWidth")
    table.click_move("6S", "a")
    table.button("Undo").click()
    table.button("Exit focus").click()
    expect(table.button("New game")).to_be_visible()


def test_copy_link_gives_the_deal_even_with_no_clipboard(visit, site):
    table = visit("/deal/617/", permissions=["clipboard-read", "clipboard-write"])
    table.button("Copy link").click()
    table.says("Link copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == f"{site.address}/deal/617/"

    table = visit("/deal/617/", script="delete Navigator.prototype.clipboard")
    table.button("Copy link").click()
    expect(table.page.locator(":focus")).to_have_value(f"{site.address}/deal/617/")


def test_covers_banners_and_hints_are_in_sight_however_the_felt_is_scrolled(visit):
    table = visit(device=PHONE, settings={"size": "full"})
    felt = table.page.locator("#felt")
    table.button("Hint").tap()
    expect(table.board.locator(".card[data-hinted]")).to_be_in_viewport(ratio=0.95)
    table.type("1a 2b 3c 4d")
    for scroll in (0, 1000):
        felt.evaluate("(felt, left) => felt.scrollTo(left, 0)", scroll)
        expect(table.page.locator("#stuck")).to_be_in_viewport(ratio=1)
    table.page.keyboard.press("p")
    expect(table.button("Resume")).to_be_in_viewport(ratio=1)
