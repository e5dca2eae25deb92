"""A shared link previews with a picture of its own cards."""

import struct

import pytest
from django.test import Client

from game.play.addresses import daily_game, position_address, replay_address
from game.play.history import Game
from game.rules.cards import DECK
from game.rules.daily import FIRST_DAY
from game.rules.position import Position
from game.rules.variants import USUAL
from game.sharing.picture import scene, sheet
from game.sharing.picture.bitmap import Bitmap
from game.sharing.tags import picture
from game.storage import rate_limits
from tests.support.games import played

pytestmark = pytest.mark.django_db

MIDWAY = played("1", "6a 6b 3c")
ADDRESS = picture(MIDWAY.position)


def shows(bitmap, name, left, top):
    """Whether the top of a tile, with its rank and suit, lies there uncovered."""
    index = enumerate(sheet.load().tiles[name][:22], top)
    return all(bitmap.rows[y].startswith(pixels, left + inset) for y, (inset, pixels) in index)


@pytest.mark.parametrize(
    ("link", "position"),
    [
        ("/deal/617/?cells=2", Game.dealt("617", USUAL.with_cells(2)).position),
        (f"/daily/{FIRST_DAY}/", daily_game(FIRST_DAY).position),
        (position_address(MIDWAY), MIDWAY.position),
        (replay_address(MIDWAY), MIDWAY.start),
    ],
    ids=["deal", "daily", "position", "replay"],
)
def test_each_kind_of_link_previews_with_its_own_cards(player, link, position):
    tags = {each["property"]: each["content"] for each in player.get(link).having("property")}
    file = Client().get(tags["og:image"]).content
    assert file == scene.picture(position)
    stated = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack_from(">II", file, 16) == stated == (1200, 630)


def test_every_card_can_be_read_where_it_lies():
    position = MIDWAY.position
    bitmap, places = Bitmap.from_png(scene.picture(position)), list(scene.places(position))
    assert all(shows(bitmap, *place) for place in places)
    assert [name for name, _, _ in places[:8]] == [
        *("3D", "cell", "2H", "cell", "2C", "foundation D", "foundation H", "AS")
    ]
    columns = sorted(places[8:], key=lambda place: place[1:])
    assert [name[-2:] for name, _, _ in columns] == [c for each in position.columns for c in each]
    assert not any(sheet.CLEAR in row for row in bitmap.rows)


@pytest.mark.parametrize("length", [1, 13, 19, 52])
def test_a_column_of_any_length_stays_in_the_picture(length):
    position = Position((DECK[:length], *(DECK[length + n :: 7] for n in range(7))))
    bitmap = Bitmap.from_png(scene.picture(position))
    assert (len(bitmap.rows), set(map(len, bitmap.rows))) == (630, {1200})
    assert shows(
        bitmap, *next(each for each in scene.places(position) if each[0] == DECK[length - 1])
    )


def test_it_is_the_same_for_everyone_and_needs_no_database(player, django_assert_num_queries):
    player.start("1", "1a")
    with django_assert_num_queries(0):
        answer = player.transport.client.get(ADDRESS)
        damaged = player.transport.client.get(ADDRESS.replace(".png", "0.png"))
    assert answer["Cache-Control"] == "public, max-age=2592000"
    assert answer["Cross-Origin-Resource-Policy"] == "cross-origin"
    assert not answer.cookies
    assert "Cookie" not in answer.get("Vary", "")
    assert (damaged.status_code, damaged["Cache-Control"]) == (404, "no-store")


def test_one_address_gets_only_so_many(client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(
        rate_limits.LIMITS,
        "picture",
        rate_limits.LIMITS["picture"]._replace(at_once=2, each_second=0.001),
    )
    answers = [client.get(ADDRESS, REMOTE_ADDR="127.0.0.7") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
