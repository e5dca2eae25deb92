"""All that is held for one browser: its game, its unfinished games, its records and settings."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto
from typing import Any, cast

from django.http import HttpRequest

from game.models import Record
from game.play.history import Game
from game.play.settings import Settings
from game.rules import deal_tracing, deals
from game.rules.position import Position
from game.storage import cookies, devices, invitations, rate_limits, saves
from game.storage.database.writing import all_or_nothing, give_way
from game.storage.receipts import Receipts
from game.storage.records import MOST_RECORDS, Records, Result, final_record
from game.storage.saved_settings import SavedSettings
from game.storage.saves import new_game_id
from game.storage.session import without_cookie
from game.storage.session.backend import Conflict, SessionStore, fingerprint_of
from game.storage.shelf import SHELF_SIZE, Shelf, ShelfFull, Shelved
from game.storage.versions import SaveIsNewer, upgrade

_RECORDS_AT_ONCE = 200


class Problem(Enum):
    DAMAGED_SAVE = auto()
    """The saved game was malformed, and has just been removed."""
    NEWER_SAVE = auto()
    """A later release wrote the save, so it must not be touched."""
    RECORDS_FULL = auto()
    """The game that has just begun is not counted."""


class Player:
    """Each method that changes something saves at once, or raises `Conflict` and saves nothing.

    Loading writes too: to clear a malformed game, and in a POST to give version 1's shelf its rows.
    """

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self._session = cast(SessionStore, request.session)
        self.game: Game | None = None
        self.problem: Problem | None = None
        self._old_shelf: list[Any] = []

        if request.method == "POST" and "visit" in request.POST:
            without_cookie.meet_other_copies(request, self._session)
        self.receipts = Receipts.read(self._session.get("receipts"))
        if self._session.revoked:
            # It tells of the games that this browser has lost. Its answer deletes the cookie.
            request.COOKIES.pop(cookies.HELPED, None)
        self.saved_settings = SavedSettings.of(self._session, self._session.device)
        try:
            self._load()
        except SaveIsNewer:
            self.problem = Problem.NEWER_SAVE
        except saves.MalformedSave:
            self.problem = Problem.DAMAGED_SAVE
        # The cookie may be out of date, or another installation's, so a session has the last word.
        off = self._session.saving_is_off if self.is_stored else cookies.saving_is_off(request)
        saving = {"saving": "off" if off else "on"}
        self.settings = Settings().updated(self.saved_settings.in_force | saving)

        if self.problem is Problem.DAMAGED_SAVE:
            self.drop_damaged_game()
        if self._old_shelf and request.method == "POST":
            old, self._old_shelf = self.shelf, []
            with self._with_rows():
                old.move_in()

    def reloaded(self) -> Player:
        """As the database has it now."""
        self._session.forget_changes()
        return Player(self.request)

    @property
    def wins(self) -> int:
        return self._session.wins

    @property
    def records(self) -> Records:
        return Records(self._session.row_key)

    @property
    def shelf(self) -> Shelf:
        key = None if self.problem is Problem.NEWER_SAVE else self._session.row_key
        return Shelf(key, self._old_shelf)

    @property
    def deals_seen(self) -> list[str]:
        """The traces of those whose wins were shown here or on a linked device, latest first."""
        stored = self._session.get("seen")
        traces = filter(deal_tracing.is_trace, stored if isinstance(stored, list) else ())
        return list(dict.fromkeys([*traces, *cookies.deals_seen(self.request)]))

    @property
    def is_stored(self) -> bool:
        return self._session.session_key is not None

    @property
    def session(self) -> SessionStore:
        return self._session

    @property
    def has_other_devices(self) -> bool:
        return self._session.has_other_devices

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self._session.session_key)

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
        """On the table, in whatever state, or on the shelf."""
        if self.game and self.game.id == game_id:
            return Shelved.of(self.game)
        return self.shelf.get(game_id)

    def has_had(self, game_id: str) -> bool:
        """Whether it is held, or has ended here."""
        return bool(self.find(game_id) or self.records.find([game_id]))

    def save_game(self, game: Game, *, extra_room: int = 0) -> Game:
        """Make this the browser's game. An unfinished game that it replaces goes on the shelf.

        Raises `ShelfFull` rather than give any game up.
        """
        arrives = not self.game or self.game.id != game.id
        left = self.game if arrives else None
        kept = [left] if left and left.unfinished else []
        if kept and self.games_to_give_up > extra_room and not self.shelf.get(game.id):
            raise ShelfFull
        may_be_shelved = arrives and bool(game.id)
        game = replace(game, id=game.id or new_game_id(), revision=game.revision + 1)
        game, begins = self._with_record(game.with_flags_of(left) if left else game)
        if game.win_counted and self.game and game.turns != self.game.turns and not arrives:
            # Help after a win never marks its record, but does bear on any way that is found since.
            game = replace(game, helped=game.helped or self.has_seen(game.start))
        wins = game.recordable and game.position.won and not game.win_counted
        self.game = game = replace(game, win_counted=True) if wins else game
        if not (arrives or begins or wins):
            self._save()
            return game

        ending = final_record(game) if wins else None
        with self._with_rows():
            if may_be_shelved:
                self.shelf.remove([game.id])
            if left:
                self.shelf.share_flags(left)
                self.shelf.put(kept)
            if begins:
                self.records.begin(game)
            if ending:
                self._end(game, ending)
        return game

    def update_in_place(self, marked: Sequence[Game], deals_seen: list[str] | None = None) -> None:
        """Save notes on held games, and what `assistance` remembers. No tab goes stale."""
        news = {} if deals_seen in (None, self._session.get("seen")) else {"seen": deals_seen}
        here = [game for game in marked if self.game and game.id == self.game.id]
        self.game = here[0] if here else self.game
        # An older save's shelf has no rows yet.
        if shelved := [game for game in marked if game not in here and not self._old_shelf]:
            with self._with_rows(**news):
                self.shelf.put(shelved)
        elif here or (news and self.is_stored):
            self._save(games=self.problem is not Problem.NEWER_SAVE, **news)

    def note_solver_count(self, game: Game, moves: int) -> None:
        if game.recorded and moves:
            self.records.note_solver_moves(game.record_id, moves)

    def discard(self, game: Game) -> None:
        """Give up an unfinished game, wherever it is. It is lost only with its last branch."""
        others = [each for each in self.unfinished(record_id=game.record_id) if each.game]
        goes_on = any(other.game_id != game.id for other in others)
        game = game.with_flags_of(self.game) if self.game else game
        ending = final_record(game) if game.recorded else None
        if ending and ending.result == Result.WON:
            game = replace(game, win_counted=True)
        elif goes_on:
            ending = None
        if self.game and self.game.unfinished:
            self.game = None if self.game.id == game.id else self.game.with_flags_of(game)
        with self._with_rows():
            self.shelf.remove([game.id])
            if ending:
                self._end(game, ending)
            else:
                self.shelf.share_flags(game)
            if goes_on or game.can_redo:
                self.records.note_given_up(game)

    def discard_damaged(self, damaged: Shelved) -> None:
        branches = self.unfinished(record_id=damaged.record_id)
        with self._with_rows():
            self.shelf.remove([damaged.game_id])
            if all(branch.game_id == damaged.game_id for branch in branches):
                self.records.forget(damaged.record_id)

    def save_merged(
        self,
        records: Iterable[Record],
        games: Sequence[Game],
        settings: Settings,
        *,
        ended: Sequence[str] = (),
        settled: Sequence[Record] = (),
    ) -> int:
        """Add records, and hold these games, the first on the table. Says how many were news.

        The games in `ended` go. `settled` are records that must change in step with the games.
        The others go in afterwards, a few at a time, so that no other player waits for them.
        """
        if self.game and self.game.id in ended:
            self.game = None
        self.game = games[0] if games else self.game
        self.change_settings(settings)
        with self._with_rows():
            self.shelf.remove([*ended, *(game.id for game in games[:1])])
            self.shelf.put(games[1:])
            self.records.put(settled)
            self._session.wins = self.records.count_wins()

        waiting, news = list(records), 0
        for at in range(0, len(waiting), _RECORDS_AT_ONCE):
            with all_or_nothing():
                began = time.monotonic()
                if not self._session.hold():
                    # It has been cleared, or else has moved as a device came or went.
                    if self._session.row_key:
                        raise Conflict
                    break
                if added := self.records.add(waiting[at : at + _RECORDS_AT_ONCE]):
                    self._session.wins = self.records.count_wins()
            news += added
            give_way(time.monotonic() - began)
        if waiting:
            # So that the player's next move does not wait for a recount.
            self.records.totals()
        return news

    def take_settings_from_file(self, settings: Mapping[str, str]) -> None:
        """Take them as if chosen, except that they give way to a later file."""
        self.saved_settings = self.saved_settings.with_loaded(settings)
        self.settings = self.settings.updated(settings)

    def change_settings(self, settings: Settings) -> None:
        """Choices to be saved with the next change, as `receipts` are."""
        if settings.saving == "off" and self.has_other_devices:
            # That is for this browser alone, so it starts again with a copy of its own.
            devices.leave(self._session)
            raise Conflict
        if settings.saving != self.settings.saving and self.is_stored:
            invitations.cancel(self._session)
        self.saved_settings = self.saved_settings.with_chosen(settings.changed_from(self.settings))
        self.settings = settings

    def save_settings(self, settings: Settings) -> None:
        self.change_settings(settings)
        self._save(games=self.problem is not Problem.NEWER_SAVE)

    def save_value(self, name: str, value: object) -> None:
        """Save a feature's own plain values in the session."""
        self._save(games=self.problem is not Problem.NEWER_SAVE, **{name: value})

    def drop_damaged_game(self) -> None:
        damaged, self.game, self.problem = self.game, None, Problem.DAMAGED_SAVE
        if damaged:
            self.discard_damaged(Shelved.of(damaged))
        else:
            self._save()

    def renew(self) -> None:
        self._session.renew()

    def clear(self, *, every_device: bool = False) -> None:
        """Delete everything that no other device has. The other rows go with the session's."""
        if self.has_other_devices:
            (devices.delete_for_all if every_device else devices.withdraw)(self._session)
        self._session.flush()
        self.game, self._old_shelf, self.receipts = None, [], Receipts({})
        self.saved_settings = SavedSettings({}, {})
        self.settings = Settings(saving=self.settings.saving)

    def _load(self) -> None:
        save = self._session.get("save")
        if save is None and not self._session.unreadable:
            # Version 1 wrote no save until there was a game.
            save = {"version": 1, "game": None}
        if not isinstance(save, dict):
            raise saves.MalformedSave("no save")
        save = upgrade(save | {"settings": self.saved_settings.settings})
        self.saved_settings = self.saved_settings._replace(settings=save["settings"])
        if isinstance(save.get("shelf"), list):
            self._old_shelf = save["shelf"]
        if "game" not in save:
            raise saves.MalformedSave("no game")
        if save["game"] is not None:
            self.game = saves.read_game(save["game"])

    def _with_record(self, game: Game) -> tuple[Game, bool]:
        """A first move joins the record of the game's other branches, or says that one begins."""
        if game.recorded or not (game.recordable and game.turns):
            return game, False
        if game.branch_of and self.records.rows.filter(game_id=game.branch_of, result=Result.OPEN):
            return replace(game, recorded=True), False
        game = replace(game, branch_of="")
        if self.records.count() >= MOST_RECORDS:
            self.problem = Problem.RECORDS_FULL
            return replace(game, recordable=False), False
        return replace(game, recorded=True), True

    def _end(self, game: Game, ending: Record) -> None:
        self.records.write(ending)
        self.shelf.share_flags(game)
        if ending.result == Result.WON:
            self._session.wins = self.records.count_wins()

    @contextmanager
    def _with_rows(self, **more: Any) -> Iterator[None]:
        """Save, along with whatever rows are written inside."""
        with all_or_nothing():
            # Always a change, so that the session's row guards the others too.
            self._save(rows=secrets.token_hex(4), **more)
            yield

    def _save(self, *, games: bool = True, **more: object) -> None:
        values: dict[str, Any] = self.saved_settings.stored | more
        if self.receipts.stored:
            values["receipts"] = self.receipts.stored
        if games:
            if self.problem is Problem.NEWER_SAVE:
                raise SaveIsNewer
            if not self.game and self.has_other_devices:
                # At an empty table each device would be dealt a game of its own.
                self.game = replace(Game.dealt(deals.new_deal_id()), id=new_game_id(), revision=1)
            game = saves.write_game(self.game) if self.game else None
            values["save"] = {"version": saves.VERSION, "game": game}
            if self._old_shelf:
                values["save"]["shelf"] = self._old_shelf
        try:
            if not self.is_stored:
                rate_limits.check(self.request, "session")
                if seen := self.deals_seen:
                    values["seen"] = seen
            self._session.update(values)
            self._session.set_expiry(0 if self.settings.saving == "off" else None)
            self._session.save()
        except (Conflict, rate_limits.TooOften):
            # Otherwise the session middleware would try to save them again.
            self._session.forget_changes()
            raise
