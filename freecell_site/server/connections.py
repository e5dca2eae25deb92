"""A worker's open connections: only so many, and none that keeps it waiting."""

import asyncio
import select
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import cast

# For each worker. A browser keeps its connection open between moves.
MOST = 4096
# A client may be silent for so long, and earns a second back with each kilobyte that it moves.
PATIENCE_SECONDS = 10
_BYTES_A_SECOND = 1024
# Between requests a player is thinking, and the next move should find the line still open.
_IDLE_SECONDS = 30
# As the server stops, one that has stalled must be gone well before the worker is killed.
_PATIENCE_AT_THE_END = 3
_HEADER_BYTES = 256 * 1024
_READ_BYTES = 32 * 1024
# Given more, the system would take in megabytes, and a slow reader would seem to have stopped.
_SEND_BYTES = 64 * 1024


class Connection(asyncio.BufferedProtocol):
    """Stands between a socket and the protocol that speaks HTTP, and keeps the client's clock."""

    # Each read is copied out before the next, so one buffer serves them all.
    _buffer = memoryview(bytearray(_READ_BYTES))

    def __init__(self, http: asyncio.Protocol, among: set["Connection"]) -> None:
        self._http, self._among = http, among
        self._seconds_left: float = PATIENCE_SECONDS
        self._bytes_left = _HEADER_BYTES
        self._our_turn = self._in_request = self._ending = self._lost = False

    @contextmanager
    def request(self, body_bytes: int) -> Iterator[None]:
        """The client may now send this request's body, and the headers of the next."""
        self._bytes_left, self._in_request = body_bytes + _HEADER_BYTES, True
        try:
            yield
        finally:
            self._in_request = False
            self._settle()

    @contextmanager
    def our_turn(self) -> Iterator[None]:
        """Time that the server takes is not held against the client."""
        self._our_turn = True
        try:
            yield
        finally:
            self._our_turn, self._seconds_left = False, PATIENCE_SECONDS

    def rest(self) -> None:
        """Until the first byte of the next request."""
        self._seconds_left = _IDLE_SECONDS

    def moved(self, count: int) -> None:
        self._seconds_left = min(self._seconds_left + count / _BYTES_A_SECOND, PATIENCE_SECONDS)

    def tick(self) -> None:
        if not self._our_turn:
            if self._ending:
                self._seconds_left = min(self._seconds_left, _PATIENCE_AT_THE_END)
            self._seconds_left -= 1
            if self._seconds_left < 0:
                self._transport.abort()

    def end(self) -> None:
        """Hang up, once any request that is under way has been answered."""
        self._ending = True
        self._settle()

    def _settle(self) -> None:
        # A request counts until it is done, or clients that ask and leave could queue without end.
        if self._in_request:
            return
        if self._lost:
            self._among.discard(self)
        elif self._ending:
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(0)
        self._among.add(self)
        self._http.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        self._settle()
        self._http.connection_lost(error)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, count: int) -> None:
        self._bytes_left -= count
        if self._bytes_left < 0:
            self._transport.abort()
        else:
            self.moved(count)
            self._http.data_received(bytes(self._buffer[:count]))

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


class Connections:
    def __init__(self, http: Callable[[], asyncio.Protocol]) -> None:
        self._http = http
        self._open: set[Connection] = set()
        self._opening: set[asyncio.Task[None]] = set()

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        """Returns after `stop`, once the requests that were under way have been answered."""
        async with asyncio.TaskGroup() as tasks:
            clock = tasks.create_task(self._keep_time())
            accepting = tasks.create_task(self._accept(listener))
            await stop.wait()
            # By a timer: asyncio complains if a client arrives just after an accept is cancelled.
            asyncio.get_running_loop().call_later(0, accepting.cancel)
            await asyncio.wait([accepting])
            listener.close()
            await asyncio.gather(*self._opening)
            for connection in list(self._open):
                connection.end()
            while self._open:
                await asyncio.sleep(0.01)
            clock.cancel()

    async def _keep_time(self) -> None:
        """One timer for all costs a request nothing, and stands still when the worker does."""
        while True:
            await asyncio.sleep(1)
            for connection in list(self._open):
                connection.tick()

    async def _accept(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        while True:
            while len(self._open) + len(self._opening) >= MOST:
                await asyncio.sleep(0.05)
            try:
                client = await _next_client(listener)
            except OSError:
                # The client has already left, or there is no file descriptor for it just now.
                await asyncio.sleep(0.05)
            else:
                opening = asyncio.create_task(self._attach(client))
                self._opening.add(opening)
                opening.add_done_callback(self._opening.discard)

    async def _attach(self, client: socket.socket) -> None:
        with suppress(OSError):
            client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BYTES)
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: Connection(self._http(), self._open), client
            )


async def _next_client(listener: socket.socket) -> socket.socket:
    if sys.platform != "win32":
        return (await asyncio.get_running_loop().sock_accept(listener))[0]
    # Windows ties a socket for life to the first loop that uses it, and a new worker has another.
    while True:
        with suppress(BlockingIOError):
            return listener.accept()[0]
        await asyncio.to_thread(select.select, [listener], [], [], 0.2)
