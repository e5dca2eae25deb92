"""The figures at the top of Records. `templates/records/figures.html` shows them."""

from __future__ import annotations

from typing import NamedTuple

from game.storage.tally.counts import win_rate
from game.storage.tally.totals import Totals


class Figures(NamedTuple):
    played: int
    won: int
    lost: int
    unhelped: int
    fewest_moves: int | None
    """Among the wins without help."""
    streak: int
    best_streak: int

    @property
    def win_rate(self) -> int | None:
        """In percent, of the finished games."""
        return win_rate(self.won, self.lost)

    @property
    def unfinished(self) -> int:
        return self.played - self.won - self.lost

    @staticmethod
    def of(totals: Totals) -> Figures:
        plain = totals.plain.whole()
        return Figures(*totals.results, min(totals.fewest, default=None), plain.streak, plain.best)
