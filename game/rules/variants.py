"""The games of the FreeCell family. One `Variant` says all that sets a game apart.

To add a game, add a row at the end of `NAMED`. Then `docs/developers/games.md` says how to measure
and tune it.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.language import Message, Plural, gettext, listed, ngettext, series
from game.rules.cards import DECK, KING, Card

COLUMNS = tuple("1234567890")
CELLS = tuple("abcdefgk")
"""The names of the piles of the largest table. Column 10 is "0", and "h" is taken by home."""

FIELDS = ("variant", "columns", "cells")
"""By these a link, a form or a text says which game it means. Each may be left out."""

COLUMN_COUNTS, CELL_COUNTS = range(6, len(COLUMNS) + 1), range(len(CELLS) + 1)
SIZES = {"columns": COLUMN_COUNTS, "cells": CELL_COUNTS}
"""What each of those two fields may be, in a game that comes in any size."""

_LIMITS = {
    "columns": Plural(
        "A game can have from {least} to {count} column.",
        "A game can have from {least} to {count} columns.",
    ),
    "cells": Plural(
        "A game can have from {least} to {count} free cell.",
        "A game can have from {least} to {count} free cells.",
    ),
}
# Translators: {games} is a list of the names to type, which stay in English.
NO_SUCH_GAME = Message("There is no such game here. The games are {games}.")


class UnknownVariant(ValueError):
    """The message is fit to show to a player, and says what is allowed."""


class Variant(NamedTuple):
    name: str
    title: str
    columns: int = 8
    cells: int = 4
    dealt_to_cells: str = ""
    """The cells that get the last cards of the deal."""
    by_suit: bool = False
    """Whether a card goes on its own suit, rather than on the other colour."""
    kings_only: bool = False
    """Whether an empty column takes only a king, or a run led by one."""
    any_size: bool = False

    def fits(self, card: Card, under: Card) -> bool:
        """Whether a card may lie on the other in a column."""
        matches = card.suit == under.suit if self.by_suit else card.red != under.red
        return matches and card.rank + 1 == under.rank

    def may_start_column(self, card: Card) -> bool:
        return card.rank == KING or not self.kings_only

    @property
    def column_lengths(self) -> tuple[int, ...]:
        """As they are dealt."""
        dealt = len(DECK) - len(self.dealt_to_cells)
        return tuple(len(range(first, dealt, self.columns)) for first in range(self.columns))

    @property
    def piles(self) -> tuple[str, ...]:
        return (*COLUMNS[: self.columns], *CELLS[: self.cells])

    @property
    def standard(self) -> Variant:
        """The same game at its usual size."""
        return NAMED[self.name]

    @property
    def number(self) -> int:
        """What link codes and records call it, for ever. 0 to 4 are the first release's games."""
        return 100 * list(NAMED).index(self.name) + 10 * ((self.columns - 8) % 10) + self.cells

    @property
    def key(self) -> str:
        """What files of measurements call it, as in "bakers-8x4"."""
        return f"{self.name}-{self.columns}x{self.cells}"

    @property
    def all_fields(self) -> dict[str, str]:
        return {"variant": self.name, "columns": str(self.columns), "cells": str(self.cells)}

    @property
    def fields(self) -> Mapping[str, str]:
        """The fewest from which `read` gives this game."""
        return _fewest_fields(self)

    def with_cells(self, cells: int) -> Variant:
        return sized(self.name, self.columns, cells)


USUAL = Variant("freecell", "FreeCell", any_size=True)
NAMED = {
    each.name: each
    for each in (
        USUAL,
        Variant("bakers", "Baker's Game", by_suit=True),
        Variant("eight-off", "Eight Off", 8, 8, "aceg", by_suit=True, kings_only=True),
        Variant("seahaven", "Seahaven Towers", 10, 4, "bc", by_suit=True, kings_only=True),
        Variant("forecell", "ForeCell", 8, 4, "abcd", kings_only=True),
    )
}


@cache
def sized(name: str, columns: int, cells: int) -> Variant:
    """Whether or not the game is offered at that size."""
    return NAMED[name]._replace(columns=columns, cells=cells)


@cache
def _fewest_fields(variant: Variant) -> Mapping[str, str]:
    unsaid = variant.standard.all_fields | {"variant": USUAL.name}
    return {name: value for name, value in variant.all_fields.items() if value != unsaid[name]}


OFFERED = {
    variant.number: variant
    for each in NAMED.values()
    for columns in (COLUMN_COUNTS if each.any_size else [each.columns])
    for cells in (CELL_COUNTS if each.any_size else [each.cells])
    for variant in [sized(each.name, columns, cells)]
}
"""Every game that can be played, by its number."""
LARGEST = sized(USUAL.name, len(COLUMNS), len(CELLS))


def read(fields: Mapping[str, str]) -> Variant:
    """The game that some of `FIELDS` name, as a person might type them. Raises `UnknownVariant`."""
    standard = named(fields.get("variant") or USUAL.name)
    columns, cells = (_count(standard, piles, fields.get(piles, "")) for piles in SIZES)
    return sized(standard.name, columns, cells)


def named(text: str) -> Variant:
    """By its name or its title, in any case and with any punctuation."""
    for each in NAMED.values():
        if _letters(text) in (_letters(each.name), _letters(each.title)):
            return each
    raise UnknownVariant(NO_SUCH_GAME(games=series(NAMED)))


def read_size(field: str, text: str) -> int:
    """A number of columns or cells that some game has. Raises `UnknownVariant`."""
    if text not in map(str, allowed := SIZES[field]):
        raise UnknownVariant(_LIMITS[field](allowed[-1], least=allowed[0]))
    return int(text)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _count(standard: Variant, piles: str, text: str) -> int:
    usual: int = getattr(standard, piles)
    if text in ("", str(usual)):
        return usual
    if standard.any_size:
        return read_size(piles, text)
    columns = ngettext("{count} column", "{count} columns", standard.columns)
    cells = ngettext("{count} free cell", "{count} free cells", standard.cells)
    raise UnknownVariant(
        # Translators: {size} is like "8 columns, 4 free cells".
        gettext(
            "{game} has only one size: {size}. Only FreeCell comes in other sizes.",
            game=standard.title,
            size=listed([columns, cells]),
        )
    )
