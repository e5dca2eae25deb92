"""The guide's diagrams. Each is a real position, reached through the rules."""

from typing import Any

from django import template

from game.formats.moves import written_pile
from game.language import listed, sentences
from game.learn.lesson import from_a_deal
from game.rules.position import HOME, Position
from game.words.cards import card_name, pile_name, suit_name
from game.words.phrases import phrase

register = template.Library()

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@register.simple_tag
def position_after(deal_id: str, moves: str = "") -> Position:
    return from_a_deal(deal_id, moves)


@register.inclusion_tag("learn/diagram.html")
def diagram(
    position: Position,
    piles: str,
    marked: str = "",
    last: int = 20,
    targets: str = "",
    small: bool = False,
) -> dict[str, Any]:
    """Shows the `last` cards of some piles, with rings on the `marked` cards and the `targets`.

    Over `small` piles a name would not fit, so each has its number, letter or suit sign.
    """
    shown, spoken = [], []
    for pile in piles.split():
        if pile.startswith(HOME):
            suit = pile[1]
            name, sign, cards = suit_name(suit), _SIGNS[suit], position.foundation(suit)[-1:]
        else:
            name, sign, cards = pile_name(pile), written_pile(pile), position.pile(pile)[-last:]
        label = sign if small else name
        shown.append({"label": label, "cards": cards, "target": pile in targets.split()})
        held = listed(map(card_name, cards)) or phrase("empty")
        spoken.append(phrase("pile_holds", pile=name, cards=held))
    return {"piles": shown, "marked": marked.split(), "spoken": sentences(*spoken)}
