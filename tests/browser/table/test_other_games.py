"""The other games at the table: their keys, their hand and their room on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE

pytestmark = pytest.mark.slow

SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
LARGEST = ["variant=seahaven", "variant=eight-off", "columns=10&cells=8", "columns=6&cells=8"]
OUT_OF_REACH = """() => [...document.querySelectorAll(".pile > :last-child, .column > .card")]
  .filter((each) => {
    const box = each.getBoundingClientRect();
    const sides = [box.left + 3, box.right - 3];
    const corners = sides.map((x) => document.elementFromPoint(x, box.top + 6));
    return box.width < 30 || box.height < 12 || !corners.every((top) => each.contains(top));
  })
  .map((each) => each.id)"""


@pytest.mark.parametrize("faces", ["classic", "large"])
@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_every_card_and_place_is_in_reach_on_a_phone(visit, device, faces):
    table = visit(device=device, settings={"faces": faces})
    for query in LARGEST:
        table.page.goto(f"/deal/1/?{query}")
        assert table.page.evaluate(OUT_OF_REACH) == [], query


def test_a_column_is_in_its_place_before_the_later_ones_have_loaded(visit):
    page = visit().page
    for query in "", *LARGEST:
        page.goto(f"/deal/1/?{query}")
        place = page.locator("#p2").bounding_box()["x"]
        page.eval_on_selector_all("#p2 ~ .column", "all => all.forEach((each) => each.remove())")
        assert page.locator("#p2").bounding_box()["x"] == place, query


def test_games_changes_the_table_in_place_and_new_game_keeps_the_choice(visit):
    table = visit()
    table.choose("Seahaven Towers", "games")
    table.shows(variant="seahaven", columns=10)
    first = table.board.get_attribute("data-deal")
    table.button("New game").click()
    expect(table.board).not_to_have_attribute("data-deal", first)
    table.shows(variant="seahaven")
    expect(table.page).to_have_title(
        f"Seahaven Towers deal {table.board.get_attribute('data-deal')}"
    )

    sheet = table.open("games")
    sheet.get_by_role("combobox", name="Game").select_option("FreeCell")
    sheet.get_by_role("combobox", name="Columns").select_option("6")
    table.button("Play").click()
    table.shows(variant="freecell", columns=6)
    expect(table.board.locator(".column")).to_have_count(6)
    table.open("games").get_by_role("combobox", name="Game").select_option("Eight Off")
    table.button("Play").click()
    table.shows(variant="eight-off", cells=8)


def test_the_further_piles_answer_to_keys_drags_and_typing_with_no_server(visit):
    table = visit("/deal/1/?columns=10&cells=8", settings={"autoplay": "off"})
    reconnect = table.cut_off()
    table.page.keyboard.type("0f9k")
    table.drag("7D", "e")
    table.type("10g", wait=False)
    table.land()
    expected = {"f": ["9C"], "k": ["6S"], "e": ["7D"], "g": ["AC"]}
    table.page.keyboard.type("g")
    table.page.keyboard.press("Shift+F")
    table.says("Ace of clubs home")
    reconnect()
    table.wait()
    saved = table.saved().piles
    assert {pile: saved[pile] for pile in (*expected, "hC")} == expected | {"g": [], "hC": ["AC"]}
