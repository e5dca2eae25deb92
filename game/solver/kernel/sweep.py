"""A complete search that weighs nothing, and so takes a third of the time for each position.

A proof of a loss must meet every position, in whatever order. So where few can be reached, this is
the faster way to a verdict. Its wins wander, and are not worth showing.
"""

from game.solver.kernel.board import Board, play
from game.solver.kernel.cardsets import ALL
from game.solver.kernel.moves import list_moves, worth_moving
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.store import (
    EXHAUSTED,
    GAVE_UP,
    Store,
    index_rows,
    is_free,
    keep,
    part,
    recall,
    slot_of,
    trail,
)
from game.solver.kernel.workspace import Scratch


@inline
def sweep(
    first: Board, budget: int, whole: Store, stack: Ints, scratch: Scratch, stop: Ints
) -> tuple[int, int]:
    """Depth first. Returns the outcome, and the number of positions kept."""
    layout, _, _, moves = scratch
    store = part(whole, budget)
    index_rows(store, 0)
    keep(store, slot_of(store, first), 0, first, 0)
    stack[0] = 0
    kept = waiting = 1
    while waiting and not stop[0]:
        waiting -= 1
        parent = stack[waiting]
        board = recall(store, parent)
        # The moves that build are listed last, so they are followed first.
        for index in range(
            list_moves(board, layout.rules, worth_moving(board, layout.rules), moves)
        ):
            child = play(board, layout, moves[index])
            if child.home == ALL:
                return trail(parent, moves[index]), kept
            slot = slot_of(store, child)
            if not is_free(store, slot):
                continue
            if kept == budget:
                return GAVE_UP, kept
            keep(store, slot, kept, child, trail(parent, moves[index]))
            stack[waiting] = kept
            kept += 1
            waiting += 1
    return GAVE_UP if waiting else EXHAUSTED, kept
