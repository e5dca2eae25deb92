import pytest

from game.solver_queue import searches


@pytest.fixture
def search(coach):
    return searches.Search()
