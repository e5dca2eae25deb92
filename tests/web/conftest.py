import pytest

from game.coach import searches
from tests.support.player import Player


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def coach(solver_cache, monkeypatch):
    """A ready solver, which a slow machine cannot rob of its time."""
    monkeypatch.setattr(searches, "SECONDS", 120)


@pytest.fixture
def player():
    return Player()
