"""Games by a hasty player, who looks one move ahead, misjudges it a little, and never undoes."""

from typing import Any

from numpy.typing import NDArray

from game.solver.kernel.board import Board, lay_out, play
from game.solver.kernel.cardsets import ALL, Rules
from game.solver.kernel.column_prices import price_columns
from game.solver.kernel.evaluation import evaluate
from game.solver.kernel.moves import list_moves
from game.solver.kernel.native import Ints, inline
from game.solver.kernel.store import Store, index_rows, is_free, keep, slot_of
from game.solver.kernel.weights import Weights
from game.solver.kernel.workspace import Scratch, divide

LONGEST_GAME = 80
"""In moves. A player who has not sorted the columns by then is only shuffling cards."""

_NO_MOVE = 1 << 62


@inline
def _next_chance(chance: int) -> int:
    """A linear congruential generator, so that the same games are played on every machine."""
    return (chance * 1664525 + 1013904223) & 0xFFFFFFFF


@inline
def _game(
    board: Board, w: Weights, haste: int, chance: int, met: Store, scratch: Scratch
) -> tuple[bool, int]:
    """Return whether it was won, and the state of the generator."""
    layout, prices, _, moves = scratch
    index_rows(met, 0)
    for made in range(LONGEST_GAME):
        # With no strays, every column falls in rank, and its cards can all go home.
        if not board.strays:
            return True, chance
        keep(met, slot_of(met, board), made, board, 0)
        best, least = board, _NO_MOVE
        for index in range(list_moves(board, layout.rules, ALL, moves)):
            child, chance = play(board, layout, moves[index]), _next_chance(chance)
            cost = evaluate(child, layout, w, prices) + (chance * haste >> 32)
            if cost < least and is_free(met, slot_of(met, child)):
                best, least = child, cost
        if least == _NO_MOVE:
            break
        board = best
    return False, chance


def count_wins(
    start: Ints,
    rules: Rules,
    weights: NDArray[Any],
    haste: int,
    games: int,
    rows: Ints,
    slots: NDArray[Any],
    spare: Ints,
) -> int:
    """Each move's cost is overrated by a chance amount below `haste`."""
    scratch, met, w = divide(spare, rules), Store(rows, slots), weights[0]
    first = lay_out(start, scratch.layout)
    price_columns(first, scratch.layout, w, scratch.prices)
    wins = chance = 0
    for _ in range(games):
        won, chance = _game(first, w, haste, chance, met, scratch)
        wins += won
    return wins
