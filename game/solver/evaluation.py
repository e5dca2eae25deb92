"""How far a position looks from a win. This orders the search, and never prunes it."""

from __future__ import annotations

from game.solver.board import BASE, COLUMNS, NOTHING, Board, Layout, byte
from game.solver.cardsets import (
    ALL,
    KING,
    KINGS,
    first_parent,
    fitting,
    has,
    needed,
    parents,
    rank,
    ranks_below,
    safe,
    second_parent,
    suit_of,
)
from game.solver.native import Ints, count, inline, lowest, outline
from game.solver.weights import Weights

PRICES = 2 * BASE * 16
_FAR = 6


@inline
def _entry(head: int, last_rank: int) -> int:
    return head * 16 + last_rank


@inline
def _stray_cost(card: int, layout: Layout, w: Weights) -> int:
    beneath: int = layout.beneath[card]
    lower = beneath & ranks_below(rank(card))
    own_parents = count(beneath & parents(card))
    cost = w.stray + w.stray_height * count(beneath) + w.stray_first * (count(beneath) == 1)
    cost += w.stray_over_parent * own_parents + w.stray_over_both_parents * (own_parents == 2)
    cost += w.stray_king * (rank(card) == KING)
    cost += w.stray_lowness * (KING - rank(lowest(beneath))) // 4
    if lower:
        cost += w.stray_blocker + w.stray_blocker_rank * rank(card) // 4
        cost += w.stray_gap * (rank(card) - rank(lowest(lower))) // 4
        cost += w.stray_lower_beneath * count(lower)
        cost += w.stray_own_suit * (lower & suit_of(card) != 0)
        cost += w.stray_rising * has(lower, layout.under[card])
    return cost


@inline
def _run_card_cost(card_rank: int, beneath: int, w: Weights) -> int:
    if not beneath:
        return w.run_on_base
    gap = card_rank - rank(lowest(beneath))
    if gap <= 0:
        return w.run_on_stray
    return (
        w.run_on_stray
        + w.run_blocker
        + w.run_gap * gap // 4
        + w.run_own_suit * count(beneath & ranks_below(card_rank))
    )


@inline
def _price_run(prices: Ints, head: int, cost: int, beneath: int, w: Weights) -> None:
    """Price a column for each length that the run which ends it may have."""
    for last_rank in range(rank(head % BASE), -1, -1):
        prices[_entry(head, last_rank)] = cost
        cost += _run_card_cost(last_rank - 1, beneath, w)


@outline
def price_columns(first: Board, layout: Layout, w: Weights, prices: Ints) -> None:
    """A column is known by its last run's head and length, so all can be priced beforehand."""
    prices[_entry(NOTHING, rank(NOTHING))] = 0
    for card in range(NOTHING):
        cost = w.base_lowness * (KING - rank(card)) // 4 + w.base_not_king * (rank(card) != KING)
        _price_run(prices, card + BASE, cost, 0, w)
    # A stray's price builds on that of the cards beneath it, so the deepest go first.
    waiting = first.strays
    while waiting:
        card = lowest(waiting)
        while layout.beneath[card] & waiting:
            card = lowest(layout.beneath[card] & waiting)
        waiting ^= 1 << card
        under = layout.under[card]
        cost = prices[_entry(layout.head[under], rank(under))] + _stray_cost(card, layout, w)
        _price_run(prices, card, cost, layout.beneath[card], w)


@inline
def _cover(board: Board, layout: Layout, card: int) -> int:
    """The number of runs that lie above a card's own."""
    return count(board.strays & layout.above[card])


@inline
def _room_cost(board: Board, cell_count: int, w: Weights) -> int:
    free_cells = cell_count - count(board.cells)
    empty_columns = COLUMNS - count(board.exposed)
    room = free_cells + empty_columns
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
    wanted, harmless = needed(board.home), safe(board.home)
    covers = safe_covers = later_covers = 0
    nearest = nearest_safe = _FAR
    for suit in range(4):
        card = min(lowest(wanted & suit_of(suit)), NOTHING)
        cover = _cover(board, layout, card)
        covers += cover
        safe_covers += cover * has(harmless, card)
        nearest = min(nearest, cover if card != NOTHING else _FAR)
        nearest_safe = min(nearest_safe, cover if has(harmless & ALL, card) else _FAR)
        later_covers += _cover(board, layout, min(card + 4, NOTHING))
    return (
        w.in_play * count(ALL & ~board.home)
        + w.early_home * count(board.home & ~harmless)
        + w.needed_cover * covers
        + w.needed_nearest * nearest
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
        first, second = first_parent(card), second_parent(card)
        covers += min(_cover(board, layout, first), _cover(board, layout, second))
    return (
        (w.cell_rank * ranks >> 2)
        + w.cell_parent_cover * covers
        + w.cell_king * count(board.cells & KINGS)
    )


@inline
def evaluate(board: Board, layout: Layout, cell_count: int, w: Weights, prices: Ints) -> int:
    cost = heads = next_up = last_ranks = 0
    shortest = _FAR
    for column in range(COLUMNS):
        head, last_rank = byte(board.heads, column), rank(byte(board.lasts, column))
        cost += prices[_entry(head, last_rank)]
        last_ranks += last_rank
        heads |= 1 << head % BASE
        next_up |= 1 << layout.under[min(head, NOTHING)]
        shortest = min(shortest, count(layout.beneath[min(head, NOTHING)]))
    heads, next_up = heads & ALL, next_up & ALL

    fit_now, fit_next, fit_cell = fitting(board.exposed), fitting(next_up), fitting(board.cells)
    cost += (
        w.cell_fits * count(board.cells & fit_now)
        + w.cell_fits_cell * count(board.cells & fit_cell)
        + w.cell_fits_next * count(board.cells & fit_next)
        + w.stray_fits * count(heads & board.strays & fit_now)
        + w.base_fits * count(heads & ~board.strays & fit_now)
        + w.head_fits_next * count(heads & fit_next)
        + w.head_fits_cell * count(heads & fit_cell)
        + w.next_fits * count(next_up & fit_now)
        + w.needed_next * count(next_up & needed(board.home))
        + w.shortest * shortest
        - (w.last_lowness * last_ranks >> 2)
    )
    return (
        cost
        + _room_cost(board, cell_count, w)
        + _home_cost(board, layout, w)
        + _cells_cost(board, layout, w)
    )
