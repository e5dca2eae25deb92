"""The threads that run Django: many may wait for the solver or a long game, but few are at work."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import connections

from game.coach import lanes
from game.views import long_games

# More would only fight over the GIL, and make each move dearer just when the server is busiest.
AT_WORK = 8
COUNT = AT_WORK + lanes.AT_ONCE + lanes.MOST_WAITING + long_games.MOST_WAITING
_LOOK_AGAIN_SECONDS = 0.01

Result = TypeVar("Result")
_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class _Thread:
    """An executor would do, but its locks and two futures double what the hand-over costs."""

    def __init__(self, done: Callable[["_Thread"], None]) -> None:
        self._done, self._loop = done, asyncio.get_running_loop()
        self.jobs: SimpleQueue[_Job | None] = SimpleQueue()
        """None ends the thread."""
        # A worker answers every request before it ends, so nothing is cut short.
        threading.Thread(target=self._work, name="request", daemon=True).start()

    def _work(self) -> None:
        while job := self.jobs.get():
            self._do(*job)
            # Or an idle thread would keep its last answer in memory.
            del job
        connections.close_all()

    def _do(self, job: Callable[[], Any], outcome: asyncio.Future[Any]) -> None:
        try:
            result = job()
        except BaseException as error:
            self._loop.call_soon_threadsafe(self._finish, outcome, outcome.set_exception, error)
        else:
            self._loop.call_soon_threadsafe(self._finish, outcome, outcome.set_result, result)

    def _finish(
        self, outcome: asyncio.Future[Any], settle: Callable[[Any], None], value: Any
    ) -> None:
        if not outcome.cancelled():
            settle(value)
        self._done(self)


class Threads:
    """Jobs begin in the order in which they came."""

    def __init__(self) -> None:
        # The last to finish goes next: its SQLite connection still has the pages in memory.
        self._idle: list[_Thread] = []
        self._busy = 0
        self._queue: deque[_Job] = deque()
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], Result]) -> Result:
        outcome: asyncio.Future[Result] = asyncio.Future()
        self._queue.append((job, outcome))
        self._give_turns()
        return await outcome

    def _give_turns(self) -> None:
        while self._queue and self._has_room():
            thread = self._idle.pop() if self._idle else _Thread(self._take_back)
            self._busy += 1
            thread.jobs.put(self._queue.popleft())
        if self._queue and not self._timer:
            # Nothing tells the event loop when a request begins to wait.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_LOOK_AGAIN_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._timer = None
        self._give_turns()

    def _take_back(self, thread: _Thread) -> None:
        self._busy -= 1
        self._idle.append(thread)
        self._give_turns()
        # Each that a crowd left behind would keep a connection to SQLite, with megabytes of pages.
        if len(self._idle) > AT_WORK:
            self._idle.pop(0).jobs.put(None)

    def _has_room(self) -> bool:
        extra = self._busy - AT_WORK
        return extra < 0 or extra < lanes.requests() + long_games.waiting()
