"""The complete search: always go on from the position that looks nearest to a win."""

from __future__ import annotations

from typing import Any

from numpy.typing import NDArray

from game.solver import heap
from game.solver.board import Board, lay_out, play
from game.solver.cardsets import ALL
from game.solver.evaluation import evaluate, price_columns
from game.solver.moves import list_moves
from game.solver.native import Ints, inline
from game.solver.store import Store, emptied, is_free, keep, recall, slot_of, trail
from game.solver.weights import Weights
from game.solver.workspace import Scratch, divide

# An outcome is the trail of the winning move, or one of these.
WON_ALREADY, EXHAUSTED, GAVE_UP = -1, -2, -3

_NUMBERS = (1 << 31) - 1


@inline
def _attempt(
    first: Board,
    cell_count: int,
    w: Weights,
    budget: int,
    store: Store,
    queue: Ints,
    scratch: Scratch,
    stop: Ints,
) -> tuple[int, int]:
    """Return the outcome, and the number of positions kept."""
    layout, prices, moves = scratch
    price_columns(first, layout, w, prices)
    keep(store, slot_of(store, first), 0, first, 0)
    queue[0] = _NUMBERS
    kept = queued = 1
    while queued:
        if stop[0]:
            return GAVE_UP, kept
        parent = ~heap.pop(queue, queued) & _NUMBERS
        queued -= 1
        board = recall(store, parent)
        for index in range(list_moves(board, cell_count, moves)):
            child = play(board, layout, moves[index])
            if child.home == ALL:
                return trail(parent, moves[index]), kept
            slot = slot_of(store, child)
            if not is_free(store, slot):
                continue
            if kept == budget:
                return GAVE_UP, kept
            keep(store, slot, kept, child, trail(parent, moves[index]))
            cost = evaluate(child, layout, cell_count, w, prices)
            # Of equal costs, the newest goes first.
            heap.push(queue, queued, cost << 31 | ~kept & _NUMBERS)
            kept += 1
            queued += 1
    return EXHAUSTED, kept


def search(
    starts: Ints,
    cell_count: int,
    weights: NDArray[Any],
    budgets: Ints,
    rows: Ints,
    slots: NDArray[Any],
    queue: Ints,
    spare: Ints,
    stop: Ints,
    results: Ints,
) -> None:
    """For each start, try each set of weights with its budget until one settles the matter.

    Each row of `results` gets an outcome and a count of positions.
    """
    scratch = divide(spare)
    for index in range(len(starts)):
        first = lay_out(starts[index], scratch.layout)
        outcome, total = WON_ALREADY if first.home == ALL else GAVE_UP, 0
        for turn in range(len(budgets)):
            if outcome != GAVE_UP:
                break
            store = emptied(Store(rows, slots), budgets[turn])
            outcome, kept = _attempt(
                first, cell_count, weights[turn], budgets[turn], store, queue, scratch, stop
            )
            total += kept
        results[index, 0], results[index, 1] = outcome, total
