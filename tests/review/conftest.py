import pytest

from game.review import progress
from game.web import long_games


@pytest.fixture(autouse=True)
def _solver(coach, monkeypatch):
    """Ready, with no review begun, and in no hurry on a slow machine."""
    monkeypatch.setattr(progress, "PATIENCE", 120)
    progress._kept.clear()
    long_games._kept.clear()
