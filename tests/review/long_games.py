"""Very long games, and every address at which a visitor with no cookies can ask about one."""

from functools import cache

from game.formats import links
from game.play.history import Game
from tests.support.challenges import FIRST, REST, SECOND
from tests.support.games import EASY_DEAL, played

ADDRESSES = {
    "replay": "/replay/{code}/?step={last}",
    "solution": "/solution/{code}/?moves=7",
    "review": "/review/{code}/",
    "review, at its end": "/review/{code}/?step={last}",
    "review, with work": "/review/{code}/?work=1",
    "review, ahead": "/review/{code}/?ahead=1",
    "review, from a replay": "/review/{code}/?back=/replay/" + "r" * 3000 + "/%3Fstep%3D1",
    "way to the review": "/review/?replay={code}",
    "try": "/review/{code}/try/?step={last}",
    "challenge": "/challenge/{challenge}/",
    "challenge's table": "/challenge/{challenge}/play/",
    "results": "/challenge/{challenge}/results/?mine={challenge}",
    "share": "/share/?replay={code}",
    "board": "/export/board/?replay={code}",
    "moves": "/export/moves/?replay={code}",
}


@cache
def long_win(turns, *, as_one_turn=False):
    """The code of a win in which one card goes to and fro."""
    plain = played(EASY_DEAL, f"{FIRST} {SECOND} {REST}").played_turns()
    detour = played(EASY_DEAL, f"{FIRST} {SECOND} ab ba").played_turns()[2:]
    every = plain[:2] + detour * ((turns - len(plain)) // 2) + plain[2:]
    if as_one_turn:
        every = [tuple(move for turn in every for move in turn)]
    return links.write_replay_code(EASY_DEAL, Game.dealt(EASY_DEAL).start, every), len(every)


def address_of(name, game):
    code, last = game
    challenge = links.write_challenge_code(code, None, helped=False, borrowed=False)
    return ADDRESSES[name].format(code=code, last=last, challenge=challenge)
