"""Which searches to run, in what order, and how they share a budget."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from game.rules import deals
from game.rules.position import CELLS, Position
from game.solver.answer import Answer, Stop, Verdict
from game.solver.kernel import weights
from game.solver.loading import kernel

if TYPE_CHECKING:
    from game.solver.kernel.driver import Attempt, Finding

# A position takes 80 bytes.
DEFAULT_MAX_STATES = 2_500_000
REQUEST_MAX_STATES = 500_000
"""For a search that a player waits for, with a few others running beside it."""
MOST_STATES = 1_000_000_000
"""Beyond this the kernel's row numbers would not fit."""

BEAM_WIDTH = 1000

# A search that does not win soon has usually gone down a blind alley, which other weights
# avoid. Each attempt is complete, so any of them may prove a loss.
QUICK_ATTEMPTS = (("first", 250), ("second", 700), ("third", 2000), ("fourth", 8000))

_weights = functools.cache(weights.load)


def solve(
    position: Position,
    max_states: int = DEFAULT_MAX_STATES,
    *,
    shorten: bool = True,
    stop: Stop | None = None,
) -> Answer:
    """The verdict, and a line if there is one. What is left of the budget goes to shorten it."""
    from game.solver.kernel.driver import replay

    stop = stop or Stop()
    verdict, states, moves = _search(position, max_states, stop)
    if verdict is not Verdict.WINNABLE:
        return Answer(verdict, (), states)
    spare = (max_states - states) * shorten
    if 1 < len(moves) <= spare:
        shorter = kernel().shorten(position, moves, (_weights()["short"], spare), BEAM_WIDTH, stop)
        states, moves = states + shorter.states, shorter.moves or moves
    return Answer(verdict, replay(position, moves), states, spare)


def judge(
    position: Position, max_states: int = DEFAULT_MAX_STATES, *, stop: Stop | None = None
) -> Answer:
    """The verdict that `solve` would give, without a line."""
    verdict, states, _ = _search(position, max_states, stop or Stop())
    return Answer(verdict, (), states)


def judge_numbered(
    numbers: range,
    cells: int = len(CELLS),
    max_states: int = DEFAULT_MAX_STATES,
    *,
    stop: Stop | None = None,
) -> list[Answer]:
    """What `judge` says of each of some consecutive numbered deals, but faster."""
    _check_budget(max_states)
    if numbers.step != 1 or numbers.start < 1 or numbers.stop > deals.LAST_NUMBER + 1:
        raise ValueError(f"{numbers} is not a range of consecutive deals")
    if not 0 <= cells <= len(CELLS):
        raise ValueError(f"a game cannot have {cells} cells")
    stop = stop or Stop()
    findings = kernel().judge(kernel().deal(numbers), cells, _quick(max_states), stop)
    answers = []
    for number, found in zip(numbers, findings, strict=True):
        if found.verdict is Verdict.UNKNOWN:
            found = _persist(deals.deal(str(number), cells), found, max_states, stop)
        answers.append(Answer(found.verdict, (), found.states))
    return answers


def hasty_wins(position: Position, games: int, haste: int) -> int:
    """How many games a player wins who looks one move ahead, misjudging each by up to `haste`."""
    _check_cards(position)
    return kernel().count_wins(position, _weights()["first"], haste, games)


def _check_cards(position: Position) -> None:
    # The kernel checks no bounds.
    if not position.is_whole():
        raise ValueError("the position does not have each card exactly once")


def _check_budget(max_states: int) -> None:
    if not 1 <= max_states <= MOST_STATES:
        raise ValueError(f"a budget is from 1 to {MOST_STATES:,} positions")


def _search(position: Position, max_states: int, stop: Stop) -> Finding:
    _check_budget(max_states)
    _check_cards(position)
    found = kernel().search(position, _quick(max_states), stop)
    return _persist(position, found, max_states, stop)


def _quick(max_states: int) -> list[Attempt]:
    attempts = []
    for name, budget in QUICK_ATTEMPTS:
        if max_states > 0:
            attempts.append((_weights()[name], min(budget, max_states)))
        max_states -= budget
    return attempts


def _persist(position: Position, so_far: Finding, max_states: int, stop: Stop) -> Finding:
    """If the quick attempts settled nothing, give one search all that is left."""
    if so_far.verdict is not Verdict.UNKNOWN or so_far.states == max_states or stop.is_set():
        return so_far
    found = kernel().search(position, [(_weights()["last"], max_states - so_far.states)], stop)
    return found._replace(states=so_far.states + found.states)
