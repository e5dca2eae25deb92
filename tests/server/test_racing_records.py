"""Games, loaded files and recounts that reach one browser's records from several workers."""

import json
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from benchmarks.data import career_file, upload
from tests.support.player import Player
from tests.support.playing import download

pytestmark = pytest.mark.slow


def test_the_figures_agree_with_the_records_afterwards(instance):
    with instance("--workers", "2") as server, ThreadPoolExecutor(4) as pool:
        player, file = server.player(), career_file(server, 450)
        player.start("1", "1a")

        def lose_games(tab):
            for _ in range(6):
                tab.post("/new/", deal="1", game=None, rev=None)
                game = tab.post("/move/", move="1a").inputs["game"]
                assert tab.post("/discard/", discard=game, htmx=False).code == 200

        tabs = [Player(deepcopy(player.transport)) for _ in range(4)]
        loading = pool.submit(upload, server, tabs.pop(), file)
        list(pool.map(lose_games, tabs))
        assert loading.result() == 303
        results = [record["result"] for record in json.loads(download(player))["records"]]
        figures = player.figures()
        for result in ("won", "lost", "open"):
            assert int(figures[result]) == results.count(result)
        assert (results.count("lost") > 45, server.log) == (True, "")
