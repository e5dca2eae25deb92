"""One worker process, which serves the site until its parent says to stop, or ends."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection as Pipe
from multiprocessing.connection import wait

from django.conf import settings

from freecell_site.server import announce

SECONDS_TO_FINISH = 10
# A terminal sends these to every process. Only the parent heeds them.
TERMINAL_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGBREAK")
]


def main(listener: socket.socket, parent: Pipe) -> None:
    """A failure is told to the parent in a line."""
    for number in TERMINAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        _serve(listener, parent)
    except Exception as error:
        parent.send(repr(error))
        sys.exit(1)


def _serve(listener: socket.socket, parent: Pipe) -> None:
    from freecell_site.wsgi import application

    # isort: split
    # These need Django, which that has set up.
    from freecell_site.server.web_server import WebServer
    from game.devices import site_addresses

    extras = {
        site_addresses.NEIGHBOURS: partial(announce.for_neighbours, *listener.getsockname()[:2])
    }
    server = WebServer(lambda environ, respond: application(environ | extras, respond), listener)
    signal.signal(signal.SIGTERM, lambda *_: server.stop())
    threading.Thread(target=_follow, args=(parent, server.stop), daemon=True).start()
    import_module(settings.ROOT_URLCONF)
    threading.Thread(target=_set_code_aside, daemon=True).start()
    # After each system call, the server's loop waits this long for a thread that is computing.
    sys.setswitchinterval(0.001)
    server.run()


def _follow(parent: Pipe, stop: Callable[[], None]) -> None:
    """A worker left behind would hold the port, with nobody to stop it."""
    process = multiprocessing.parent_process()
    assert process
    wait([parent, process.sentinel])
    stop()
    process.join()
    time.sleep(SECONDS_TO_FINISH)
    os._exit(1)


def _set_code_aside() -> None:
    """A full garbage collection would walk all that is imported, while every player waited."""
    from game import solver
    from game.solver_queue import compiling

    gc.freeze()
    while compiling.is_expected() and not solver.is_ready():
        time.sleep(1)
    gc.freeze()
