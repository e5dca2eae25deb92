"""A player, as one request finds them: their game, unfinished games, records and settings.

This loads and saves the session. `game_changes` says what else changes when a game does.
"""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto
from typing import Any, cast

from django.http import HttpRequest

from game.play.history import Game
from game.play.settings import Settings
from game.rules import deal_tracing, deals
from game.rules.position import Position
from game.storage import cookies, devices, invitations, rate_limits, saves
from game.storage.database.writing import write_transaction
from game.storage.receipts import Receipts
from game.storage.records import Records
from game.storage.saved_settings import SavedSettings
from game.storage.saves import new_game_id
from game.storage.session import without_cookie
from game.storage.session.backend import Conflict, SessionStore
from game.storage.shelf import SHELF_SIZE, Shelf, Shelved
from game.storage.versions import SaveIsNewer, upgrade


class Problem(Enum):
    """Something about their stored data that the player must be told."""

    DAMAGED_SAVE = auto()
    """The saved game was malformed, and has just been removed."""
    NEWER_SAVE = auto()
    """A later release wrote the save, so it must not be touched."""
    RECORDS_FULL = auto()
    """The game that has just begun is not counted."""


class Player:
    """One browser, or several that are linked.

    Saving raises `Conflict`, and saves nothing, if another request has saved since this one loaded.
    Loading writes only to clear a malformed game.
    """

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.session = cast(SessionStore, request.session)
        self.game: Game | None = None
        self.problem: Problem | None = None

        if request.method == "POST" and "visit" in request.POST:
            without_cookie.share_first_move(request, self.session)
        self.receipts = Receipts.read(self.session.get("receipts"))
        if self.session.revoked:
            # The cookie is about games that this browser has lost. The response deletes it.
            request.COOKIES.pop(cookies.HELPED, None)
        self.saved_settings = SavedSettings.of(self.session, self.session.device)
        try:
            self._load()
        except SaveIsNewer:
            self.problem = Problem.NEWER_SAVE
        except saves.MalformedSave:
            self.problem = Problem.DAMAGED_SAVE
        # The cookie may be out of date, or another installation's, so a session has the last word.
        off = self.session.saving_is_off if self.is_stored else cookies.saving_is_off(request)
        saving = {"saving": "off" if off else "on"}
        self.settings = Settings().updated(self.saved_settings.in_force | saving)

        if self.problem is Problem.DAMAGED_SAVE:
            self.save()

    def reloaded(self) -> Player:
        """The same player, as the database has them now."""
        self.session.forget_changes()
        return Player(self.request)

    @property
    def wins(self) -> int:
        return self.session.wins

    @property
    def records(self) -> Records:
        return Records(self.session.row_key)

    @property
    def shelf(self) -> Shelf:
        return Shelf(None if self.problem is Problem.NEWER_SAVE else self.session.row_key)

    @property
    def deals_seen(self) -> list[str]:
        """The trace of each deal whose solution the player has been shown, the latest first."""
        stored = self.session.get("seen")
        traces = filter(deal_tracing.is_trace, stored if isinstance(stored, list) else ())
        return list(dict.fromkeys([*traces, *cookies.deals_seen(self.request)]))

    @property
    def is_stored(self) -> bool:
        return self.session.session_key is not None

    @property
    def has_other_devices(self) -> bool:
        return self.session.has_other_devices

    @property
    def games_to_give_up(self) -> int:
        """How many unfinished games must go before another can begin."""
        if not (self.game and self.game.unfinished):
            return 0
        return max(0, self.shelf.count() + 1 - SHELF_SIZE)

    def has_seen(self, start: Position) -> bool:
        return deal_tracing.any_fits(self.deals_seen, start)

    def games(self) -> list[Game]:
        """The one on the table, then those on the shelf."""
        return [self.game, *self.shelf.games()] if self.game else self.shelf.games()

    def unfinished(self, most: int | None = None, /, **matching: str) -> list[Shelved]:
        """The game on the table if it is unfinished, then the latest from the shelf."""
        here = [Shelved.of(self.game)] if self.game and self.game.unfinished else []
        here = [each for each in here if matching.items() <= each._asdict().items()]
        return here + self.shelf.latest(most, **matching)

    def find(self, game_id: str) -> Shelved | None:
        """The game with this ID, whether it is on the table, won or not, or on the shelf."""
        if self.game and self.game.id == game_id:
            return Shelved.of(self.game)
        return self.shelf.get(game_id)

    def has_had(self, game_id: str) -> bool:
        """Whether the player has this game, or a record of it."""
        return bool(self.find(game_id) or self.records.find([game_id]))

    def change_settings(self, settings: Settings) -> None:
        """They are stored by the next save."""
        if settings.saving == "off" and self.has_other_devices:
            # That is for this browser alone, so it starts again with a copy of its own.
            devices.leave(self.session)
            raise Conflict
        if settings.saving != self.settings.saving and self.is_stored:
            invitations.cancel(self.session)
        self.saved_settings = self.saved_settings.with_chosen(settings.changed_from(self.settings))
        self.settings = settings

    def save_settings(self, settings: Settings) -> None:
        self.change_settings(settings)
        self.save()

    def save(self, **more: object) -> None:
        """Write the game, the settings, the receipts and any other plain values to the session."""
        values: dict[str, Any] = self.saved_settings.stored | more
        if self.receipts.stored:
            values["receipts"] = self.receipts.stored
        if self.problem is not Problem.NEWER_SAVE:
            if not self.game and self.has_other_devices:
                # At an empty table each device would be dealt a game of its own.
                self.game = replace(Game.dealt(deals.new_deal_id()), id=new_game_id(), revision=1)
            game = saves.write_game(self.game) if self.game else None
            values["save"] = {"version": saves.VERSION, "game": game}
        try:
            if not self.is_stored:
                rate_limits.check(self.request, "session")
                if seen := self.deals_seen:
                    values["seen"] = seen
            self.session.update(values)
            self.session.set_expiry(0 if self.settings.saving == "off" else None)
            self.session.save()
        except (Conflict, rate_limits.TooOften):
            # The next attempt, or the error page, must not see what was never saved.
            self.session.forget_changes()
            raise

    @contextmanager
    def saving_rows(self, **more: object) -> Iterator[None]:
        """Save, in one transaction with the shelved games and records that are written inside."""
        self.check_may_change_games()
        with write_transaction():
            # The session's text always changes, so any overlapping request gets a `Conflict`.
            self.save(rows=secrets.token_hex(4), **more)
            yield

    def check_may_change_games(self) -> None:
        if self.problem is Problem.NEWER_SAVE:
            raise SaveIsNewer

    def clear(self, *, every_device: bool = False) -> None:
        """Delete everything that no other device has. The other rows go with the session's."""
        if self.has_other_devices:
            (devices.delete_for_all if every_device else devices.withdraw)(self.session)
        self.session.flush()
        self.game, self.receipts = None, Receipts({})
        self.saved_settings = SavedSettings({}, {})
        self.settings = Settings(saving=self.settings.saving)

    def _load(self) -> None:
        save = self.session.get("save")
        if save is None and not self.session.unreadable:
            # Version 1 wrote no save until there was a game.
            save = {"version": 1, "game": None}
        if not isinstance(save, dict):
            raise saves.MalformedSave("no save")
        save = upgrade(save | {"settings": self.saved_settings.settings})
        self.saved_settings = self.saved_settings._replace(settings=save["settings"])
        if "game" not in save:
            raise saves.MalformedSave("no game")
        if save["game"] is not None:
            self.game = saves.read_game(save["game"])
