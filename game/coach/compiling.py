"""Gets the solver ready in the background, while the server is already serving."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from game import solver

logger = logging.getLogger(__name__)


def start(cache_dir: Path) -> None:
    threading.Thread(target=_prepare, args=(cache_dir,), name="solver", daemon=True).start()


def give_way() -> None:
    """Let moves go before the calling thread. Only Linux ranks the threads of a process."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)


def _prepare(cache_dir: Path) -> None:
    give_way()
    try:
        # Compiling here would hold the GIL, and the compiler's memory, at every move's expense.
        subprocess.run(
            [sys.executable, "-P", "-m", "game.solver", str(cache_dir)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            check=True,
        )
        solver.warm_up(cache_dir)
    except subprocess.CalledProcessError as error:
        # Ctrl-C ends the child too, and that is no news.
        if error.returncode > 0:
            cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            logger.warning("The solver did not start, so hints will be plain: %s", cause)
