"""One worker process: an event loop that talks to clients, and threads that run Django."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection as Pipe
from multiprocessing.connection import wait

from django.conf import settings

from freecell_site.server import announce, connections
from freecell_site.server.gateway import Gateway

SECONDS_TO_FINISH = 10
# A terminal sends these to every process. Only the parent heeds them.
TERMINAL_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGBREAK")
]


def main(listener: socket.socket, parent: Pipe) -> None:
    """Serve until the parent says anything, or ends. A failure is told to the parent in a line."""
    for number in TERMINAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        asyncio.run(_serve(listener, parent))
    except Exception as error:
        parent.send(repr(error))
        sys.exit(1)


async def _serve(listener: socket.socket, parent: Pipe) -> None:
    # In this order: the first sets Django up.
    from freecell_site.wsgi import application
    from game.views import bodies, reach

    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def finish(*_: object) -> None:
        # A second request may come after the loop has closed.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(stop.set)

    def follow_parent() -> None:
        """A worker left behind would hold the port, with nobody to stop it."""
        process = multiprocessing.parent_process()
        assert process
        wait([parent, process.sentinel])
        finish()
        process.join()
        time.sleep(SECONDS_TO_FINISH)
        os._exit(1)

    signal.signal(signal.SIGTERM, finish)
    threading.Thread(target=follow_parent, name="follow-parent", daemon=True).start()
    neighbours = partial(announce.for_neighbours, *listener.getsockname()[:2])
    gateway = Gateway(application, bodies.most, {reach.NEIGHBOURS: neighbours})
    settling = asyncio.create_task(_set_code_aside())
    await connections.Connections(gateway.protocol).serve(listener, stop)
    settling.cancel()


async def _set_code_aside() -> None:
    """A full garbage collection would walk all that is imported, while every player waited."""
    from game import solver
    from game.coach import compiling

    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    while compiling.is_expected() and not solver.is_ready():
        await asyncio.sleep(1)
    gc.freeze()
