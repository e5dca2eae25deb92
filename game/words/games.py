"""What each game and its deals are called, and its rules in a line."""

from game.rules.variants import USUAL, Variant
from game.words.counting import count, series

ADVICE = {
    "bakers": (
        "The game that FreeCell came from. Each card has only one other to go on, so look far "
        "ahead before you fill a cell. An empty column takes any card, and is worth a great deal."
    ),
    "eight-off": (
        "Eight cells look roomy, but a card leaves one only for its own suit or for home. "
        "Dig first for low cards that lie under higher ones of their suit."
    ),
    "seahaven": (
        "The columns are short, but only two cells are free at first. An empty column is no help "
        "until a king is ready for it, so free the kings that lie over low cards."
    ),
    "forecell": (
        "FreeCell with no room to start with. Your first task is to empty a cell. "
        "About one deal in a hundred has no move at all, and then you are offered another."
    ),
}
"""What the guide says of each game but the usual one, by its name."""


def size(variant: Variant, cell: str = "cell") -> str:
    """As in "10 columns and 2 cells", leaving out what is usual. It may be empty."""
    counts = {"columns": count(variant.columns, "column"), "cells": count(variant.cells, cell)}
    unusual = [words for field, words in counts.items() if field in variant.fields]
    return series(unusual) if unusual else ""


def with_size(words: str, variant: Variant, cell: str = "cell") -> str:
    return ", with ".join(filter(None, (words, size(variant, cell))))


def name(variant: Variant) -> str:
    """As in "Eight Off" or "FreeCell with 2 cells"."""
    return " with ".join(filter(None, (variant.title, size(variant))))


def title_if_unusual(variant: Variant) -> str:
    return "" if variant.standard == USUAL else variant.title


def deal_name(deal_id: str, variant: Variant, *, titled: bool = False) -> str:
    """As in "deal 617" or "Eight Off deal 617". Only if `titled` is FreeCell named too."""
    title = variant.title if titled else title_if_unusual(variant)
    return f"{title} {f'deal {deal_id}' if deal_id else 'custom board'}".lstrip()


def deal_heading(deal_id: str, variant: Variant) -> str:
    """As in "Deal 617, with 2 cells"."""
    words = with_size(deal_name(deal_id, variant), variant)
    return words[0].upper() + words[1:]


def how_to_build(variant: Variant) -> str:
    return "Build down by suit" if variant.by_suit else "Build down in alternate colours"


def rules_in_a_line(variant: Variant) -> str:
    kings, held = "; only a king starts a column" * variant.kings_only, len(variant.dealt_to_cells)
    dealt = f" ({'all' if held == variant.cells else held} start full)" if held else ""
    table = f"{variant.columns} columns, {variant.cells} cells{dealt}"
    return f"{how_to_build(variant)}{kings}. {table}."
