"""The save format: games to and from the plain values that a session holds."""

import re
import secrets
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from operator import attrgetter, contains, itemgetter
from typing import Any, get_args, get_type_hints

from game.play.history import Game
from game.rules import daily, deals
from game.rules.cards import BY_CODE
from game.rules.position import Position
from game.rules.variants import COLUMNS, USUAL

VERSION = 3
GAME_ID = re.compile(r"[0-9A-Za-z]{1,32}")
MOST_COUNTED = 10**9
"""No count of tries or Undos comes near this, and every database has room for it."""

_EMPTY_CELL = "-"
_LONGEST_TEXT = 64 * 1024
"""Over twice the turns of the longest game."""
_FIELDS = {name: kind for name, kind in get_type_hints(Game).items() if name != "position"}
"""These are stored as they are, so to add or rename one of them is to change the format."""

# Every move reads and writes a game, so these loops are left to C.
_KINDS = tuple(get_args(kind) or (kind,) for kind in _FIELDS.values())
_saved_values, _values_of = itemgetter(*_FIELDS), attrgetter(*_FIELDS)
_card = BY_CODE.__getitem__


class MalformedSave(ValueError):
    pass


def new_game_id() -> str:
    return secrets.token_hex(6)


def new_revision() -> int:
    """For a game that comes back to the table. No tab can still be showing this revision of it."""
    return 2 + secrets.randbelow(2**40)


def write_game(game: Game) -> dict[str, Any]:
    position = game.position
    return dict(zip(_FIELDS, _values_of(game), strict=True)) | {
        "columns": [" ".join(column) for column in position.columns],
        "cells": [card or _EMPTY_CELL for card in position.cells],
        "home": list(position.home),
        "variant": position.variant_name,
    }


def read_game(saved: Any) -> Game:
    """Raises `MalformedSave`, whatever is wrong with the value."""
    try:
        values = _saved_values(saved)
        check_lengths(values)
        position = _read_position(saved)
        game = Game(position=position, **dict(zip(_FIELDS, values, strict=True)))
        counts = game.number, game.undos or 0, game.restarted_at
        if (
            all(map(contains, _KINDS, map(type, values)))
            and all(type(rank) is int for rank in position.home)
            and GAME_ID.fullmatch(game.id)
            and GAME_ID.fullmatch(game.win or game.id)
            and 0 <= min(counts) <= max(counts) <= MOST_COUNTED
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


def _read_position(saved: Any) -> Position:
    columns, cells, home = saved["columns"], saved["cells"], saved["home"]
    variant = saved.get("variant", USUAL.name)
    if max(len(columns), len(cells), len(home)) > len(COLUMNS):
        raise MalformedSave("there are too many piles")
    check_lengths([*columns, *cells, variant])
    return Position(
        tuple(tuple(map(_card, column.split())) for column in columns),
        tuple(None if card == _EMPTY_CELL else _card(card) for card in cells),
        tuple(home),
        variant,
    )


def _has_a_start(game: Game) -> bool:
    if game.day:
        day = date.fromisoformat(game.day)
        if (game.day, game.deal_id, game.variant) != (day.isoformat(), daily.deal_for(day), USUAL):
            return False
    if game.deal_id:
        return _is_spelled_right(game.deal_id) and not game.board_code
    return game.start.variant == game.variant and not game.recordable


@lru_cache(maxsize=4096)
def _is_spelled_right(deal_id: str) -> bool:
    return deal_id == deals.parse_deal_id(deal_id)
