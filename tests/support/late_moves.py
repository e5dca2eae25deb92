"""What can become of a game while some of its moves wait to be sent, and how to see the result."""

from django.contrib.sessions.models import Session

from game.storage.tries import game_of
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.playing import unfinished
from tests.support.records import tries
from tests.support.sender import history, saved_game

OPENING, REST = EASY_WIN[:5], EASY_WIN[6:]
ASIDE = "1d"
"""A third move that the win does not make."""


def games(player):
    """The one on the table, and then the unfinished ones, the latest first."""
    key = player.transport.cookies["freecell_session"].value
    table = saved_game(Session.objects.get(pk=key).session_data)
    left = [game_of(each) for each in reversed(tries(player)) if each.state == "unfinished"]
    return [table, *(game for game in left if game.id != table.id)] if table else left


def kept(player, deal=EASY_DEAL):
    """The number, the state and the turns of each try at a deal."""
    held = (each for each in tries(player) if each.address == f"/deal/{deal}/")
    return sorted((each.number, each.state, game_of(each).turns) for each in held)


def turns(moves):
    return played(EASY_DEAL, moves).turns


def histories(player):
    return [history(game) for game in games(player)]


def new_deal(player):
    player.start("2", "1a")


def left_and_resumed(player):
    new_deal(player)
    player.post("/resume/", resume=player.get("/").shelf[0])


def played_differently(player):
    player.post("/undo/")
    player.play("4d")


def played_differently_and_left(player):
    played_differently(player)
    new_deal(player)


def restarted_and_played(player):
    player.post("/restart/")
    player.play("2a")


def won_and_replaced(player):
    player.play(REST)
    new_deal(player)


def give_up(player):
    player.post("/discard/", discard=unfinished(player)[0])


def given_up_and_replaced(player):
    give_up(player)
    new_deal(player)


# What happened elsewhere; whether the waiting try ends on the table; how many games are held.
MEANWHILE = {
    "nothing": (lambda player: None, True, 1),
    "undone": (lambda player: player.post("/undo/"), True, 1),
    "restarted": (lambda player: player.post("/restart/"), True, 1),
    "restarted and played": (restarted_and_played, False, 2),
    "resumed": (left_and_resumed, True, 2),
    "given up": (give_up, True, 1),
    "left": (new_deal, False, 2),
    "played differently": (played_differently, False, 2),
    "played differently and left": (played_differently_and_left, False, 3),
    "won": (lambda player: player.play(REST), False, 2),
    "won and replaced": (won_and_replaced, False, 2),
    "given up and replaced": (given_up_and_replaced, False, 2),
}
