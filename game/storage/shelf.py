"""The shelf: a player's unfinished games, other than the one on the table.

Each has a row of its own, so that a move does not pay for reading them.
"""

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
"""More than play allows, so that a full file can be added to a player's own games."""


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
    """Write only inside `Player.saving_rows`, which guards against requests that overlap."""

    def __init__(self, session_key: str | None) -> None:
        self._key = session_key or ""

    @property
    def rows(self) -> QuerySet[ShelvedGame]:
        rows = ShelvedGame.objects
        # A player with no session asks nothing of the database.
        return rows.filter(session_id=self._key) if self._key else rows.none()

    def count(self) -> int:
        with borrowed_connection():
            return self.rows.count()

    def latest(self, most: int | None = None, /, **matching: str) -> list[Shelved]:
        """The games whose columns match, starting with the one that was shelved last."""
        with borrowed_connection():
            rows = list(self.rows.filter(**matching).order_by("-pk")[:most])
        return [Shelved(row.game_id, row.record_id, row.address, _read(row)) for row in rows]

    def games(self, **matching: str) -> list[Game]:
        """As `latest`, without the damaged ones."""
        return [each.game for each in self.latest(**matching) if each.game]

    def addresses(self) -> set[str]:
        """The address of each game's starting cards. No game is read."""
        with borrowed_connection():
            return set(self.rows.values_list("address", flat=True))

    def get(self, game_id: str) -> Shelved | None:
        found = self.latest(game_id=game_id) if saves.GAME_ID.fullmatch(game_id) else []
        return found[0] if found else None

    def put(self, games: Sequence[Game]) -> None:
        """The first ends up on top. A game that is shelved already keeps its place."""
        ShelvedGame.objects.bulk_create(
            map(self._row, reversed(games)),
            update_conflicts=True,
            unique_fields=("session", "game_id"),
            update_fields=("record_id", "address", "saved"),
        )

    def remove(self, game_ids: Iterable[str]) -> None:
        self.rows.filter(game_id__in=list(game_ids)).delete()

    def share_flags(self, game: Game) -> None:
        """Pass its help and its win on to the game's other branches."""
        if game.helped or game.win_counted:
            self.put([each.with_flags_of(game) for each in self.games(record_id=game.record_id)])

    def _row(self, game: Game) -> ShelvedGame:
        saved = saves.write_game(game)
        return ShelvedGame(
            session_id=self._key,
            game_id=game.id,
            record_id=game.record_id,
            address=addresses.start_address(game),
            saved=json.dumps({"version": saves.VERSION, "game": saved, "check": _checksum(saved)}),
        )


def _read(row: ShelvedGame) -> Game | None:
    with suppress(ValueError, TypeError, KeyError, RecursionError, SaveIsNewer):
        stored = json.loads(row.saved)
        if stored["check"] == _checksum(stored["game"]):
            game = saves.read_game(upgrade(stored)["game"])
            return game if game.id == row.game_id else None
    return None


def _checksum(saved: Any) -> int:
    """A turn is otherwise checked only when it is used, which here may be months away."""
    return zlib.crc32(json.dumps(saved, sort_keys=True).encode())
