"""The complete search: always go on from the position that looks nearest to a win."""

from typing import Any

from numpy.typing import NDArray

from game.solver.kernel import heap
from game.solver.kernel.board import Board, lay_out, play
from game.solver.kernel.cardsets import ALL, Rules
from game.solver.kernel.column_prices import price_columns
from game.solver.kernel.evaluation import evaluate
from game.solver.kernel.move_order import list_promises, take_best
from game.solver.kernel.moves import MOST_MOVES, worth_moving
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.plateaus import disperse, join_crowd
from game.solver.kernel.store import (
    EXHAUSTED,
    GAVE_UP,
    WON_ALREADY,
    Store,
    index_rows,
    is_free,
    keep,
    part,
    recall,
    slot_of,
    trail,
)
from game.solver.kernel.sweep import sweep
from game.solver.kernel.weights import Weights
from game.solver.kernel.workspace import Scratch, divide

_NUMBER_BITS = 31
_NUMBERS = (1 << _NUMBER_BITS) - 1
_FIRST_ROOM = 4096
_UNPRICED = -(1 << 30)
"""No child undercuts this, so all the first moves are looked at."""


@inline
def _entry(cost: int, number: int) -> int:
    """The cheapest leaves the queue first, and of equals the newest."""
    return cost << _NUMBER_BITS | ~number & _NUMBERS


@inline
def _attempt(
    first: Board,
    w: Weights,
    budget: int,
    whole: Store,
    queue: Ints,
    scratch: Scratch,
    stop: Ints,
) -> tuple[int, int]:
    """Return the outcome, and the number of positions kept."""
    layout, prices, crowds, moves = scratch
    price_columns(first, layout, w, prices)
    disperse(crowds)
    room = min(budget, _FIRST_ROOM)
    store = part(whole, room)
    index_rows(store, 0)
    keep(store, slot_of(store, first), 0, first, 0)
    queue[0] = _entry(_UNPRICED, 0)
    kept = queued = 1
    while queued:
        if stop[0]:
            return GAVE_UP, kept
        if kept + MOST_MOVES > room and room < budget:
            room = min(budget, 4 * room)
            store = part(whole, room)
            index_rows(store, kept)

        entry = heap.pop(queue, queued)
        queued -= 1
        parent = ~entry & _NUMBERS
        board = recall(store, parent)
        sources = worth_moving(board, layout.rules)
        for left in range(list_promises(board, layout, sources, w, prices, moves), 0, -1):
            move = take_best(moves, left)
            child = play(board, layout, move)
            if child.home == ALL:
                return trail(parent, move), kept
            slot = slot_of(store, child)
            if not is_free(store, slot):
                continue
            if kept == budget:
                return GAVE_UP, kept
            keep(store, slot, kept, child, trail(parent, move))
            cost = evaluate(child, layout, w, prices) + join_crowd(crowds, child, w)
            heap.push(queue, queued, _entry(cost, kept))
            kept += 1
            queued += 1
            if left > 1 and cost + w.enough < entry >> _NUMBER_BITS:
                # Follow a good move at once. The parent waits again with its other moves.
                heap.push(queue, queued, entry)
                queued += 1
                break
    return EXHAUSTED, kept


def search(
    starts: Ints,
    rules: Rules,
    weights: NDArray[Any],
    budgets: Ints,
    sweep_budget: int,
    rows: Ints,
    slots: NDArray[Any],
    queue: Ints,
    spare: Ints,
    stop: Ints,
    results: Ints,
) -> None:
    """For each start, try each set of weights with its budget until one settles the matter.

    If none does, and there is a budget for it, `sweep`. Each row of `results` gets an outcome
    and a count of positions.
    """
    store, scratch = Store(rows, slots), divide(spare, rules)
    for index in range(len(starts)):
        first = lay_out(starts[index], scratch.layout)
        outcome, total = WON_ALREADY if first.home == ALL else GAVE_UP, 0
        for turn in range(len(budgets)):
            if outcome != GAVE_UP:
                break
            outcome, kept = _attempt(
                first, weights[turn], budgets[turn], store, queue, scratch, stop
            )
            total += kept
        if outcome == GAVE_UP and sweep_budget:
            outcome, kept = sweep(first, sweep_budget, store, queue, scratch, stop)
            total += kept
        results[index, 0], results[index, 1] = outcome, total
