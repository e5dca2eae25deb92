import pytest

from tests.server.databases import empty_database
from tests.support.server import Server, prepared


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
