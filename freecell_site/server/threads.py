"""The threads that run Django: many may wait for the solver or a long game, but few are at work."""

from typing import Any

from django.db import connections
from waitress.task import ThreadedTaskDispatcher

from game.solver_queue import lanes
from game.web import long_games

# More would only fight over the GIL and the database, just when the server is busiest.
AT_WORK = 8


class Threads(ThreadedTaskDispatcher):
    def resize(self) -> None:
        """A request that waits gets a thread of its own, and so keeps none from a move."""
        self.set_thread_count(AT_WORK + lanes.requests() + long_games.waiting())

    def add_task(self, task: Any) -> None:
        """The last thread to finish goes next: its SQLite connection still has the pages cached."""
        with self.lock:
            self.queue_cv._waiters.rotate(1)  # type: ignore[attr-defined]
        super().add_task(task)

    def handler_thread(self, thread_no: int) -> None:
        super().handler_thread(thread_no)
        # The thread is ending, and a connection to SQLite holds megabytes of pages.
        connections.close_all()
