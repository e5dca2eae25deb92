"""Moves that a page of an earlier release left waiting."""

import json
from pathlib import Path

import pytest

from game.models import Deal, Try
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.late_moves import (
    MEANWHILE,
    OPENING,
    REST,
    histories,
    kept,
    new_deal,
    turns,
)
from tests.support.rows import editing_the_session
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db


def as_in_version_2(page, record_id, traits="o"):
    """Release c80d267 named the game's record in a page's origin, and gave no counts."""
    fingerprint, _, _, address = page.board["origin"].split(":")
    page.board.board["data-origin"] = f"{fingerprint}:{record_id}:{traits}:{address}"
    return page


@pytest.mark.parametrize("aside", [False, True])
def test_the_outbox_of_an_earlier_release_is_played_once(player, aside):
    stored = json.loads(Path(__file__).with_name("outbox-1.json").read_text())
    saved, actions = stored["saved"], [each["action"] for each in stored["entries"]]
    fields = saved["seen"] | {"origin": saved["origin"], "turns": "", "cursor": 0}
    fields |= {"sender": "earlier", "first": 1, "actions": json.dumps(actions)}
    if aside:
        new_deal(player)
    for _ in range(2):
        player.screen = None
        answer = player.post("/actions/", aside=aside or None, **fields)
        assert answer.headers["X-Done-Through"] == "4"
        assert histories(player)[aside:] == [("6S1a 9C2b ", 5)]
    assert (kept(player, "1")[0][0], 'data-sound="off"' in player.get("/").text) == (1, True)


@pytest.mark.parametrize("case", MEANWHILE)
def test_a_win_that_waited_in_a_page_of_version_2_counts_once(player, case):
    game = player.start(EASY_DEAL, OPENING).inputs["game"]
    page = as_in_version_2(Sender(player), game, "oh").do(REST)
    MEANWHILE[case][0](player)
    assert [page.lose_answer()["wins"], page.send()["wins"]] == ["1", "1"]
    assert (1, "won", turns(EASY_WIN)) in kept(player)
    if not MEANWHILE[case][1]:
        assert Deal.objects.get(deal_id=EASY_DEAL).helped


def test_a_page_of_version_2_wins_a_won_game_again_without_adding_a_win(player):
    player.start(EASY_DEAL, f"{OPENING} ab ba {REST}")
    page = as_in_version_2(Sender(player), "record").do("undo " * (len(REST.split()) + 2) + REST)
    new_deal(player)
    Try.objects.filter(state="won").update(win="record")
    assert (page.send_all()["wins"], kept(player)) == ("1", [(1, "won", turns(EASY_WIN))])


@pytest.mark.parametrize("left", [False, True])
@pytest.mark.parametrize(("done", "saved"), [("1b", f"{OPENING} 1b"), ("restart 3a", "3a")])
def test_a_receipt_of_version_2_still_says_what_was_done(player, done, saved, left):
    game = player.start(EASY_DEAL, saved).inputs["game"]
    page = as_in_version_2(Sender(player), game)
    page.games[-1] = played(EASY_DEAL, OPENING)
    with editing_the_session() as data:
        data["receipts"] = {page.id: f"{len(done.split())},{game},,,4,"}
    if left:
        new_deal(player)
    page.do(f"{done} 4d").send_all()
    assert kept(player) == [(1, "unfinished", turns(f"{saved} 4d"))]
