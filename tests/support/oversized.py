"""Very large texts, and the memory that refusing one takes."""

import tracemalloc

import pytest

SIZE = 300_000
# To split, to walk through, to normalise and to quote: each is costly for one of these.
UNITS = ["6S ", " ", "-", "\u0100", "\ufdfa", "\x7f"]


def peak_of_refusal(read, given):
    """The least of three, as tracing counts all that the process does meanwhile."""
    return min(traced_refusal(read, given) for _ in range(3))


def traced_refusal(read, given):
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=r"."):
            read(given)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
