import pytest

from game import daily, solver
from game.coach import compiling, searches
from tests.support.games import EASY_DEAL
from tests.support.player import Player


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture(autouse=True)
def _solver_expected(monkeypatch):
    """As on a server, so that pages are the same whether or not an earlier test has loaded it."""
    monkeypatch.setattr(compiling, "_expected", True)


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(compiling, "_expected", False)
    monkeypatch.setattr(solver, "is_ready", lambda: False)


@pytest.fixture
def coach(solver_cache, monkeypatch):
    """A ready solver, which a slow machine cannot rob of its time."""
    monkeypatch.setattr(searches, "SECONDS", 120)
    monkeypatch.setattr(searches, "PATIENCE", 120)


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def easy_daily(monkeypatch):
    monkeypatch.setattr(daily, "deal_for", lambda day: EASY_DEAL)
