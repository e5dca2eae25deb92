"""Where things lie on the table, on every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

UPRIGHT = [(320, 568), (360, 640), (390, 844), (768, 1024), (820, 1180), (1440, 2560)]
# 683 by 360 is a laptop at 200% zoom.
SIDEWAYS = [(640, 360), (683, 360), (844, 390)]
WIDE = [(800, 600), (1024, 768), (1366, 650), (1440, 900), (2560, 1440)]
SCREENS = UPRIGHT + SIDEWAYS + WIDE
LOOKS = [{}, {"faces": "large", "layout": "bottom", "hand": "left"}]

# Layout is the stylesheet's alone, so the longest possible column is simply stacked up.
LONGEST_COLUMN = """() => {
    const cards = [...document.querySelectorAll(".column:not(#p1) .card")].slice(0, 12);
    document.getElementById("p1").append(...cards);
}"""

CLIPPED_OR_COVERED = """narrowest => [...document.querySelectorAll("#board .card")].filter(card => {
    const box = card.getBoundingClientRect();
    const shown = face => getComputedStyle(card).getPropertyValue(`--face-${face}`) === "inline";
    const index = box.width * (shown("large") ? 0.48 : shown("small") ? 0.38 : 0.24);
    return box.width < narrowest || [1, index - 1, box.height - 2].some(down =>
        document.elementFromPoint(box.x + box.width / 2, box.y + down)?.closest(".card") !== card);
}).map(card => card.dataset.card)"""

OVERFLOW = """() => [document.documentElement, document.getElementById("felt")].map(each =>
    [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight])"""

OVERLAPS = """selector => {
    const boxes = [...document.querySelectorAll(selector)]
        .map(each => [each.id || each.className, each.getBoundingClientRect()])
        .filter(([, box]) => box.width > 1 && box.height > 1);
    const share = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    return boxes.flatMap(([name, a], at) => boxes.slice(at + 1)
        .filter(([, b]) => share(a, b, "left", "right") && share(a, b, "top", "bottom"))
        .map(([other]) => `${name} and ${other}`));
}"""

SPILLING = """all => all.filter(each => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > innerWidth).map(each => each.outerHTML)"""

CONTROLS = "a, button:not(.card, .slot), input, select"
IN_SIGHT = """all => all.filter(each => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return width > 1 && each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(each => each.textContent.trim() || each.id)"""


def on_each(table, screens=SCREENS):
    for width, height in screens:
        table.page.set_viewport_size({"width": width, "height": height})
        yield width, height


@pytest.mark.parametrize("look", LOOKS)
def test_the_whole_board_shows_on_every_screen_even_with_a_19_card_column(visit, look):
    table = visit(settings={"welcome": "hidden", **look})
    for longest in (False, True):
        if longest:
            table.page.evaluate(LONGEST_COLUMN)
        for screen in on_each(table):
            narrowest = 26 if look else min(40, screen[0] / 9)
            assert table.page.evaluate(OVERFLOW) == [[0, 0], [0, 0]], (screen, longest)
            assert table.page.evaluate(CLIPPED_OR_COVERED, narrowest) == [], (screen, longest)


def test_the_felt_fills_the_screen_and_the_cards_use_it(visit):
    table = visit()
    least = {(1440, 900): 125.5, (1920, 1080): 156.5, (820, 1180): 96, (844, 390): 59}
    for screen in on_each(table, least):
        assert tuple(table.page.locator("#app").bounding_box().values()) == (0, 0, *screen)
        assert table.card("6S").bounding_box()["width"] >= least[screen]
    table.page.set_viewport_size({"width": 390, "height": 844})
    last = table.card("6S").bounding_box()
    assert last["y"] + last["height"] > 844 * 0.65


@pytest.mark.parametrize("look", LOOKS)
def test_no_message_banner_or_field_covers_a_card_or_another(visit, look):
    table = visit(settings={"verdict": "on", "labels": "auto" if look else "shown", **look})
    parts = "#outlook, #unsaved, #status, .banner, .note, #redo-nearby, #commands, #toolbar"

    def check(state):
        for screen in on_each(table):
            assert table.page.evaluate(CLIPPED_OR_COVERED, 26) == [], (state, screen)
            assert table.page.evaluate(OVERLAPS, parts) == [], (state, screen)
            assert table.page.locator(".banner, .note").evaluate_all(SPILLING) == []
            ways = table.page.locator(".banner .button:visible")
            assert len(ways.evaluate_all(IN_SIGHT)) == ways.count(), (state, screen)

    table.page.fill("#command", "read all")
    table.page.keyboard.press("Enter")
    table.says("Column 8")
    check("a long answer")
    # The smallest screen has no room for large words, a banner and the field: its felt scrolls.
    table.page.reload()
    table.cut_off()
    table.type(f"{DEAD_END} 12", wait=False)
    expect(table.page.locator("#unsaved")).not_to_be_empty()
    expect(table.page.locator(".banner .button").first).to_be_visible()
    check("stuck, refused and not saved")
    table.type("undo", wait=False)
    table.land()
    check("with a move to redo")


@pytest.mark.parametrize("look", [{}, {"layout": "bottom"}])
def test_no_message_moves_a_card(visit, look):
    table = visit("/deal/164/", settings={"animation": "off", **look})
    table.type("1a 15 1b 1c 21 6h 6h ch ah 81 81 2a 2c 5h 35 15")
    places = "all => all.map(card => card.getBoundingClientRect().y)"
    screens = [(320, 568), (390, 844), (820, 1180), (844, 390), (1440, 900)]
    before = [table.board.locator(".card").evaluate_all(places) for _ in on_each(table, screens)]
    for command, words in (("12", "cannot"), ("verdict", "win"), ("read", "Column 8")):
        table.type(command)
        table.says(words)
        after = [table.board.locator(".card").evaluate_all(places) for _ in on_each(table, screens)]
        assert after == [pytest.approx(each, abs=0.25) for each in before], command


@pytest.mark.parametrize("look", LOOKS)
def test_controls_are_few_and_at_least_40_px_and_undo_stands_apart(visit, look):
    table = visit(settings={"labels": "shown", **look})
    table.type("1a")
    table.button("New game").click()
    table.wait()
    for screen in on_each(table):
        assert 5 < len(table.page.locator(CONTROLS).evaluate_all(IN_SIGHT)) <= 10, screen
        tools = table.page.locator("#toolbar .tool")
        assert len(tools.evaluate_all(IN_SIGHT)) == (6 if screen in WIDE else 5), screen
        assert tools.evaluate_all(SPILLING) == [], screen
        undo, new = table.spot(table.button("Undo")), table.spot(table.button("New game"))
        assert max(abs(a - b) for a, b in zip(undo, new, strict=True)) > 100
        for sheet in ("menu", "games"):
            assert table.open(sheet).evaluate("each => each.scrollWidth <= each.clientWidth")
            small = table.page.locator(CONTROLS).evaluate_all(
                """all => all.filter(each => each.offsetWidth &&
                    Math.min(each.offsetWidth, each.offsetHeight) < 40).map(e => e.outerHTML)"""
            )
            assert small == [], screen
            table.page.keyboard.press("Escape")


def test_the_win_panel_is_whole_on_every_screen(visit):
    table = visit(f"/deal/{EASY_DEAL}/", reduced_motion="reduce")
    table.type(EASY_WIN)
    expect(table.board).to_contain_text("The solver takes")
    for _ in on_each(table):
        expect(table.page.locator("#won")).to_be_in_viewport(ratio=0.99)


def test_the_cells_can_lie_under_the_thumb_and_the_arrows_follow(visit):
    table = visit(device=PHONE)
    table.choose("Cells at the bottom")
    assert table.spot(table.pile("a"))[1] > max(640 * 2 / 3, table.spot(table.card("6S"))[1])
    table.card("6S").focus()
    table.page.keyboard.press("ArrowDown")
    assert table.focused() == "sa"
    table.page.keyboard.press("ArrowUp")
    assert table.focused() == "6S"
    table.wait()
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-layout", "bottom")


def test_a_phone_offers_redo_once_there_is_a_move_to_redo(visit):
    table = visit(device=PHONE)
    table.type("1a 2b")
    expect(table.button("Redo")).to_be_hidden()
    table.type("restart")
    for moves in (1, 2):
        table.button("Redo").tap()
        table.shows(moves=moves)


def test_full_size_cards_make_the_felt_scroll_sideways_but_not_the_page(visit):
    table = visit(device=PHONE, settings={"size": "full"})
    page, (sideways, _) = table.page.evaluate(OVERFLOW)
    assert table.card("6S").bounding_box()["width"] > 70
    assert (page, sideways > 200) == ([0, 0], True)
    table.card("TC").tap()
    table.pile("a").tap()
    table.shows(moves=1)


@pytest.mark.parametrize("script", [None, "delete Element.prototype.requestFullscreen"])
def test_focus_mode_leaves_the_board_and_a_few_tools(visit, script):
    table = visit(script=script)
    table.choose("Focus")
    expect(table.button("New game")).to_be_hidden()
    assert table.page.locator("#felt").bounding_box()["width"] == table.page.evaluate("innerWidth")
    table.click_move("6S", "a")
    table.button("Undo").click()
    table.button("Exit focus mode").click()
    expect(table.button("New game")).to_be_visible()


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
