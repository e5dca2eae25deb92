"""The cost of each column that a search can meet, worked out once before it starts."""

from game.solver.kernel.board import BASE, NOTHING, Board, Layout, marked
from game.solver.kernel.cardsets import KING, has, parents, rank, ranks_below, suit_of
from game.solver.kernel.native import Ints, count, inline, lowest, outline
from game.solver.kernel.weights import Weights

PRICES = 2 * BASE * 16


@inline
def _entry(head: int, last_rank: int) -> int:
    return head * 16 + last_rank


@inline
def price(prices: Ints, head: int, last_rank: int) -> int:
    """The cost of the column whose last run goes from this `marked` head down to this rank."""
    cost: int = prices[_entry(head, last_rank)]
    return cost


@inline
def _stray_cost(card: int, layout: Layout, w: Weights) -> int:
    beneath: int = layout.beneath[card]
    lower = beneath & ranks_below(rank(card))
    own_parents = count(beneath & parents(card, layout.rules))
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
        + w.run_lower_beneath * count(beneath & ranks_below(card_rank))
    )


@inline
def _price_run(prices: Ints, head: int, cost: int, beneath: int, w: Weights) -> None:
    """Price a column for each length that the run which ends it may have."""
    for last_rank in range(rank(head % BASE), -1, -1):
        prices[_entry(head, last_rank)] = cost + w.last_lowness * (KING - last_rank) // 4
        cost += _run_card_cost(last_rank - 1, beneath, w)


@outline
def price_columns(first: Board, layout: Layout, w: Weights, prices: Ints) -> None:
    """A column is known by its last run's head and length, so all can be priced beforehand."""
    prices[_entry(NOTHING + BASE, rank(NOTHING))] = 0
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
        cost = price(prices, marked(first, layout.head[under]), rank(under))
        cost += _stray_cost(card, layout, w)
        cost -= w.last_lowness * (KING - rank(under)) // 4  # That card is not the last.
        _price_run(prices, card, cost, layout.beneath[card], w)
