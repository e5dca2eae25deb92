"""A bad line between a browser and a test's own server, on loopback."""

import http.client
import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

LOOPBACK = "127.0.0.1"
ELSEWHERE = "/maintenance/"
"""Where a proxy may redirect to. The game has no such page."""
FAULTS = (
    *("drop request", "drop answer", "delay request", "delay answer"),
    *("repeat", "repeat late", "deliver late"),
)
_LONGEST_DELAY = 0.4
_LONGEST_HANG = 30
_OWN_HEADERS = ("connection", "keep-alive", "transfer-encoding", "content-length")


class Request(NamedTuple):
    method: str
    path: str
    body: bytes
    headers: dict[str, str]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Proxy:
    """`mode` is clean, lossy, down, hanging, or one of the faults, which then befalls each POST.

    A lossy line spares GETs, so that pages load. Its faults are dealt from a shuffled pack, so
    each comes up in every few requests. `faults` counts those that happened.

    A mode that is an `Answer` is the proxy's own, to every request of a script.
    """

    def __init__(self, server, seed, mode="lossy"):
        self._port, self._chance = int(server.port), random.Random(seed)
        self._mode, self._pack, self._late = mode, [], []
        self._changed = threading.Condition()
        self.faults, self.statuses = Counter(), Counter()
        self.paths = set()

    def __enter__(self):
        self._listener = _Listener((LOOPBACK, 0), _Handler)
        self._listener.proxy = self
        self.address = f"http://{LOOPBACK}:{self._listener.server_port}"
        threading.Thread(target=self._listener.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.switch("down")
        self._listener.shutdown()
        self._listener.server_close()

    def switch(self, mode):
        with self._changed:
            self._mode = mode
            self._changed.notify_all()

    def deliver_the_late(self):
        with self._changed:
            late, self._late = self._late, []
        for request in reversed(late):
            self._forward(request)

    def carry(self, request):
        """The answer, or None to hang up."""
        if isinstance(own := self._mode, Answer):
            if request.headers.get("Sec-Fetch-Dest") != "empty" or request.path == ELSEWHERE:
                return self._forward(request)
            return own
        fate, seconds, overtaken = self._draw(request)
        if fate == "hanging":
            self._wait(_LONGEST_HANG)
        if fate in ("down", "hanging", "drop request", "deliver late"):
            return None
        if fate == "delay request":
            self._wait(seconds)
        with ThreadPoolExecutor() as pool:
            copies = [request] * (2 if fate == "repeat" else 1) + overtaken
            answer, *_ = pool.map(self._forward, copies)
        if fate == "delay answer":
            self._wait(seconds)
        return None if fate == "drop answer" else answer

    def _draw(self, request):
        """Its fate, how long a delay would be, and any old requests that arrive along with it."""
        with self._changed:
            fate, overtaken = self._mode, []
            if request.method != "POST" and fate not in ("down", "hanging"):
                return "clean", 0, []
            if fate == "lossy":
                pack = [*FAULTS, "clean", "clean"]
                self._pack = self._pack or self._chance.sample(pack, len(pack))
                fate = self._pack.pop()
                if fate == "clean" and self._late:
                    overtaken = [self._chance.choice(self._late)]
            if fate in ("repeat late", "deliver late"):
                self._late.append(request)
            self.faults[fate] += 1
            return fate, self._chance.uniform(0.05, _LONGEST_DELAY), overtaken

    def _wait(self, seconds):
        with self._changed:
            self._changed.wait(seconds)

    def _forward(self, request):
        with closing(http.client.HTTPConnection(LOOPBACK, self._port, timeout=30)) as connection:
            connection.request(*request)
            response = connection.getresponse()
            body = response.read()
        with self._changed:
            self.statuses[response.status] += 1
            self.paths.add(request.path.partition("?")[0])
        return Answer(response.status, response.getheaders(), body)


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    """One request a connection: on one that it has used before, a browser would retry by itself."""

    timeout = _LONGEST_HANG

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.proxy.carry(Request(self.command, self.path, body, dict(self.headers)))
        if answer is None:
            return
        status, headers, body = answer
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in _OWN_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def handle(self):
        # The browser may have given up, or gone to another page.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
