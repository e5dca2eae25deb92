import pytest

from tests.support.games import EASY_DEAL, EASY_WIN, played

pytestmark = pytest.mark.django_db


def test_undo_takes_back_the_turn_and_redo_repeats_it(player):
    before = player.start("1", "6a")
    after = player.play("6b")
    undone = player.post("/undo/")
    assert (undone.piles, undone["moves"]) == (before.piles, "1")
    player.post("/settings/", autoplay="off")
    assert player.post("/redo/").piles == after.piles


def test_with_nothing_to_undo_or_redo_the_player_is_told(player):
    player.start("1")
    assert player.post("/undo/").status == "There is nothing to undo."
    assert player.post("/redo/").status == "There is nothing to redo."


def test_restart_shows_the_same_deal_and_keeps_redo(player):
    start = player.start("617")
    first = player.play("8a")
    player.play("7b")
    assert player.post("/restart/").piles == start.piles
    assert player.post("/redo/").piles == first.piles


def test_finish_is_offered_only_when_all_can_go_home_and_is_one_turn(player):
    player.start(EASY_DEAL)
    assert player.post("/finish/")["outcome"] == "refused"
    *early, next_to_last, last = EASY_WIN.split()
    assert 'id="finish"' not in player.play(" ".join(early[:20])).text
    player.play(" ".join([*early[20:], next_to_last]))
    player.post("/settings/", autoplay="off")
    ready = player.play(last)
    assert 'id="finish"' in ready.text
    won = player.post("/finish/")
    assert (won["state"], won["wins"]) == ("won", "1")
    assert won["moves"] == str(played(EASY_DEAL, EASY_WIN).moves)
    assert player.post("/undo/").piles == ready.piles
