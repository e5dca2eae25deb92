"""A game, as read from a text or a link."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.notation.moves import Dialect
from game.position import Position
from game.rules import Move

Turns = tuple[tuple[Move, ...], ...]
Toll = Callable[[int], None]
"""Is told how many moves are about to be played through, and may raise to prevent it."""


def no_toll(moves: int) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Reading:
    deal_id: str | None
    """None for a game that starts from a board."""
    start: Position
    turns: Turns
    """Each is a player's move, with the auto-play that followed it."""
    position: Position
    """Where the turns lead."""
    dialect: Dialect | None = None
    """How the moves were read, if any were written."""
    others: tuple[Dialect, ...] = ()
    """Dialects in which the moves are legal too, but lead somewhere else."""
