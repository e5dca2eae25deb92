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

from game.solver.kernel.cardsets import Rules, first_parent, has, needed, safe, second_parent
from game.solver.kernel.native import Ints, count, inline, lowest, outline

MOST_COLUMNS = 10

# Places that are not cards. An empty column shows NOTHING as its last card.
NOTHING, CELL, HOME = 52, 53, 54
BASE = 64
"""Added to the head of a run that lies on the table, to tell it from a stray."""

# The rows of the start position: the columns, then these. NOTHING ends each row.
CELL_ROW, HOME_ROW = MOST_COLUMNS, MOST_COLUMNS + 1
START_SHAPE = (MOST_COLUMNS + 2, 53)

MOVE_BITS = 18
MOVE_MASK = (1 << MOVE_BITS) - 1
FIELD = 6
"""The bits of a card. A column is known by where its field begins: 0, 6, 12 and so on."""
_EACH_FIELD = sum(1 << FIELD * column for column in range(MOST_COLUMNS))


class Board(NamedTuple):
    strays: int
    on_first: int
    on_second: int
    cells: int
    home: int
    lasts: int
    """A field for each column: its last card."""
    heads: int
    """A field for each column: the head of the run that ends it."""
    exposed: int
    """The set of `lasts`."""


class Layout(NamedTuple):
    """What never changes in a search: the rules, and how each card lay at the start."""

    rules: Rules
    under: Ints
    """The card that it lay on, or NOTHING."""
    head: Ints
    """The head of its run."""
    above: Ints
    """The set of cards above it."""
    beneath: Ints
    """The set of cards beneath it."""


@inline
def field(packed: int, column: int) -> int:
    return (packed >> column) & 63


@inline
def _with_field(packed: int, column: int, card: int) -> int:
    return packed & ~(63 << column) | card << column


@inline
def column_ending(board: Board, last: int) -> int:
    """The first column with this last card: subtracting 1 borrows only from a zero field."""
    differences = board.lasts ^ last * _EACH_FIELD
    return lowest((differences - _EACH_FIELD) & ~differences & _EACH_FIELD << 5) - 5


@inline
def marked(board: Board, head: int) -> int:
    """A head, with `BASE` added unless it is a stray."""
    return head + BASE * has(~board.strays, head)


@inline
def exposed_in(lasts: int) -> int:
    cards = 0
    for column in range(MOST_COLUMNS):
        cards |= 1 << field(lasts, FIELD * column)
    return cards & ~(1 << NOTHING)


@inline
def spare_columns(board: Board, rules: Rules) -> int:
    """The empty ones in which any card can wait."""
    return (rules.columns - count(board.exposed)) * (rules.starters & 1)


@inline
def pack_move(card: int, last: int, target: int) -> int:
    """The run from `card` to `last` goes on a card, or to NOTHING, CELL or HOME."""
    return card | last << 6 | target << 12


@inline
def unpack_move(move: int) -> tuple[int, int, int]:
    """Higher bits are ignored, so that a move may carry a cost or a row number."""
    return move & 63, (move >> 6) & 63, (move >> 12) & 63


@inline
def parent_in_run(board: Board, card: int, rules: Rules) -> int:
    return first_parent(card, rules) if has(board.on_first, card) else second_parent(card, rules)


@inline
def child_in_run(board: Board, card: int, rules: Rules) -> int:
    first = first_parent(card, rules) - 8
    return first if has(board.on_first, first) else second_parent(card, rules) - 8


@inline
def _lift(board: Board, layout: Layout, card: int, last: int) -> Board:
    """The board with a card, and the run that it heads, in the hand."""
    strays, on_first, on_second, cells, home, lasts, heads, exposed = board
    others = ~(1 << card)
    if has(cells, card):
        return Board(strays, on_first, on_second, cells & others, home, lasts, heads, exposed)

    column = column_ending(board, last)
    if has(on_first | on_second, card):
        shown = parent_in_run(board, card, layout.rules)
    else:
        shown = layout.under[card] if has(strays, card) else NOTHING
        heads = _with_field(heads, column, layout.head[shown])
    lasts = _with_field(lasts, column, shown)
    exposed = (exposed ^ 1 << last | 1 << shown) & ~(1 << NOTHING)
    return Board(
        strays & others, on_first & others, on_second & others, cells, home, lasts, heads, exposed
    )


@inline
def _drop(board: Board, rules: Rules, card: int, last: int, target: int) -> Board:
    strays, on_first, on_second, cells, home, lasts, heads, exposed = board
    if target == HOME:
        home |= 1 << card
    elif target == CELL:
        cells |= 1 << card
    else:
        column = column_ending(board, target)
        lasts = _with_field(lasts, column, last)
        exposed = exposed & ~(1 << target) | 1 << last
        if target == NOTHING:
            heads = _with_field(heads, column, card)
        is_first = target == first_parent(card, rules)
        on_first |= (is_first and target != NOTHING) << card
        on_second |= (not is_first and target != NOTHING) << card
    return Board(strays, on_first, on_second, cells, home, lasts, heads, exposed)


@inline
def _auto_play(board: Board, layout: Layout) -> Board:
    while True:
        ready = needed(board.home) & safe(board.home, layout.rules) & (board.exposed | board.cells)
        if not ready:
            return board
        card = lowest(ready)
        board = _drop(_lift(board, layout, card, card), layout.rules, card, card, HOME)


@inline
def play(board: Board, layout: Layout, move: int) -> Board:
    """The board after a move and the safe moves home that follow it."""
    card, last, target = unpack_move(move)
    lifted = _lift(board, layout, card, last)
    return _auto_play(_drop(lifted, layout.rules, card, last, target), layout)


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
    # The columns that a game lacks count as empty here, but come last, and are never reached.
    for column in range(MOST_COLUMNS):
        cards, beneath, under, head = _cards_in(start, column), 0, NOTHING, NOTHING
        for place in range(count(cards)):
            card = start[column, place]
            if under == NOTHING:
                head = card
            elif under == first_parent(card, layout.rules):
                on_first |= 1 << card
            elif under == second_parent(card, layout.rules):
                on_second |= 1 << card
            else:
                head = card
                strays |= 1 << card
            layout.under[card], layout.head[card], layout.beneath[card] = under, head, beneath
            beneath |= 1 << card
            layout.above[card] = cards & ~beneath
            under = card
        lasts |= under << FIELD * column
        heads |= head << FIELD * column

    cells, home = _cards_in(start, CELL_ROW), _cards_in(start, HOME_ROW)
    board = Board(strays, on_first, on_second, cells, home, lasts, heads, exposed_in(lasts))
    return _auto_play(board, layout)
