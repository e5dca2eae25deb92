import pytest

from tests.server.databases import empty_database
from tests.support.server import Server


@pytest.fixture
def database(tmp_path):
    with empty_database(tmp_path) as database:
        yield database


@pytest.fixture
def instance(tmp_path, database):
    """Makes servers, not yet started, that share a database and by default a data folder."""

    def instance(*options, folder="data", **env):
        env = {"DATABASE_URL": database.url, "FREECELL_SOLVER": "off"} | env
        return Server(tmp_path / folder, *options, **env)

    return instance
