"""For long tests that run in part by default, and in full with `-m slow`."""

from functools import partial

import pytest

slow = partial(pytest.param, marks=pytest.mark.slow)


def partly(quick, in_all):
    """Numbers for seeds or for shares of the work. All but the first few are slow."""
    return [*range(quick), *map(slow, range(quick, in_all))]
