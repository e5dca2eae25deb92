"""A browser's unfinished games, in rows of their own, so that they cost a move nothing."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from django.db.models import QuerySet

from game.models import ShelvedGame
from game.play import addresses
from game.play.history import Game
from game.storage import saves
from game.storage.database.reading import borrowed_connection
from game.storage.versions import SaveIsNewer, upgrade

SHELF_SIZE = 200
MOST_LOADED_GAMES = SHELF_SIZE * 5 // 4
"""More than play allows, so that a full file loads into a browser that has been played in."""


class ShelfFull(Exception):
    """The game on the table has nowhere to go until the player gives one up."""


class Shelved(NamedTuple):
    game_id: str
    record_id: str
    address: str
    game: Game | None
    """None if it is damaged. Its row stays until the player discards it."""

    @staticmethod
    def of(game: Game) -> Shelved:
        return Shelved(game.id, game.record_id, addresses.start_address(game), game)


class Shelf:
    """Writes belong in a transaction that changes the session, which guards them from races."""

    def __init__(self, session_key: str | None, in_session: Sequence[Any] = ()) -> None:
        self._key = session_key or ""
        self.in_session = list(in_session)
        """Version 1 kept its games there. They are read in place until `move_in`."""

    def count(self) -> int:
        with borrowed_connection():
            return len(self.in_session) or self._rows.count()

    def latest(self, most: int | None = None, /, **matching: str) -> list[Shelved]:
        """Those whose columns match, the last one left first."""
        if self.in_session:
            rows = [row for row in self._unmoved() if matching.items() <= vars(row).items()][:most]
        else:
            with borrowed_connection():
                rows = list(self._rows.filter(**matching).order_by("-pk")[:most])
        return [Shelved(row.game_id, row.record_id, row.address, _read(row)) for row in rows]

    def names(self) -> list[tuple[str, str]]:
        """Each one's ID and address, the last one left first. No save is read."""
        with borrowed_connection():
            return list(self._rows.order_by("-pk").values_list("game_id", "address"))

    def games(self, **matching: str) -> list[Game]:
        return [each.game for each in self.latest(**matching) if each.game]

    def addresses(self) -> set[str]:
        """Of the rows' starting cards, without the cost of reading their games."""
        with borrowed_connection():
            return set(self._rows.values_list("address", flat=True))

    def get(self, game_id: str) -> Shelved | None:
        found = self.latest(game_id=game_id) if saves.GAME_ID.fullmatch(game_id) else []
        return found[0] if found else None

    def latest_branches(self, record_ids: Sequence[str]) -> dict[str, str]:
        """For each of these games, the ID of the branch that was left last. No game is read."""
        if self.in_session:
            return {row.record_id: row.game_id for row in reversed(self._unmoved())}
        rows = self._rows.filter(record_id__in=record_ids).values_list("pk", "record_id", "game_id")
        # Asked to sort them, SQLite would rather walk the whole shelf in order.
        with borrowed_connection():
            return {record_id: game_id for _, record_id, game_id in sorted(rows)}

    def put(self, games: Sequence[Game]) -> None:
        """The first comes out on top. One that is there already changes where it lies."""
        self._put([self._row(game) for game in games])

    def remove(self, game_ids: Iterable[str]) -> None:
        self._rows.filter(game_id__in=list(game_ids)).delete()

    def share_flags(self, game: Game) -> None:
        """Pass its help and its win on to the game's other branches."""
        if game.helped or game.win_counted:
            self.put(
                [branch.with_flags_of(game) for branch in self.games(record_id=game.record_id)]
            )

    def move_in(self) -> None:
        self._put(self._unmoved())
        self.in_session = []

    @property
    def _rows(self) -> QuerySet[ShelvedGame]:
        rows = ShelvedGame.objects
        # A browser with no session asks nothing of the database.
        return rows.filter(session_id=self._key) if self._key else rows.none()

    def _put(self, rows: list[ShelvedGame]) -> None:
        ShelvedGame.objects.bulk_create(
            reversed(rows),
            update_conflicts=True,
            unique_fields=("session", "game_id"),
            update_fields=("record_id", "address", "saved"),
        )

    def _row(self, game: Game) -> ShelvedGame:
        return ShelvedGame(
            session_id=self._key,
            game_id=game.id,
            record_id=game.record_id,
            address=addresses.start_address(game),
            saved=_write(saves.write_game(game)),
        )

    def _unmoved(self) -> list[ShelvedGame]:
        rows = {}
        for number, saved in enumerate(self.in_session):
            try:
                row = self._row(saves.read_game(saved))
            except saves.MalformedSave:
                name = f"damaged{number}"
                row = ShelvedGame(
                    session_id=self._key, game_id=name, record_id=name, saved=_write(saved)
                )
            rows[row.game_id] = row
        return list(rows.values())


def _write(saved: Any) -> str:
    return json.dumps({"version": saves.VERSION, "game": saved, "check": _check(saved)})


def _read(row: ShelvedGame) -> Game | None:
    with suppress(ValueError, TypeError, KeyError, RecursionError, SaveIsNewer):
        stored = json.loads(row.saved)
        if stored["check"] == _check(stored["game"]):
            game = saves.read_game(upgrade(stored)["game"])
            return game if game.id == row.game_id else None
    return None


def _check(saved: Any) -> int:
    """A turn is otherwise checked only when it is used, which here may be months away."""
    return zlib.crc32(json.dumps(saved, sort_keys=True).encode())
