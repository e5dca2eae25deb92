"""A port belongs to one copy of the command, from its first moment to its last."""

import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from filelock import FileLock

from tests.server.databases import only_sqlite
from tests.support.server import COMMAND, environment, eventually, free_port, prepared

pytestmark = [only_sqlite, pytest.mark.slow]


@contextmanager
def starting(data_dir, *options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *options], env=environment(data_dir), **pipes) as copy:
        try:
            yield copy
        finally:
            copy.terminate()


@pytest.mark.parametrize(
    ("other_host", "workers"), [("127.0.0.1", "1"), ("localhost", "3")], ids=["one", "three"]
)
def test_of_two_copies_started_at_once_one_serves_and_one_says_why_not(
    tmp_path, other_host, workers
):
    port = free_port()
    options = ("--port", str(port), "--workers", workers)
    with ExitStack() as stack:
        # Neither can get as far as starting a worker while this is held.
        with FileLock(prepared(tmp_path) / "starting.lock"):
            copies = [
                stack.enter_context(starting(tmp_path, "--host", host, *options))
                for host in ("127.0.0.1", other_host)
            ]
            (loser,) = eventually(lambda: [each for each in copies if each.poll() is not None])
        line = f"freecell: port {port} is already in use. Choose another with --port.\n"
        assert (loser.communicate(), loser.returncode) == (("", line), 1)
        copies.remove(loser)
        assert f"ready at http://127.0.0.1:{port}/" in copies[0].stdout.readline()


def test_the_port_cannot_be_shared_and_is_held_while_there_is_no_worker(instance):
    def assert_held():
        with pytest.raises(OSError, match="in use"):
            socket.create_server(("127.0.0.1", int(server.port)), reuse_port=True).close()

    with instance() as server:
        assert_held()
        (worker,) = server.workers()
        with server.paused():
            worker.kill()
            eventually(lambda: not server.workers())
            assert_held()
        assert server.player().start("1", "1a")["moves"] == "1"
