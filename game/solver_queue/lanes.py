"""The queues in which requests wait for a search: first come, first served, and bounded.

Nearly every search takes a few hundredths of a second, and the rest take twenty times as long.
Those have a lane of their own, so that a hint never waits behind one.
"""

import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

_T = TypeVar("_T")

MOST_WAITING = 40
"""Requests that may queue, in all lanes together. Each holds one of the worker's threads."""

_LOOK_AGAIN = 0.005
_lock = threading.RLock()


class Crowded(Exception):
    """There was no room in the queue, or the wait was too long."""


class Lane:
    def __init__(self, name: str, at_once: int, most_questions: int) -> None:
        self.at_once, self.most_questions = at_once, most_questions
        self._threads = ThreadPoolExecutor(at_once, name, initializer=_give_way)
        # Requests by question. The first to ask pays for the answer, and the rest are told it.
        self._asking: Counter[Hashable] = Counter()

    @property
    def requests(self) -> int:
        """Those that are waiting, and those whose search is running."""
        with _lock:
            return self._asking.total()

    @contextmanager
    def turn(
        self, question: Hashable, job: Callable[[], _T], *, patience: float, share: float
    ) -> Iterator[Future[_T]]:
        """Wait for the job to start. It is queued only while under `share` of the room is taken."""
        started = threading.Event()

        def run() -> _T:
            started.set()
            return job()

        # In one step, so that the order of the places is the order of the jobs.
        with _lock:
            self._take_place(question, share)
            running = self._threads.submit(run)
        try:
            if not started.wait(patience) and running.cancel():
                raise Crowded
            yield running
        finally:
            with _lock:
                self._asking -= Counter([question])

    def _take_place(self, question: Hashable, share: float) -> None:
        if requests() >= share * (AT_ONCE + MOST_WAITING):
            raise Crowded
        if question not in self._asking and len(self._asking) >= share * self.most_questions:
            raise Crowded
        self._asking[question] += 1


def requests() -> int:
    """In all the lanes."""
    return QUICK.requests + SLOW.requests + REVIEW.requests


def let_hints_pass(seconds: float) -> float:
    """Wait, for so long at most, until the quick lane is empty. Returns the time that is left."""
    while seconds > 0 and QUICK.requests:
        time.sleep(_LOOK_AGAIN)
        seconds -= _LOOK_AGAIN
    return seconds


def _give_way() -> None:
    """Let moves go before searches. Only Linux ranks the threads of a process."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


QUICK = Lane("quick-search", at_once=2, most_questions=2 + MOST_WAITING)
SLOW = Lane("slow-search", at_once=1, most_questions=10)
REVIEW = Lane("review", at_once=1, most_questions=8)
"""No hint waits in it. Its requests count among those that wait."""
AT_ONCE = QUICK.at_once + SLOW.at_once
"""For each worker. Its other threads stay free for moves."""
