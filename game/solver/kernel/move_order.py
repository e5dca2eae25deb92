"""A cheap guess at what a move does to the cost, so that most moves need never be made."""

from game.solver.kernel.board import (
    BASE,
    CELL,
    HOME,
    MOVE_BITS,
    MOVE_MASK,
    NOTHING,
    Board,
    Layout,
    column_ending,
    field,
    marked,
    unpack_move,
)
from game.solver.kernel.cardsets import fitting, has, needed, parents, rank
from game.solver.kernel.column_prices import price
from game.solver.kernel.moves import list_moves
from game.solver.kernel.native import Ints, count, inline
from game.solver.kernel.weights import Weights


@inline
def _leaving(board: Board, layout: Layout, card: int, last: int, w: Weights, prices: Ints) -> int:
    if has(board.cells, card):
        return w.from_cell - (w.to_cell_rank * rank(card) >> 2)
    head = marked(board, field(board.heads, column_ending(board, last)))
    before = price(prices, head, rank(last))
    if head == card + BASE:
        return w.from_base - before
    if head != card:
        return w.from_run + price(prices, head, rank(card) + 1) - before
    shown, wanted = layout.under[card], needed(board.home)
    return (
        price(prices, marked(board, layout.head[shown]), rank(shown))
        - before
        + w.shows_needed * has(wanted, shown)
        + w.shows_fitting * (parents(shown, layout.rules) & board.exposed != 0)
        + w.shows_parent * (fitting(1 << shown, layout.rules) & (board.cells | board.exposed) != 0)
        + w.digs * count(layout.beneath[card] & wanted)
    )


@inline
def _arriving(board: Board, card: int, last: int, target: int, w: Weights, prices: Ints) -> int:
    if target == HOME:
        return w.to_home
    if target == CELL:
        crowded = w.to_cell_crowded * count(board.cells)
        return w.to_cell + crowded + (w.to_cell_rank * rank(card) >> 2)
    if target == NOTHING:
        return w.to_column + price(prices, card + BASE, rank(last))
    head = marked(board, field(board.heads, column_ending(board, target)))
    return w.to_parent + price(prices, head, rank(last)) - price(prices, head, rank(target))


@inline
def list_promises(
    board: Board, layout: Layout, sources: int, w: Weights, prices: Ints, moves: Ints
) -> int:
    """As `list_moves`, with each move's guess in its high bits. Lower is better."""
    found = list_moves(board, layout.rules, sources, moves)
    for index in range(found):
        card, last, target = unpack_move(moves[index])
        guess = _leaving(board, layout, card, last, w, prices)
        guess += _arriving(board, card, last, target, w, prices)
        moves[index] |= guess << MOVE_BITS
    return found


@inline
def take_best(moves: Ints, left: int) -> int:
    """Remove the most promising of the moves that are left."""
    best: int = moves[0] << 7
    for index in range(1, left):
        best = min(best, moves[index] << 7 | index)
    moves[best & 127] = moves[left - 1]
    return (best >> 7) & MOVE_MASK
