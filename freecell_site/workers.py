"""The worker processes: started, replaced when they die, and stopped.

This reaches inside granian, so its version is held. `tests/server/test_faults.py` tries a new one.
"""
# mypy: allow-untyped-calls

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from granian import _signals
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

# Threads let moves go on while a hint is being searched for.
_THREADS = 8
# For each worker. A browser keeps its connection open between moves.
_CONNECTIONS = 4096
_SECONDS_TO_FINISH = 10


def run(ip: str, port: int, count: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _allow_many_connections()
    _Supervisor(
        "freecell_site.wsgi:application",
        address=ip,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=count,
        blocking_threads=_THREADS,
        backpressure=_CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        log_level=LogLevels.error,
    ).serve(target_loader=_start_worker, wrap_loader=False)


class _Supervisor(MPServer):
    def _respawn_workers(self, workers: list[int], *args: Any, **kwargs: Any) -> None:
        """granian gives up on a worker that dies twice running. Being killed should not count."""
        killed = [index for index in workers if (self.wrks[index].inner.exitcode or 0) <= 0]
        super()._respawn_workers(workers, *args, **kwargs)
        for index in killed:
            del self.respawned_wrks[index]
        # granian has just cleared this, and with it any news that came at the same moment.
        if self.interrupt_children or self.interrupt_signal:
            self.main_loop_interrupt.set()

    def signal_handler_interrupt(self, *args: Any, **kwargs: Any) -> None:
        """Ctrl-C reaches the workers too, and their leaving is then no fault."""
        for worker in self.wrks:
            worker.interrupt_by_parent = True
        super().signal_handler_interrupt(*args, **kwargs)

    def _stop_workers(self) -> None:
        """Ask twice. A worker can sleep through a signal that comes together with Ctrl-C's."""
        for worker in self.wrks:
            worker.terminate()
        for worker in self.wrks:
            worker.inner.join(timeout=0.25)
        super()._stop_workers()


def _start_worker() -> WSGIHandler:
    # Until granian sets its own, a forked worker has the parent's handlers, and would not stop.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    _heed_only_the_first_signal()
    threading.Thread(target=_follow_parent, name="follow-parent", daemon=True).start()
    from freecell_site.wsgi import application

    return application


def _heed_only_the_first_signal() -> None:
    """Further ones can freeze granian's worker, with the requests that it was finishing."""
    install, first = _signals.set_main_signals, threading.Lock()

    def install_once(stop: Callable[..., object]) -> None:
        install(lambda *args: first.acquire(blocking=False) and stop(*args))

    _signals.set_main_signals = install_once  # type: ignore[assignment]


def _follow_parent() -> None:
    """A worker left behind would hold the port, with nobody to stop it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_SECONDS_TO_FINISH)
        os._exit(1)


def _allow_many_connections() -> None:
    """Each takes a file descriptor, and shells often allow only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _CONNECTIONS if most < 0 else min(2 * _CONNECTIONS, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
