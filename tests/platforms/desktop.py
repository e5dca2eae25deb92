"""A throwaway X desktop, on which keys are really pressed."""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from PIL import ImageGrab

from tests.support.programs import find_program
from tests.support.server import eventually


class Desktop:
    def __init__(self, home, running):
        self.home, self._running = home, running
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
        }
        screen = ("-screen", "0", "1440x1000x24", "-nolisten", "tcp", "-noreset")
        number = self.first_line(find_program("xvfb", "Xvfb"), "-displayfd", "1", *screen)
        self.env["DISPLAY"] = f":{number}"
        bus = (find_program("dbus", "dbus-daemon"), "--session", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.first_line(*bus)
        # Without a window manager, no window has the keyboard.
        managing = home / "managing"
        self.start(find_program("openbox", "openbox"), "--startup", f"touch {managing}")
        eventually(managing.exists)

    def start(self, *command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self.env, stdout=stdout, stderr=subprocess.DEVNULL)
        self._running.enter_context(process)
        self._running.callback(_end, process.pid)
        return process

    def first_line(self, *command):
        return self.start(*command, stdout=subprocess.PIPE).stdout.readline().decode().strip()

    def run(self, *command):
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True)

    def press(self, *keys):
        """By X's names for them, such as ctrl+z, or by their codes on the keyboard."""
        self.run(find_program("xdotool", "xdotool"), "key", "--delay", "60", *keys)

    def use_layout(self, name):
        self.run(find_program("x11-xkb-utils", "setxkbmap"), name)

    def photograph(self):
        """Once the screen has settled, since painting lags behind the page."""
        now = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        for _ in range(20):
            time.sleep(0.4)
            before, now = now, ImageGrab.grab(xdisplay=self.env["DISPLAY"])
            if before == now:
                break
        return now


@contextmanager
def desktop():
    # The name is short, since the paths of sockets must be.
    with (
        tempfile.TemporaryDirectory(prefix="x-", ignore_cleanup_errors=True) as home,
        ExitStack() as running,
    ):
        yield Desktop(Path(home), running)


def _end(pid):
    """That process, and all that it started."""
    try:
        family = [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]
    except psutil.NoSuchProcess:
        return
    for stop in (psutil.Process.terminate, psutil.Process.kill):
        for process in family:
            with suppress(psutil.NoSuchProcess):
                stop(process)
        _, family = psutil.wait_procs(family, timeout=1)
