"""The threads that run Django: many may be waiting for the solver, but few are at work."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from game.coach import lanes

# More would only fight over the GIL, and make each move dearer just when the server is busiest.
AT_WORK = 8
COUNT = AT_WORK + lanes.AT_ONCE + lanes.MOST_WAITING
_LOOK_AGAIN_SECONDS = 0.01

Result = TypeVar("Result")


class Threads:
    """Jobs begin in the order in which they came."""

    def __init__(self) -> None:
        # The last to finish goes next: its SQLite connection still has the pages in memory.
        self._idle = [ThreadPoolExecutor(1, "request") for _ in range(COUNT)]
        self._queue: deque[asyncio.Future[ThreadPoolExecutor]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], Result]) -> Result:
        turn: asyncio.Future[ThreadPoolExecutor] = asyncio.Future()
        self._queue.append(turn)
        self._give_turns()
        thread = await turn
        try:
            return await asyncio.wrap_future(thread.submit(job))
        finally:
            self._idle.append(thread)
            self._give_turns()

    def _give_turns(self) -> None:
        while self._queue and self._has_room():
            self._queue.popleft().set_result(self._idle.pop())
        if self._timer:
            self._timer.cancel()
        if self._queue:
            # Nothing tells the event loop when a request begins to wait for the solver.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_LOOK_AGAIN_SECONDS, self._give_turns)

    def _has_room(self) -> bool:
        extra = COUNT - len(self._idle) - AT_WORK
        return extra < 0 or extra < lanes.QUICK.requests + lanes.SLOW.requests
