"""The one kernel of this process. Numba is imported here, and only on first need."""

from __future__ import annotations

import threading
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.kernel.driver import Kernel

_lock = threading.Lock()
_kernel: Kernel | None = None


def warm_up(cache_dir: Path) -> None:
    """Load the kernel from a cache in this folder, or else compile it and leave it there."""
    kernel(cache_dir)


def is_installed() -> bool:
    """Whether the packages that the kernel needs are here. Some machines have no build of them."""
    return all(map(find_spec, ("numba", "numpy")))


def is_ready() -> bool:
    """Whether a search would start at once. This never waits."""
    return _kernel is not None


def kernel(cache_dir: Path | None = None) -> Kernel:
    global _kernel
    with _lock:
        if _kernel is None:
            from game.solver.kernel.driver import Kernel

            _kernel = Kernel(cache_dir)
        return _kernel
