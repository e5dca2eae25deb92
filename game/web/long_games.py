"""Keeps very long games from taking up the server.

Their moves count against the rate limit of the address that asks. What a link alone can ask for
is also worked out for one game at a time, and kept. Python runs one thread at a time, so several
at once would end no sooner, and would leave no thread for other players' moves.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse

from game.formats import length_guard
from game.language import Message
from game.storage import rate_limits
from game.web.decorators import View

_T = TypeVar("_T")

MOST_WAITING = 40
"""Requests, each of which holds one of the worker's threads."""
_BUSY, _BUSY_SECONDS = Message("The server is busy with other very long games."), 5
_MOST_BYTES = 16 * 2**20


class _Result(NamedTuple):
    value: Any
    size: int


_kept: LRUCache[Hashable, _Result] = LRUCache(_MOST_BYTES, lambda result: result.size)
_waiting = 0
_lock = threading.Lock()  # For `_kept` and `_waiting`.
_working = threading.Lock()


class _IsLong(Exception):
    def __init__(self, moves: int) -> None:
        self.moves = moves


def middleware(get_response: View) -> View:
    def guarded(request: HttpRequest) -> HttpResponse:
        def count(moves: int) -> None:
            if moves > rate_limits.ORDINARY_MOVES:
                rate_limits.check(request, "length", moves)

        with length_guard.set_to(count):
            return get_response(request)

    return guarded


def once(key: Hashable, work: Callable[[], _T], size: Callable[[_T], int]) -> _T:
    """The result of `work`, which must come to `length_guard.check` before anything costly.

    An ordinary game is worked out afresh, with no wait. `size` is in bytes. Raises `TooOften`.
    """
    found: _T | None = _recall(key)
    if found is not None:
        return found
    try:
        with length_guard.set_to(_stop_if_long):
            return work()
    except _IsLong as long:
        moves = long.moves
    with _turn():
        # Another request may have done it while this one waited.
        if (found := _recall(key)) is None:
            length_guard.check(moves)
            with length_guard.lifted():
                found = work()
            with _lock:
                _kept[key] = _Result(found, min(size(found), _MOST_BYTES))
        return found


def waiting() -> int:
    """The requests that wait for their turn, and the one that has it."""
    return _waiting


def _recall(key: Hashable) -> Any:
    with _lock:
        return _kept[key].value if key in _kept else None


def _stop_if_long(moves: int) -> None:
    if moves > rate_limits.ORDINARY_MOVES:
        raise _IsLong(moves)


@contextmanager
def _turn() -> Iterator[None]:
    global _waiting
    with _lock:
        if _waiting >= MOST_WAITING:
            raise rate_limits.TooOften(_BUSY, _BUSY_SECONDS)
        _waiting += 1
    try:
        with _working:
            yield
    finally:
        with _lock:
            _waiting -= 1
