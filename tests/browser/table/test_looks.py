"""Faces, felts and marks."""

import base64
import re

import pytest
from playwright.sync_api import expect

from game.play.settings import CHOICES
from game.web.tags import FELT_EDGES
from tests.support.table import PHONE

pytestmark = pytest.mark.slow

# The rows of a picture that have dark ink in them.
INKED_ROWS = """async picture => {
    const image = Object.assign(new Image(), {src: `data:image/png;base64,${picture}`});
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...Array(image.height).keys()].filter(y => canvas.getImageData(0, y, image.width, 1)
        .data.some((level, at) => at % 4 == 1 && level < 110));
}"""

ARROW_JOINS = """() => {
    const path = document.querySelector(".arrow path");
    const origin = path.ownerSVGElement.getBoundingClientRect();
    const [x1, y1, , , x2, y2] = path.getAttribute("d").match(/-?[0-9.]+/g).map(Number);
    const within = (selector, x, y) => {
        const {left, right, top, bottom} = document.querySelector(selector).getBoundingClientRect();
        return left < x && x < right && top < y && y < bottom;
    };
    return within(".card[data-hinted]", x1 + origin.x, y1 + origin.y)
        && within(".ghost", x2 + origin.x, y2 + origin.y);
}"""

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
PROTANOPIA = ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052))
LUMINANCE = (0.2126, 0.7152, 0.0722)


def style(locator, name, part=None):
    script = "(each, [name, part]) => getComputedStyle(each, part).getPropertyValue(name)"
    return locator.evaluate(script, [name, part])


def inked_rows(table, card, *, across, down):
    """In the top left of a card, as far as these shares of its width."""
    box = table.card(card).bounding_box()
    size = {"width": box["width"] * across - 4, "height": box["width"] * down - 4}
    picture = table.page.screenshot(clip={"x": box["x"] + 3, "y": box["y"] + 1, **size})
    return table.page.evaluate(INKED_ROWS, base64.b64encode(picture).decode())


def brightness(colour, eye=((1, 0, 0), (0, 1, 0), (0, 0, 1))):
    levels = [int(pair, 16) / 255 for pair in re.findall("[0-9a-f]{2}", colour)]
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
    seen = [max(0, sum(a * b for a, b in zip(row, linear, strict=True))) for row in eye]
    return 0.05 + sum(a * b for a, b in zip(LUMINANCE, seen, strict=True))


@pytest.mark.parametrize("size", [(820, 1180), (1180, 820)])
def test_a_large_rank_is_at_least_1_6_times_as_tall_on_a_tablet(visit, size):
    device = {"viewport": {"width": size[0], "height": size[1]}, "device_scale_factor": 2}
    classic, large = visit(device=device), visit(device=device, settings={"faces": "large"})
    before = len(inked_rows(classic, "KS", across=0.2, down=0.28))
    assert len(inked_rows(large, "KS", across=0.5, down=0.5)) >= 1.6 * before > 40
    for part in ("#undo", "#status"):
        old, new = (style(table.page.locator(part), "font-size") for table in (classic, large))
        assert float(new[:-2]) >= 1.2 * float(old[:-2])


def test_a_small_covered_card_shows_its_index_and_nothing_else(visit):
    table = visit(device=PHONE | {"device_scale_factor": 1})
    width = table.card("KS").bounding_box()["width"]
    for card in ("KS", "9S"):
        assert width * 0.3 < max(inked_rows(table, card, across=1, down=0.95)) < width * 0.4


@pytest.mark.parametrize("faces", CHOICES["faces"])
def test_red_differs_from_black_without_red_cones_and_stands_out_from_the_card(visit, faces):
    board = visit(settings={"faces": faces}, color_scheme="dark").board
    red, black, card = (style(board, name) for name in ("--hearts", "--spades", "--face"))
    assert brightness(red, PROTANOPIA) / brightness(black, PROTANOPIA) >= 3
    assert brightness(card) / brightness(red) >= 3


def test_the_look_follows_the_settings(visit):
    plain = visit()
    other = visit(settings={"hand": "left", "counters": "hidden", "suits": "four", "theme": "dark"})

    def look(table):
        return (
            table.spot(table.pile("a")) < table.spot(table.pile("hC")),
            table.page.get_by_text("Score").is_visible(),
            style(table.board, "--clubs"),
            style(table.page.locator("body"), "background-color"),
        )

    assert all(a != b for a, b in zip(look(plain), look(other), strict=True))
    assert look(visit(color_scheme="dark"))[3] == look(other)[3]


def test_each_felt_reaches_the_browsers_own_bars(visit):
    table = visit()
    for felt in CHOICES["felt"]:
        table.post("/settings/", felt=felt)
        table.page.reload()
        bars = table.page.locator("[name=theme-color]").get_attribute("content")
        assert style(table.board, "--felt-edge").strip() == bars == FELT_EDGES[felt]
    assert len(set(FELT_EDGES.values())) == len(CHOICES["felt"])


def test_cards_stay_white_in_dark_forced_colours(visit):
    table = visit(forced_colors="active", color_scheme="dark")
    face = table.card("6S").locator("svg")
    expect(face).to_have_css("background-color", "rgb(255, 255, 255)")
    table.card("6S").click()
    expect(face).to_have_css("outline-style", "solid")


def test_the_chosen_card_and_its_places_differ_by_shape_and_a_drag_says_drop(visit):
    table = visit("/deal/617/")
    table.card("QH").click()
    table.says("It can go to column 2, to column 3 or to a free cell")
    rings = [style(table.card(card).locator("svg"), "outline-style") for card in ("QH", "KS", "JD")]
    assert rings == ["solid", "dashed", "none"]
    assert "Drop" not in style(table.pile("2"), "content", "::after")
    table.drag("QH", "3", drop=False)
    assert "Drop" in style(table.pile("3"), "content", "::after")


def test_one_control_marks_the_cards_needed_home(visit):
    table = visit()
    table.choose("Show next cards")
    table.type("6a 6b")
    marked = table.board.locator(".card").evaluate_all(
        """all => all.filter(each => getComputedStyle(each, "::after").content != "none")
            .map(each => each.dataset.card)"""
    )
    assert sorted(marked) == ["2S", "3C", "AD", "AH"]


def test_a_hints_arrow_runs_from_its_card_to_its_ghost_on_any_screen(visit):
    table = visit("/deal/617/")
    table.button("Hint").click()
    expect(table.page.locator(".arrow")).to_have_count(1)
    for width, height in ((1366, 720), (390, 844), (844, 390)):
        table.page.set_viewport_size({"width": width, "height": height})
        for _ in range(2):
            table.page.evaluate("new Promise(requestAnimationFrame)")
        assert table.page.evaluate(ARROW_JOINS), width
    table.button("Hint").click()
    expect(table.page.locator(".arrow, .ghost")).to_have_count(0)


def test_without_javascript_a_hint_has_its_ghost(visit):
    table = visit("/deal/617/", java_script_enabled=False)
    table.button("Hint").click()
    table.says("Hint:")
    card, pile = table.board.get_attribute("data-hint").split()
    expect(table.pile(pile, card).locator(f".ghost [href$='#c{card}']")).to_be_visible()


@pytest.mark.parametrize("way", ["a key", "Tab", "the menu", "no script"])
def test_names_and_the_command_field_come_when_they_are_wanted(visit, way):
    def on_show(table):
        numbers = style(table.pile("1"), "opacity", "::before") == "1"
        return numbers, table.page.locator("#commands").bounding_box()["width"] > 100

    table = visit(java_script_enabled=way != "no script")
    before = table.card("JD").bounding_box()
    if way != "no script":
        table.click_move("6S", "a")
        assert on_show(table) == (False, False)
        expect(table.page.get_by_role("textbox", name="Type a move")).to_have_count(1)
    if way == "the menu":
        table.choose("Type a move")
        assert table.focused() == "command"
    elif way != "no script":
        table.page.keyboard.press("Tab" if way == "Tab" else "u")
    assert on_show(table) == (True, True)
    assert table.card("JD").bounding_box() == before


def test_a_move_is_said_but_not_shown_unless_it_is_asked_for_again(visit):
    table = visit()
    table.click_move("6S", "a")
    words = table.status.get_by_text("Six of spades to cell a")
    assert words.bounding_box()["width"] == 1
    table.page.keyboard.press("l")
    expect(words).to_have_css("position", "static")
