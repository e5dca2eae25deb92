"""At most one banner lies across the table, and a reply's offers are never left without one."""

import re

import pytest

from game.play.board import Board
from game.storage.player import Player
from game.storage.session.backend import SessionStore
from game.table import rendering
from game.web.reply import Reply
from tests.support.games import wander

pytestmark = pytest.mark.django_db

OFFERS = (("Go on", "/onward/"),)


def first_that_is(state):
    games = (game for seed in range(100) for game in wander(seed, turns=200))
    return next(game for game in games if Board.of(game).state == state)


@pytest.mark.parametrize(
    ("state", "offers", "banners"),
    [
        ("playing", (), []),
        ("playing", OFFERS, ["offers"]),
        ("stuck", (), ["stuck"]),
        ("stuck", OFFERS, ["stuck"]),
    ],
)
def test_the_banner_follows_the_state_and_holds_the_offers(rf, state, offers, banners):
    request = rf.get("/")
    request.session = SessionStore()
    game = first_that_is(state)
    answer = rendering.board_partial(Player(request), game, Reply(offers=offers)).text
    assert re.findall(r'<div id="(\w+)" class="banner"', answer) == banners
    assert ('formaction="/onward/">Go on' in answer) == bool(offers)
