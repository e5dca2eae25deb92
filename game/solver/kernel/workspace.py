"""The memory of one search. Nothing is shared, so searches may run in many threads."""

from typing import NamedTuple

import numpy as np

from game.solver.kernel.board import NOTHING, Layout
from game.solver.kernel.cardsets import Rules
from game.solver.kernel.column_prices import PRICES
from game.solver.kernel.moves import MOST_MOVES
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.plateaus import CROWDS
from game.solver.kernel.store import ROW, SLOTS_PER_ROW

_CARDS = NOTHING + 1
_LAYOUT = 4 * _CARDS


class Scratch(NamedTuple):
    layout: Layout
    prices: Ints
    crowds: Ints
    moves: Ints


def allocate(positions: int, queued: int) -> tuple[Ints, Ints, Ints, Ints]:
    """Rows, slots, heap and scratch. The system lends a page only once it is written to."""
    return (
        np.empty(positions * ROW, np.int64),
        np.empty(positions * SLOTS_PER_ROW, np.int32),
        np.empty(queued, np.int64),
        np.empty(_LAYOUT + PRICES + CROWDS + MOST_MOVES + 1, np.int64),
    )


@inline
def divide(scratch: Ints, rules: Rules) -> Scratch:
    layout = Layout(rules, scratch, scratch[_CARDS:], scratch[2 * _CARDS :], scratch[3 * _CARDS :])
    prices = scratch[_LAYOUT:]
    return Scratch(layout, prices, prices[PRICES:], prices[PRICES + CROWDS :])
