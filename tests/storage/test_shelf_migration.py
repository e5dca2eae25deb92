"""The migration that gives a row to each game which the first release shelved in the session."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection

from game.models import ShelvedGame
from tests.support.player import Player
from tests.support.playing import download, unfinished
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

migration = import_module("game.migrations.0007_move_shelves_to_rows")


def migrate():
    migration.move_shelves(apps, SimpleNamespace(connection=connection))


def session_of(player):
    return Session.objects.filter(pk=player.transport.cookies["freecell_session"].value)


def shelve_in_the_session(player, edit=list, version=1):
    """Store the player's games as the first release did. Returns their IDs, the table's first."""
    table, *shelf = games = json.loads(download(player))["games"]
    ids = [game["id"] for game in games]
    for game in games:
        del game["line_of"], game["copied"], game["borrowed"], game["rival"]
    ShelvedGame.objects.filter(session__in=session_of(player)).delete()
    save = {"version": version, "game": table, "shelf": edit(shelf)}
    session_of(player).update(session_data=json.dumps({"save": save}, separators=(",", ":")))
    return ids


def with_games(deals):
    player = Player()
    for deal in deals:
        player.start(deal, "1a")
    return player


# The second release kept the list, under its own version, until the player's first POST.
@pytest.mark.parametrize("version", [1, 2])
def test_each_kind_of_game_gets_the_row_that_play_would_give_it(player, version):
    def rows():
        return list(ShelvedGame.objects.order_by("pk").values("game_id", "record_id", "address"))

    player.start("F1WFZ-A4ZWF-TBGBD", "1a", cells=2)
    player.post("/import/", text=player.get("/export/board/").text)
    player.start("1", "1a")
    player.start("2", "1a")
    before, games = rows(), download(player)
    assert {row["address"].split("/")[1] for row in before} == {"deal", "position"}
    shelve_in_the_session(player, version=version)
    migrate()
    assert (rows(), download(player)) == (before, games)
    assert "shelf" not in Session.objects.get().session_data


def test_every_player_keeps_their_own_and_a_second_run_changes_nothing(monkeypatch):
    monkeypatch.setattr(migration, "SESSIONS_AT_ONCE", 2)
    players = [with_games(deals) for deals in ("123", "45", "6", "78")]
    games = [shelve_in_the_session(player) for player in players]
    dates = set(Session.objects.values_list("pk", "expire_date"))
    migrate()
    after = all_rows()
    migrate()
    assert (all_rows(), set(Session.objects.values_list("pk", "expire_date"))) == (after, dates)
    assert [unfinished(player) for player in players] == games


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: "junk\0",
        lambda game: None,
        lambda game: {},
        lambda game: game,
        lambda game: game | {"id": "\0"},
        lambda game: game | {"id": "other", "deal_id": "\0" * 200},
        lambda game: game | {"id": "other", "cells": 4},
    ],
)
def test_a_damaged_game_keeps_its_place_and_is_listed_as_damaged(damage):
    player = with_games("123")
    games = shelve_in_the_session(player, lambda shelf: [shelf[0], damage(shelf[0]), shelf[1]])
    migrate()
    listed = unfinished(player)
    assert [listed[n] for n in (0, 1, 3)] == games
    assert "Damaged game" in player.get("/stats/").text
    assert player.post("/discard/", discard=listed[2]).status == "Discarded the damaged game."


@pytest.mark.parametrize(
    "text",
    [
        '{"save":{"version":1,"shelf":[{',
        '[{"shelf":[1]}]',
        '{"save":[{"shelf":[1]}]}',
        '{"save":{"version":99,"shelf":[1]}}',
        '{"shelf":[' + "[" * 100_000,
    ],
    ids=len,
)
def test_a_damaged_or_newer_session_is_left_as_it_is(text):
    damaged, sound = with_games("1"), with_games("23")
    session_of(damaged).update(session_data=text)
    games = shelve_in_the_session(sound)
    migrate()
    assert (session_of(damaged).get().session_data, unfinished(sound)) == (text, games)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL stores only sound text")
def test_bytes_that_are_not_text_stop_no_other_players_upgrade():
    damaged, sound = with_games("1"), with_games("23")
    games = shelve_in_the_session(sound)
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE django_session SET session_data = CAST(%s AS TEXT) WHERE session_key = %s",
            [b'{"save":{"version":1,"shelf":["\xff"]}}', session_of(damaged).get().pk],
        )
    migrate()
    assert unfinished(sound) == games
