"""For long tests that run in part by default, and in full with `-m slow`."""

from functools import partial

import pytest

slow = partial(pytest.param, marks=pytest.mark.slow)


def seeds(quick, in_all):
    return [*range(quick), *map(slow, range(quick, in_all))]
