"""Lets the site refuse to play a very long game through, before the work begins.

Code that plays a whole game through calls `check` first. The site sets the guard for each request,
in `game.web.long_games`. Elsewhere, as on the command line, there is none.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Guard = Callable[[int], None]
"""Is told how many moves are about to be played, and raises to refuse them."""

_guard: ContextVar[Guard | None] = ContextVar("length_guard", default=None)


def check(moves: int) -> None:
    if guard := _guard.get():
        guard(moves)


@contextmanager
def set_to(guard: Guard | None) -> Iterator[None]:
    before = _guard.set(guard)
    try:
        yield
    finally:
        _guard.reset(before)


def lifted() -> AbstractContextManager[None]:
    """For work that is already counted, or that must never be refused."""
    return set_to(None)
