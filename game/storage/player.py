"""A player, as one request finds them: their game, records and settings.

This loads and saves the session. `game_changes` says what else changes when a game does.
"""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple, cast

from django.db.models import QuerySet
from django.http import HttpRequest

from game.models import Deal, Logbook, Try
from game.play import addresses, seen_marks
from game.play.history import Game
from game.play.settings import Settings
from game.rules import deals
from game.storage import cookies, devices, invitations, rate_limits, saves, tries
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.entry import Entry
from game.storage.receipts import Receipts
from game.storage.records import MOST_UNFINISHED, Records
from game.storage.saved_settings import SavedSettings
from game.storage.saves import new_game_id
from game.storage.session import without_cookie
from game.storage.session.backend import Conflict, LogbookRow, SessionStore
from game.storage.versions import SaveIsNewer, upgrade


class Problem(Enum):
    """Something about their stored data that the player must be told."""

    DAMAGED_SAVE = auto()
    """The saved game was malformed, and has just been removed."""
    NEWER_SAVE = auto()
    """A later release wrote the save, so it must not be touched."""
    RECORDS_FULL = auto()
    """The game that has just begun is not counted."""


class BrokenStreak(NamedTuple):
    left: Deal
    """The unfinished deal that has just left the table."""
    length: int
    """What the streak was until then."""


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
        self.broken_streak: BrokenStreak | None = None
        self.played_at: datetime | None = None
        """When this request's moves were made, if they have waited long for the server."""
        self.newly_seen: list[str] = []
        """Marks of the help that this request has shown. They go in the session, or a cookie."""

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
        self.settings = self.saved_settings.for_request(request)

        if self.problem is Problem.DAMAGED_SAVE:
            self.save_entries([])

    def reloaded(self) -> Player:
        """The same player, as the database has them now."""
        self.session.forget_changes()
        return Player(self.request)

    @property
    def wins(self) -> int:
        return self.session.logbook.wins

    @property
    def streak(self) -> int:
        return self.session.logbook.streak

    @property
    def records(self) -> Records:
        return Records(0 if self.problem is Problem.NEWER_SAVE else self.session.logbook.id)

    @property
    def table_address(self) -> str:
        """That of the deal on the table, if there is one."""
        return addresses.start_address(self.game) if self.game else ""

    @property
    def counted_deals(self) -> QuerySet[Deal]:
        """Those that the rates and the streak are about."""
        return self.records.counted(self.table_address)

    @property
    def seen(self) -> list[str]:
        """Marks of the cards that the player has had help with, the latest first."""
        stored = seen_marks.read(self.session.get("seen"))
        return seen_marks.read([*self.newly_seen, *stored, *cookies.help_marks(self.request)])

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
        return max(0, self.count_unfinished() - MOST_UNFINISHED)

    def entries(self, wanted: Collection[str] | None = None) -> dict[str, Entry]:
        """Those at these addresses, or all, with the game on the table as it stands now."""
        entries, own = self.records.entries(wanted), self.table_address
        if self.game and (wanted is None or own in wanted):
            entries.setdefault(own, Entry.empty(own)).catch_up(self.game)
        return entries

    def entry(self, address: str) -> Entry:
        return self.entries([address])[address]

    def find(self, game_id: str) -> Try | None:
        """The try with this ID, whatever its state."""
        if self.game and self.game.id == game_id and self.game.unfinished:
            return tries.of_game(self.game)
        return self.records.find(game_id)

    def has_had(self, game_id: str) -> bool:
        return bool((self.game and self.game.id == game_id) or self.records.find(game_id))

    def unfinished(self, most: int | None = None) -> list[Try]:
        """The game on the table if it is unfinished, then so many others, the latest first."""
        here = [tries.of_game(self.game)] if self.game and self.game.unfinished else []
        with borrowed_connection():
            return [*here, *self.left_unfinished[:most]]

    def count_unfinished(self) -> int:
        with borrowed_connection():
            return self.left_unfinished.count() + bool(self.game and self.game.unfinished)

    @property
    def left_unfinished(self) -> QuerySet[Try]:
        """Those that are not on the table."""
        return self.records.unfinished.exclude(game_id=self.game.id if self.game else "")

    def change_settings(self, settings: Settings) -> None:
        """They are stored by the next save."""
        if settings.saving == "off" and self.has_other_devices:
            # That is for this browser alone, so it starts again with a copy of its own.
            devices.leave(self.session)
            raise Conflict
        if settings.saving != self.settings.saving and self.is_stored:
            invitations.cancel(self.session, key_too=True)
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
            if (self.newly_seen or not self.is_stored) and self.seen:
                values["seen"] = self.seen
            self.session.update(values)
            self.session.set_expiry(0 if self.settings.saving == "off" else None)
            self.session.save()
        except (Conflict, rate_limits.TooOften):
            # The next attempt, or the error page, must not see what was never saved.
            self.session.forget_changes()
            raise

    def save_entries(self, entries: Iterable[Entry], **more: object) -> None:
        """Save, in one transaction with these entries and the logbook's counts."""
        self.check_may_change_games()
        entries = list(entries)
        for entry in entries:
            entry.tidy(on_table=entry.deal.address == self.table_address)
        with write_transaction():
            # The session's text always changes, so any overlapping request gets a `Conflict`.
            self.save(rows=secrets.token_hex(4), **more)
            if not self.records.id and any(entry.tries for entry in entries):
                made = Logbook.objects.create(session_id=str(self.session.row_key))
                self.session.logbook = LogbookRow(made.pk)
            if (records := self.records).id:
                records.write(entries)
                counts = Counter(self.session.logbook._asdict())
                for entry in entries:
                    counts.update(entry.growth)
                counts["streak"] = records.streak(self.table_address)
                self.session.logbook = LogbookRow(**counts)
                Logbook.objects.filter(pk=counts.pop("id")).update(**counts)

    def check_may_change_games(self) -> None:
        if self.problem is Problem.NEWER_SAVE:
            raise SaveIsNewer

    def clear(self, *, every_device: bool = False) -> None:
        """Delete everything that no other device has. The other rows go with the session's."""
        if self.has_other_devices:
            (devices.delete_for_all if every_device else devices.withdraw)(self.session)
        self.session.flush()
        self.session.logbook = LogbookRow()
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
