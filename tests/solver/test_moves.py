"""The kernel's own moves, against the rules."""

import numba
import numpy as np

from game import rules
from game.rules.variants import CELLS, COLUMNS
from game.solver.kernel.board import NOTHING, Layout, lay_out
from game.solver.kernel.cardsets import ALL
from game.solver.kernel.driver import decode, encode, rules_of
from game.solver.kernel.moves import MOST_MOVES, list_moves
from game.solver.kernel.native import OPTIONS
from tests.solver.positions import midgame
from tests.support.games import OTHER_GAMES, scattered


@numba.njit(**OPTIONS)
def _list_moves(start, layout, moves):
    return list_moves(lay_out(start, layout), layout.rules, ALL, moves)


def kernel_moves(position):
    layout = Layout(rules_of(position.variant), *np.zeros((4, NOTHING + 1), np.int64))
    moves = np.zeros(MOST_MOVES + 1, np.int64)
    found = _list_moves(encode(position), layout, moves)
    return [decode(position, move) for move in moves[:found].tolist()]


def only_reorders(position, move):
    """Whether a move changes only the order of the piles, or has a twin with an earlier target."""
    if move.target in CELLS:
        return move.source in CELLS or move.target != CELLS[position.cells.index(None)]
    if move.target in COLUMNS and not position.pile(move.target):
        whole_column = move.source in COLUMNS and position.pile(move.source)[0] == move.card
        return whole_column or move.target != COLUMNS[position.columns.index(())]
    return False


def test_the_kernel_has_every_legal_move_that_changes_the_game_and_no_other():
    lengths = set()
    others = [
        make(seed, game)
        for game in OTHER_GAMES
        for seed in range(150)
        for make in (scattered, midgame)
    ]
    for position in [*map(scattered, range(1500)), *map(midgame, range(200)), *others]:
        position = rules.auto_play(position)[0]
        legal = [move for move in rules.legal_moves(position) if not only_reorders(position, move)]
        assert sorted(kernel_moves(position)) == sorted((m.card, m.target) for m in legal)
        lengths |= {len(position.cards_from(move.card)) for move in legal}
    assert lengths >= set(range(1, 10))
