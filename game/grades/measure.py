"""A deal's score: how easily it is lost by haste, and how much thought it takes to win.

All of it is counted in integers, so a deal has the same score on every machine. After any change
here or to the solver's weights, run `python -m scripts.calibrate_grades`.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from game import solver
from game.rules.deals import COLUMN_LENGTHS
from game.rules.position import CELLS, Position
from game.solver import Verdict

GAMES = 64
HASTE = 1500
"""Enough that the hasty player wins a little under half of its games."""

SEARCHED_CELLS = (4, 3, 2)
"""People keep a cell or two in hand, so a deal that needs them all feels tight."""
BUDGET = 6000
"""Small enough that even three searches that use it all leave a grade under 10 ms."""
FAILURE = 100_000
"""What a search that finds no win counts as."""

# With these powers, the two signs spread random deals about equally.
_ODDS_POWER, _EFFORT_POWER = 20, 8


def is_measurable(position: Position) -> bool:
    """Whether it is a whole deal with four cells, the only kind that the scale knows."""
    lengths = tuple(map(len, position.columns))
    return len(position.cells) == len(CELLS) and lengths == COLUMN_LENGTHS


def score(deal: Position) -> int:
    """A logarithm of the odds against the hasty player, times the positions searched."""
    return min(ceilings(deal))


def ceilings(deal: Position) -> Iterator[int]:
    """The most that the score can still be after each step of the work, and last the score."""
    if not is_measurable(deal):
        raise ValueError(f"only a whole deal with {len(CELLS)} cells has a grade")
    efforts = dict.fromkeys(SEARCHED_CELLS, FAILURE)
    for cells in SEARCHED_CELLS:
        efforts[cells] = _effort(replace(deal, cells=(None,) * cells))
        yield _points(prod(efforts.values()), wins=0)
    yield _points(prod(efforts.values()), wins=solver.hasty_wins(deal, GAMES, HASTE))


def _points(effort: int, wins: int) -> int:
    against: int = (GAMES - wins + 1) ** _ODDS_POWER * effort**_EFFORT_POWER
    in_favour: int = (wins + 1) ** _ODDS_POWER
    return (against // in_favour).bit_length()


def _effort(position: Position) -> int:
    answer = solver.judge(position, BUDGET)
    return answer.states if answer.verdict is Verdict.WINNABLE else FAILURE
