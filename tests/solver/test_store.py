import numba
import numpy as np
import pytest

from game.solver.kernel.board import Board
from game.solver.kernel.native import OPTIONS
from game.solver.kernel.store import ROW, Store, index_rows, is_free, keep, slot_of

BOARD = Board(*range(1, 9))


@numba.njit(**OPTIONS)
def _mistakes(store, kept, other):
    index_rows(store, 0)
    keep(store, slot_of(store, kept), 0, kept, 0)
    return not is_free(store, slot_of(store, other))


def taken_for_the_same(other):
    """With two slots, half of all hashes collide."""
    return _mistakes(Store(np.zeros(ROW, np.int64), np.zeros(2, np.int32)), BOARD, other)


@pytest.mark.parametrize("cards", ["strays", "on_first", "on_second", "cells", "home"])
def test_boards_that_differ_in_one_card_are_never_confused(cards):
    for card in range(52):
        assert not taken_for_the_same(BOARD._replace(**{cards: getattr(BOARD, cards) ^ 1 << card}))


def test_the_order_of_the_columns_makes_no_difference():
    assert taken_for_the_same(BOARD._replace(lasts=0, heads=0))
