"""Several instances on one database, as on several machines or during an upgrade."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle

import pytest

from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

KEY = "a key that two machines share, long enough to be accepted"


def start_at_once(stack, servers):
    with ThreadPoolExecutor(len(servers)) as pool:
        return list(pool.map(stack.enter_context, servers))


def stylesheet(server):
    return re.search(r'/static/css/table/table[^"]+', server.player().get("/").text)[0]


@pytest.mark.parametrize(
    ("folders", "env"),
    [("aaa", {}), ("abc", {"FREECELL_SECRET_KEY": KEY})],
    ids=["one data folder", "a folder each"],
)
def test_instances_started_at_once_on_an_empty_database_serve_one_site(instance, folders, env):
    with ExitStack() as stack:
        servers = [instance(folder=name, first_start=True, **env) for name in folders]
        start_at_once(stack, servers)
        player = servers[0].player()
        player.get("/deal/1/")
        for server in servers:
            assert server.player().get(stylesheet(server)).code == 200
            # The refusal travels in a signed cookie, which only the same key can read.
            player.transport.address = servers[0].address
            fields = player.screen.inputs | {
                "csrfmiddlewaretoken": player.transport.cookies["csrftoken"].value
            }
            assert player.transport.send("POST", "/undo/", fields, {}).code == 303
            player.transport.address = server.address
            assert player.get("/deal/1/").status == "There is nothing to undo."
        assert [server.log for server in servers] == ["", "", ""]


def test_requests_that_alternate_and_overlap_on_two_instances_count_once(instance):
    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        servers = start_at_once(stack, [instance(), instance()])
        player = servers[0].player()
        player.start(EASY_DEAL)
        for move, server in zip(EASY_WIN.split(), cycle(servers)):
            player.transport.address = server.address
            player.play(move)

        player.start(EASY_DEAL)
        tabs = [server.player() for server in servers * 2]
        for move, (_, game) in zip(EASY_WIN.split(), steps(EASY_DEAL, EASY_WIN), strict=True):
            for tab in tabs:
                tab.transport.cookies.update(player.transport.cookies)
                tab.screen = player.screen
            codes = pool.map(lambda tab, move=move: tab.post("/move/", move=move).code, tabs)
            assert sorted(codes) == [200, 409, 409, 409]
            assert player.get("/")["moves"] == str(game.moves)
        assert player.screen["wins"] == "2"


def test_an_old_release_keeps_its_static_files_until_it_stops(instance, tmp_path):
    release = tmp_path / "release"
    for name in ("freecell_site", "game", "static", "templates"):
        shutil.copytree(ROOT / name, release / name)
    with (release / "static/css/web/base.css").open("a") as file:
        file.write(".later { color: red; }")
    old, new = instance(), instance(cwd=release)

    with old, new:
        assert stylesheet(old) != stylesheet(new)
        assert old.player().get(stylesheet(old)).code == 200
    with new:
        assert new.player().get(stylesheet(new)).code == 200
    assert sum(each.is_dir() for each in (new.data_dir / "static").iterdir()) == 1
