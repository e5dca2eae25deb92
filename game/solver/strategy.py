"""Which searches to run, in what order, and how they share a budget."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules import deals
from game.rules.position import Position
from game.rules.variants import CELLS, COLUMNS, USUAL, Variant
from game.solver.answer import Answer, Stop, Verdict
from game.solver.kernel.weights import Attempt, tuning_for
from game.solver.loading import kernel

if TYPE_CHECKING:
    from game.solver.kernel.driver import Finding
    from game.solver.kernel.native import Ints

# A position takes 80 bytes.
DEFAULT_MAX_STATES = 2_500_000
REQUEST_MAX_STATES = 500_000
"""For a search that a player waits for, with a few others running beside it."""
MOST_STATES = 1_000_000_000
"""Beyond this the kernel's row numbers would not fit."""

BEAM_WIDTH = 1000
SWEEP = 50_000
"""Where cards build by suit, nearly every lost game has fewer positions than this."""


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
    _check(position, max_states)
    found = kernel().search(position, _quick(position.variant, max_states), stop)
    verdict, states, moves = _persist(position, found, max_states, stop)
    if verdict is not Verdict.WINNABLE:
        return Answer(verdict, (), states)
    spare = (max_states - states) * shorten
    if 1 < len(moves) <= spare:
        attempt = tuning_for(position.variant).short, spare
        shorter = kernel().shorten(position, moves, attempt, BEAM_WIDTH, stop)
        states, moves = states + shorter.states, shorter.moves or moves
    return Answer(verdict, replay(position, moves), states, spare)


def judge(
    position: Position, max_states: int = DEFAULT_MAX_STATES, *, stop: Stop | None = None
) -> Answer:
    """The verdict alone, which can be found faster than a line."""
    from game.solver.kernel.driver import encode

    _check(position, max_states)
    stop = stop or Stop()
    [found] = _first_verdicts(encode(position)[None], position.variant, max_states, stop)
    verdict, states, _ = _persist(position, found, max_states, stop)
    return Answer(verdict, (), states)


def judge_numbered(
    numbers: range,
    variant: Variant = USUAL,
    max_states: int = DEFAULT_MAX_STATES,
    *,
    stop: Stop | None = None,
) -> list[Answer]:
    """What `judge` says of each of some consecutive numbered deals, but faster."""
    _check_budget(max_states)
    if numbers.step != 1 or numbers.start < 1 or numbers.stop > deals.LAST_NUMBER + 1:
        raise ValueError(f"{numbers} is not a range of consecutive deals")
    _check_size(variant)
    stop, starts = stop or Stop(), kernel().deal(numbers, variant)
    findings = _first_verdicts(starts, variant, max_states, stop)
    answers = []
    for number, found in zip(numbers, findings, strict=True):
        if found.verdict is Verdict.UNKNOWN:
            found = _persist(deals.deal(str(number), variant), found, max_states, stop)
        answers.append(Answer(found.verdict, (), found.states))
    return answers


def hasty_wins(position: Position, games: int, haste: int) -> int:
    """How many games a player wins who looks one move ahead, misjudging each by up to `haste`."""
    _check_cards(position)
    return kernel().count_wins(position, tuning_for(position.variant).sets[0], haste, games)


def _check_cards(position: Position) -> None:
    # The kernel checks no bounds.
    _check_size(position.variant)
    if not position.has_each_card_once():
        raise ValueError("the position does not have each card exactly once")


def _check_size(variant: Variant) -> None:
    if not (2 <= variant.columns <= len(COLUMNS) and 0 <= variant.cells <= len(CELLS)):
        raise ValueError(f"a game cannot have {variant.columns} columns and {variant.cells} cells")


def _check_budget(max_states: int) -> None:
    if not 1 <= max_states <= MOST_STATES:
        raise ValueError(f"a budget is from 1 to {MOST_STATES:,} positions")


def _check(position: Position, max_states: int) -> None:
    _check_budget(max_states)
    _check_cards(position)


def _first_verdicts(starts: Ints, variant: Variant, max_states: int, stop: Stop) -> list[Finding]:
    """A sweep may be wasted, so it is made only if it takes a small part of the budget."""
    sweep = SWEEP if variant.by_suit and max_states >= 10 * SWEEP else 0
    return kernel().judge(starts, variant, _quick(variant, max_states), stop, sweep)


def _quick(variant: Variant, max_states: int) -> list[Attempt]:
    attempts = []
    for weights, budget in tuning_for(variant).quick:
        if max_states > 0:
            attempts.append((weights, min(budget, max_states)))
        max_states -= budget
    return attempts


def _persist(position: Position, so_far: Finding, max_states: int, stop: Stop) -> Finding:
    """If the quick attempts settled nothing, give one search all that is left."""
    if so_far.verdict is not Verdict.UNKNOWN or so_far.states == max_states or stop.is_set():
        return so_far
    attempt = tuning_for(position.variant).last, max_states - so_far.states
    found = kernel().search(position, [attempt], stop)
    return found._replace(states=so_far.states + found.states)
