"""Made-up records."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from game.models import Record
from game.storage.player import Player
from game.storage.records import Records
from tests.support.games import EASY_DEAL, EASY_WIN, played

_RESULTS = {"W": "won", "H": "won", "L": "lost", "U": "open"}


def records_of(player):
    """Gives the player a session, if they have none."""
    if "freecell_session" not in player.transport.cookies:
        player.post("/settings/", theme="light")
    return Records(player.transport.cookies["freecell_session"].value)


def on_the_server(player):
    """The server's own `Player` for this one."""
    return Player(player.transport.client.get("/").wsgi_request)


def made_up(results, deals=None, *, apart=timedelta(minutes=10), name="r", **fields):
    """A record for each letter, the last just now: Won, won with Help, Lost or Unfinished."""
    now, replay = timezone.now(), played(EASY_DEAL, EASY_WIN).replay_code()
    for number, letter in enumerate(results):
        begun = now - (len(results) - number) * apart
        yield Record(
            **{
                "game_id": f"{name}{number}",
                "deal_id": str(deals[number] if deals else number + 1),
                "cells": 4,
                "result": _RESULTS[letter],
                "helped": letter == "H",
                "moves": 90,
                "replay": "" if letter == "U" else replay,
                "begun": begun,
                "changed": begun if letter == "U" else begun + apart / 2,
            }
            | fields
        )


def put_straight_in(records):
    """Into the only session, as a program that knows nothing of the figures would."""
    key = Session.objects.get().pk
    records = list(records)
    for record in records:
        record.session_id = key
    Record.objects.bulk_create(records)
