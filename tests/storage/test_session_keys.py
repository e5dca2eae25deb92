"""Where keys come from, and that one which the server does not know is left in its cookie."""

import pytest
from django.contrib.sessions.models import Session

from game.storage.session.backend import SessionStore
from game.storage.session.middleware import MOST_KEYS, NAMES
from tests.support.devices import invite
from tests.support.player import Player
from tests.support.playing import download, load
from tests.support.records import held
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db

UNKNOWN = "u" * 32


def keys(player):
    return {name: each.value for name, each in player.transport.cookies.items() if name in NAMES}


def after_a_game(player):
    player.start("1", "1a")
    return player


@pytest.mark.parametrize(
    "act",
    [
        after_a_game,
        lambda player: Sender(player, "/deal/1/").do("1a").send_all(),
        lambda player: player.post("/settings/", felt="blue"),
        lambda player: player.post("/settings/", saving="off"),
        lambda player: player.post("/import/", text="#617"),
        lambda player: load(player, download(after_a_game(Player()))),
        lambda player: player.post(invite(Player()), htmx=False),
        invite,
    ],
)
def test_however_a_session_begins_and_ends_the_unknown_key_stays(player, act):
    player.transport.cookies["freecell_session"] = UNKNOWN
    act(player)
    sessions = Session.objects.count()
    assert list(keys(player)) == ["freecell_session", "freecell_session_2"]
    player.get("/")
    player.start("5", "1a")
    assert (player.get("/")["deal"], Session.objects.count()) == ("5", sessions)
    for _ in range(2):
        player.post("/settings/clear/", htmx=False)
        assert keys(player) == {"freecell_session": UNKNOWN}


def test_keys_do_not_pile_up_without_end(player):
    player.transport.cookies["freecell_session"] = UNKNOWN
    for deal in range(1, MOST_KEYS + 3):
        Session.objects.all().delete()
        player.start(deal, rev=None)
    assert (len(keys(player)), keys(player)["freecell_session"]) == (MOST_KEYS, UNKNOWN)
    assert player.get("/")["deal"] == str(MOST_KEYS + 2)


def test_moves_that_wait_while_the_database_is_lost_bring_their_game_along(player):
    player.start("1", "1a")
    page = Sender(player).do("2b")
    Session.objects.all().delete()
    page.send_all()
    assert held(player) == ([("1", page.game.turns)], [])


def test_a_first_moves_key_is_derived_as_the_releases_derived_it(settings):
    settings.SECRET_KEY = "a secret"
    session = SessionStore()
    session.use_derived_key("seed")
    session.save()
    assert Session.objects.get().pk == "e91e2e351052737fe17d1e084be17f25"
