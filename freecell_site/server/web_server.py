"""waitress, with its settings and a clean stop. A thread gets a request only once it is whole."""

import socket
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from freecell_site.server.connections import PATIENCE_SECONDS, SPARE_BYTES, Connection
from freecell_site.server.sockets import Sockets
from freecell_site.server.threads import Threads

# For each worker. A browser keeps its connection open between moves.
_MOST_CONNECTIONS = 4096
# Between requests a player is thinking, and the next move should find the connection open.
IDLE_SECONDS = 30
# As the server stops, a client that has stalled must be gone well before the worker is killed.
_PATIENCE_AT_THE_END = 3


class WebServer:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        # Given more, the system would take in megabytes, and a slow reader would seem to stall.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)
        self._sockets = Sockets()
        server: Any = create_server(
            partial(_no_body_for_head, application),
            map=self._sockets,
            sockets=[listener],
            backlog=_MOST_CONNECTIONS,
            connection_limit=_allow_connections(),
            threads=0,
            ident="FreeCell",
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=1,
            recv_bytes=32 * 1024,
            # Uploads stay in memory, which `Connection` shares out. Large answers wait in a file.
            inbuf_overflow=SPARE_BYTES,
            outbuf_overflow=256 * 1024,
            # `freecell_site.proxy` judges them, under any server.
            clear_untrusted_proxy_headers=False,
            log_socket_errors=False,
        )
        # A small answer then goes out in one piece, and not as its headers and then its body.
        server.adj.send_bytes = 16 * 1024
        self._waitress, self._threads = server, Threads()
        server.channel_class, server.task_dispatcher = Connection, self._threads
        self._stopping, self._next_tick = False, time.monotonic() + 1

    def run(self) -> None:
        """Returns after `stop`, once the requests that were under way have been answered."""
        while not self._stopping:
            self._poll(PATIENCE_SECONDS)
        self._waitress.del_channel()
        self._waitress.socket.close()
        while self._drop_the_idle():
            self._poll(_PATIENCE_AT_THE_END)

    def stop(self) -> None:
        """From any thread, or a signal's handler."""
        self._stopping = True
        self._waitress.pull_trigger()

    def _poll(self, patience: float) -> None:
        # Nothing says when a request begins to wait, so look again soon while others are queued.
        timeout = 0.01 if self._threads.queue else 1
        self._sockets.handle_events(timeout)
        if self._threads.queue:
            self._threads.resize()
        if time.monotonic() >= self._next_tick:
            self._next_tick = time.monotonic() + 1
            self._threads.resize()
            self._sockets.wake_all()
            for connection in self._connections():
                connection.tick(patience)

    def _drop_the_idle(self) -> list[Connection]:
        """Gives those that are left."""
        for connection in self._connections():
            if not connection.is_busy():
                connection.drop()
        return self._connections()

    def _connections(self) -> list[Connection]:
        return list(self._waitress.active_channels.values())


def _no_body_for_head(
    application: WSGIApplication, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    """Django leaves this to the server, and waitress to the application."""
    response = application(environ, start_response)
    if environ["REQUEST_METHOD"] != "HEAD":
        return response
    if hasattr(response, "close"):
        response.close()
    return []


def _allow_connections() -> int:
    """How many. Each takes a file descriptor, and shells often allow only 256 or 1,024."""
    if sys.platform == "win32":
        # There, Python can watch only 512 sockets at once.
        return 500
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * _MOST_CONNECTIONS if most < 0 else min(2 * _MOST_CONNECTIONS, most)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    # The other half is for the database and for static files.
    return wanted // 2
