"""Format 3: records and unfinished games become deals and their tries.

It is one transaction, so a migration that is cut short changes nothing. Sessions stay as they are,
and are upgraded when they are read.
"""

import json
import re
import zlib
from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime
from itertools import takewhile
from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Cast
from django.utils import timezone

from game.storage import from_version_2

SESSIONS_AT_ONCE = 200
GAME_ID = re.compile(r"[0-9A-Za-z]{1,32}")
ADDRESS = re.compile(r"/deal/([0-9A-Z-]{1,17})/(?:\?cells=([0-3]))?|/position/[0-9A-Za-z]{1,80}/")
TEXT = re.compile(r"[0-9A-Za-z ]*")
DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)

Plain = dict[str, Any]


def convert_everyone(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        # An older release that is still running must not add to what has been read. Its requests
        # all begin with the session, so any other order could deadlock.
        editor.execute("LOCK TABLE django_session, game_record, game_shelvedgame")
        for event in ("insert", "update", "delete"):
            editor.execute(f"DROP FUNCTION IF EXISTS tally_after_{event} CASCADE")
    sessions = apps.get_model("sessions.Session").objects
    records, shelves = (apps.get_model("game", name).objects for name in ("Record", "ShelvedGame"))
    keys = sorted(
        {key for rows in (records, shelves) for key in rows.values_list("session", flat=True)}
    )

    def readable(column: str) -> Any:
        """SQLite may hold damaged text. Read as bytes, that stops no other player's upgrade."""
        on_sqlite = editor.connection.vendor == "sqlite"
        return Cast(column, models.BinaryField()) if on_sqlite else models.F(column)

    for at in range(0, len(keys), SESSIONS_AT_ONCE):
        batch = keys[at : at + SESSIONS_AT_ONCE]
        held: dict[str, tuple[list[Plain], list[Any]]] = defaultdict(lambda: ([], []))
        for record in records.filter(session__in=batch).order_by("pk").values():
            held[record["session_id"]][0].append({name: as_text(v) for name, v in record.items()})
        shelved = shelves.filter(session__in=batch).order_by("-pk")
        for key, *row in shelved.values_list("session", "game_id", "address", readable("saved")):
            held[key][1].append(row)
        texts = sessions.filter(pk__in=batch).values_list("pk", readable("session_data"))
        for key, text in list(texts):
            convert(apps, key, text, *held[key])


def convert(apps: Apps, key: str, text: Any, records: list[Plain], shelf: list[Any]) -> None:
    session, table = None, None
    with suppress(*DAMAGE):
        session = json.loads(text)
        table = checked(session["save"]["game"])
    games, damaged = [table] if table else [], []
    for game_id, address, saved in shelf:
        try:
            games.append(shelved_game(game_id, saved))
        except DAMAGE:
            damaged.append((game_id, address, saved))

    deals = {deal["address"]: deal for deal in from_version_2.deals(games, records)}
    for game_id, address, saved in damaged:
        # It is listed as damaged, and stays until the player discards it or loads an earlier file.
        unread = "?" + (saved.decode(errors="replace") if isinstance(saved, bytes) else saved)
        kept = {"game_id": game_id, "state": "unfinished", "turns": unread, "recordable": False}
        deal = deals.setdefault(address, {"address": address, "tries": []})
        deal["tries"].append(kept | {"changed": timezone.now().isoformat(timespec="microseconds")})

    on_table = from_version_2.address_of(table) if table else ""
    write(apps, key, list(deals.values()), on_table)
    for kept in deals.get(on_table, {}).get("tries", ()):
        if session and table and kept["game_id"] == table["id"] and kept.get("number", 1) > 1:
            # The session alone cannot tell which try its game is.
            table["number"] = kept["number"]
            sessions = apps.get_model("sessions.Session").objects.filter(pk=key)
            sessions.update(session_data=json.dumps(session, separators=(",", ":")))


def shelved_game(game_id: str, saved: Any) -> Plain:
    stored = json.loads(saved)
    game = stored["game"]
    is_intact = stored["check"] == zlib.crc32(json.dumps(game, sort_keys=True).encode())
    if not (is_intact and stored["version"] in (1, 2) and game["id"] == game_id):
        raise ValueError
    return checked(game)


def checked(game: Plain) -> Plain:
    """Only as far as the new columns need. The rules check a try when it is resumed."""
    new = from_version_2.game(game)
    flags = new["recordable"], new["borrowed"], new["helped"]
    if not (
        ADDRESS.fullmatch(from_version_2.address_of(game))
        and GAME_ID.fullmatch(new["id"])
        and GAME_ID.fullmatch(game.get("line_of") or new["id"])
        and all(TEXT.fullmatch(new[name]) for name in ("turns", "plan", "rival"))
        and all(type(flag) is bool for flag in flags)
        and all(type(count) is int for count in (new["moves"], new["cursor"], *new["home"]))
        and 0 <= new["moves"] <= len(new["turns"])
        and (new["day"] == "" or date.fromisoformat(new["day"]))
    ):
        raise ValueError
    return game


def write(apps: Apps, key: str, deals: list[Plain], on_table: str) -> None:
    logbook, deal, one_try = (apps.get_model("game", name) for name in ("Logbook", "Deal", "Try"))
    rows = [deal_columns(each) for each in deals]
    counted = [
        each
        for each in sorted(rows, key=lambda row: (row.get("begun") or "", row["address"]))
        if each["result"] and (each["address"], each["result"]) != (on_table, "open")
    ]
    streak = len(list(takewhile(lambda row: row["result"] == "first", reversed(counted))))
    wins = sum(len({kept["win"] for kept in won_tries(each)}) for each in deals)
    begun, tries = sum(bool(row["result"]) for row in rows), sum(len(e["tries"]) for e in deals)
    own = logbook.objects.create(session_id=key, wins=wins, streak=streak, deals=begun, tries=tries)
    deal.objects.bulk_create(deal(logbook=own, **row) for row in rows)
    one_try.objects.bulk_create(
        one_try(logbook=own, address=each["address"], **kept)
        for each in deals
        for kept in each["tries"]
    )


def deal_columns(deal: Plain) -> Plain:
    """Moments are all in UTC, and so compare as text."""
    found, helped = ADDRESS.fullmatch(deal["address"]), deal.get("helped")
    states = {each["state"] for each in deal["tries"] if each["recordable"]}
    wins = [(bool(helped and helped <= e["changed"]), e["moves"]) for e in won_tries(deal)]
    if not (wins and deal["won"]):
        result = "open" if "unfinished" in states else "lost" if states else ""
    elif helped and helped <= deal["won"]:
        result = "helped"
    else:
        result = "won" if deal["retried"] and deal["retried"] <= deal["won"] else "first"
    return {name: value for name, value in deal.items() if name != "tries"} | {
        "deal_id": (found and found[1]) or "",
        "cells": int((found and found[2]) or 4),
        "changed": max(each["changed"] for each in deal["tries"]),
        "result": result,
        "moves": min(wins)[1] if wins else None,
    }


def won_tries(deal: Plain) -> list[Plain]:
    return [e for e in deal["tries"] if e["state"] == "won" and e["recordable"]]


def as_text(value: Any) -> Any:
    return value.isoformat() if isinstance(value, date | datetime) else value


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_move_shelves_to_rows"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Logbook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "joining",
                    models.BooleanField(
                        default=False,
                        help_text="It came with a device, and is being emptied into the other one.",
                    ),
                ),
                ("wins", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("deals", models.PositiveIntegerField(default=0)),
                ("tries", models.PositiveIntegerField(default=0)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="sessions.session"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "address",
                    models.CharField(
                        help_text="Its link, which names both the cards and the game played.",
                        max_length=100,
                    ),
                ),
                ("begun", models.DateTimeField(null=True)),
                ("won", models.DateTimeField(null=True)),
                ("helped", models.DateTimeField(null=True)),
                (
                    "retried",
                    models.DateTimeField(help_text="A try was restarted or given up.", null=True),
                ),
                ("grade", models.CharField(help_text="How hard it is.", max_length=8, null=True)),
                (
                    "solver_moves",
                    models.PositiveIntegerField(help_text="The solver's count.", null=True),
                ),
                ("deal_id", models.CharField(blank=True, max_length=17)),
                ("cells", models.PositiveSmallIntegerField()),
                ("changed", models.DateTimeField()),
                (
                    "result",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("first", "Won at the first try"),
                            ("won", "Won at a later try"),
                            ("helped", "Won with help"),
                            ("open", "Unfinished"),
                            ("lost", "Lost"),
                        ],
                        help_text="Empty if no try of it is counted.",
                        max_length=6,
                    ),
                ),
                (
                    "moves",
                    models.PositiveIntegerField(help_text="Those of its best win.", null=True),
                ),
                (
                    "logbook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="game.logbook",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Try",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(help_text="Its deal's.", max_length=100)),
                ("game_id", models.CharField(max_length=32)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("unfinished", "Unfinished"),
                            ("won", "Won"),
                            ("restarted", "Restarted"),
                            ("given up", "Given up"),
                        ],
                        default="unfinished",
                        max_length=10,
                    ),
                ),
                (
                    "changed",
                    models.DateTimeField(
                        help_text="When it ended, or last came to or left the table."
                    ),
                ),
                ("number", models.PositiveIntegerField(default=1)),
                ("turns", models.TextField(blank=True)),
                (
                    "replay",
                    models.TextField(
                        blank=True, help_text="A win's turns as a link's code, in their place."
                    ),
                ),
                ("moves", models.PositiveIntegerField(default=0)),
                ("undos", models.PositiveIntegerField(null=True)),
                ("restarted_at", models.PositiveIntegerField(default=0)),
                ("win", models.CharField(blank=True, max_length=32)),
                ("day", models.DateField(null=True)),
                ("rival", models.TextField(blank=True)),
                ("plan", models.TextField(blank=True)),
                ("recordable", models.BooleanField(default=True)),
                ("borrowed", models.BooleanField(default=False)),
                (
                    "logbook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="game.logbook",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                fields=["logbook", "begun", "address", "result", "moves", "solver_moves"],
                name="deal_order",
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                fields=["logbook", "changed", "id", "result", "deal_id", "cells"], name="deal_dates"
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                fields=["logbook", "result", "moves", "changed"], name="deal_results"
            ),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(fields=("logbook", "address"), name="one_entry"),
        ),
        migrations.AddIndex(
            model_name="try",
            index=models.Index(fields=["logbook", "address"], name="try_deals"),
        ),
        migrations.AddIndex(
            model_name="try",
            index=models.Index(fields=["logbook", "game_id"], name="try_ids"),
        ),
        migrations.AddIndex(
            model_name="try",
            index=models.Index(fields=["logbook", "state", "changed"], name="try_states"),
        ),
        migrations.AddIndex(
            model_name="try",
            index=models.Index(
                condition=models.Q(("day__isnull", False)),
                fields=["logbook", "state", "day"],
                name="try_days",
            ),
        ),
        migrations.RunPython(convert_everyone),
        migrations.DeleteModel(name="Record"),
        migrations.DeleteModel(name="ShelvedGame"),
        migrations.DeleteModel(name="Tally"),
        migrations.DeleteModel(name="WinCounter"),
    ]
