"""The threads that run Django: many may be waiting, but few are at work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from game.coach.searches import AT_ONCE, MOST_WAITING

# However many requests wait for the solver, eight threads are left for moves.
COUNT = AT_ONCE + MOST_WAITING + 8
# Fifty threads that all want the GIL spend more CPU on each move than a few do.
_TURNS = 4
# A request that takes longer is most likely waiting, so the next may begin beside it.
_TURN_SECONDS = 0.02

Result = TypeVar("Result")


class Threads:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(_TURNS)
        # The last to finish goes next: its SQLite connection still has the pages in memory.
        self._idle: asyncio.LifoQueue[ThreadPoolExecutor] = asyncio.LifoQueue()
        for _ in range(COUNT):
            self._idle.put_nowait(ThreadPoolExecutor(1, "request"))

    async def run(self, job: Callable[[], Result]) -> Result:
        async with self._turns:
            thread = await self._idle.get()
            result = asyncio.wrap_future(thread.submit(job))
            result.add_done_callback(lambda _: self._idle.put_nowait(thread))
            await asyncio.wait([result], timeout=_TURN_SECONDS)
        return await result
