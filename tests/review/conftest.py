import pytest

from game.review import progress
from game.solver_queue import searches
from game.web import long_games
from tests.support.player import Player


@pytest.fixture(autouse=True)
def _solver(solver_cache, monkeypatch):
    """Ready, with no review begun, and in no hurry on a slow machine."""
    monkeypatch.setattr(progress, "PATIENCE", 120)
    progress._kept.clear()
    long_games._kept.clear()


@pytest.fixture
def player(db, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", 120)
    return Player()
