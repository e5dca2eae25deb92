"""The save format: games to and from the plain values that a session holds."""

import re
import secrets
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any, get_type_hints

from game.play.history import Game
from game.rules import daily, deals
from game.rules.cards import BY_CODE
from game.rules.position import COLUMNS, Position

VERSION = 2
GAME_ID = re.compile(r"[0-9A-Za-z]{1,32}")

_EMPTY_CELL = "-"
_LONGEST_TEXT = 64 * 1024
"""Over twice the turns of the longest game."""
_FIELDS = {name: kind for name, kind in get_type_hints(Game).items() if name != "position"}
"""These are stored as they are, so to add or rename one of them is to change the format."""
_STORED_AS = {
    "recordable": "own",
    "win_counted": "counted",
    "branch_of": "line_of",
    "untouched_copy": "copied",
}
_OPTIONAL = {"line_of": "", "copied": False, "borrowed": False, "rival": ""}
"""A new field must go here, unless there is a new version. Older saves lack these."""

# Every move reads and writes a game, so these loops are left to C.
_KINDS = tuple(_FIELDS.values())
_KEYS = tuple(_STORED_AS.get(name, name) for name in _FIELDS)
_saved_values, _values_of = itemgetter(*_KEYS), attrgetter(*_FIELDS)
_card = BY_CODE.__getitem__


class MalformedSave(ValueError):
    pass


def new_game_id() -> str:
    return secrets.token_hex(6)


def write_game(game: Game) -> dict[str, Any]:
    position = game.position
    return dict(zip(_KEYS, _values_of(game), strict=True)) | {
        "columns": [" ".join(column) for column in position.columns],
        "cells": [card or _EMPTY_CELL for card in position.cells],
        "home": list(position.home),
    }


def read_game(saved: Any) -> Game:
    """Raises `MalformedSave`, whatever is wrong with the value."""
    try:
        values = _saved_values(_OPTIONAL | saved)
        check_lengths(values)
        position = _read_position(saved["columns"], saved["cells"], saved["home"])
        game = Game(position=position, **dict(zip(_FIELDS, values, strict=True)))
        if (
            tuple(map(type, values)) == _KINDS
            and all(type(rank) is int for rank in position.home)
            and GAME_ID.fullmatch(game.id)
            and GAME_ID.fullmatch(game.record_id)
            and 0 < game.revision < 2**53
            and game.moves <= game.cursor
            and _has_a_start(game)
            and game.is_sound()
        ):
            return game
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise MalformedSave(repr(error)) from error
    raise MalformedSave("the game does not add up")


def check_lengths(values: Iterable[Any]) -> None:
    """To split a text, or even to quote it in an error, can take forty times its size."""
    if any(type(value) is str and len(value) > _LONGEST_TEXT for value in values):
        raise MalformedSave("a text is too long")


def _read_position(columns: Any, cells: Any, home: Any) -> Position:
    if max(len(columns), len(cells), len(home)) > len(COLUMNS):
        raise MalformedSave("there are too many piles")
    check_lengths([*columns, *cells])
    return Position(
        tuple(tuple(map(_card, column.split())) for column in columns),
        tuple(None if card == _EMPTY_CELL else _card(card) for card in cells),
        tuple(home),
    )


def _has_a_start(game: Game) -> bool:
    if game.day:
        day = date.fromisoformat(game.day)
        if (game.day, game.deal_id) != (day.isoformat(), daily.deal_for(day)):
            return False
    if game.deal_id:
        return _is_spelled_right(game.deal_id) and not game.board_code
    return len(game.start.cells) == game.cells and not game.recordable


@lru_cache(maxsize=4096)
def _is_spelled_right(deal_id: str) -> bool:
    return deal_id == deals.parse_deal_id(deal_id)
