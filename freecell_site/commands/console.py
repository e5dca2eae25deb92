"""What the commands that use the solver share: starting it, and failing in one line."""

import argparse
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import NoReturn

from freecell_site.folders import data_dir
from game import solver
from game.formats.errors import Unreadable
from game.rules.variants import UnknownVariant

INTERRUPTED = 128 + signal.SIGINT


class _NoSolver(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(fail(self.prog, message, 2))


def run(program: str, work: Callable[[], None], *, to_save_memory: str = "") -> int:
    """Do the work, and return the exit status."""
    try:
        work()
    except (Unreadable, UnknownVariant) as error:
        return fail(program, str(error), 2)
    except _NoSolver as error:
        return fail(program, str(error), 1)
    except MemoryError:
        return fail(program, f"There is not enough memory. {to_save_memory}".strip(), 1)
    except KeyboardInterrupt:
        return fail(program, "Stopped.", INTERRUPTED)
    except OSError as error:
        # Otherwise Python would try the same write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 1
        return fail(program, f"The output cannot be written: {error.strerror}.", 1)
    return 0


def fail(program: str, message: str, status: int) -> int:
    print(f"{program}: {' '.join(message.splitlines())}", file=sys.stderr)
    return status


def warm_up() -> None:
    if not solver.is_installed():
        raise _NoSolver(
            "There is no solver here: it needs Numba and NumPy, which are not installed."
        )
    cache_dir = data_dir() / "solver"
    if sys.stderr.isatty() and not cache_dir.exists():
        print("Compiling the solver. Later runs start at once.", file=sys.stderr)
    try:
        with _ctrl_c_ends_the_process():
            solver.warm_up(cache_dir)
    except Exception as error:  # A Numba that does not suit the machine can raise anything.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _NoSolver(f"There is no solver here, as it did not start: {cause}") from None


@contextlib.contextmanager
def _ctrl_c_ends_the_process() -> Iterator[None]:
    """The compiler can swallow a `KeyboardInterrupt`, or turn it into an error of its own."""
    usual = signal.getsignal(signal.SIGINT)
    on_main_thread = threading.current_thread() is threading.main_thread()
    if ours := on_main_thread and usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, usual)
