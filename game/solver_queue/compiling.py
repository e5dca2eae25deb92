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

from game import solver

logger = logging.getLogger(__name__)

_expected = False


def start(cache_dir: Path) -> None:
    global _expected
    if solver.is_installed():
        _expected = True
        threading.Thread(target=_prepare, args=(cache_dir,), name="solver", daemon=True).start()
    else:
        _give_up("Numba and NumPy are not both installed.")


def is_expected() -> bool:
    """Whether the solver was started and has not failed, and so is ready or will be."""
    return _expected


def _prepare(cache_dir: Path) -> None:
    try:
        _compile_in_a_child(cache_dir)
        solver.warm_up(cache_dir)
    except Exception as error:  # Whatever the cause, players must not be left waiting.
        _give_up(str(error) or type(error).__name__)


def _give_up(cause: str) -> None:
    global _expected
    _expected = False
    logger.warning("The solver did not start, so hints will be plain: %s", cause)


def _compile_in_a_child(cache_dir: Path) -> None:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(cache_dir)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Ctrl-C is for the server, on POSIX and on Windows. The child follows when its input ends.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as child:
        complaint = child.stderr.read() if child.stderr else b""
        child.wait()
    if child.returncode:
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(last_line or f"the compiler ended with status {child.returncode}")


def _compile(cache_dir: Path) -> None:
    threading.Thread(target=_end_with_parent, args=(_take_input(),), daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)
    # Of several workers' children, one compiles and the others find it done.
    solver.warm_up(cache_dir)


def _take_input() -> int:
    """On Windows, loading NumPy's libraries hangs while a thread is reading standard input."""
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def _end_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(0)


if __name__ == "__main__":
    _compile(Path(sys.argv[1]))
