"""The worker processes: started, replaced when they die, and stopped."""

import logging
import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from freecell_site.server import worker
from freecell_site.startup import CannotStart

# Forking is quicker, but only on Linux is it safe.
if sys.platform == "linux":
    _PROCESSES = multiprocessing.get_context("fork")
else:
    _PROCESSES = multiprocessing.get_context("spawn")
# A replacement that fails sooner than this shows that the next would too.
_TRIAL_SECONDS = 5

logger = logging.getLogger(__name__)


def run(listener: socket.socket, count: int, started: Callable[[], None] = lambda: None) -> None:
    """Serve until Ctrl-C, SIGTERM or the terminal's closing. No worker outlives this call."""
    signals = _catch_signals()
    workers = [_Worker(listener) for _ in range(1 if sys.platform == "win32" else count)]
    try:
        started()
        while not signals:
            for index, each in enumerate(workers):
                if not each.process.is_alive() and not signals:
                    workers[index] = each.replacement()
            # On Windows, Ctrl-C makes a wait for the processes themselves raise an error.
            time.sleep(0.05)
    finally:
        # Newcomers are refused at once, rather than left waiting while requests finish.
        listener.close()
        _stop(workers)


class _Worker:
    def __init__(self, listener: socket.socket, trial_seconds: float = 0) -> None:
        self._listener, self._trial_ends = listener, time.monotonic() + trial_seconds
        self._pipe, theirs = _PROCESSES.Pipe()
        self.process = _PROCESSES.Process(target=worker.main, args=(listener, theirs))
        with theirs:
            self.process.start()

    def ask_to_stop(self) -> None:
        with suppress(OSError):
            self._pipe.send(None)

    def replacement(self) -> "_Worker":
        status, cause = self.process.exitcode or 0, self._cause()
        if status > 0 and time.monotonic() < self._trial_ends:
            raise CannotStart(f"the workers keep failing ({cause}).")
        logger.error("Worker %s ended (%s), and is being replaced.", self.process.pid, cause)
        return _Worker(self._listener, _TRIAL_SECONDS)

    def _cause(self) -> str:
        with suppress(EOFError, OSError):
            if self._pipe.poll():
                return str(self._pipe.recv())
        status = self.process.exitcode or 0
        if status < 0:
            return f"signal {-status}, {signal.strsignal(-status)}"
        return f"exit status {status}" if status else "it was asked to stop"


def _catch_signals() -> list[int]:
    """The list fills as they come. The handlers stay, so that none cuts the last writes short."""
    caught: list[int] = []
    for number in (signal.SIGTERM, *worker.TERMINAL_SIGNALS):
        under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, lambda number, _: caught.append(number))
    return caught


def _stop(workers: list[_Worker]) -> None:
    for each in workers:
        each.ask_to_stop()
    deadline = time.monotonic() + worker.SECONDS_TO_FINISH
    for process in (each.process for each in workers):
        process.join(max(deadline - time.monotonic(), 0))
        if process.is_alive():
            logger.error("Worker %s did not finish in time, and is being killed.", process.pid)
            process.kill()
            process.join()
