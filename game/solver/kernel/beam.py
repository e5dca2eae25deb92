"""The search for a short line: move by move, keep only the positions that look best.

A beam can lose every winning position, so it carries a known line along as a guide. It
therefore always ends in a win, and never a longer one.
"""

from typing import Any

from numpy.typing import NDArray

from game.solver.kernel import heap
from game.solver.kernel.board import MOVE_BITS, MOVE_MASK, Board, Layout, lay_out, play
from game.solver.kernel.cardsets import ALL, Rules
from game.solver.kernel.column_prices import price_columns
from game.solver.kernel.evaluation import evaluate
from game.solver.kernel.move_order import list_promises
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.plateaus import disperse, join_crowd
from game.solver.kernel.store import (
    GAVE_UP,
    Store,
    index_rows,
    is_free,
    keep,
    recall,
    slot_of,
    trail,
)
from game.solver.kernel.weights import Weights
from game.solver.kernel.workspace import Scratch, divide

LOOKS = 2
"""The positions that are made and evaluated for each one that the beam goes on from."""

_TRAIL_BITS = 42
_TRAILS = (1 << _TRAIL_BITS) - 1
_FIRST_OF_ALL = -1 << 62
MOST_ROWS = 1 << _TRAIL_BITS - MOVE_BITS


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
def _queue_steps(
    entry: int, store: Store, w: Weights, scratch: Scratch, steps: Ints, size: int
) -> int:
    """Queue a position's moves by the cost that they promise. Returns the queue's new size."""
    layout, prices, _, moves = scratch
    cost, parent = entry >> _TRAIL_BITS, entry & _TRAILS
    found = list_promises(recall(store, parent), layout, ALL, w, prices, moves)
    for index in range(found):
        guess, move = cost + (moves[index] >> MOVE_BITS), moves[index] & MOVE_MASK
        heap.push(steps, size + index, guess << _TRAIL_BITS | trail(parent, move))
    return size + found


def shorten(
    start: Ints,
    rules: Rules,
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
    scratch, store, w = divide(spare, rules), Store(rows, slots), weights[0]
    layout, prices, crowds, _ = scratch
    first = lay_out(start, layout)
    price_columns(first, layout, w, prices)
    index_rows(store, 0)
    keep(store, slot_of(store, first), 0, first, 0)
    # Two heaps: the positions at this depth, and the moves from the best of them.
    level, steps = queue, queue[LOOKS * width :]
    level[0] = 0
    kept = in_level = 1
    for moves_left in range(len(guide), 0, -1):
        if stop[0]:
            break
        steps[0] = _FIRST_OF_ALL | _next_on_guide(first, layout, guide, store)
        waiting = 1
        for remaining in range(in_level, max(0, in_level - width), -1):
            entry = heap.pop(level, remaining)
            waiting = _queue_steps(entry, store, w, scratch, steps, waiting)

        # A row stays in reserve for each move that the guide may still need.
        limit = min(kept + LOOKS * width, budget - moves_left + 2)
        in_level = 0
        disperse(crowds)
        while waiting and kept < limit:
            came_by = heap.pop(steps, waiting) & _TRAILS
            waiting -= 1
            child = play(recall(store, came_by >> MOVE_BITS), layout, came_by)
            if child.home == ALL:
                return came_by, kept
            slot = slot_of(store, child)
            if is_free(store, slot) and kept < budget:
                keep(store, slot, kept, child, came_by)
                cost = evaluate(child, layout, w, prices) + join_crowd(crowds, child, w)
                heap.push(level, in_level, cost << _TRAIL_BITS | kept)
                kept += 1
                in_level += 1
    return GAVE_UP, kept
