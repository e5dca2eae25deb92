"""The moves that the search tries.

"Lost" is a proof only if nothing left out could matter. Three things are left out:

- All but one empty cell, and all but one empty column, as targets; a move from cell to cell;
  and a whole column's move to an empty one. These only reorder cells or columns.
- Any position in which Horne's rule would send a card home, since `play` sends it. The only
  cards that fit on it are home, or are aces, which can go home instead. So a win from the
  position is still a win with that card's moves struck out: a run that it ended gets
  shorter, and no cell or column is fuller, whatever the number of cells.
- A position met before, whose moves are tried from there.

Runs move up to the rules' own capacity, so each move here is one move of a player's.
"""

from game.solver.kernel.board import (
    BASE,
    CELL,
    COLUMNS,
    HOME,
    NOTHING,
    Board,
    byte,
    pack_move,
    parent_in_run,
)
from game.solver.kernel.cardsets import has, needed, parents
from game.solver.kernel.native import Ints, count, inline, lowest

MOST_MOVES = 4 + 8 + 16 + 52
"""Home, to a cell, two cards on each column, and every card to an empty column."""


@inline
def _add(moves: Ints, found: int, move: int, legal: int) -> int:
    """Writing first and counting afterwards avoids a branch that is hard to predict."""
    moves[found] = move
    return found + legal


@inline
def _add_onto_parents(moves: Ints, found: int, board: Board, card: int, last: int) -> int:
    targets = parents(card) & board.exposed
    while targets:
        found = _add(moves, found, pack_move(card, last, lowest(targets)), 1)
        targets &= targets - 1
    return found


@inline
def list_moves(board: Board, cell_count: int, moves: Ints) -> int:
    """Write the moves into `moves`, and return how many there are."""
    free_cells = cell_count - count(board.cells)
    empty_columns = COLUMNS - count(board.exposed)
    onto_card = (free_cells + 1) << empty_columns
    into_empty = onto_card >> 1 if empty_columns else 0
    wanted = needed(board.home)

    found, waiting = 0, board.cells
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        found = _add(moves, found, pack_move(card, card, HOME), has(wanted, card))
        found = _add(moves, found, pack_move(card, card, NOTHING), empty_columns > 0)
        found = _add_onto_parents(moves, found, board, card, card)

    for column in range(COLUMNS):
        card = last = byte(board.lasts, column)
        head = byte(board.heads, column)
        if last == NOTHING:
            continue
        found = _add(moves, found, pack_move(card, card, HOME), has(wanted, card))
        found = _add(moves, found, pack_move(card, card, CELL), free_cells > 0)
        for length in range(1, onto_card + 1):
            found = _add_onto_parents(moves, found, board, card, last)
            may_start_column = length <= into_empty and card + BASE != head
            found = _add(moves, found, pack_move(card, last, NOTHING), may_start_column)
            if card == head % BASE:
                break
            card = parent_in_run(board, card)
    return found
