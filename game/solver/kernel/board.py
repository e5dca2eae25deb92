"""The kernel's position: eight integers, which stay in registers.

A move puts a card on a parent (a card that it fits on), in an empty column, in a cell or
home. So a *stray*, a card that lies on one that it does not fit, has not moved since the
search began, and nor has anything beneath it. That part of a column is kept once, in the
`Layout`. A `Board` need only say which of six things each card does: it is a stray, lies on
its first or second parent, is in a cell, is home, or else is the *base* of a column.

Those sets are the key. It is exact, so no two positions are ever mistaken for each other,
and it leaves out only the order of the columns and of the cells, which no rule looks at.
"""

from typing import NamedTuple

from game.solver.kernel.cardsets import first_parent, has, needed, safe, second_parent
from game.solver.kernel.native import Ints, count, inline, lowest, outline

COLUMNS = 8

# Places that are not cards. An empty column shows NOTHING as its last card.
NOTHING, CELL, HOME = 52, 53, 54
BASE = 64
"""Added to the head of a run that lies on the table."""

# The rows of the start position: the columns, then these. NOTHING ends each row.
CELL_ROW, HOME_ROW = COLUMNS, COLUMNS + 1
START_SHAPE = (COLUMNS + 2, 53)

MOVE_BITS = 18
MOVE_MASK = (1 << MOVE_BITS) - 1
_EACH_BYTE = 0x0101010101010101


class Board(NamedTuple):
    strays: int
    on_first: int
    on_second: int
    cells: int
    home: int
    lasts: int
    """A byte for each column: its last card."""
    heads: int
    """A byte for each column: the head of the run that ends it."""
    exposed: int
    """The set of `lasts`."""


class Layout(NamedTuple):
    """For each card, how it lay at the start."""

    under: Ints
    """The card that it lay on, or NOTHING."""
    head: Ints
    """The head of its run."""
    above: Ints
    """The set of cards above it."""
    beneath: Ints
    """The set of cards beneath it."""


@inline
def byte(packed: int, column: int) -> int:
    return (packed >> 8 * column) & 0x7F


@inline
def _with_byte(packed: int, column: int, value: int) -> int:
    return packed & ~(0xFF << 8 * column) | value << 8 * column


@inline
def column_ending(board: Board, last: int) -> int:
    """The first column with this last card: subtracting 1 borrows only from a zero byte."""
    differences = board.lasts ^ last * _EACH_BYTE
    return lowest((differences - _EACH_BYTE) & _EACH_BYTE << 7) >> 3


@inline
def exposed_in(lasts: int) -> int:
    cards = 0
    for column in range(COLUMNS):
        cards |= 1 << byte(lasts, column)
    return cards & ~(1 << NOTHING)


@inline
def pack_move(card: int, last: int, target: int) -> int:
    """The run from `card` to `last` goes on a card, or to NOTHING, CELL or HOME."""
    return card | last << 6 | target << 12


@inline
def unpack_move(move: int) -> tuple[int, int, int]:
    """Higher bits are ignored, so that a move may carry a cost or a row number."""
    return move & 63, (move >> 6) & 63, (move >> 12) & 63


@inline
def parent_in_run(board: Board, card: int) -> int:
    return first_parent(card) if has(board.on_first, card) else second_parent(card)


@inline
def _lift(board: Board, layout: Layout, card: int, last: int) -> Board:
    """The board with a card, and the run that it heads, in the hand."""
    strays, on_first, on_second, cells, home, lasts, heads, exposed = board
    others = ~(1 << card)
    if has(cells, card):
        return Board(strays, on_first, on_second, cells & others, home, lasts, heads, exposed)

    column = column_ending(board, last)
    if has(on_first | on_second, card):
        shown = parent_in_run(board, card)
    else:
        shown = layout.under[card] if has(strays, card) else NOTHING
        heads = _with_byte(heads, column, layout.head[shown])
    lasts = _with_byte(lasts, column, shown)
    exposed = (exposed ^ 1 << last | 1 << shown) & ~(1 << NOTHING)
    return Board(
        strays & others, on_first & others, on_second & others, cells, home, lasts, heads, exposed
    )


@inline
def _drop(board: Board, card: int, last: int, target: int) -> Board:
    strays, on_first, on_second, cells, home, lasts, heads, exposed = board
    if target == HOME:
        home |= 1 << card
    elif target == CELL:
        cells |= 1 << card
    else:
        column = column_ending(board, target)
        lasts = _with_byte(lasts, column, last)
        exposed = exposed & ~(1 << target) | 1 << last
        if target == NOTHING:
            heads = _with_byte(heads, column, card + BASE)
        on_first |= (target == first_parent(card) and target != NOTHING) << card
        on_second |= (target == second_parent(card) and target != NOTHING) << card
    return Board(strays, on_first, on_second, cells, home, lasts, heads, exposed)


@inline
def _auto_play(board: Board, layout: Layout) -> Board:
    while True:
        ready = needed(board.home) & safe(board.home) & (board.exposed | board.cells)
        if not ready:
            return board
        card = lowest(ready)
        board = _drop(_lift(board, layout, card, card), card, card, HOME)


@inline
def play(board: Board, layout: Layout, move: int) -> Board:
    """The board after a move and the safe moves home that follow it."""
    card, last, target = unpack_move(move)
    return _auto_play(_drop(_lift(board, layout, card, last), card, last, target), layout)


@inline
def _cards_in(start: Ints, row: int) -> int:
    cards = place = 0
    while start[row, place] != NOTHING:
        cards |= 1 << start[row, place]
        place += 1
    return cards


@outline
def lay_out(start: Ints, layout: Layout) -> Board:
    """Fill in the layout, and return the first board with its safe moves home made."""
    for card in range(NOTHING + 1):
        layout.under[card] = layout.head[card] = NOTHING
        layout.above[card] = layout.beneath[card] = 0

    strays = on_first = on_second = lasts = heads = 0
    for column in range(COLUMNS):
        cards, beneath, under, head = _cards_in(start, column), 0, NOTHING, NOTHING
        for place in range(count(cards)):
            card = start[column, place]
            if under == NOTHING:
                head = card + BASE
            elif under == first_parent(card):
                on_first |= 1 << card
            elif under == second_parent(card):
                on_second |= 1 << card
            else:
                head = card
                strays |= 1 << card
            layout.under[card], layout.head[card], layout.beneath[card] = under, head, beneath
            beneath |= 1 << card
            layout.above[card] = cards & ~beneath
            under = card
        lasts, heads = _with_byte(lasts, column, under), _with_byte(heads, column, head)

    cells, home = _cards_in(start, CELL_ROW), _cards_in(start, HOME_ROW)
    board = Board(strays, on_first, on_second, cells, home, lasts, heads, exposed_in(lasts))
    return _auto_play(board, layout)
