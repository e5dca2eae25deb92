"""The best win known from each position of a game."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from game.play.history import Turn
from game.rules import Move
from game.rules.position import Position


@dataclass(frozen=True, slots=True, eq=False)
class Win:
    """Some moves, and then another win. Sharing their ends keeps a long game's wins small."""

    moves: Turn
    length: int
    rest: Win | None = None

    def line(self) -> Turn:
        moves, rest = list(self.moves), self.rest
        while rest:
            moves += rest.moves
            rest = rest.rest
        return tuple(moves)


class Wins:
    """A step is a number of turns played. Steps with the same position share their best win."""

    def __init__(self, positions: Sequence[Position], turns: Sequence[Turn]) -> None:
        first_steps: dict[Position, int] = {}
        self.places = [first_steps.setdefault(each, step) for step, each in enumerate(positions)]
        """For each step, the first step at which its position arose."""
        self._ways_in: dict[int, dict[int, Turn]] = defaultdict(dict)
        for step, turn in enumerate(turns):
            self._ways_in[self.places[step + 1]][self.places[step]] = turn
        self._best: dict[int, Win] = {}
        self._improved: list[tuple[int, int]] = []

    def __getitem__(self, step: int) -> Win | None:
        return self._best.get(self.places[step])

    def offer(self, step: int, line: Sequence[Move]) -> None:
        self._keep(self.places[step], Win(tuple(line), len(line)))

    def carry_back(self) -> None:
        """A turn and a win after it are a win before it, and often one that no search found."""
        while self._improved:
            length, place = heapq.heappop(self._improved)
            win = self._best[place]
            if win.length == length:
                for earlier, turn in self._ways_in[place].items():
                    self._keep(earlier, Win(turn, len(turn) + length, win))

    def _keep(self, place: int, win: Win) -> None:
        known = self._best.get(place)
        if known is None or win.length < known.length:
            self._best[place] = win
            heapq.heappush(self._improved, (win.length, place))
