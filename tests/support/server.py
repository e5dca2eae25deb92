"""The real `freecell` command, on a free loopback port."""

import atexit
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import psutil

from tests.support.player import OverHttp, Player

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "freecell_site"]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def environment(data_dir, **more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FREECELL_")}
    kept.pop("DJANGO_SETTINGS_MODULE", None)
    kept.pop("DATABASE_URL", None)
    # Each new data folder would compile the solver again, so only tests of it ask for it.
    own = {"FREECELL_DATA_DIR": str(data_dir), "FREECELL_SOLVER": "off", "PYTHONPATH": str(ROOT)}
    return kept | own | more


def refusal(data_dir, *options, command=COMMAND, **env):
    """The one line with which the command declines to start."""
    done = subprocess.run(
        [*command, *options],
        env=environment(data_dir, **env),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def eventually(condition, seconds=120):
    """Its first true value. The deadline only keeps a failing test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(port))) == 0


class Server:
    def __init__(self, data_dir, *options, command=COMMAND, cwd=None, **env):
        self.data_dir, self.options, self.env, self.port = data_dir, options, env, "0"
        self.command, self.cwd = command, cwd

    def __enter__(self):
        """Starts it. A second start takes the same port."""
        handle, name = tempfile.mkstemp(prefix="freecell-log-")
        self._log = Path(name)
        self.process = subprocess.Popen(
            [*self.command, "--port", self.port, *self.options],
            cwd=self.cwd,
            env=environment(self.data_dir, **self.env),
            stdout=subprocess.PIPE,
            stderr=handle,
            text=True,
            start_new_session=True,
        )
        os.close(handle)
        ready = re.search(r"(http://[\d.]+:(\d+))/", self.process.stdout.readline())
        if not ready:
            self.__exit__()
            raise AssertionError("the server did not start")
        self.address, self.port = ready.groups()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()
        print(self.log, end="", file=sys.stderr)
        self._log.unlink()

    def wait_for_the_solver(self):
        player = self.player()
        eventually(lambda: player.get("/verdict/", game="/deal/1/", rev=0).verdict == "winnable")

    @property
    def log(self):
        return self._log.read_text()

    def workers(self):
        """Those that are listening, and so not the helper processes that some systems add."""
        return [child for child in psutil.Process(self.process.pid).children() if _serves(child)]

    @contextmanager
    def paused(self):
        """Only the parent, which then replaces no worker."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        try:
            yield
        finally:
            parent.resume()

    def player(self):
        return Player(OverHttp(self.address))


def prepared(data_dir):
    """The folder, with its static files built. They take two thirds of a first start's time."""
    if not (data_dir / "static").exists():
        shutil.copytree(_static_files(), data_dir / "static")
    return data_dir


@cache
def _static_files():
    folder = Path(tempfile.mkdtemp(prefix="freecell-static-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    start = "from freecell_site import startup\nwith startup.ready_to_serve(): pass"
    subprocess.run([sys.executable, "-c", start], env=environment(folder), check=True)
    return folder / "static"


def _serves(process):
    try:
        return any(each.status == psutil.CONN_LISTEN for each in process.net_connections())
    except psutil.Error:
        return False
