"""Many questions, answered on all cores and in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import repeat
from typing import NamedTuple

from game.rules import deals
from game.rules.position import Position
from game.rules.variants import USUAL, Variant
from game.solver.answer import Answer, Stop, Verdict
from game.solver.strategy import judge, judge_numbered, solve

_DEALS_AT_ONCE = 250
_AHEAD_PER_CORE = 16
"""Enough work in hand that one hard deal does not leave the other cores idle."""


class Question(NamedTuple):
    name: str
    position: Position


Task = Question | range
"""One position, or consecutive numbered deals."""


class Result(NamedTuple):
    name: str
    variant: Variant
    answer: Answer
    start: Position | None = None
    """Where the line starts, if lines were asked for."""
    hardness: float | None = None


def answer_all(
    tasks: Iterable[Task],
    *,
    variant: Variant,
    max_states: int,
    lines: bool,
    measure: Callable[[Position], float | None] | None = None,
) -> Generator[list[Result], None, None]:
    """Yield results a few at a time. Closing the generator stops every search at once.

    `variant` is the game of any range. `measure` gives the hardness of a position that was won.
    """
    stop = Stop()

    def answer(task: Task) -> list[Result]:
        if isinstance(task, range):
            answers = judge_numbered(task, variant, max_states, stop=stop)
            return list(map(Result, map(str, task), repeat(variant), answers))
        name, position = task
        found = (solve if lines else judge)(position, max_states, stop=stop)
        hardness = measure(position) if measure and found.verdict is Verdict.WINNABLE else None
        return [Result(name, position.variant, found, position if lines else None, hardness)]

    cores = _cores()
    pool = ThreadPoolExecutor(cores)
    running: deque[Future[list[Result]]] = deque()
    try:
        for task in _divided(tasks, variant, singly=lines or bool(measure)):
            running.append(pool.submit(answer, task))
            if len(running) > cores * _AHEAD_PER_CORE:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _divided(tasks: Iterable[Task], variant: Variant, *, singly: bool) -> Iterator[Task]:
    # On a smaller table each deal takes longer, so fewer make a fair share.
    lacking = USUAL.cells - variant.cells + 2 * (USUAL.columns - variant.columns)
    size = max(1, _DEALS_AT_ONCE >> 2 * max(0, lacking))
    for task in tasks:
        if not isinstance(task, range):
            yield task
        elif singly:
            yield from (Question(name, deals.deal(name, variant)) for name in map(str, task))
        else:
            yield from (task[first : first + size] for first in range(0, len(task), size))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
