"""Counts of the positions met with each set of strays.

Moves that leave the strays alone only shuffle the loose cards, and there may be thousands of
ways to do that. Each one met makes the next cost more, which turns a search to other things.
"""

from game.solver.kernel.board import Board
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.store import MIX
from game.solver.kernel.weights import Weights

_BITS = 10
CROWDS = 1 << _BITS


@inline
def disperse(crowds: Ints) -> None:
    for crowd in range(CROWDS):
        crowds[crowd] = 0


@inline
def join_crowd(crowds: Ints, board: Board, w: Weights) -> int:
    """Count a position, and return what its company costs. Sets that collide share a count."""
    crowd = (board.strays * MIX >> 64 - _BITS) & CROWDS - 1
    crowds[crowd] += 1
    company: int = crowds[crowd] - 1
    return min(company * w.crowding >> 3, 1 << 18)
