"""A cookie that one database does not know may be the only way into another."""

import subprocess

import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import OverHttp, Player
from tests.support.server import COMMAND, Server, environment, prepared

pytestmark = pytest.mark.slow


def test_a_move_between_losing_the_database_and_restoring_it_costs_nothing(tmp_path):
    def run(command):
        options = {"env": environment(tmp_path), "check": True, "capture_output": True}
        subprocess.run([*COMMAND, command, tmp_path / "backup"], **options)

    server = Server(prepared(tmp_path))
    with server:
        player = server.player()
        player.start(EASY_DEAL, EASY_WIN)
        run("backup")
    for file in tmp_path.glob("freecell.sqlite3*"):
        file.unlink()
    with server:
        assert player.get("/")["wins"] == "0"
        player.play("1a")
        run("restore")
        assert player.get("/")["wins"] == "1"
        assert player.start(EASY_DEAL, EASY_WIN)["wins"] == "2"


def test_nothing_done_in_one_installation_harms_another_on_the_same_host(tmp_path):
    def close_the_browser():
        for name in [name for name, cookie in jar.items() if not cookie["max-age"]]:
            del jar[name]

    with Server(prepared(tmp_path / "a")) as a, Server(prepared(tmp_path / "b")) as b:
        here, there = a.player(), Player(OverHttp(b.address))
        jar = there.transport.cookies = here.transport.cookies
        here.start(EASY_DEAL, EASY_WIN)
        there.start("1", "1a")
        assert (here.get("/")["wins"], there.get("/")["moves"]) == ("1", "1")
        for path, fields in [
            ("/settings/clear/", {}),
            ("/settings/", {"saving": "off"}),
            ("/new/", {"deal": "2", "rev": None}),
            ("/settings/clear/", {}),
        ]:
            assert there.post(path, htmx=False, **fields).code == 200
            here.get("/")
            here.start("3", "1a")
            here.post("/settings/", felt="blue")
            close_the_browser()
            assert here.get("/")["wins"] == "1"
        here.post("/link/")
        here.post("/settings/clear/", htmx=False)
        assert "Saving is on" in here.get("/settings/data/").text
        assert "<h2>Saving is off<" in there.get("/settings/data/").text
