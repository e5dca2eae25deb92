"""Python's side of the compiled searches: gives them memory, and translates to and from them."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game import rules
from game.rules import Move, deals
from game.rules.cards import DECK, SUITS, Card
from game.rules.position import HOME, Position
from game.rules.variants import CELLS, COLUMNS, Variant
from game.solver.answer import Stop, Verdict
from game.solver.kernel import beam, board, compiler, playouts, workspace
from game.solver.kernel.cardsets import Rules
from game.solver.kernel.moves import MOST_MOVES
from game.solver.kernel.native import Ints
from game.solver.kernel.store import EXHAUSTED, GAVE_UP, ROW, TRAIL
from game.solver.kernel.weights import Attempt, Weights

_INDEX = {card: index for index, card in enumerate(DECK)}


class Finding(NamedTuple):
    verdict: Verdict
    states: int
    moves: Sequence[int] = ()
    """In the kernel's form, with the safe moves home left out."""


class Kernel:
    def __init__(self, cache_dir: Path | None) -> None:
        self._compiled = compiler.build(cache_dir)

    def deal(self, numbers: range, variant: Variant) -> Ints:
        starts = np.empty((len(numbers), *board.START_SHAPE), np.int64)
        self._compiled.deal(numbers.start, _rows_dealt_to(variant), starts)
        return starts

    def search(self, position: Position, attempts: Sequence[Attempt], stop: Stop) -> Finding:
        starts = encode(position)[np.newaxis]
        [(outcome, states)], rows = self._search(starts, position.variant, attempts, stop)
        return Finding(_verdict(outcome), states, _moves_to(outcome, rows))

    def judge(
        self,
        starts: Ints,
        variant: Variant,
        attempts: Sequence[Attempt],
        stop: Stop,
        sweep: int = 0,
    ) -> list[Finding]:
        """Verdicts on many positions in one call, which share one piece of memory.

        `sweep` is the budget for a search with no weights, if the attempts settle nothing.
        """
        results, _ = self._search(starts, variant, attempts, stop, sweep)
        return [Finding(_verdict(outcome), states) for outcome, states in results]

    def shorten(
        self, position: Position, guide: Sequence[int], attempt: Attempt, width: int, stop: Stop
    ) -> Finding:
        """A line no longer than the guide. A small budget narrows the beam."""
        weights, budget = attempt
        budget = min(budget, beam.LOOKS * width * len(guide), beam.MOST_ROWS)
        width = math.ceil(budget / (beam.LOOKS * len(guide)))
        memory = workspace.allocate(budget, width * (MOST_MOVES + beam.LOOKS) + 1)
        start, game, line = encode(position), rules_of(position.variant), np.array(guide, np.int64)
        outcome, states = self._compiled.shorten(
            start, game, _records([weights]), line, width, budget, *memory, _flag(stop)
        )
        return Finding(_verdict(outcome), states, _moves_to(outcome, memory[0]))

    def count_wins(self, position: Position, weights: Weights, haste: int, games: int) -> int:
        rows, slots, _, spare = workspace.allocate(playouts.LONGEST_GAME, 0)
        start, game = encode(position), rules_of(position.variant)
        return self._compiled.count_wins(
            start, game, _records([weights]), haste, games, rows, slots, spare
        )

    def _search(
        self,
        starts: Ints,
        variant: Variant,
        attempts: Sequence[Attempt],
        stop: Stop,
        sweep: int = 0,
    ) -> tuple[list[list[int]], Ints]:
        weights, budgets = zip(*attempts, strict=True)
        most = max(*budgets, sweep)
        memory = workspace.allocate(most, most)
        results = np.empty((len(starts), 2), np.int64)
        game = rules_of(variant)
        self._compiled.search(
            starts, game, _records(weights), np.array(budgets), sweep, *memory, _flag(stop), results
        )
        return results.tolist(), memory[0]


@cache
def rules_of(variant: Variant) -> Rules:
    starters = sum(1 << _INDEX[card] for card in DECK if variant.may_start_column(card))
    return Rules(variant.columns, variant.cells, -variant.by_suit, starters)


@cache
def _rows_dealt_to(variant: Variant) -> Ints:
    start = encode(deals.lay_out(DECK, variant))
    return np.array([np.argwhere(start == index)[0, 0] for index in range(len(DECK))], np.int64)


def encode(position: Position) -> Ints:
    start = np.full(board.START_SHAPE, board.NOTHING, np.int64)
    cells = [card for card in position.cells if card]
    home = [card for suit in SUITS for card in position.foundation(suit)]
    rows = (*enumerate(position.columns), (board.CELL_ROW, cells), (board.HOME_ROW, home))
    for row, cards in rows:
        start[row, : len(cards)] = [_INDEX[card] for card in cards]
    return start


def decode(position: Position, move: int) -> tuple[Card, str]:
    """The card that a kernel's move takes, and the pile that it goes to in this position."""
    card, target = DECK[move & 63], move >> 12  # See `board.pack_move`.
    if target == board.HOME:
        return card, HOME
    if target == board.CELL:
        return card, CELLS[position.cells.index(None)]
    if target == board.NOTHING:
        return card, COLUMNS[position.columns.index(())]
    return card, position.find(DECK[target])


def replay(position: Position, kernel_moves: Iterable[int]) -> tuple[Move, ...]:
    """The line that a kernel's moves make, with every move checked by the rules."""
    position, line = rules.auto_play(position)
    for packed in kernel_moves:
        card, target = decode(position, packed)
        move = Move(card, position.find(card), target)
        position, sent_home = rules.auto_play(rules.apply(position, move))
        line += [move, *sent_home]
    if not position.won:
        raise RuntimeError("The solver's line does not win.")
    return tuple(line)


def _records(weights: Sequence[Weights]) -> NDArray[Any]:
    return np.array(list(weights), compiler.WEIGHTS)


def _flag(stop: Stop) -> Ints:
    return np.frombuffer(stop.flag, np.int64)


def _verdict(outcome: int) -> Verdict:
    if outcome == GAVE_UP:
        return Verdict.UNKNOWN
    return Verdict.LOST if outcome == EXHAUSTED else Verdict.WINNABLE


def _moves_to(outcome: int, rows: Ints) -> list[int]:
    moves = []
    while outcome > 0:
        moves.append(outcome & board.MOVE_MASK)
        outcome = int(rows[(outcome >> board.MOVE_BITS) * ROW + TRAIL])
    return moves[::-1]
