"""A deal's score: how easily it is lost by haste, and how much thought it takes to win.

All of it is counted in integers, so a deal has the same score on every machine. After any change
here or to the solver's weights, run `python -m scripts.calibrate_grades`.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from game import solver
from game.rules import deals
from game.rules.position import Position
from game.solver import Verdict

GAMES = 64
HASTE = 1500
"""Enough that the hasty player wins a little under half of its games."""

IN_HAND = 2
"""People keep a cell or two in hand, so a deal that needs them all feels tight."""
BUDGET = 18_000
"""The searches share it equally. Even if they use it all, a grade takes under 10 ms."""
FAILURE = 100_000
"""What a search that finds no win counts as."""

# With these powers, the two signs spread random deals about equally.
_ODDS_POWER, _EFFORT_POWER = 20, 8


def score(deal: Position) -> int:
    """A logarithm of the odds against the hasty player, times the positions searched."""
    return min(ceilings(deal))


def ceilings(deal: Position) -> Iterator[int]:
    """The most that the score can still be after each step of the work, and last the score."""
    if not deals.is_as_dealt(deal):
        raise ValueError("only a whole deal has a score")
    held, empty = tuple(filter(None, deal.cells)), deal.cells.count(None)
    efforts = dict.fromkeys(range(min(IN_HAND, empty) + 1), FAILURE)
    for unused in efforts:
        tighter = replace(deal, cells=held + (None,) * (empty - unused))
        efforts[unused] = _effort(tighter, BUDGET // len(efforts))
        yield _points(prod(efforts.values()), wins=0)
    yield _points(prod(efforts.values()), wins=solver.hasty_wins(deal, GAMES, HASTE))


def _points(effort: int, wins: int) -> int:
    against: int = (GAMES - wins + 1) ** _ODDS_POWER * effort**_EFFORT_POWER
    in_favour: int = (wins + 1) ** _ODDS_POWER
    return (against // in_favour).bit_length()


def _effort(position: Position, budget: int) -> int:
    answer = solver.judge(position, budget)
    return answer.states if answer.verdict is Verdict.WINNABLE else FAILURE
