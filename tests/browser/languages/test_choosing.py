"""What a change of language does to the tables that are open, and to the cards."""

import pytest
from playwright.sync_api import expect

from game.rules.cards import DECK

pytestmark = pytest.mark.slow


def test_another_tab_changes_language_when_it_gets_the_focus_and_keeps_its_game(visit):
    table = visit()
    table.type("1a")
    table.another_tab("/settings/").button("Español").click()
    expect(table.page.context.pages[1].locator("html")).to_have_attribute("lang", "es")
    table.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(table.button("Deshacer")).to_be_visible()
    table.type("deshacer")
    table.says("seis de picas")
    table.shows(moves=0)


@pytest.mark.parametrize(
    ("code", "ranks"), [("de", "JQ"), ("fr", "JQK"), ("ru", "AJQ"), ("es", "")]
)
def test_a_languages_own_letters_change_only_the_ranks_that_differ(visit, code, ranks):
    """The Russian king's letter looks just like ours."""
    table = visit(locale=code, reduced_motion="reduce")

    def corners():
        table.page.wait_for_load_state("networkidle")
        cards = [card for card in DECK if card.suit == "S" and card[0] in "A9JQK"]
        boxes = {card[0]: table.card(card).bounding_box() | {"height": 24} for card in cards}
        return {rank: table.page.screenshot(clip=box) for rank, box in boxes.items()}

    english = corners()
    table.post("/settings/", letters="own")
    table.page.reload()
    assert {rank for rank, seen in corners().items() if seen != english[rank]} == set(ranks)
