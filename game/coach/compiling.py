"""Gets the solver ready in the background, while the server is already serving.

A child process fills the cache, since compiling in a worker would hold its GIL, and the
compiler's memory, at every move's expense. Run as a program, this module is that child.
"""

import logging
import os
import subprocess
import sys
import threading
from pathlib import Path

from filelock import FileLock

from game import solver

logger = logging.getLogger(__name__)


def start(cache_dir: Path) -> None:
    threading.Thread(target=_prepare, args=(cache_dir,), name="solver", daemon=True).start()


def _prepare(cache_dir: Path) -> None:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(cache_dir)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Ctrl-C is for the server. The child follows when its input closes.
        start_new_session=True,
    ) as child:
        complaint = child.stderr.read() if child.stderr else b""
        child.wait()
    if child.returncode:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        logger.warning("The solver did not start, so hints will be plain: %s", cause)
    else:
        solver.warm_up(cache_dir)


def _compile(cache_dir: Path) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)
    # Of several workers, one compiles and the others find it done.
    with FileLock(cache_dir.with_suffix(".lock")):
        solver.warm_up(cache_dir)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    _compile(Path(sys.argv[1]))
