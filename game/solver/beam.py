"""The search for a short line: move by move, keep only the positions that look best.

A beam can lose every winning position, so it carries a known line along as a guide. It
therefore always ends in a win, and never a longer one.
"""

from __future__ import annotations

from typing import Any

from numpy.typing import NDArray

from game.solver import heap
from game.solver.best_first import GAVE_UP
from game.solver.board import MOVE_BITS, Board, Layout, lay_out, play
from game.solver.cardsets import ALL
from game.solver.evaluation import evaluate, price_columns
from game.solver.moves import list_moves
from game.solver.native import Ints, inline
from game.solver.store import Store, emptied, is_free, keep, recall, slot_of, trail
from game.solver.workspace import divide

_TRAIL_BITS = 42


@inline
def _next_on_guide(first: Board, layout: Layout, guide: Ints, store: Store) -> int:
    """The trail that goes on from the furthest position of the guide that the beam has met."""
    board, onward = first, 0
    for step in range(len(guide)):
        slot = slot_of(store, board)
        if not is_free(store, slot):
            onward = trail(store.slots[slot], guide[step])
        board = play(board, layout, guide[step])
    return onward


@inline
def _admit(store: Store, layout: Layout, queue: Ints, queued: int, kept: int, limit: int) -> int:
    """Keep the best new positions of the queue, until `limit` are kept in all."""
    while queued and kept < limit:
        came_by = heap.pop(queue, queued) & (1 << _TRAIL_BITS) - 1
        queued -= 1
        board = play(recall(store, came_by >> MOVE_BITS), layout, came_by)
        slot = slot_of(store, board)
        if is_free(store, slot):
            keep(store, slot, kept, board, came_by)
            kept += 1
    return kept


def shorten(
    start: Ints,
    cell_count: int,
    weights: NDArray[Any],
    guide: Ints,
    width: int,
    budget: int,
    rows: Ints,
    slots: NDArray[Any],
    queue: Ints,
    spare: Ints,
    stop: Ints,
) -> tuple[int, int]:
    """Return the trail of the winning move, and the number of positions kept.

    The budget must be at least the length of the guide.
    """
    layout, prices, moves = divide(spare)
    first, w = lay_out(start, layout), weights[0]
    price_columns(first, layout, w, prices)
    store = emptied(Store(rows, slots), budget)
    keep(store, slot_of(store, first), 0, first, 0)
    oldest, kept = 0, 1
    for moves_left in range(len(guide) - 1, -1, -1):
        if stop[0]:
            break
        queue[0] = _next_on_guide(first, layout, guide, store) | -1 << 63
        queued = 1
        for parent in range(oldest, kept):
            board = recall(store, parent)
            for index in range(list_moves(board, cell_count, moves)):
                child = play(board, layout, moves[index])
                if child.home == ALL:
                    return trail(parent, moves[index]), kept
                cost = evaluate(child, layout, cell_count, w, prices)
                heap.push(queue, queued, cost << _TRAIL_BITS | trail(parent, moves[index]))
                queued += 1
        # A row stays in reserve for each move that the guide may still need.
        limit = min(kept + width, budget - moves_left + 1)
        oldest, kept = kept, _admit(store, layout, queue, queued, kept, limit)
    return GAVE_UP, kept
