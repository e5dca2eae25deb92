from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.history import DamagedHistory, Game
from tests.support.games import EASY_DEAL, EASY_WIN, played, wander

walks = st.integers(0, 10**9).map(lambda seed: list(wander(seed)))


@given(walks)
def test_undo_then_redo_is_the_identity(games):
    for game in games[1:]:
        assert game.undo().redo() == game


@given(walks)
def test_undo_passes_back_through_every_position_count_and_score(games):
    game = games[-1]
    for earlier in reversed(games[:-1]):
        game = game.undo()
        assert (game.position, game.moves, game.score) == (
            earlier.position,
            earlier.moves,
            earlier.score,
        )
    assert not game.can_undo


def test_one_undo_takes_back_a_move_with_its_auto_play():
    game = played("1", "6a 6b")
    # 6b moves the two of clubs to a cell, from where it follows its ace.
    assert {move.card for move in game.last_turn[1:]} == {"AC", "2C", "AS"}
    assert (game.moves, game.score) == (5, 25)
    assert game.undo().position == played("1", "6a").position


def test_nothing_goes_home_before_the_first_move_or_with_auto_play_off():
    assert Game.dealt("617").position.cards_home == 0
    assert played("1", "6a 6b", auto_play=False).position.cards_home == 0


def test_a_new_move_drops_the_redo_list():
    undone = played("1", "1a 2b").undo().undo()
    assert not undone.play(played("1", "3a").last_turn[0], auto_play=True).can_redo


def test_restart_leaves_every_turn_for_redo():
    won = played(EASY_DEAL, EASY_WIN)
    game = won.restart()
    assert (game.position, game.moves) == (Game.dealt(EASY_DEAL).position, 0)
    while game.can_redo:
        game = game.redo()
    assert game == won


def test_a_move_or_an_undo_never_reads_the_earlier_turns():
    game = played("1", "1a")
    unreadable = "???? " * 100
    game = replace(game, turns=unreadable + game.turns, cursor=game.cursor + 500, moves=101)
    assert game.undo().redo() == game


@pytest.mark.parametrize(
    "turn", ["6S1b ", "6S2a ", "KSh1 ", "AS6h ", "6S1 ", "XX1a ", " ", "6Saa "]
)
def test_a_turn_that_does_not_fit_the_position_is_never_undone(turn):
    with pytest.raises(DamagedHistory):
        replace(played("1", "1a"), turns=turn, cursor=len(turn)).undo()
