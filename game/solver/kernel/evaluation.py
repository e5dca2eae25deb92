"""How far a position looks from a win. This orders the search, and never prunes it."""

from game.solver.kernel.board import FIELD, NOTHING, Board, Layout, field, marked, spare_columns
from game.solver.kernel.cardsets import (
    ALL,
    KINGS,
    Rules,
    first_parent,
    fitting,
    has,
    needed,
    rank,
    safe,
    second_parent,
    suit_of,
)
from game.solver.kernel.column_prices import price
from game.solver.kernel.native import Ints, count, inline, lowest
from game.solver.kernel.weights import Weights

_FAR = 6


@inline
def _cover(board: Board, layout: Layout, card: int) -> int:
    """The number of runs that lie above a card's own."""
    return count(board.strays & layout.above[card])


@inline
def _room_cost(board: Board, free_cells: int, empty_columns: int, room: int, w: Weights) -> int:
    strays = count(board.strays)
    return (
        w.cell_used * count(board.cells)
        + w.no_cell * (free_cells == 0)
        + w.one_cell * (free_cells == 1)
        + w.column_used * count(board.exposed)
        + w.no_column * (empty_columns == 0)
        + w.no_room * (room == 0)
        + w.one_room * (room == 1)
        + (w.cramped_strays * strays * (empty_columns == 0) >> 4)
        + (w.strays_times_cells * strays * count(board.cells) >> 4)
    )


@inline
def _home_cost(board: Board, layout: Layout, w: Weights) -> int:
    wanted, harmless = needed(board.home), safe(board.home, layout.rules)
    covers = safe_covers = later_covers = 0
    nearest_safe = _FAR
    for suit in range(4):
        card = min(lowest(wanted & suit_of(suit)), NOTHING)
        cover = _cover(board, layout, card)
        covers += cover
        safe_covers += cover * has(harmless, card)
        nearest_safe = min(nearest_safe, cover if has(harmless & ALL, card) else _FAR)
        later_covers += _cover(board, layout, min(card + 4, NOTHING))
    return (
        w.in_play * count(ALL & ~board.home)
        + w.early_home * count(board.home & ~harmless)
        + w.needed_cover * covers
        + w.safe_cover * safe_covers
        + w.safe_nearest * nearest_safe
        + w.second_cover * later_covers
        + w.lowest_cover * _cover(board, layout, lowest(~board.home))
        + w.needed_ready * count(wanted & (board.exposed | board.cells))
    )


@inline
def _cells_cost(board: Board, layout: Layout, w: Weights) -> int:
    ranks = covers = 0
    waiting = board.cells & ~KINGS
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        ranks += rank(card)
        first, second = first_parent(card, layout.rules), second_parent(card, layout.rules)
        covers += min(_cover(board, layout, first), _cover(board, layout, second))
    return (
        (w.cell_rank * ranks >> 2)
        + w.cell_parent_cover * covers
        + w.cell_king * count(board.cells & KINGS)
    )


@inline
def _prospects_cost(
    board: Board, rules: Rules, free: int, held: int, next_up: int, room: int, w: Weights
) -> int:
    """What can move now, or soon. Runs that are `free` are short enough to move, others `held`."""
    fit_now, fit_next = fitting(board.exposed, rules), fitting(next_up, rules)
    fit_cell, wanted = fitting(board.cells, rules), needed(board.home)
    ready = count((board.cells | free) & fit_now | (board.cells | board.exposed) & wanted)
    return (
        w.cell_fits * count(board.cells & fit_now)
        + w.cell_fits_cell * count(board.cells & fit_cell)
        + w.cell_fits_next * count(board.cells & fit_next)
        + w.stray_fits * count(free & board.strays & fit_now)
        + w.base_fits * count(free & ~board.strays & fit_now)
        + w.held * count(held)
        + w.held_fits * count(held & fit_now)
        + w.head_fits_next * count(free & fit_next)
        + w.head_fits_cell * count(free & fit_cell)
        + w.next_fits * count(next_up & fit_now)
        + w.needed_next * count(next_up & wanted)
        + w.stuck * (room + ready == 0)
        + w.nearly_stuck * (room + ready == 1)
        + w.cramped_ready * ready * (room < 2)
    )


@inline
def evaluate(board: Board, layout: Layout, w: Weights, prices: Ints) -> int:
    rules = layout.rules
    free_cells, spare = rules.cells - count(board.cells), spare_columns(board, rules)
    capacity = (free_cells + 1) << spare
    urgent = needed(board.home) & safe(board.home, rules)

    cost = heads = free = next_up = on_urgent = 0
    shortest = _FAR
    for column in range(0, FIELD * rules.columns, FIELD):
        head, last_rank = field(board.heads, column), rank(field(board.lasts, column))
        length = rank(head) - last_rank + 1
        # A base that has been moved is no longer over what it was dealt on.
        stray = head if has(board.strays, head) else NOTHING
        beneath = layout.beneath[stray]
        cost += price(prices, marked(board, head), last_rank)
        heads |= 1 << head
        free |= (length <= capacity) << head
        next_up |= 1 << layout.under[stray]
        on_urgent += length * (beneath & urgent != 0)
        shortest = min(shortest, count(beneath) + length)

    room = free_cells + spare
    return (
        cost
        + w.on_urgent * on_urgent
        + w.shortest * shortest
        + _prospects_cost(board, rules, free & ALL, heads & ~free, next_up & ALL, room, w)
        + _room_cost(board, free_cells, rules.columns - count(board.exposed), room, w)
        + _home_cost(board, layout, w)
        + _cells_cost(board, layout, w)
    )
