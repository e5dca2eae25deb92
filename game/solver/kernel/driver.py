"""Python's side of the compiled searches: gives them memory, and translates to and from them."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game import rules
from game.rules import Move
from game.rules.cards import DECK, SUITS, Card
from game.rules.position import CELLS, COLUMNS, HOME, Position
from game.solver.answer import Stop, Verdict
from game.solver.kernel import beam, board, compiler, playouts, workspace
from game.solver.kernel.best_first import EXHAUSTED, GAVE_UP
from game.solver.kernel.moves import MOST_MOVES
from game.solver.kernel.native import Ints
from game.solver.kernel.store import ROW, TRAIL
from game.solver.kernel.weights import Weights

Attempt = tuple[Weights, int]
"""Weights, and the number of positions that a search with them may keep."""

_INDEX = {card: index for index, card in enumerate(DECK)}


class Finding(NamedTuple):
    verdict: Verdict
    states: int
    moves: Sequence[int] = ()
    """In the kernel's form, with the safe moves home left out."""


class Kernel:
    def __init__(self, cache_dir: Path | None) -> None:
        self._compiled = compiler.build(cache_dir)

    def deal(self, numbers: range) -> Ints:
        starts = np.empty((len(numbers), *board.START_SHAPE), np.int64)
        self._compiled.deal(numbers.start, starts)
        return starts

    def search(self, position: Position, attempts: Sequence[Attempt], stop: Stop) -> Finding:
        starts = encode(position)[np.newaxis]
        [(outcome, states)], rows = self._search(starts, len(position.cells), attempts, stop)
        return Finding(_verdict(outcome), states, _moves_to(outcome, rows))

    def judge(
        self, starts: Ints, cells: int, attempts: Sequence[Attempt], stop: Stop
    ) -> list[Finding]:
        """Verdicts on many positions in one call, which share one piece of memory."""
        results, _ = self._search(starts, cells, attempts, stop)
        return [Finding(_verdict(outcome), states) for outcome, states in results]

    def shorten(
        self, position: Position, guide: Sequence[int], attempt: Attempt, width: int, stop: Stop
    ) -> Finding:
        """A line no longer than the guide. A small budget narrows the beam."""
        weights, budget = attempt
        budget = min(budget, beam.LOOKS * width * len(guide), beam.MOST_ROWS)
        width = math.ceil(budget / (beam.LOOKS * len(guide)))
        memory = workspace.allocate(budget, width * (MOST_MOVES + beam.LOOKS) + 1)
        start, cells, line = encode(position), len(position.cells), np.array(guide, np.int64)
        outcome, states = self._compiled.shorten(
            start, cells, _records([weights]), line, width, budget, *memory, _flag(stop)
        )
        return Finding(_verdict(outcome), states, _moves_to(outcome, memory[0]))

    def count_wins(self, position: Position, weights: Weights, haste: int, games: int) -> int:
        rows, slots, _, spare = workspace.allocate(playouts.LONGEST_GAME, 0)
        start, cells = encode(position), len(position.cells)
        return self._compiled.count_wins(
            start, cells, _records([weights]), haste, games, rows, slots, spare
        )

    def _search(
        self, starts: Ints, cells: int, attempts: Sequence[Attempt], stop: Stop
    ) -> tuple[list[list[int]], Ints]:
        weights, budgets = zip(*attempts, strict=True)
        memory = workspace.allocate(max(budgets), max(budgets))
        results = np.empty((len(starts), 2), np.int64)
        self._compiled.search(
            starts, cells, _records(weights), np.array(budgets), *memory, _flag(stop), results
        )
        return results.tolist(), memory[0]


def encode(position: Position) -> Ints:
    start = np.full(board.START_SHAPE, board.NOTHING, np.int64)
    cells = [card for card in position.cells if card]
    home = [card for suit in SUITS for card in position.foundation(suit)]
    for row, cards in enumerate((*position.columns, cells, home)):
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
