"""Write the patterns that "Find the move" varies: ``python -m scripts.breed_patterns``.

Each begins as a deal and is annealed, a card at a time, until it is a puzzle of the sort that was
ordered. It takes some minutes, and every run writes the same file.
"""

import math
from itertools import product
from random import Random
from typing import NamedTuple

from freecell_site.commands import console
from game import rules, solver
from game.formats import links
from game.learn import puzzle_maker, variations
from game.learn.exercise import choices, is_reversible
from game.rules import Move, deals
from game.rules.cards import SUITS, Card
from game.rules.position import CELLS, HOME, Position
from game.solver import Verdict

CARDS_HOME = (0, 4, 8, 12, 16, 20, 24)
ROOMS = {
    (1, 0): ("to a cell", "from a cell", "build", "run", "home"),
    (2, 0): ("to a cell", "build", "run", "home"),
    (3, 0): ("to a cell",),
    (0, 1): ("to a column", "run", "build", "home"),
}
"""Free cells and empty columns, and the kinds of answer to look for with them."""
ROUNDS = 2
BUILT = 2
"""The fewest cards that lie in runs, as some always do in a game."""
WIDEST_HOME = 4
"""Ranks between the foundations. Lopsided ones make puzzles easily, but are like no real game."""

_TRIES, _HEAT = 5000, 0.015


class Order(NamedTuple):
    cards_home: int
    free_cells: int
    empty_columns: int
    answer: str


def kind_of(position: Position, move: Move) -> str:
    if move.target == HOME or move.target in CELLS:
        return "home" if move.target == HOME else "to a cell"
    if len(position.cards_from(move.card)) > 1:
        return "run"
    if not position.pile(move.target):
        return "to a column"
    return "from a cell" if move.source in CELLS else "build"


def breed(order: Order, chance: Random) -> Position | None:
    """By way of a position with one free cell, which is the easiest to make tight."""
    deal, _ = rules.auto_play(deals.deal(str(chance.randint(1, deals.LAST_NUMBER))))
    tight = _anneal(deal, order._replace(free_cells=1, empty_columns=0, answer="to a cell"), chance)
    return tight and _anneal(tight, order, chance)


def _anneal(position: Position, order: Order, chance: Random) -> Position | None:
    """Failing the kind of answer that was ordered, another will do."""
    share = len(puzzle_maker.answers(position, _judge, 1)) / len(choices(position))
    cost, makeshift = _misfit(position, order) + (share or 1) + 0.1, None
    for _ in range(_TRIES):
        other = chance.choice([variations.exchanged, _relocated])(position, chance)
        too_far = other.cards_home > order.cards_home + 2
        if too_far or max(other.home) - min(other.home) > WIDEST_HOME:
            continue
        misfit = _misfit(other, order)
        most = cost - _HEAT * math.log(1 - chance.random()) - misfit
        if most <= 0 or not variations.is_natural(other) or _judge(other) is not Verdict.WINNABLE:
            continue
        if not (keeping := puzzle_maker.answers(other, _judge, most)):
            continue
        kinds = {kind_of(other, move) for move in keeping if not is_reversible(other, move)}
        share = len(keeping) / len(choices(other))
        slack = share + 0.06 * (order.answer not in kinds) + 0.03 * len(kinds - {order.answer})
        if slack <= most:
            position, cost = other, misfit + slack
        if kinds and not misfit and share <= puzzle_maker.few(other):
            makeshift = other
            if kinds == {order.answer}:
                break
    return makeshift


def _judge(position: Position) -> Verdict:
    return solver.judge(position, puzzle_maker.SOON).verdict


def _misfit(position: Position, order: Order) -> float:
    lengths = sorted(map(len, position.columns))
    return (
        0.05 * max(0, order.cards_home - position.cards_home)
        + 0.4 * abs(order.free_cells - position.cells.count(None))
        + 0.2 * sum(lengths[: order.empty_columns])
        + 0.5 * (0 in lengths[order.empty_columns :])
        + 0.15 * max(0, BUILT - variations.built(position))
    )


def _relocated(position: Position, chance: Random) -> Position:
    """One card goes home, to a cell, or to any depth of a column, whatever the rules say."""
    if chance.random() < 0.3:
        card = min(chance.choices(position.needed_home(), k=2), key=lambda each: each.rank)
        columns, cells = _without(position, card)
        home = tuple(position.home_rank(suit) + (suit == card.suit) for suit in SUITS)
        return Position(tuple(map(tuple, columns)), tuple(cells), home)
    card = chance.choice(chance.choice([cards for _, cards in position.piles() if cards]))
    columns, cells = _without(position, card)
    takers = [column for column in columns if column and card.fits_on(column[-1])]
    if None in cells and chance.random() < 0.1:
        cells[cells.index(None)] = card
    elif takers and chance.random() < 0.5:
        chance.choice(takers).append(card)
    else:
        column = chance.choice(columns)
        column.insert(chance.randint(0, len(column)), card)
    return Position(tuple(map(tuple, columns)), tuple(cells), position.home)


def _without(position: Position, card: Card) -> tuple[list[list[Card]], list[Card | None]]:
    columns = [[each for each in column if each != card] for column in position.columns]
    return columns, [None if each == card else each for each in position.cells]


def main() -> None:
    console.warm_up()
    orders = [
        Order(cards_home, *room, answer)
        for cards_home in CARDS_HOME
        for room, answers in ROOMS.items()
        for answer in answers
    ]
    codes = []
    for again, order in product(range(ROUNDS), orders):
        if position := breed(order, Random(f"{order}" + "+" * again)):
            codes.append(links.write_position_code(position))
            print(order, flush=True)
    puzzle_maker.PATTERNS.write_text("".join(f"{code}\n" for code in codes), encoding="ascii")


if __name__ == "__main__":
    main()
