"""Windows Python, under Wine. That is not real Windows, but it has found real faults."""

import os
import pty
import re
import shutil
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.installing import clone, conda_forge, run, uv
from tests.support.player import OverHttp, Player
from tests.support.programs import find_program
from tests.support.server import eventually, listening

# 3.12 crashes under Wine 8.
VERSION = "3.11"


class Windows:
    def __init__(self, folder):
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        }
        self.wine, self.drive = find_program("wine wine64", "wine"), folder / "wine" / "drive_c"
        self.python = [self.wine, str(self.drive / "python" / "python.exe")]

    def install(self):
        for command in (["wineboot", "-i"], ["winecfg", "-v", "win10"]):
            self.run(self.wine, *command)
        home = conda_forge(self.drive / "python", f"python={VERSION}", platform="win-64")
        # Windows would take it for Lib.
        shutil.rmtree(home / "lib", ignore_errors=True)
        self.checkout = clone(self.drive / "checkout")
        self._add_missing_library()
        uv(
            *("pip", "install", f"{self.checkout}[test]", "--target", home / "Lib/site-packages"),
            *("--python-platform", "windows", "--python-version", VERSION),
        )

    def _add_missing_library(self):
        """Rust's extensions, as in Hypothesis, need one function that Wine 8 has not."""
        find_program("binutils", "ld")
        exports = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
        (self.drive / "stub.def").write_text(exports)
        for command in (
            "as /dev/null -o empty.o",
            "objcopy -O pe-x86-64 empty.o empty.obj",
            "ld -m i386pep --shared -e 0 empty.obj stub.def"
            " -o windows/system32/bcryptprimitives.dll",
        ):
            run(*command.split(), cwd=self.drive)

    def run(self, *command, **options):
        return run(*command, env=self.env, input="", **options)

    @contextmanager
    def serving(self, port="0", solver="on"):
        """In a terminal of its own, as only a console turns Ctrl-C into what Windows sends."""
        keyboard, terminal = pty.openpty()
        command = ["setsid", "--ctty", *self.python, "-m", "freecell_site", "--port", port]
        pipes = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        env = self.env | {"FREECELL_SOLVER": solver}
        with subprocess.Popen(command, env=env, cwd=self.drive, text=True, **pipes) as server:
            try:
                ready = re.search(r"(http://[\d.]+:(\d+))/", server.stdout.readline())
                assert ready, server.stderr.read()
                server.address, server.port = ready.groups()
                server.press_ctrl_c = lambda: os.write(keyboard, b"\x03")
                yield server
            finally:
                self.shut_down()
                os.close(keyboard)
                os.close(terminal)

    def worker(self):
        """Wine keeps no line of descent, so it is known by the folder that it runs in."""
        (worker,) = [
            each
            for each in psutil.process_iter(["cwd", "cmdline"])
            if each.info["cwd"] == str(self.drive)
            and "--multiprocessing-fork" in each.info["cmdline"]
        ]
        return worker

    def shut_down(self):
        """Ends every program in this prefix, and no other."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("windows"))
    try:
        windows.install()
        yield windows
    finally:
        windows.shut_down()


def test_the_server_plays_gives_a_winning_hint_and_stops_at_ctrl_c(windows):
    with windows.serving() as server:
        player = Player(OverHttp(server.address))
        assert player.start(EASY_DEAL, EASY_WIN)["wins"] == "1"
        player.start("617")
        eventually(
            lambda: "You can win in" in player.post("/hint/", hinted=None).status, seconds=600
        )

        server.press_ctrl_c()
        status = server.wait(timeout=60)
        assert not listening(server.port)
        windows.shut_down()
        assert (server.stderr.read(), status) == ("", 0)
    assert [log for log in windows.drive.rglob("*.sqlite3-wal") if log.stat().st_size] == []

    with windows.serving(server.port):
        assert (player.get("/")["deal"], player.screen["wins"]) == ("617", "1")


def test_the_port_is_refused_to_a_second_copy_and_passes_to_a_new_worker(windows):
    with windows.serving(solver="off") as server:
        player = Player(OverHttp(server.address))
        player.start("1", "1a")
        second = [*windows.python, "-m", "freecell_site", "--port", server.port]
        done = subprocess.run(second, env=windows.env, input=b"", capture_output=True, timeout=60)
        (line,) = done.stderr.splitlines()
        assert (done.returncode, b"is already in use" in line) == (1, True)

        windows.worker().kill()
        assert "is being replaced" in server.stderr.readline()
        assert player.play("2b")["moves"] == "2"


def test_the_tests_can_be_collected(windows):
    command = [*windows.python, "-m", "pytest", "--collect-only", "-q", "-n0", "-m", ""]
    assert "tests/server/test_faults.py::" in windows.run(*command, cwd=windows.checkout)
