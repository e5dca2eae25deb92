"""Compiles the kernel's entry points, or loads them from a cache."""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, cast

import numba
import numpy as np

from game.solver.kernel import beam, best_first, dealing, playouts
from game.solver.kernel.cache import checked
from game.solver.kernel.cardsets import Rules
from game.solver.kernel.native import OPTIONS
from game.solver.kernel.weights import Weights

WEIGHTS = np.dtype([(name, np.int64) for name in Weights._fields])
_FOLDER_PREFIX = "kernel-"


class EntryPoints(NamedTuple):
    deal: Callable[..., None]
    search: Callable[..., None]
    shorten: Callable[..., tuple[int, int]]
    count_wins: Callable[..., int]


def build(cache_dir: Path | None) -> EntryPoints:
    """A cache that cannot be used costs time, and nothing else."""
    if cache_dir is not None:
        folder = cache_dir / (_FOLDER_PREFIX + _source_digest())
        # Numba can raise anything over files that another build of it left.
        with contextlib.suppress(Exception), checked(folder):
            return _compile_into(folder)
    return _compile(cache=False)


def _source_digest() -> str:
    """Numba notices edits only to an entry point's own file, so each version gets a folder."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _compile_into(folder: Path) -> EntryPoints:
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return _compile(cache=True)
    finally:
        config.CACHE_DIR = usual


def _compile(*, cache: bool) -> EntryPoints:
    def entry(function: Callable[..., Any], *types: Any) -> Any:
        return numba.njit(types, nogil=True, cache=cache, **OPTIONS)(function)

    number = numba.int64
    ints, grid, grids = number[::1], number[:, ::1], number[:, :, ::1]
    weights = numba.from_dtype(WEIGHTS)[::1]
    rules, slots = cast(Any, numba.typeof)(Rules(0, 0, 0, 0)), numba.int32[::1]
    memory = (ints, slots, ints, ints)
    return EntryPoints(
        entry(dealing.deal, number, ints, grids),
        entry(best_first.search, grids, rules, weights, ints, number, *memory, ints, grid),
        entry(beam.shorten, grid, rules, weights, ints, number, number, *memory, ints),
        entry(playouts.count_wins, grid, rules, weights, number, number, ints, slots, ints),
    )
