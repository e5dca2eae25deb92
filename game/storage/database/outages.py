"""What to do while the database is locked, stopped, full, read-only or damaged."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, InternalError, OperationalError

from game.storage.database import damage

# Faults that pass, and are not this program's.
OUTAGES = (OperationalError, InterfaceError, InternalError)


class CircuitBreaker:
    """After a failure, lets one request at a time try again and refuses the rest at once.

    Otherwise each would wait out its own timeout, and the queue would outlast the page's patience.
    """

    def __init__(self) -> None:
        self._failing = False
        self._trying = threading.RLock()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        alone = self._failing
        if alone and not self._trying.acquire(blocking=False):
            raise OperationalError("another request is already waiting for it")
        try:
            yield
            self._failing = False
        except OUTAGES:
            self._failing = True
            raise
        finally:
            if alone:
                self._trying.release()


def is_database_fault(error: BaseException) -> bool:
    """Whether the database is at fault, and not this program.

    Damage does not trip a circuit breaker, as other players' rows may be sound.
    """
    return isinstance(error, OUTAGES) or damage.is_damage(error)


def describe(error: Exception) -> str:
    """For the log. A database's further lines quote statements and rows."""
    if damage.is_damage(error):
        return damage.MESSAGE
    return str(error).partition("\n")[0].partition(" with text '")[0] or type(error).__name__
