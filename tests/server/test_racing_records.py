"""Games and loaded files that reach one browser's records from several workers."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from benchmarks.data import career, first, upload
from tests.support.player import Player
from tests.support.playing import figures
from tests.support.records import tries

pytestmark = pytest.mark.slow


def test_the_figures_agree_with_the_records_afterwards(instance):
    with instance("--workers", "2") as server, ThreadPoolExecutor(4) as pool:
        player, file = server.player(), career(server, first(450))
        player.start("1", "1a")

        def lose_games(tab):
            for deal in range(1001, 1007):
                tab.post("/new/", deal=deal, game=None, rev=None)
                game = tab.post("/move/", move="1a").inputs["game"]
                assert tab.post("/discard/", discard=game, htmx=False).code == 200

        tabs = [Player(deepcopy(player.transport)) for _ in range(4)]
        loading = pool.submit(upload, server, tabs.pop(), file)
        list(pool.map(lose_games, tabs))
        assert loading.result() == 303
        kept = tries(player)
        played = {each.address for each in kept}
        won, in_play = ({e.address for e in kept if e.state == s} for s in ("won", "unfinished"))
        lost = played - won - in_play
        assert figures(player, "played won lost") == [
            str(len(each)) for each in (played, won, lost)
        ]
        assert (player.get("/")["wins"], len(lost) > 45, server.log) == ("405", True, "")
