"""A worker's pool, of connections that give up on a silent server."""

import logging
import time
from typing import Any, ClassVar, Self, TypeVar

import psycopg
from psycopg.abc import PQGen

# Longer than a request waits for a lock, as the server is silent during that too.
_SECONDS_OF_SILENCE = 4

T = TypeVar("T")


class Silence(psycopg.OperationalError):
    pass


def options(size: int, patience: float) -> dict[str, Any]:
    # Each request that fails logs its own line, with the cause.
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
    return {
        "connection_class": Connection,
        "min_size": 0,
        "max_size": size,
        "timeout": patience,
        # The pool would retry ever more rarely, for minutes. Instead each request starts afresh.
        "reconnect_timeout": 1,
    }


class Connection(psycopg.Connection[Any]):
    refusal: ClassVar[str] = ""
    """Why the latest attempt to connect failed. The pool makes them out of a request's sight."""

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        try:
            connection = super().connect(*args, **kwargs)
        except psycopg.Error as error:
            cls.refusal = str(error)
            raise
        cls.refusal = ""
        return connection

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        """No libpq setting notices a frozen server, as its system still acknowledges packets."""
        return super().wait(self._until_silence(gen), *args, **kwargs)

    def _until_silence(self, exchange: PQGen[T]) -> PQGen[T]:
        """psycopg resumes an exchange ten times a second, saying whether the socket is ready."""
        heard = time.monotonic()
        try:
            wanted = next(exchange)
            while time.monotonic() - heard < _SECONDS_OF_SILENCE:
                if ready := (yield wanted):
                    heard = time.monotonic()
                wanted = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result
        self.close()
        raise Silence(f"no answer from PostgreSQL in {_SECONDS_OF_SILENCE} s")
