"""From HTTP to WSGI. A thread gets only a whole request, and never waits for a client."""

import asyncio
import io
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, cast
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import HttpVersion11, web

from freecell_site.server.connections import PATIENCE_SECONDS, Connection
from freecell_site.server.threads import Threads

# A move and its answer are small. Larger bodies, coming or going, share a worker's spare memory.
_SMALL_BYTES = 64 * 1024
SPARE_BYTES = 96 * 1024 * 1024
_LINE_BYTES = 64 * 1024
# An answer goes out in pieces, so that a slow reader is seen to be reading.
_PIECE_BYTES = 16 * 1024
# A refused body is read and thrown away, as hanging up on its sender would lose it the answer.
_DISCARD_BYTES, _DISCARD_SECONDS = 32 * 1024 * 1024, 60

logger = logging.getLogger(__name__)


class _Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class _NoMemory(Exception):
    pass


_TOO_BUSY = _Answer(
    503,
    [("Content-Type", "text/plain; charset=utf-8"), ("Retry-After", str(PATIENCE_SECONDS))],
    b"The server is busy with other large files. Try again in a moment.",
)


class Gateway:
    """A body of no stated length, or past its path's `limit`, is left for Django to refuse."""

    def __init__(
        self,
        application: WSGIApplication,
        limit: Callable[[str], int],
        for_every_request: WSGIEnvironment | None = None,
    ) -> None:
        self._application, self._limit, self._threads = application, limit, Threads()
        self._spare, self._for_every_request = SPARE_BYTES, for_every_request or {}
        self.protocol = web.Server(
            self._handle,
            access_log=None,
            auto_decompress=False,
            lingering_time=_DISCARD_SECONDS,
            max_field_size=_LINE_BYTES,
            max_line_size=_LINE_BYTES,
            read_bufsize=_SMALL_BYTES // 2,
        )

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if not (transport := request.transport):
            raise ConnectionResetError
        try:
            return await self._exchange(request, transport)
        except Exception:
            # aiohttp's own log is off, as it names the client and quotes what it sent.
            if not transport.is_closing():
                logger.exception("A request was not answered")
            raise

    async def _exchange(
        self, request: web.BaseRequest, transport: asyncio.Transport
    ) -> web.StreamResponse:
        connection = cast(Connection, transport.get_protocol())
        environ = _environ(request, transport)
        environ.update(self._for_every_request)
        size = request.content_length or 0
        refused = "HTTP_TRANSFER_ENCODING" in environ or size > self._limit(environ["PATH_INFO"])
        with connection.request(_DISCARD_BYTES if refused else size), self._memory() as hold:
            try:
                with environ["wsgi.input"] as body:
                    if size and not refused:
                        await _receive(request, body, hold)
                    with connection.our_turn():
                        answer = await self._threads.run(lambda: self._call(environ))
                hold(len(answer.body))
            except _NoMemory:
                answer = _TOO_BUSY
                hold(0)
            return await _send(request, answer, connection)

    def _call(self, environ: WSGIEnvironment) -> _Answer:
        heads, parts = [], list[bytes]()

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            heads.append((int(status[:3]), headers))
            return parts.append

        response = self._application(environ, start_response)
        try:
            parts.extend(response)
        finally:
            if hasattr(response, "close"):
                response.close()
        return _Answer(*heads[-1], b"".join(parts))

    @contextmanager
    def _memory(self) -> Iterator[Callable[[int], None]]:
        """Yields a way to say how many bytes a request holds now, which may raise `_NoMemory`."""
        borrowed = 0

        def hold(count: int) -> None:
            nonlocal borrowed
            more = max(count - _SMALL_BYTES, 0) - borrowed
            if more > self._spare:
                raise _NoMemory
            self._spare -= more
            borrowed += more

        try:
            yield hold
        finally:
            hold(0)


def _environ(request: web.BaseRequest, transport: asyncio.Transport) -> WSGIEnvironment:
    host, port = transport.get_extra_info("sockname")[:2]
    path, query = (
        part.encode(errors="surrogateescape")
        for part in (request.rel_url.raw_path, request.rel_url.raw_query_string)
    )
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(path).decode("latin-1"),
        "QUERY_STRING": query.decode("latin-1"),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": "HTTP/{}.{}".format(*request.version),
        "wsgi.errors": sys.stderr,
        "wsgi.input": io.BytesIO(),
        "wsgi.multiprocess": True,
        "wsgi.multithread": True,
        "wsgi.run_once": False,
        "wsgi.url_scheme": "http",
        "wsgi.version": (1, 0),
    }
    for name, value in request.raw_headers:
        # X_Forwarded_For would pass for X-Forwarded-For.
        if b"_" not in name:
            key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
            if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
                key = f"HTTP_{key}"
            if key in environ:
                text = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + text
            environ[key] = text
    return environ


async def _receive(request: web.BaseRequest, body: io.BytesIO, hold: Callable[[int], None]) -> None:
    expected = request.headers.get("Expect", "").lower()
    if expected == "100-continue" and request.version == HttpVersion11 and request.transport:
        request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    while piece := await request.content.readany():
        hold(body.tell() + len(piece))
        body.write(piece)
    body.seek(0)


async def _send(
    request: web.BaseRequest, answer: _Answer, connection: Connection
) -> web.StreamResponse:
    response = web.Response(status=answer.status, headers=[("Server", "FreeCell"), *answer.headers])
    if not request.content.is_eof():
        response.force_close()
    body = answer.body
    response.headers.setdefault("Content-Length", str(len(body)))
    await response.prepare(request)
    if request.method != "HEAD":
        for start in range(0, len(body), _PIECE_BYTES):
            await response.write(body[start : start + _PIECE_BYTES])
            await request.writer.drain()
            connection.moved(_PIECE_BYTES)
    await response.write_eof()
    if response.keep_alive:
        connection.rest()
    return response
