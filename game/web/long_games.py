"""Work that grows with a game's length is paid for once, done one piece at a time, and kept.

Python runs one thread at a time, so several pieces at once would end no sooner, and would leave
other players' moves with no thread.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from game.formats.reading import Toll, no_toll
from game.storage import rate_limits
from game.web.recent import Recent

_T = TypeVar("_T")

MOST_WAITING = 40
"""Requests, each of which holds one of the worker's threads."""
_BUSY, _BUSY_SECONDS = "The server is busy with other very long games.", 5

_kept: Recent[Any] = Recent(most_bytes=16 * 2**20)
_working, _counting = threading.Lock(), threading.Lock()
_waiting = 0


class _IsLong(Exception):
    def __init__(self, moves: int) -> None:
        self.moves = moves


def once(key: Hashable, toll: Toll, work: Callable[[Toll], _T], size: Callable[[_T], int]) -> _T:
    """What `work` gives, which must first tell the toll that it is passed how long its game is.

    An ordinary game is worked out afresh, with no wait. `size` is in bytes. Raises `TooOften`.
    """
    found: _T | None = _kept.get(key)
    if found is not None:
        return found
    try:
        return work(_stop_if_long)
    except _IsLong as long:
        moves = long.moves
    with _turn():
        # Another request may have done it while this one waited.
        if (found := _kept.get(key)) is None:
            toll(moves)
            found = work(no_toll)
            _kept.keep(key, found, size(found))
        return found


def waiting() -> int:
    """The requests that wait for their turn, and the one that has it."""
    return _waiting


def _stop_if_long(moves: int) -> None:
    if moves > rate_limits.ORDINARY_MOVES:
        raise _IsLong(moves)


@contextmanager
def _turn() -> Iterator[None]:
    global _waiting
    with _counting:
        if _waiting >= MOST_WAITING:
            raise rate_limits.TooOften(_BUSY, _BUSY_SECONDS)
        _waiting += 1
    try:
        with _working:
            yield
    finally:
        with _counting:
            _waiting -= 1
