"""The markup of piles and cards.

It is written here because a template loop over 52 cards costs more than all the rest of a
move. Every value comes from the deck or the rules, never from a request, so none is escaped.
"""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

from game.board import Board
from game.cards import SUITS, Card
from game.narration import CARD_NAMES, SUIT_NAMES, pile_name
from game.position import COLUMNS, HOME, Cards

register = template.Library()


@register.simple_tag
def columns(board: Board, focus: str = "") -> SafeString:
    position = board.game.position
    return mark_safe("".join(_pile(board, name, position.pile(name), focus) for name in COLUMNS))


@register.simple_tag
def cells(board: Board, focus: str = "") -> SafeString:
    position = board.game.position
    piles = (_pile(board, name, position.pile(name), focus) for name in position.cell_names)
    return mark_safe("".join(piles))


@register.simple_tag
def foundations(board: Board, focus: str = "") -> SafeString:
    position = board.game.position
    piles = (_pile(board, HOME + suit, position.foundation(suit), focus) for suit in SUITS)
    return mark_safe("".join(piles))


@cache
def _sprite() -> str:
    return static("cards.svg")


def _pile(board: Board, name: str, cards: Cards, focus: str) -> str:
    if name in COLUMNS:
        kind, place, emblem = "column", pile_name(name), ""
    elif name.startswith(HOME):
        kind, place = "foundation", f"{SUIT_NAMES[name[1]]} foundation"
        emblem = f'<svg aria-hidden="true"><use href="{_sprite()}#suit{name[1]}"/></svg>'
    else:
        kind, place, emblem = "cell", pile_name(name), ""
    marks = " data-target" * (name in board.marked_piles) + " data-hinted" * (
        name == board.hinted_pile
    )
    if board.watched:
        return _watched_pile(name, kind, place, emblem, cards)
    # The slot under the cards is still there to press, but they speak for the pile.
    role = 'aria-hidden="true" tabindex="-1"' if cards else f'aria-label="{place}, empty"'
    return (
        f'<div id="p{name}" class="pile {kind}" data-pile="{name}" data-place="{place}"{marks}>'
        f'<button id="s{name}" class="slot" name="pile" value="{name}" {role}>{emblem}</button>'
        f"{_cards(board, kind, place, cards, focus)}</div>"
    )


def _watched_pile(name: str, kind: str, place: str, emblem: str, cards: Cards) -> str:
    faces = "".join(
        f'<span class="card" id="c{card}" data-card="{card}" role="img"'
        f' aria-label="{CARD_NAMES[card]}">{_face(card)}</span>'
        for card in cards
    )
    return (
        f'<div id="p{name}" class="pile {kind}" data-pile="{name}" role="group"'
        f' aria-label="{place}"><span class="slot">{emblem}</span>{faces}</div>'
    )


@cache
def _face(card: Card) -> str:
    return f'<svg viewBox="0 0 250 350" aria-hidden="true"><use href="{_sprite()}#c{card}"/></svg>'


def _cards(board: Board, kind: str, place: str, cards: Cards, focus: str) -> str:
    needed = board.game.position.needed_home()
    hinted = board.hint.card if board.hint else None
    html = []
    for card in cards:
        last = card is cards[-1]
        label = f"{CARD_NAMES[card]}, {place}" + (", last" if last and kind == "column" else "")
        marks = ""
        if card in board.targets:
            marks += f' data-to="{" ".join(board.targets[card])}"'
        if card in needed:
            marks += " data-needed"
        if card is board.held:
            marks += ' data-selected aria-current="true"'
        if card is hinted:
            marks += " data-hinted"
        if kind == "foundation" and not last:
            marks += ' aria-hidden="true" tabindex="-1"'
        elif card == focus:
            marks += ' aria-describedby="message ending" autofocus'
        html.append(
            f'<button class="card" name="pick" value="{card}" id="c{card}" data-card="{card}"'
            f' aria-label="{label}"{marks}>{_face(card)}</button>'
        )
    return "".join(html)
