"""The committed art is what the script draws, and is fit for the page."""

import re
from xml.etree import ElementTree

import brotli  # type: ignore[import-untyped]

from game.rules.cards import RANKS, SUITS
from scripts.deck.icon import icon
from scripts.deck.sprite import STATIC, sprite

SPRITE = (STATIC / "cards.svg").read_text(encoding="utf-8")
ELEMENTS = list(ElementTree.fromstring(SPRITE).iter())


def test_committed_art_is_up_to_date() -> None:
    # Compared apart from the assert, or a failure would print a diff of the whole sprite.
    current = sprite() == SPRITE and icon() == (STATIC / "icon.svg").read_text(encoding="utf-8")
    assert current, "run: python -m scripts.deck"


def test_every_card_and_suit_has_a_symbol() -> None:
    symbols = {element.get("id") for element in ELEMENTS if element.tag.endswith("}symbol")}
    cards = {f"c{rank}{suit}" for rank in RANKS for suit in SUITS}
    assert len(cards) == 52
    assert symbols == cards | {f"suit{suit}" for suit in SUITS}


def test_every_reference_has_exactly_one_target() -> None:
    ids = re.findall(r' id="([^"]+)"', SPRITE)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#?([^"]+)"', SPRITE)) <= set(ids)


def test_sprite_needs_no_inline_style_or_font() -> None:
    tags = {element.tag.partition("}")[2] for element in ELEMENTS}
    assert tags == {"svg", "defs", "symbol", "g", "use", "path"}
    assert not any("style" in element.attrib for element in ELEMENTS)


def test_sprite_fits_its_share_of_the_first_load() -> None:
    assert len(brotli.compress(SPRITE.encode())) <= 20_000


def test_outside_a_page_the_suits_have_the_tables_colours():
    inks = set(re.findall(r"var\((--\w+),(#\w+)\)", SPRITE))
    stylesheet = (STATIC / "css/web/base.css").read_text("utf-8")
    assert [f"{name}: {colour};" in stylesheet for name, colour in inks] == [True] * 4
