"""All that is held for one browser: its game, its unfinished games, its records and settings."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from enum import Enum, auto
from typing import Any, cast

from django.http import HttpRequest

from game import limits, rules
from game.history import Game, TooManyTurns
from game.models import Record
from game.preferences import Preferences
from game.storage import cookies, saves
from game.storage.records import MOST_RECORDS, Records, Result
from game.storage.sessions import Conflict, SessionStore
from game.storage.writing import all_or_nothing

SHELF_SIZE = 5


class Trouble(Enum):
    CLEARED = auto()
    """The saved game was malformed, and has just been removed."""
    NEWER = auto()
    """A later release wrote the save, so it must not be touched."""
    RECORDS_FULL = auto()
    """The game that has just begun is not counted."""


class SaveIsNewer(Exception):
    pass


def new_game_id() -> str:
    return secrets.token_hex(6)


class Browser:
    """Each method that changes something saves at once, or raises `Conflict` and saves nothing.

    Loading writes too, but only to clear a malformed game.
    """

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self._session = cast(SessionStore, request.session)
        self.game: Game | None = None
        self.trouble: Trouble | None = None
        self._shelf: list[Any] = []

        if request.method == "POST" and "visit" in request.POST:
            self._meet_other_copies(request.POST["visit"])
        chosen = self._session.get("settings")
        self.preferences = Preferences().updated(chosen if isinstance(chosen, dict) else {})
        if cookies.SAVING in request.COOKIES:
            self.preferences = replace(self.preferences, saving="off")
        try:
            self._load(self._session.get("save"))
        except saves.MalformedSave:
            self.drop_damaged_game()

    @property
    def wins(self) -> int:
        return self._session.wins

    @property
    def records(self) -> Records:
        return Records(self._session.session_key)

    @property
    def is_stored(self) -> bool:
        return self._session.session_key is not None

    def games(self) -> list[Game]:
        """The one on the table, then those on the shelf."""
        return [self.game, *self.shelf()] if self.game else self.shelf()

    def shelf(self) -> list[Game]:
        """The unfinished games that others replaced, latest first."""
        games = []
        for saved in self._shelf:
            with suppress(saves.MalformedSave):
                games.append(saves.read_game(saved))
        return games

    def keep(self, game: Game) -> Game:
        """Make this the browser's game. An unfinished game that it replaces goes on the shelf."""
        begins = game.own and bool(game.turns) and not game.recorded
        if begins and self.records.rows.count() >= MOST_RECORDS:
            game, begins, self.trouble = replace(game, own=False), False, Trouble.RECORDS_FULL
        wins = game.own and game.position.won and not game.counted
        game = replace(
            game,
            id=game.id or new_game_id(),
            revision=game.revision + 1,
            recorded=game.recorded or begins,
            counted=game.counted or wins,
        )
        pushed_off = []
        if not self.game or self.game.id != game.id:
            replaced = [self.game] if self.game and self.game.unfinished else []
            pushed_off = self._shelve(replaced + [g for g in self.shelf() if g.id != game.id])
        self.game = game

        if not (begins or wins or pushed_off):
            self._save_games()
            return game
        with all_or_nothing():
            self._save_games()
            if begins:
                self.records.begin(game)
            self._end([game, *pushed_off] if wins else pushed_off)
        return game

    def annotate(self, game: Game) -> None:
        """Save the coach's notes on the current game. No card moved, so no tab goes stale."""
        self.game = game
        self._save_games()

    def discard(self, game: Game) -> None:
        self._shelve([other for other in self.shelf() if other.id != game.id])
        with all_or_nothing():
            self._save_games()
            self._end([game])

    def take_in(
        self, records: Iterable[Record], games: Sequence[Game], preferences: Preferences
    ) -> int:
        """Add records, and hold these games, the first on the table. Says how many were news."""
        self.game = games[0] if games else self.game
        self._shelve(list(games[1:]))
        with all_or_nothing():
            self.choose(preferences)
            # Always a change, so that the session's row guards the records too.
            self._session["loaded"] = secrets.token_hex(4)
            self._save_games()
            added = self.records.add(records)
            self._session.wins = self.records.count_wins()
        return added

    def choose(self, preferences: Preferences) -> None:
        self.preferences = preferences
        # Settings that a later release added are kept for it.
        known = self._session.get("settings")
        self._save("settings", (known if isinstance(known, dict) else {}) | asdict(preferences))

    def drop_damaged_game(self) -> None:
        self.game, self.trouble = None, Trouble.CLEARED
        self._save_games()

    def renew(self) -> None:
        self._session.renew()

    def clear(self) -> None:
        """Delete everything. The records and the win counter go with the session's row."""
        self._session.flush()
        self.game, self._shelf, self.preferences = None, [], Preferences()

    def _meet_other_copies(self, visit: str) -> None:
        """A first move may be sent several times before any answer has set the cookie."""
        if self._session.keys() or self.is_stored:
            return
        self._session.meet(f"{self.request.META['CSRF_COOKIE']} {visit!a}")
        # Once play has gone on, only the cookie opens the session.
        with suppress(KeyError, TypeError):
            if self._session["save"]["game"]["revision"] == 1:
                return
        if self.is_stored:
            self._session.part()

    def _load(self, save: Any) -> None:
        if save is None and not self._session.unreadable:
            return
        if not isinstance(save, dict) or type(save.get("version")) is not int:
            raise saves.MalformedSave("no version")
        if save["version"] > saves.VERSION:
            self.trouble = Trouble.NEWER
            return
        if isinstance(save.get("shelf"), list):
            self._shelf = save["shelf"]
        if save["version"] != saves.VERSION or "game" not in save:
            raise saves.MalformedSave("no such format")
        if save["game"] is not None:
            self.game = saves.read_game(save["game"])

    def _shelve(self, games: list[Game]) -> list[Game]:
        """Returns those for which there is no room."""
        # A game that has been won already can be no loss, so it is the first to go.
        pushed_off = sorted(games, key=lambda game: game.counted)[SHELF_SIZE:]
        self._shelf = [saves.write_game(game) for game in games if game not in pushed_off]
        return pushed_off

    def _end(self, games: Iterable[Game]) -> None:
        for game in filter(lambda game: game.recorded, games):
            # A game with only Finish left to press is as good as won.
            if finish := tuple(rules.finishing_moves(game.position)):
                with suppress(TooManyTurns):
                    game = game.play_turn(finish)
            won = game.position.won or bool(finish)
            self.records.end(game, Result.WON if won else Result.LOST)
            if won:
                self._session.wins = self.records.count_wins()

    def _save_games(self) -> None:
        if self.trouble is Trouble.NEWER:
            raise SaveIsNewer
        game = saves.write_game(self.game) if self.game else None
        self._save("save", {"version": saves.VERSION, "game": game, "shelf": self._shelf})

    def _save(self, name: str, value: dict[str, Any]) -> None:
        try:
            if not self.is_stored:
                limits.check(self.request, "session")
            self._session[name] = value
            self._session.set_expiry(0 if self.preferences.saving == "off" else None)
            self._session.save()
        except (Conflict, limits.TooOften):
            # Otherwise the session middleware would try to save them again.
            self._session.forget_changes()
            raise
