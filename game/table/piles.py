"""The markup of piles and cards.

It is written here because a template loop over 52 cards costs more than all the rest of a
move. Every value comes from the deck or the rules, never from a request, so none is escaped.
What depends only on a card and its pile is written once, and remembered.
"""

from collections.abc import Iterable
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.safestring import SafeString

from game.play.board import Board
from game.rules.cards import SUITS, Card
from game.rules.position import CELLS, COLUMNS, HOME, Cards
from game.words.narration import CARD_NAMES, SUIT_NAMES, pile_name

register = template.Library()


TAKES_THE_FOCUS = ' aria-describedby="message ending" autofocus'
"""A live region is silent as its page loads, so the focused control carries the message."""
_FOUNDATIONS = tuple(HOME + suit for suit in SUITS)


@register.simple_tag(takes_context=True)
def piles(context: template.Context) -> SafeString:
    board, focus = context["board"], context.get("focus") or ""
    return SafeString(
        f'<div id="cells">{cells(board, focus)}</div>\n'
        f'<div id="foundations">{foundations(board, focus)}</div>\n'
        f'<div id="columns">{columns(board, focus)}</div>'
    )


@register.simple_tag
def columns(board: Board, focus: str = "") -> SafeString:
    return _piles(board, zip(COLUMNS, board.game.position.columns, strict=True), focus)


@register.simple_tag
def cells(board: Board, focus: str = "") -> SafeString:
    held = [(card,) if card else () for card in board.game.position.cells]
    return _piles(board, zip(CELLS, held, strict=False), focus)


@register.simple_tag
def foundations(board: Board, focus: str = "") -> SafeString:
    home = map(board.game.position.foundation, SUITS)
    return _piles(board, zip(_FOUNDATIONS, home, strict=True), focus)


def _piles(board: Board, named: Iterable[tuple[str, Cards]], focus: str) -> SafeString:
    if board.watched:
        return SafeString("".join(_watched_pile(name, cards) for name, cards in named))
    targets, hinted = board.marked_piles, board.hinted_pile
    needed = board.game.position.needed_home()
    marked = {*board.targets, *needed, board.hint and board.hint.card, focus}
    html = []
    for name, cards in named:
        html.append(_pile_opening(name, not cards, name in targets, name == hinted))
        for card in cards:
            last = card is cards[-1]
            if card in marked:
                focused = card == focus and (last or name not in _FOUNDATIONS)
                opening, rest = _card_parts(card, name, last)
                html += opening, _marks(board, card, card in needed, focused), rest
            else:
                html += _card_parts(card, name, last)
        if board.hint and name == hinted:
            html[-1] = html[-1].removesuffix("</button>") + _ghost(board.hint.card) + "</button>"
        html.append("</div>")
    return SafeString("".join(html))


def _marks(board: Board, card: Card, needed: bool, focused: bool) -> str:
    marks = f' data-to="{" ".join(board.targets[card])}"' if card in board.targets else ""
    if needed:
        marks += " data-needed"
    if card is board.held:
        marks += ' data-selected aria-current="true"'
    if board.hint and card is board.hint.card:
        marks += " data-hinted"
    if focused:
        marks += TAKES_THE_FOCUS
    return marks


@cache
def _pile_opening(name: str, empty: bool, target: bool, hinted: bool) -> str:
    kind, place, emblem = _described(name)
    marks = " data-target" * target + " data-hinted" * hinted
    # The slot under the cards is still there to press, but they speak for the pile.
    role = f'aria-label="{place}, empty"' if empty else 'aria-hidden="true" tabindex="-1"'
    return (
        f'<div id="p{name}" class="pile {kind}" data-pile="{name}" data-place="{place}"{marks}>'
        f'<button id="s{name}" class="slot" name="pile" value="{name}" {role}>{emblem}</button>'
    )


@cache
def _card_parts(card: Card, pile: str, last: bool) -> tuple[str, str]:
    """A card's button, in two halves between which its marks go."""
    kind, place, _ = _described(pile)
    label = f"{CARD_NAMES[card]}, {place}" + (", last" if last and kind == "column" else "")
    buried = ' aria-hidden="true" tabindex="-1"' if kind == "foundation" and not last else ""
    return (
        f'<button class="card" name="pick" value="{card}" id="c{card}" data-card="{card}"'
        f' aria-label="{label}"',
        f"{buried}>{_face(card)}</button>",
    )


def _watched_pile(name: str, cards: Cards) -> str:
    kind, place, emblem = _described(name)
    faces = "".join(
        f'<span class="card" id="c{card}" data-card="{card}" role="img"'
        f' aria-label="{CARD_NAMES[card]}">{_face(card)}</span>'
        for card in cards
    )
    return (
        f'<div id="p{name}" class="pile {kind}" data-pile="{name}" role="group"'
        f' aria-label="{place}"><span class="slot">{emblem}</span>{faces}</div>'
    )


def _described(name: str) -> tuple[str, str, str]:
    """A pile's kind, its name in words, and what its slot shows."""
    if name in _FOUNDATIONS:
        emblem = f'<svg aria-hidden="true"><use href="{_sprite()}#suit{name[1]}"/></svg>'
        return "foundation", f"{SUIT_NAMES[name[1]]} foundation", emblem
    return "column" if name in COLUMNS else "cell", pile_name(name), ""


def _ghost(card: Card) -> str:
    """A hinted card, where it would land. It goes inside the pile's last button."""
    return f'<span class="ghost">{_face(card)}</span>'


@cache
def _face(card: Card) -> str:
    return f'<svg viewBox="0 0 250 350" aria-hidden="true"><use href="{_sprite()}#c{card}"/></svg>'


@cache
def _sprite() -> str:
    return static("cards.svg")
