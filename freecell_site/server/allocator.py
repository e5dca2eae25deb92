"""Has the C library give freed memory back to the system.

Once glibc has seen a large block freed, it serves blocks of up to 32 MB from its heaps and keeps
them there. It has eight heaps for each core, and in time each would hold a search's workspace.
"""

import ctypes
import platform

# From <malloc.h>.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BYTES = 2**20
"""More than a quick search takes, as asking the system each time would slow those."""


def keep_little() -> None:
    """Call it before any thread starts. Forked workers inherit it. Only glibc has the settings."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_BYTES)
        # Python allocates in one thread at a time, so more heaps would only hold more scraps.
        mallopt(_M_ARENA_MAX, 1)
