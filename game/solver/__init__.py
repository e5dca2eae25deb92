"""A complete solver for each game. Importing this is cheap: the compiler loads on first use."""

from game.solver.answer import Answer, Stop, Verdict, player_moves
from game.solver.loading import is_installed, is_ready, warm_up
from game.solver.strategy import (
    DEFAULT_MAX_STATES,
    MOST_STATES,
    REQUEST_MAX_STATES,
    hasty_wins,
    judge,
    judge_numbered,
    solve,
)

__all__ = [
    "DEFAULT_MAX_STATES",
    "MOST_STATES",
    "REQUEST_MAX_STATES",
    "Answer",
    "Stop",
    "Verdict",
    "hasty_wins",
    "is_installed",
    "is_ready",
    "judge",
    "judge_numbered",
    "player_moves",
    "solve",
    "warm_up",
]
