"""What the figures need to know of one record."""

from typing import NamedTuple


class OutOfReach(Exception):
    """The change cannot be worked into the running figures, which must be counted afresh."""


class Entry(NamedTuple):
    """Its moments are in microseconds since 1970."""

    begun: int
    changed: int
    daily: bool
    id: int
    """Its row's, which orders games begun at the same moment."""
    game_id: str
    deal_id: str
    cells: int
    result: str
    helped: bool
    moves: int
    grade: str | None
    solver_moves: int | None

    @property
    def open(self) -> bool:
        return self.result == "open"

    @property
    def won(self) -> bool:
        return self.result == "won"

    @property
    def clean(self) -> bool:
        return self.won and not self.helped
