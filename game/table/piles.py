"""The piles of a board, from `table/pile.html` and `table/card.html`.

A template loop over 52 cards would cost more than a whole move. So each pile and card is rendered
once and remembered, with a blank for the one thing in it that changes at nearly every move.
"""

import re
from functools import cache, lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import language
from game.play.board import Board, Marks
from game.play.settings import OWN_LETTERS
from game.rules.cards import SUITS, Card
from game.rules.position import HOME, Cards
from game.rules.variants import CELLS, COLUMNS, Variant
from game.words.cards import card_name, pile_name, suit_name
from game.words.narration import emptiness
from game.words.phrases import phrase

_BLANK = "%s"
_FOUNDATIONS = tuple(HOME + suit for suit in SUITS)


def render_piles(board: Board, focus: str) -> dict[str, SafeString]:
    """The markup of the cells, of the foundations and of the columns. `focus` may be a card."""
    position, marks = board.game.position, board.marks(focus)
    groups = {
        "cells": zip(CELLS, [(card,) if card else () for card in position.cells], strict=False),
        "foundations": zip(_FOUNDATIONS, map(position.foundation, SUITS), strict=True),
        "columns": zip(COLUMNS, position.columns, strict=False),
    }
    return {
        group: SafeString("".join([_pile(board, name, cards, marks) for name, cards in piles]))
        for group, piles in groups.items()
    }


def _pile(board: Board, name: str, cards: Cards, marks: dict[str, Marks]) -> str:
    own_marks, watched = marks.get(name, ()), board.watched
    ghost = board.hint.card if board.hint and "hinted" in own_marks else None
    rendered, spoken = [], language.current()
    for card in cards:
        last = card is cards[-1]
        card_marks = marks.get(card, ())
        html = _card(card, name, last, card_marks, ghost if last else None, watched, spoken)
        rendered.append(html % " ".join(board.targets[card]) if "movable" in card_marks else html)
    variant = board.game.variant.standard
    bare = _bare_pile(name, variant, not cards, own_marks, ghost, watched, spoken)
    return bare % "".join(rendered)


@lru_cache(maxsize=8192)
def _card(
    card: Card,
    pile: str,
    last: bool,
    marks: Marks,
    ghost: Card | None,
    watched: bool,
    _language: str,
) -> str:
    """If the card can be picked up, the piles that it can go to are left blank."""
    name, frame = card_name(card), "last_card_at" if last and pile in COLUMNS else "card_at"
    label = name if watched else phrase(frame, card=name, place=_place(pile))
    context = {"card": card, "label": label, "last": last, "targets": _BLANK}
    return _render("table/card.html", pile, marks=marks, ghost=ghost, watched=watched, **context)


@cache
def _bare_pile(
    pile: str,
    variant: Variant,
    empty: bool,
    marks: Marks,
    ghost: Card | None,
    watched: bool,
    _language: str,
) -> str:
    """Its cards are left blank."""
    context = {
        "empty": language.listed([_place(pile), emptiness(pile, variant)]) * empty,
        "place": _place(pile),
        "cards": _BLANK,
        "king": OWN_LETTERS().split()[-1],
        "kings_only": variant.kings_only and pile in COLUMNS,
    }
    return _render("table/pile.html", pile, marks=marks, ghost=ghost, watched=watched, **context)


def _place(pile: str) -> str:
    if pile in _FOUNDATIONS:
        return language.gettext("{suit} home pile", suit=suit_name(pile.removeprefix(HOME)))
    return pile_name(pile)


def _render(template: str, pile: str, **context: object) -> str:
    if pile in _FOUNDATIONS:
        context |= {"kind": "foundation", "suit": pile.removeprefix(HOME)}
    else:
        context |= {"kind": "column" if pile in COLUMNS else "cell"}
    # Line ends and indents would be sent with every card, at every move.
    return re.sub("[ \n]+", " ", render_to_string(template, context | {"pile": pile})).strip()
