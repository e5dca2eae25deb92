"""The moves that the search tries.

"Lost" is a proof only if nothing left out could matter. Four things are left out:

- All but one empty cell, and all but one empty column, as targets; a move from cell to cell;
  and a whole column's move to an empty one. These only reorder cells or columns, and in no game
  does a rule tell one cell from another, or one column from another.
- Any position in which auto-play would send a card home, since `play` sends it. The only cards
  that fit on it are home, or are aces, which can go home instead. Where cards build by suit that
  is so of every card that can go home, and otherwise it is Horne's rule. So a win from the
  position is still a win with that card's moves struck out: a run that it ended gets shorter,
  and no cell or column is fuller. Every other move keeps its head, so where only kings may
  start a column, none loses its king.
- A position met before, whose moves are tried from there.
- Where cards build by suit, moves that can wait: see `worth_moving`.

Runs move up to the rules' own capacity, so each move here is one move of a player's.
"""

from game.solver.kernel.board import (
    CELL,
    HOME,
    MOST_COLUMNS,
    NOTHING,
    Board,
    child_in_run,
    pack_move,
    spare_columns,
)
from game.solver.kernel.cardsets import (
    ALL,
    Rules,
    first_parent,
    first_parents,
    fitting,
    has,
    needed,
    second_parent,
    second_parents,
)
from game.solver.kernel.native import Ints, count, inline, lowest

MOST_MOVES = 4 + 3 * MOST_COLUMNS + 52
"""Home; to a cell from each column, and two cards onto each; and every card to an empty column."""


@inline
def _add(moves: Ints, found: int, move: int, legal: int) -> int:
    """Writing first and counting afterwards avoids a branch that is hard to predict."""
    moves[found] = move
    return found + legal


@inline
def _add_each(moves: Ints, found: int, cards: int, target: int) -> int:
    while cards:
        found = _add(moves, found, pack_move(lowest(cards), lowest(cards), target), 1)
        cards &= cards - 1
    return found


@inline
def worth_moving(board: Board, rules: Rules) -> int:
    """The cards whose piles a search for the verdict need move from.

    Where cards build by suit, call a card in a cell *loose* if its parent ends a column. Only that
    card can go on the parent, and the parent cannot go home before it. So putting it there blocks
    nothing and frees a cell, and it can go back whenever the parent has to move.

    Hence, while a card is loose, it is enough to move that card or its parent's column. Any move
    of a win can still be made, from the position with every loose card put away: take back those
    that are in its way, last first, which leaves just one loose at each step, with its parent the
    next to move. That can make a win longer, so the search for a short one moves from every pile.
    """
    loose = board.cells & (board.exposed >> 4) & rules.by_suit
    return (loose & -loose) * 0b10001 if loose else ALL


@inline
def list_moves(board: Board, rules: Rules, sources: int, moves: Ints) -> int:
    """Write the moves from piles that end in any of the `sources`. Returns how many there are."""
    free_cells, spare = rules.cells - count(board.cells), spare_columns(board, rules)
    onto_card = (free_cells + 1) << spare
    into_empty = onto_card >> (spare > 0)
    starters = rules.starters if count(board.exposed) < rules.columns else 0
    loose, found = (board.cells | board.exposed) & sources, 0
    found = _add_each(moves, found, loose & needed(board.home), HOME)
    found = _add_each(moves, found, board.exposed & sources if free_cells else 0, CELL)

    # Runs of each length in turn, all columns at once. A column's base stays where it is.
    fit, in_runs = fitting(board.exposed, rules), board.on_first | board.on_second
    heads, starters = loose, starters & (board.cells | board.strays | in_runs)
    for length in range(1, onto_card + 1):
        starting = heads & starters if length <= into_empty else 0
        waiting = heads & fit | starting
        while waiting:
            card = last = lowest(waiting)
            waiting &= waiting - 1
            for _ in range(length - 1):
                last = child_in_run(board, last, rules)
            first, second = first_parent(card, rules), second_parent(card, rules)
            is_another = has(board.exposed & ~rules.by_suit, second)
            found = _add(moves, found, pack_move(card, last, NOTHING), has(starting, card))
            found = _add(moves, found, pack_move(card, last, first), has(board.exposed, first))
            found = _add(moves, found, pack_move(card, last, second), is_another)
        heads = first_parents(heads & board.on_first, rules) | second_parents(
            heads & board.on_second
        )
        if not heads:
            break
    return found
