import pytest

from game.coach import compiling, searches
from game.review import progress
from game.views import long_games
from tests.support.player import Player


@pytest.fixture(autouse=True)
def _solver(solver_cache, monkeypatch):
    """Ready, with no review begun, and in no hurry on a slow machine."""
    monkeypatch.setattr(compiling, "_expected", True)
    monkeypatch.setattr(progress, "PATIENCE", 120)
    progress._kept.clear()
    long_games._kept.clear()


@pytest.fixture
def player(db, monkeypatch):
    monkeypatch.setattr(searches, "SECONDS", 120)
    return Player()
