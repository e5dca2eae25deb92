"""Copies of a page's waiting actions that reach several workers at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import figures
from tests.support.records import tries
from tests.support.sender import Sender

pytestmark = pytest.mark.slow


def test_overlapping_copies_of_any_length_are_done_once(instance):
    with instance("--workers", "2") as server, ThreadPoolExecutor(6) as pool:
        player = server.player()
        page = Sender(player, f"/deal/{EASY_DEAL}/")
        page.do(" ".join(f"{move} undo redo" for move in EASY_WIN.split()))
        while page.done < len(page.actions):
            # The first six all go without a session's cookie.
            tabs = [Player(deepcopy(player.transport)) for _ in range(6)]
            batches = [page.batch(most) for most in (5, 2, 7, 7, 1, 4)]
            answers = pool.map(lambda tab, fields: tab.post("/actions/", **fields), tabs, batches)
            assert [answer.code for answer in answers] == [200] * 6
            assert len({tab.transport.cookies["freecell_session"].value for tab in tabs}) == 1
            page.send(7)
        (won,) = tries(player)
        # The last Undo comes after the win.
        assert (won.replay, won.undos) == (page.game.replay_code(), len(EASY_WIN.split()) - 1)
        assert (figures(player, "played won"), server.log) == (["1", "1"], "")
