import pytest

from tests.support.player import Player


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def player():
    return Player()
