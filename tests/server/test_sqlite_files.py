"""SQLite's files: whole after a stop, and never written to once they are out of reach."""

import shutil

import pytest

from tests.server.databases import POSTGRES_URL
from tests.support.server import Server

pytestmark = pytest.mark.skipif(bool(POSTGRES_URL), reason="does not concern PostgreSQL")


def test_after_a_stop_the_one_file_holds_every_move(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    copy.mkdir()
    with Server(data) as other:
        with Server(data, "--workers", "2") as server:
            player = server.player()
            player.start("1", "1a 2b")
        shutil.copy(data / "freecell.sqlite3", copy)
        player.transport.address = other.address
        player.play("3c")
    assert not list(data.glob("freecell.sqlite3-*"))
    for folder, moves in ((copy, "2"), (data, "3")):
        with Server(folder) as server:
            player.transport.address = server.address
            assert player.get("/")["moves"] == moves
