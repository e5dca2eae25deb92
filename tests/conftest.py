import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from game import rules, solver
from game.rules import daily, deals
from game.solver_queue import compiling, searches
from game.storage import rate_limits
from tests.server.databases import empty_database
from tests.support.games import EASY_DEAL
from tests.support.player import Player
from tests.support.server import Server, prepared

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """Published deals and solutions, which are kept outside the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def solver_cache(pytestconfig):
    """The compiled solver, loaded. A child process compiles it, as it does for the server."""
    folder = pytestconfig.cache.mkdir("solver")
    command = [sys.executable, "-m", "game.solver", folder]
    subprocess.run(command, check=True, cwd=pytestconfig.rootpath)
    solver.warm_up(folder)
    return folder


@pytest.fixture(autouse=True)
def _solver_expected(monkeypatch):
    """As on a server, so that pages are the same whether or not an earlier test has loaded it."""
    monkeypatch.setattr(compiling, "_expected", True)


@pytest.fixture(autouse=True)
def _full_allowances():
    """No test inherits what another has spent of the rate limits."""
    rate_limits._allowances.clear()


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
def player(db):
    return Player()


@pytest.fixture
def easy_daily(monkeypatch):
    monkeypatch.setattr(daily, "deal_for", lambda day: EASY_DEAL)


@pytest.fixture
def all_easy(monkeypatch):
    """Every number deals the easy cards, so that different deals are won by the same moves."""
    cards = deals._numbered_order(int(EASY_DEAL))
    monkeypatch.setattr(deals, "_numbered_order", lambda number: list(cards))


@pytest.fixture(scope="session")
def random_game():
    """Makes a seeded game of legal moves, as (deal ID, start, turns, end)."""

    def play(seed, length=60, auto_play=lambda turn: True, cells=None):
        chance = random.Random(seed)
        deal_id = str(chance.randint(1, deals.LAST_NUMBER))
        start = position = deals.deal(deal_id, cells=seed % 5 if cells is None else cells)
        turns = []
        while len(turns) < length and (moves := sorted(rules.legal_moves(position))):
            # Filling the cells at random would end most games within a few turns.
            weights = [1 if move.target in "abcd" else 10 for move in moves]
            move = chance.choices(moves, weights)[0]
            position, sent = rules.apply(position, move), []
            if auto_play(len(turns)):
                position, sent = rules.auto_play(position)
            turns.append((move, *sent))
        return deal_id, start, tuple(turns), position

    return play


@pytest.fixture(scope="session")
def solutions(shared_data):
    """Gives the games of a solutions file, each with its "#617 Author" line."""

    def read(name):
        text = (shared_data / "solutions" / f"{name}.txt").read_text()
        return ["#" + game for game in text.split("#")[1:]]

    return read


@pytest.fixture
def database(tmp_path):
    with empty_database(tmp_path) as database:
        yield database


@pytest.fixture
def instance(tmp_path, database):
    """Makes servers, not yet started, that share a database and by default a data folder."""

    def instance(*options, folder="data", first_start=False, **env):
        env = {"DATABASE_URL": database.url, "FREECELL_SOLVER": "off"} | env
        data_dir = tmp_path / folder if first_start else prepared(tmp_path / folder)
        return Server(data_dir, *options, **env)

    return instance
