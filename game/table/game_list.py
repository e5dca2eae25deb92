"""The games as Games and the guide offer them, each with a small drawing of its table."""

from itertools import groupby
from typing import NamedTuple

from game.grades import win_rates
from game.language import listed
from game.rules import variants
from game.rules.cards import SUITS
from game.rules.variants import CELLS, Variant
from game.words import games

# Of the drawing, in its own units. It is 100 wide and 75 high.
_PITCH, _CARD, _TOP, _COLUMNS_TOP, _STEP = 7.5, "h6v9h-6z", 5, 20, 4.5


class Offer(NamedTuple):
    variant: Variant
    rules: str
    winnable: str
    advice: str

    @property
    def columns(self) -> str:
        return games.columns(self.variant.columns)

    @property
    def cells(self) -> str:
        return games.cells(self.variant.cells)

    @property
    def size(self) -> str:
        return listed([self.columns, self.cells])

    @property
    def drawing(self) -> dict[str, str]:
        """SVG paths for its table as dealt: the empty places, and the cards."""
        variant = self.variant
        top = [name in variant.dealt_to_cells for name in CELLS[: variant.cells]]
        lefts = _lefts(len(top) + len(SUITS))
        lefts = [x + (-1 if place < len(top) else 1) for place, x in enumerate(lefts)]
        places = list(zip(lefts, top + [False] * len(SUITS), strict=True))
        columns = list(zip(_lefts(variant.columns), variant.column_lengths, strict=True))
        cards = [f"M{x:g} {_TOP}{_CARD}" for x, is_full in places if is_full]
        cards += [f"M{x:g} {_COLUMNS_TOP}h6v{_STEP * length + 5:g}h-6z" for x, length in columns]
        return {
            "places": "".join(f"M{x:g} {_TOP}{_CARD}" for x, is_full in places if not is_full),
            "cards": "".join(cards),
        }


def offer(variant: Variant) -> Offer:
    advice = games.ADVICE[variant.name]() if variant.name in games.ADVICE else ""
    return Offer(variant, games.rules_in_a_line(variant), win_rates.in_words(variant), advice)


def named() -> list[Offer]:
    return list(map(offer, variants.NAMED.values()))


def sizes() -> list[list[Offer]]:
    """A row for each number of cells."""
    every = [each for each in variants.OFFERED.values() if each.standard == variants.USUAL]
    every.sort(key=lambda each: (each.cells, each.columns))
    return [list(map(offer, row)) for _, row in groupby(every, lambda each: each.cells)]


def _lefts(piles: int) -> list[float]:
    return [50.75 + _PITCH * (place - piles / 2) for place in range(piles)]
