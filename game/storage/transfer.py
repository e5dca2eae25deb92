"""Download my data, and load it in another browser."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from game import daily, deals, limits
from game.history import MAX_TURNS, Game
from game.models import Record
from game.notation.reading import Toll
from game.position import CELLS
from game.preferences import Preferences
from game.storage import saves
from game.storage.browser import SHELF_SIZE, Browser
from game.storage.records import MOST_RECORDS, Result

FORMAT = "freecell-data"

_RECORD_FIELDS = ("game_id", "deal_id", "cells", "day", "result", "helped", "moves", "replay")
_CODE = re.compile(r"[0-9A-Za-z]{0,8000}")


class BadFile(ValueError):
    """The message is fit to show to a player."""


class Loaded(NamedTuple):
    records: int
    games: int
    left_out: int
    """Unfinished games for which there was no room."""
    differing: int
    """Games that have gone another way in this browser, and stay as they are."""


def download(browser: Browser) -> str:
    records = browser.records.rows.order_by("changed", "pk").values(*_RECORD_FIELDS, "changed")
    data = {
        "format": FORMAT,
        "version": saves.VERSION,
        "settings": asdict(browser.preferences),
        "games": [saves.write_game(game) for game in browser.games()],
        "records": list(records),
    }
    return json.dumps(data, separators=(",", ":"), default=lambda moment: moment.isoformat())


def load(browser: Browser, content: bytes) -> Loaded:
    """Add what this browser lacks. The whole file is checked first; raises `BadFile`."""
    settings, games, records = _read(content, limits.toll(browser.request))
    results = dict(browser.records.rows.values_list("game_id", "result"))
    if len(results.keys() | {record.game_id for record in records}) > MOST_RECORDS:
        raise BadFile(f"That would pass the limit of {MOST_RECORDS:,} records for a browser.")

    held = {game.id: game for game in browser.games() if game.turns}
    ended = {game_id for game_id, result in results.items() if result != Result.OPEN}
    taken = left_out = differing = 0
    for game in games:
        known = held.get(game.id)
        if known.turns.startswith(game.turns) if known else game.id in ended or not game.unfinished:
            continue
        if known and not game.turns.startswith(known.turns):
            differing += 1
        elif not known and len(held) > SHELF_SIZE:
            left_out += 1
        else:
            held[game.id] = _carried_on(known, game) if known else game
            taken += 1

    order = list(held.values())
    if not taken and browser.game and not browser.game.turns:
        order.insert(0, browser.game)
    # Choices made in this browser stand, and whether to save at all is always one of them.
    own = browser.preferences
    if own == Preferences(saving=own.saving):
        own = replace(own.updated(settings), saving=own.saving)
    return Loaded(browser.take_in(records, order, own), taken, left_out, differing)


def _carried_on(known: Game, further: Game) -> Game:
    """A higher revision than either makes every open tab stale."""
    revision = max(known.revision, further.revision) + 1
    return replace(further, revision=revision, helped=known.helped or further.helped)


def _read(content: bytes, toll: Toll) -> tuple[dict[str, Any], list[Game], list[Record]]:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile("That is not a whole file from Download my data.")
    if type(data.get("version")) is int and data["version"] > saves.VERSION:
        raise BadFile("That file comes from a newer version of FreeCell.")

    part = "its list of contents"
    try:
        settings, games, records = dict(data["settings"]), {}, {}
        if data["version"] != saves.VERSION or len(data["games"]) > SHELF_SIZE + 1:
            raise ValueError
        for number, saved in enumerate(data["games"], start=1):
            part = f"game {number}"
            game = _read_game(saved, toll)
            games[game.id] = game
        part = "its list of records"
        for number, saved in enumerate(data["records"], start=1):
            part = f"record {number}"
            record = _read_record(saved)
            records[record.game_id] = record
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        raise BadFile(f"That file is damaged: {part} cannot be read.") from None
    return settings, list(games.values()), list(records.values())


def _read_game(saved: Any, toll: Toll) -> Game:
    game = saves.read_game(saved)
    if len(game.turns.split()) > MAX_TURNS or len(game.turns + game.plan) > 6 * MAX_TURNS:
        raise ValueError
    toll(game.all_moves)
    if sum(map(len, game.played_turns())) != game.moves:
        raise ValueError
    ahead = game
    while ahead.can_redo:
        ahead = ahead.redo()
    return game


def _read_record(saved: Any) -> Record:
    record = Record(**{name: saved[name] for name in _RECORD_FIELDS})
    record.day = date.fromisoformat(saved["day"]) if saved["day"] is not None else None
    record.changed = datetime.fromisoformat(saved["changed"]).astimezone(UTC)
    if not (
        saves.GAME_ID.fullmatch(record.game_id)
        and _CODE.fullmatch(record.replay)
        and record.deal_id == deals.parse_deal_id(record.deal_id)
        and (record.day is None or record.deal_id == daily.deal_for(record.day))
        and record.result in Result.values
        and (type(record.helped), type(record.cells), type(record.moves)) == (bool, int, int)
        and 0 <= record.cells <= len(CELLS)
        and 0 <= record.moves <= 2 * MAX_TURNS
    ):
        raise ValueError
    return record
