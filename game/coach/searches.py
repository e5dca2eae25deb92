"""The server's use of the solver: few searches at once, none for long, and none done twice."""

from __future__ import annotations

import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic

from game import solver
from game.coach import compiling
from game.position import Position
from game.solver import Answer, Stop, Verdict

AT_ONCE = 2
"""For each worker. Its other threads stay free for moves."""
MOST_WAITING = 40
"""Requests that may queue for a search, each holding one of the worker's threads."""
SECONDS = 2.0
GLANCE = solver.REQUEST_MAX_STATES // 20
"""A budget that wins nearly every position that can be won."""

_REMEMBERED = 500


def _give_way() -> None:
    """Let moves go before searches. Only Linux ranks the threads of a process."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


_places = threading.BoundedSemaphore(AT_ONCE)
_threads = ThreadPoolExecutor(AT_ONCE, "search", initializer=_give_way)
_answers: OrderedDict[tuple[Position, int, bool], Answer] = OrderedDict()
_lock = threading.Lock()


class Unavailable(Exception):
    """No search can start just now. The message is fit to show to a player."""


class Search:
    """One request's turn with the solver. Once its time is up, every answer is unknown."""

    def __init__(self) -> None:
        self._deadline = monotonic() + SECONDS

    @property
    def out_of_time(self) -> bool:
        return monotonic() >= self._deadline

    def short_line(self, position: Position) -> Answer:
        return self._solve(position, solver.REQUEST_MAX_STATES, shorten=True)

    def verdict(self, position: Position, budget: int = solver.REQUEST_MAX_STATES) -> Verdict:
        """Winnable only with a line that the rules have replayed."""
        return self._solve(position, budget, shorten=False).verdict

    def _solve(self, position: Position, budget: int, *, shorten: bool) -> Answer:
        question = position, budget, shorten
        if known := _answers.get(question):
            return known
        if self.out_of_time:
            return Answer(Verdict.UNKNOWN, (), 0)
        stop = Stop()
        running = _threads.submit(solver.solve, position, budget, shorten=shorten, stop=stop)
        try:
            answer = running.result(self._deadline - monotonic())
        except TimeoutError:
            stop.set()
            return running.result()
        with _lock:
            _answers[question] = answer
            if len(_answers) > _REMEMBERED:
                _answers.popitem(last=False)
        return answer


def has_solver() -> bool:
    """False if it is turned off, is not installed or has failed. True while it compiles."""
    return compiling.is_expected() or solver.is_ready()


@contextmanager
def search() -> Iterator[Search]:
    """Raises `Unavailable` at once rather than waiting."""
    if not solver.is_ready():
        raise Unavailable("The solver is not ready yet.")
    if not _places.acquire(blocking=False):
        raise Unavailable("The solver is busy.")
    try:
        yield Search()
    finally:
        _places.release()


def remembered_line(position: Position) -> Answer | None:
    """What `Search.short_line` last said of a position, without searching."""
    return _answers.get((position, solver.REQUEST_MAX_STATES, True))
