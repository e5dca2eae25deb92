"""Waits for waitress's sockets at a cost that does not grow with the idle ones.

Its own loop asks every connection at every turn. Players keep theirs open while they think, so
with a thousand of them that was a third of the CPU for a move.
"""

from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel


class Sockets(dict[int, Any]):
    """waitress keeps each of its handlers here, under its file descriptor."""

    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self._awake: set[int] = set()

    def __setitem__(self, number: int, handler: Any) -> None:
        super().__setitem__(number, handler)
        self._awake.add(number)

    def __delitem__(self, number: int) -> None:
        super().__delitem__(number)
        self._awake.discard(number)
        self._watch(number, 0)

    def wake_all(self) -> None:
        """waitress marks a connection that has been idle too long, and expects to be asked."""
        self._awake.update(self)

    def handle_events(self, timeout: float) -> None:
        for number in list(self._awake):
            handler = self[number]
            writes = handler.writable() and not handler.accepting
            events = EVENT_READ * bool(handler.readable()) | EVENT_WRITE * bool(writes)
            self._watch(number, events)
            # No thread is using it, so it stays as it is until its client sends something.
            if events == EVENT_READ and isinstance(handler, HTTPChannel):
                self._awake.remove(number)
        for key, events in self._selector.select(timeout):
            for event, handle in ((EVENT_READ, wasyncore.read), (EVENT_WRITE, wasyncore.write)):
                if events & event and key.fd in self and self[key.fd] is key.data:
                    self._awake.add(key.fd)
                    handle(key.data)

    def _watch(self, number: int, events: int) -> None:
        watched = self._selector.get_map().get(number)
        if watched and watched.events != events:
            self._selector.unregister(number)
        if events and not (watched and watched.events == events):
            self._selector.register(number, events, self[number])
