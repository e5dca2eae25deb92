"""Clients that are slow, greedy or strange, with no proxy to stand in their way."""

import http.client
import json
import re
import select
import shutil
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from freecell_site.server import connections, threads, web_server
from game.solver_queue import lanes
from tests.server.in_process import request_threads, serving
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.playing import download
from tests.support.server import COMMAND, Server, eventually, prepared

pytestmark = pytest.mark.slow

MB = 1024 * 1024
# Long enough for a client that is only slow to be mistaken for one that has stopped.
SLOW_SECONDS = connections.PATIENCE_SECONDS + 3


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(prepared(tmp_path_factory.mktemp("data"))) as server:
        yield server
        assert server.log == ""


def connect(server):
    line = socket.socket()
    line.settimeout(60)
    # As on a real link, the system takes in little of an answer that nobody reads.
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    line.connect(("127.0.0.1", int(server.port)))
    return line


def head(start, *headers):
    return "\r\n".join([f"{start} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def post(path, size, *headers, kind="application/x-www-form-urlencoded"):
    """With a token that passes, so that Django would go on to read the body."""
    token = "a" * 32
    guard = f"Cookie: csrftoken={token}", f"X-CSRFToken: {token}"
    return head(
        f"POST {path}", f"Content-Length: {size}", f"Content-Type: {kind}", *guard, *headers
    )


def answer(line, method="GET"):
    with http.client.HTTPResponse(line, method=method) as response:
        response.begin()
        return response.status, response.read().decode()


def still_connected(server, lines):
    """The server's side is asked, as reading would help a client that is meant not to."""
    (worker,) = server.workers()
    ports = {each.raddr.port for each in worker.net_connections() if each.raddr}
    return [line for line in lines if line.getsockname()[1] in ports]


def large_file(server):
    return next(
        each["src"] for each in server.player().get("/").having("src") if "htmx" in each["src"]
    )


def upload_slowly(server):
    player = server.player()
    player.start(EASY_DEAL, EASY_WIN)
    start = b'--x\r\nContent-Disposition: form-data; name="file"; filename="data.json"\r\n\r\n'
    end = b"\r\n--x--\r\n"
    body = (start + player.get("/stats/download/").text.encode()).ljust(20 * MB - len(end)) + end
    with connect(server) as line:
        line.sendall(post("/stats/load/", len(body), kind="multipart/form-data; boundary=x"))
        for second in range(SLOW_SECONDS):
            line.sendall(body[second * 4096 :][:4096])
            time.sleep(1)
        line.sendall(body[SLOW_SECONDS * 4096 :])
        return answer(line)[0]


def download_slowly(server):
    request = head(f"GET {large_file(server)}")
    with connect(server) as line:
        line.sendall(request * 19 + head("GET /healthz/", "Connection: close"))
        with line.makefile("rb") as stream:
            parts = []
            for _ in range(SLOW_SECONDS):
                parts.append(stream.read(16 * 1024))
                time.sleep(1)
            return b"".join([*parts, stream.read()]).count(b"HTTP/1.1 200")


def think(server):
    with connect(server) as line:
        for pause in (0, SLOW_SECONDS):
            time.sleep(pause)
            line.sendall(head("GET /healthz/"))
            status, _ = answer(line)
        return status


def test_clients_that_stall_hold_up_nobody_and_are_dropped_but_slow_ones_are_served(server):
    unread = head(f"GET {large_file(server)}") * 20
    stalls = {
        "nothing at all": (b"", b""),
        "half the headers": (post("/move/", 100)[:40], b""),
        "trickled headers": (b"GET / HTTP/1.1\r\nX-Padding: ", b"x"),
        "no body": (post("/move/", 100), b""),
        "a trickled body": (post("/move/", 100_000), b"x"),
        "a large body that stops": (post("/stats/load/", 20 * MB) + b"x" * 100_000, b""),
        "a refused body, trickled": (post("/move/", 20 * MB), b"x"),
        "answers that are never read": (unread, b""),
    }
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        slow = [pool.submit(each, server) for each in (upload_slowly, download_slowly, think)]
        trickles = {}
        for start, trickle in [*stalls.values()] * 50:
            line = stack.enter_context(connect(server))
            line.sendall(start)
            trickles[line] = trickle
        assert server.player().start("1", "1a")["moves"] == "1"
        # So the player did not have to wait for any kind of them to be dropped.
        assert len(still_connected(server, trickles)) > len(trickles) - 50

        def all_dropped():
            time.sleep(0.5)
            for line, trickle in trickles.items():
                with suppress(OSError):
                    line.send(trickle)
            return not still_connected(server, trickles)

        eventually(all_dropped)
        assert [each.result() for each in slow] == [303, 20, 200]


def test_large_bodies_share_a_fixed_amount_of_memory_and_moves_need_none_of_it(server):
    (worker,) = server.workers()
    before, fit = worker.memory_info().rss, connections.SPARE_BYTES // (20 * MB)
    almost_all = post("/stats/load/", 20 * MB) + b"x" * (20 * MB - 1)
    with ExitStack() as stack:
        lines = [stack.enter_context(connect(server)) for _ in range(3 * fit)]
        for line in lines:
            line.sendall(almost_all)
        eventually(lambda: len(select.select(lines, [], [], 0)[0]) >= 2 * fit)
        assert worker.memory_info().rss - before < 2 * connections.SPARE_BYTES
        assert answer(lines[-1])[0] == 503
        assert server.player().start("1", "1a")["moves"] == "1"

    def memory_is_free_again():
        with connect(server) as line:
            line.sendall(almost_all + b"x")
            return answer(line)[0] == 400

    eventually(memory_is_free_again)


def test_headers_cannot_grow_without_end(server):
    with connect(server) as line:
        line.sendall(head("GET /healthz/", *[f"X-{n}: {'x' * 60_000}" for n in range(5)]))
        assert answer(line)[0] == 431
    with connect(server) as line, pytest.raises(ConnectionError):
        line.sendall(b"GET /healthz/ HTTP/1.1\r\nX-Padding: " + b"x" * (60 * MB))


def test_what_follows_a_refused_request_is_not_taken_for_another(server):
    with connect(server) as line, line.makefile("rb") as stream:
        line.sendall(post("/new/", MB) + head("GET /healthz/"))
        assert re.findall(rb"HTTP/1.1 (\d+)", stream.read()) == [b"413"]


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (head("POST /new/", "Transfer-Encoding: chunked"), 411),
        (post("/stats/load/", 20 * MB + 1, "Expect: 100-continue"), 413),
        (post("/stats/load/../../new/", 20 * MB), 413),
        (post("/new/", "many"), 400),
        (post("/new/", 6, "Content-Encoding: gzip") + b"deal=1", 303),
        (head("GET /%ff%00/?%ff=%00"), 404),
        (head("GET /replay/" + "x" * 30_000 + "/", "Cookie: other=" + "x" * 30_000), 404),
        (head("GET http://localhost/healthz/"), 200),
        (head("GET /healthz/", "Connection: Upgrade", "Upgrade: h2c"), 200),
        (head("GET /healthz/", "Expect: 100-continue"), 200),
        (head("GET http://[/"), 400),
        (post("/new/", "9" * 5000), 400),
        (head("OPTIONS *"), 404),
        (b"\x16\x03\x01\x02\x00\x01\r\n\r\n", 400),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_an_odd_request_is_answered_at_once_and_not_logged(server, request_, status):
    with connect(server) as line:
        line.sendall(request_)
        assert int(line.recv(12)[-3:]) == status
    assert server.log == ""


def test_one_connection_carries_many_requests(server):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as line:
        ports = set()
        for path in (large_file(server), "/guide/"):
            sizes = []
            for method in ("HEAD", "GET"):
                line.request(method, path)
                response = line.getresponse()
                sizes.append((int(response.headers["Content-Length"]), len(response.read())))
                ports.add(line.sock.getsockname())
            size = sizes[1][1]
            assert sizes == [(size, 0), (size, size)]
        assert len(ports) == 1


@pytest.mark.parametrize("status", ["204 No Content", "304 Not Modified"])
@pytest.mark.parametrize("asked", ["keep-alive", "close"])
def test_an_answer_with_no_body_closes_the_connection_only_if_asked(status, asked):
    def application(environ, start_response):
        start_response(status, [])
        return []

    with serving(application) as address, closing(http.client.HTTPConnection(*address)) as line:
        for _ in range(2):
            line.request("GET", "/", headers={"Connection": asked})
            response = line.getresponse()
            assert (response.read(), response.will_close) == (b"", asked == "close")


def test_a_connection_is_closed_once_it_has_been_idle_too_long(monkeypatch):
    def application(environ, start_response):
        start_response("200 OK", [("Content-Length", "4")])
        return [b"done"]

    monkeypatch.setattr(web_server, "IDLE_SECONDS", 2)
    with serving(application) as address, closing(http.client.HTTPConnection(*address)) as line:
        for _ in range(2):
            line.request("GET", "/")
            assert line.getresponse().read() == b"done"
        line.sock.settimeout(20)
        assert line.sock.recv(1) == b""


def test_a_header_with_underscores_does_not_pass_for_the_real_one(server):
    for name, plain in (("HX-Request", True), ("HX_Request", False)):
        page = server.player().transport.send("GET", "/nowhere/", None, {name: "true"})
        assert page.headers["Content-Type"].startswith("text/plain") == plain


def test_eight_requests_work_at_once_however_many_wait_for_the_solver():
    done, working = threading.Event(), []

    def search():
        with lanes.QUICK.turn("question", done.wait, patience=60, share=1) as running:
            running.result()

    def move():
        working.append(None)
        done.wait()

    with request_threads() as submit:
        try:
            every = [submit(search) for _ in range(lanes.AT_ONCE + lanes.MOST_WAITING)]
            eventually(lambda: lanes.requests() == len(every))
            every += [submit(move) for _ in range(20)]
            eventually(lambda: len(working) >= 8)
            time.sleep(0.1)
            assert len(working) == 8
        finally:
            done.set()
        for each in every:
            each.result(60)
    assert len(working) == 20


@pytest.mark.parametrize("size", [10, 1_000_000])
def test_the_loop_leaves_a_connection_alone_while_a_thread_is_writing_to_it(size):
    """It would spin on the thread's lock, and starve whichever thread is saving a move."""
    asked = []

    def application(environ, start_response):
        start_response("200 OK", [("Content-Length", str(size))])
        yield bytes(size)
        connection = environ["waitress.client_disconnected"].__self__
        asked.append((connection.total_outbufs_len > 0, connection.writable()))

    with serving(application) as address, closing(http.client.HTTPConnection(*address)) as line:
        line.request("GET", "/")
        eventually(lambda: asked)
        assert len(line.getresponse().read()) == size
    assert asked == [(True, False)]


@pytest.mark.parametrize("size", [10, 100_000, 10_000_000])
def test_an_answer_in_several_pieces_arrives_whole(size):
    def application(environ, start_response):
        start_response("200 OK", [("Content-Length", str(4 * size))])
        return (bytes([piece]) * size for piece in range(4))

    with serving(application) as address, closing(http.client.HTTPConnection(*address)) as line:
        line.request("GET", "/")
        body = line.getresponse().read()
    assert [body.count(piece) for piece in range(4)] == [size] * 4


def test_a_request_that_fails_leaves_its_thread_for_the_next(caplog):
    def fail():
        raise RuntimeError("a fault")

    with request_threads() as submit:
        failed = [submit(fail) for _ in range(3 * threads.AT_WORK)]
        assert {str(each.exception(60)) for each in failed} == {"a fault"}
        assert submit(lambda: "done").result(60) == "done"
    assert caplog.text.count("RuntimeError: a fault") == len(failed)
    assert "127.0.0.1" not in caplog.text


@pytest.mark.skipif(not shutil.which("prlimit"), reason="needs prlimit, from util-linux")
def test_an_idle_crowd_leaves_file_descriptors_for_those_who_play(tmp_path):
    command = ["prlimit", "--nofile=128", *COMMAND]
    with Server(prepared(tmp_path), command=command) as server, connect(server) as player:
        (worker,), script = server.workers(), large_file(server)
        with ExitStack() as crowd:
            for _ in range(200):
                crowd.enter_context(connect(server))
            eventually(lambda: worker.num_fds() > 64)
            for path in ("/deal/1/", script):
                player.sendall(head(f"GET {path}"))
                assert answer(player)[0] == 200
        assert server.player().start("1", "1a")["moves"] == "1"
        assert server.log == ""


@pytest.mark.skipif(not shutil.which("prlimit"), reason="needs prlimit, from util-linux")
def test_the_largest_file_is_refused_under_a_cap_on_memory(tmp_path):
    """From a first start, as the threads that build the static files must leave nothing behind."""
    with Server(tmp_path, command=["prlimit", f"--as={384 << 20}", *COMMAND]) as server:
        player = server.player()
        player.start("1", "1a")
        file, token = json.loads(download(player)), player.transport.cookies["csrftoken"].value
        for unit in "6S ", '6"':
            file["deals"][0]["tries"][0]["turns"] = unit * 6_400_000
            head = '--part\r\nContent-Disposition: form-data; name="file"; filename="x"\r\n\r\n'
            headers = {
                "Content-Type": "multipart/form-data; boundary=part",
                "Cookie": f"csrftoken={token}",
                "X-CSRFToken": token,
            }
            with closing(http.client.HTTPConnection("127.0.0.1", int(server.port))) as line:
                body = f"{head}{json.dumps(file)}\r\n--part--\r\n"
                line.request("POST", "/stats/load/", body, headers)
                answer = line.getresponse()
                assert (answer.status, b"file is damaged" in answer.read()) == (400, True)
