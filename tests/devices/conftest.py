import pytest

from tests.support.player import Player
from tests.web.conftest import _database, _solver_expected, coach, player  # noqa: F401


@pytest.fixture
def laptop():
    return Player()


@pytest.fixture
def phone():
    return Player()
