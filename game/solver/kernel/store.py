"""The positions that a search has met, each once, and the way back from each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.solver.kernel.board import MOVE_BITS, Board, exposed_in
from game.solver.kernel.native import Ints, inline, outline

ROW = 8
"""A board fills one cache line, with its trail in place of `exposed`."""
SLOTS_PER_ROW = 2
TRAIL = 7
MIX = 0x2545F4914F6CDD1D
_FREE = -1

# A search's outcome is the trail of the winning move, or one of these.
WON_ALREADY, EXHAUSTED, GAVE_UP = -1, -2, -3


class Store(NamedTuple):
    rows: Ints
    slots: NDArray[np.int32]
    """A hash table of row numbers, with linear probing."""


@inline
def part(whole: Store, positions: int) -> Store:
    """Only the slots that so many positions need, since a small table stays in the cache."""
    return Store(whole.rows, whole.slots[: SLOTS_PER_ROW * positions])


@inline
def _holds(rows: Ints, number: int, board: Board) -> bool:
    at = number * ROW
    return not (
        rows[at] ^ board.strays
        | rows[at + 1] ^ board.on_first
        | rows[at + 2] ^ board.on_second
        | rows[at + 3] ^ board.cells
        | rows[at + 4] ^ board.home
    )


@inline
def slot_of(store: Store, board: Board) -> int:
    """The slot that holds the board, or the free one where it belongs."""
    mixed = board.strays + 3 * board.home
    for cards in (board.on_first, board.on_second, board.cells):
        mixed *= MIX
        mixed = (mixed ^ mixed >> 32) + cards
    slot = ((mixed * MIX >> 33) & 0x7FFFFFFF) * len(store.slots) >> 31
    while store.slots[slot] != _FREE and not _holds(store.rows, store.slots[slot], board):
        slot = slot + 1 if slot + 1 < len(store.slots) else 0
    return slot


@inline
def is_free(store: Store, slot: int) -> bool:
    return bool(store.slots[slot] == _FREE)


@inline
def trail(parent: int, move: int) -> int:
    return parent << MOVE_BITS | move


@inline
def keep(store: Store, slot: int, number: int, board: Board, came_by: int) -> None:
    store.slots[slot] = number
    for field in range(TRAIL):
        store.rows[number * ROW + field] = board[field]
    store.rows[number * ROW + TRAIL] = came_by


@inline
def recall(store: Store, number: int) -> Board:
    row = store.rows[number * ROW :]
    return Board(row[0], row[1], row[2], row[3], row[4], row[5], row[6], exposed_in(row[5]))


@outline
def index_rows(store: Store, kept: int) -> None:
    """Make the slots know the first rows, and nothing else."""
    for slot in range(len(store.slots)):
        store.slots[slot] = _FREE
    for number in range(kept):
        store.slots[slot_of(store, recall(store, number))] = number
