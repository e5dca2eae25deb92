"""What each game and its deals are called, and its rules in a line."""

from game.language import Message, Name, gettext, listed, ngettext, pgettext, sentences
from game.rules.variants import USUAL, Variant
from game.words.phrases import noun

ADVICE = {
    "bakers": Message(
        "The game that FreeCell came from. Each card has only one other to go on, so look far "
        "ahead before you fill a free cell. An empty column takes any card, so it is very useful."
    ),
    "eight-off": Message(
        "Eight free cells look like plenty, but a card can leave one only for its own suit or for "
        "home. First uncover the low cards that lie under higher ones of their suit."
    ),
    "seahaven": Message(
        "The columns are short, but only two free cells are empty at first. An empty column is no "
        "help until a king can move there, so free the kings that lie over low cards."
    ),
    "forecell": Message(
        "FreeCell with every free cell full at the start, so your first task is to empty one. "
        "About one deal in a hundred has no move at all, and then you are offered another."
    ),
}
"""What the guide says of each game but the usual one, by its name."""


def columns(count: int) -> str:
    return ngettext("{count} column", "{count} columns", count)


def cells(count: int) -> str:
    return ngettext("{count} free cell", "{count} free cells", count)


def size(variant: Variant) -> str:
    """A label, as in "10 columns, 2 free cells", leaving out what is usual. It may be empty."""
    counts = {"columns": columns(variant.columns), "cells": cells(variant.cells)}
    return listed(words for field, words in counts.items() if field in variant.fields)


def with_size(name: str, variant: Variant) -> Name:
    """As in "deal 617 (2 free cells)". The size stands apart, so the name keeps its forms."""
    forms = name.forms if isinstance(name, Name) else {"name": name}
    if unusual := size(variant):
        forms = {
            form: pgettext("a game and its size", "{game} ({size})", game=words, size=unusual)
            for form, words in forms.items()
        }
    return Name.of(forms)


def name(variant: Variant) -> str:
    """As in "Eight Off" or "FreeCell (2 free cells)"."""
    return with_size(variant.title, variant)


def title_if_unusual(variant: Variant) -> str:
    return "" if variant.standard == USUAL else variant.title


def deal_name(deal_id: str, variant: Variant, *, titled: bool = False) -> Name:
    """As in "deal 617" or "Eight Off deal 617". Only if `titled` is FreeCell named too."""
    if title := variant.title if titled else title_if_unusual(variant):
        return noun("titled_deal" if deal_id else "titled_board", game=title, deal=deal_id)
    return noun("deal" if deal_id else "custom_board", deal=deal_id)


def deal_heading(deal_id: str, variant: Variant) -> str:
    """As in "Deal 617 (2 free cells)"."""
    return pgettext("heading", "{game:Name}", game=with_size(deal_name(deal_id, variant), variant))


def how_to_build(variant: Variant) -> str:
    if variant.by_suit:
        return gettext("Put a card on the next higher one of its suit: 8♥ on 9♥.")
    return gettext("Put a red 8 on a black 9, or a black 8 on a red 9.")


def rules_in_a_line(variant: Variant) -> str:
    kings = gettext("Only a king can start an empty column.") if variant.kings_only else ""
    table = listed([columns(variant.columns), cells(variant.cells)])
    return sentences(
        how_to_build(variant),
        kings,
        pgettext("a table's size, as a sentence", "{size}.", size=table),
        _cells_at_the_start(variant),
    )


def _cells_at_the_start(variant: Variant) -> str:
    if not (full := len(variant.dealt_to_cells)):
        return ""
    if full == variant.cells:
        return gettext("All the cells start full.")
    return ngettext("{count} cell starts full.", "{count} cells start full.", full)
