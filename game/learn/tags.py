"""The guide's diagrams. Each is a real position, reached through the rules."""

from typing import Any

from django import template

from game import rules
from game.learn.lesson import from_a_deal
from game.rules.position import HOME, Cards, Position
from game.words.cards import card_name, pile_name, suit_name

register = template.Library()


@register.simple_tag
def position_after(deal_id: str, moves: str = "") -> Position:
    return from_a_deal(deal_id, moves)


@register.simple_tag
def room(position: Position, into_empty_column: bool = False) -> int:
    return rules.capacity(position, into_empty_column=into_empty_column)


@register.inclusion_tag("learn/diagram.html")
def diagram(
    position: Position, piles: str, marked: str = "", last: int = 20, targets: str = ""
) -> dict[str, Any]:
    """Shows the `last` cards of some piles, with rings on the `marked` cards and the `targets`."""
    shown = []
    for name in piles.split():
        if name.startswith(HOME):
            label, cards = suit_name(name[1]), position.foundation(name[1])[-1:]
        else:
            label, cards = pile_name(name), position.pile(name)[-last:]
        words, target = _spoken(label, cards), name in targets.split()
        shown.append({"label": label, "cards": cards, "words": words, "target": target})
    return {"piles": shown, "marked": marked.split()}


def _spoken(label: str, cards: Cards) -> str:
    return f"{label}: {', '.join(card_name(card) for card in cards) or 'empty'}"
