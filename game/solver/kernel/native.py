"""What the kernel needs from Numba: a decorator, and two processor instructions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.cgutils import false_bit
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int64]

_Function = TypeVar("_Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without reference counts and exceptions.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = OPTIONS | {"no_cpython_wrapper": True}


def inline(function: _Function) -> _Function:
    """Compile a function into its callers. Python itself cannot call it."""
    return cast(_Function, numba.njit(forceinline=True, **_INNER)(function))


def outline(function: _Function) -> _Function:
    """The same for a function so large that a copy in each caller would slow compiling."""
    return cast(_Function, numba.njit(**_INNER)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def define(_typing: Any, _bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, code, _types, args: emit(code, args[0])

    return cast(Callable[[int], int], intrinsic(define))


count = _instruction(lambda code, bits: code.ctpop(bits))
"""The number of bits that are set."""

lowest = _instruction(lambda code, bits: code.cttz(bits, false_bit))
"""The place of the lowest bit that is set, or 64."""
