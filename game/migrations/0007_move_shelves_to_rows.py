"""The first release kept unfinished games in a list inside the session. Give each one a row.

It uses none of the game's code, which will change. So it does not judge the games: the shelf does
that whenever it reads a row, and lists one that it cannot read as damaged.
"""

import json
import re
import zlib
from contextlib import suppress
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, transaction
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import BinaryField, F
from django.db.models.functions import Cast

SHELF = "game.ShelvedGame"
SESSIONS_AT_ONCE = 200
GAME_ID = re.compile(r"[0-9A-Za-z]{1,32}")
ADDRESS = re.compile(r"/deal/[0-9A-Z-]{1,17}/(\?cells=[0-3])?|/position/[0-9A-Za-z]{1,80}/")


def move_shelves(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    sessions, shelved_game = apps.get_model("sessions.Session"), apps.get_model(SHELF)
    with_shelves = sessions.objects.filter(session_data__contains='"shelf":[').exclude(
        session_data__contains='"shelf":[]'
    )
    # SQLite may hold damaged text. Read as bytes, that stops no other player's upgrade.
    on_sqlite = editor.connection.vendor == "sqlite"
    stored = Cast("session_data", BinaryField()) if on_sqlite else F("session_data")
    keys = list(with_shelves.values_list("pk", flat=True))
    for at in range(0, len(keys), SESSIONS_AT_ONCE):
        batch = sessions.objects.filter(pk__in=keys[at : at + SESSIONS_AT_ONCE]).order_by("pk")
        with transaction.atomic():
            for key, text in list(batch.select_for_update().values_list("pk", stored)):
                try:
                    rest, rows = take_shelf_out(text)
                except (ValueError, TypeError, KeyError, RecursionError):
                    continue
                # The list has the latest game first, and the table has it last.
                shelved_game.objects.bulk_create(
                    (shelved_game(session_id=key, **row) for row in reversed(rows)),
                    ignore_conflicts=True,
                )
                sessions.objects.filter(pk=key).update(session_data=rest)


def take_shelf_out(text: str | bytes) -> tuple[str, list[dict[str, str]]]:
    """The session's text without its shelf, and the columns of each game's row."""
    session = json.loads(text)
    if session["save"]["version"] not in (1, 2):
        raise ValueError("not a save that this migration knows")
    rows: dict[str, dict[str, str]] = {}
    for number, game in enumerate(session["save"].pop("shelf")):
        game_id = id_of(game)
        if not game_id or game_id in rows:
            game_id = f"damaged{number}"
        check = zlib.crc32(json.dumps(game, sort_keys=True).encode())
        rows[game_id] = {
            "game_id": game_id,
            "record_id": game_id,
            "address": address_of(game),
            "saved": json.dumps({"version": 2, "game": game, "check": check}),
        }
    return json.dumps(session, separators=(",", ":")), list(rows.values())


def id_of(game: Any) -> str:
    with suppress(TypeError, KeyError):
        if GAME_ID.fullmatch(game["id"]):
            return str(game["id"])
    return ""


def address_of(game: Any) -> str:
    with suppress(TypeError, KeyError):
        cells = len(game["cells"])
        deal = f"/deal/{game['deal_id']}/" + (f"?cells={cells}" if cells != 4 else "")
        address = deal if game["deal_id"] else f"/position/{game['board_code']}/"
        if ADDRESS.fullmatch(address):
            return address
    return ""


class Migration(migrations.Migration):
    # Each batch commits alone, so that a site which is still running waits only briefly.
    # If the migration is cut short, the next start does the rest.
    atomic = False

    dependencies = [("game", "0006_devices")]

    operations = [migrations.RunPython(move_shelves, migrations.RunPython.noop)]
