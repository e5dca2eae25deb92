"""What waitress lacks for a site with no proxy in front: a clock on clients, and limits on bodies.

These extend its classes, so each new release of waitress must be tried first.
"""

from contextlib import suppress
from socket import SHUT_WR
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.task import WSGITask
from waitress.utilities import Error

from game.web import body_limit

# A client may be silent for so long, and earns a second back with each kilobyte that it moves.
PATIENCE_SECONDS = 10
_BYTES_A_SECOND = 1024
# A move is small. Larger bodies share a worker's spare memory.
_SMALL_BYTES = 64 * 1024
SPARE_BYTES = 96 * 1024 * 1024
_MOST_DISCARDED = 32 * 1024 * 1024


class _TooBusy(Error):
    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", "text/plain; charset=utf-8"), ("Retry-After", "10")]
        return "503 Service Unavailable", headers, self.body.encode()


class _Request(HTTPRequestParser):
    """One whose body is too large, or of no stated length, goes to Django at once to be refused."""

    headers: dict[str, str]
    # waitress reads it even from a request that it could not parse.
    path = ""

    def parse_header(self, header_plus: bytes) -> None:
        try:
            super().parse_header(header_plus)
        except ValueError:
            raise ParsingError("Invalid address or length") from None
        if self.chunked:
            self.headers["TRANSFER_ENCODING"] = "chunked"
        if self.chunked or self.content_length > body_limit.most("/" + self.path.lstrip("/")):
            self.body_rcv, self.content_length = None, 0
            self.headers["CONNECTION"] = "close"
        if self.body_rcv is None:
            self.expect_continue = False


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """waitress takes a 204 or a 304 for an answer of unknown length, and would hang up."""
        asked = self.request.headers.get("CONNECTION", "").lower() == "close"
        if self.has_body or asked or self.version != "1.1":
            super().set_close_on_finish()


class Connection(HTTPChannel):
    """waitress alone would keep for ever a client that trickles bytes, or that never reads."""

    parser_class, task_class = _Request, _Task
    server: Any
    socket: Any
    _seconds_left: float = PATIENCE_SECONDS
    _answered = _hanging_up = False
    _discarded = 0

    def __repr__(self) -> str:
        """For the log, which must not name the client."""
        return "<connection>"

    def is_busy(self) -> bool:
        return bool(self.request or self.requests or self.total_outbufs_len)

    def writable(self) -> bool:
        """Not while a thread is writing, unless it waits for room, or the loop would spin."""
        most = self.server.adj.outbuf_high_watermark
        gathering = len(self.requests) == 1 and self.total_outbufs_len <= most
        return bool(self.will_close or (super().writable() and not gathering))

    def tick(self, patience: float) -> None:
        """A second has passed. It counts against the client only if the turn is the client's."""
        our_turn = self.requests and not self.writable()
        between_requests = self._answered and not (self.is_busy() or self._hanging_up)
        if our_turn or between_requests:
            self._seconds_left = patience
        else:
            self._seconds_left = min(self._seconds_left, patience) - 1
            if self._seconds_left < 0:
                self.drop()

    def drop(self) -> None:
        super().handle_close()

    def handle_close(self) -> None:
        """Leave the client to hang up: to close on one that is sending would lose it the answer."""
        if self.connected and self.will_close and not self._hanging_up:
            self.will_close, self._hanging_up, self.request = False, True, None
            with suppress(OSError):
                self.socket.shutdown(SHUT_WR)
        else:
            self.drop()

    def send(self, data: bytes, do_close: bool = True) -> int:
        count = super().send(data, do_close)
        self._seconds_left += count / _BYTES_A_SECOND
        self._answered = True
        return count

    def received(self, data: bytes) -> bool:
        self._seconds_left += len(data) / _BYTES_A_SECOND
        if self._hanging_up:
            self._discarded += len(data)
            if self._discarded > _MOST_DISCARDED:
                self.drop()
            return False
        if self.request and _beyond_small(self.request) and self._spare_bytes() < 0:
            busy = "The server is busy with other large files. Try again in a moment."
            self.request.error, self.request.completed = _TooBusy(busy), True
        return super().received(data)

    def _spare_bytes(self) -> int:
        return SPARE_BYTES - sum(
            _beyond_small(request)
            for each in self.server.active_channels.values()
            for request in (each.request, *each.requests)
            if request
        )


def _beyond_small(request: HTTPRequestParser) -> int:
    return max(request.body_bytes_received - _SMALL_BYTES, 0)
