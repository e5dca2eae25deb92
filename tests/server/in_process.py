"""A worker's web server in the test's own process, with jobs of the test's in place of views."""

import socket
import threading
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

from freecell_site.server.web_server import WebServer


@contextmanager
def request_threads():
    """Yields a function that has a job done as a request, and gives its future at once."""
    jobs = []

    def application(environ, start_response):
        job, outcome = jobs[int(environ["QUERY_STRING"])]
        try:
            outcome.set_result(job())
        except BaseException as error:
            outcome.set_exception(error)
            raise
        start_response("200 OK", [])
        return [b"done"]

    def submit(job):
        jobs.append((job, outcome := Future()))
        line = lines.enter_context(socket.create_connection(address))
        line.sendall(f"GET /?{len(jobs) - 1} HTTP/1.1\r\n\r\n".encode())
        return outcome

    with serving(application) as address, ExitStack() as lines:
        yield submit


@contextmanager
def serving(application):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = WebServer(application, listener)
        running = threading.Thread(target=server.run, daemon=True)
        running.start()
        try:
            yield listener.getsockname()
        finally:
            server.stop()
            running.join(60)
            server._threads.shutdown()
            server._waitress.close()
    assert not running.is_alive()
