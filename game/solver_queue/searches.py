"""The server's use of the solver: few searches at once, none for long, and none done twice."""

import threading
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from game import grades, solver
from game.grades import Grade
from game.language import gettext
from game.rules.position import Position
from game.solver import Answer, Stop, Verdict
from game.solver_queue import compiling
from game.solver_queue.lanes import QUICK, SLOW, Crowded, Lane

_T = TypeVar("_T")

SECONDS = 2.0
"""How long one request's searches may run, in all."""
PATIENCE = 8.0
"""How long they may queue, in all. The page gives up after 15 seconds."""
GLANCE = solver.REQUEST_MAX_STATES // 20
"""A budget that wins nearly every position that can be won."""

_UNKNOWN = Answer(Verdict.UNKNOWN, (), 0)


class _Question(NamedTuple):
    position: Position
    budget: int
    shorten: bool


_answers: LRUCache[_Question, Answer] = LRUCache(500)
_lock = threading.Lock()


class Unavailable(Exception):
    """No search can start. The message is fit to show to a player."""


class NoSolver(Unavailable):
    """None ever will, so there is no point in asking again."""

    def __init__(self) -> None:
        super().__init__(gettext("This site has no solver."))


class Busy(Unavailable):
    def __init__(self) -> None:
        super().__init__(gettext("The solver is busy."))


class Search:
    """One request's use of the solver. Once its time is up, every answer is unknown.

    Each question queues afresh, so a request with many lets others in between them, and may
    raise `Unavailable`. A search that no player asked for leaves half of the queue to the others.
    """

    def __init__(self, *, asked: bool = True) -> None:
        self._seconds, self._patience, self._share = SECONDS, PATIENCE, 1 if asked else 0.5
        self._stop = Stop()

    @property
    def out_of_time(self) -> bool:
        return self._seconds <= 0 or self._stop.is_set()

    def short_line(self, position: Position) -> Answer:
        return self._answer(_Question(position, solver.REQUEST_MAX_STATES, shorten=True))

    def verdict(self, position: Position, budget: int = solver.REQUEST_MAX_STATES) -> Verdict:
        """Winnable only with a line that the rules have replayed."""
        return self._answer(_Question(position, budget, shorten=False)).verdict

    def rough_verdict(self, position: Position, budget: int) -> Verdict:
        """For sifting many positions: no line is replayed, and nothing is remembered."""
        question = _Question(position, budget, shorten=False)
        return self._queue(
            QUICK, question, lambda _: solver.judge(position, budget, stop=self._stop)
        ).verdict

    def grade(self, deal: Position, at_least: Grade = Grade.GENTLE) -> Grade | None:
        """Its grade, should it be winnable. None if it is easier than asked, or time is up."""
        # No search has a budget of 0, so the lane takes this for no other question.
        question = _Question(deal, 0, shorten=False)
        found = self._queue(QUICK, question, lambda _: grades.grade(deal, at_least))
        return found if isinstance(found, Grade) else None

    def _answer(self, question: _Question) -> Answer:
        return (
            _remembered(question)
            or self._queue(QUICK, question, self._solve_if_quick)
            or self._queue(SLOW, question, self._solve)
        )

    def _queue(
        self, lane: Lane, question: _Question, job: Callable[[_Question], _T]
    ) -> _T | Answer:
        if self.out_of_time:
            return _UNKNOWN
        queued = monotonic()
        try:
            with lane.turn(
                question, lambda: job(question), patience=self._patience, share=self._share
            ) as running:
                started = monotonic()
                try:
                    running.exception(self._seconds)
                except TimeoutError:
                    self._stop.set()
                found = running.result()
        except Crowded:
            raise Busy from None
        self._patience -= started - queued
        self._seconds -= monotonic() - started
        return found

    def _solve_if_quick(self, question: _Question) -> Answer | None:
        quick = (
            question.budget <= GLANCE
            or _remembered(question)
            or solver.judge(question.position, GLANCE, stop=self._stop).verdict != Verdict.UNKNOWN
        )
        return self._solve(question) if quick else None

    def _solve(self, question: _Question) -> Answer:
        # Another request may have found the answer while this one waited.
        if known := _remembered(question):
            return known
        position, budget, shorten = question
        answer = solver.solve(position, budget, shorten=shorten, stop=self._stop)
        if not self._stop.is_set():
            with _lock:
                _answers[question] = answer
        return answer


def has_solver() -> bool:
    """False if it is turned off, is not installed or has failed. True while it compiles."""
    return compiling.is_expected() or solver.is_ready()


def search(*, asked: bool = True) -> Search:
    """Raises `Unavailable` if the solver is missing or not ready, or later if it is busy."""
    if not has_solver():
        raise NoSolver
    if not solver.is_ready():
        raise Unavailable(gettext("The solver is not ready yet."))
    return Search(asked=asked)


def remembered_line(position: Position) -> Answer | None:
    """What `Search.short_line` last said of a position, without searching."""
    return _remembered(_Question(position, solver.REQUEST_MAX_STATES, shorten=True))


def _remembered(question: _Question) -> Answer | None:
    with _lock:
        return _answers.get(question)
