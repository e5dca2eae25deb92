"""All that is held for one browser: its game, its unfinished games, its wins and its settings."""

from __future__ import annotations

import secrets
from contextlib import nullcontext, suppress
from dataclasses import asdict, replace
from enum import Enum, auto
from typing import Any, cast

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from game.history import Game
from game.models import WinCounter
from game.preferences import Preferences
from game.storage import saves
from game.storage.sessions import Conflict, SessionStore

SHELF_SIZE = 5
SAVING_COOKIE = "freecell_saving"


class Trouble(Enum):
    CLEARED = auto()
    """The saved game was malformed, and has just been removed."""
    NEWER = auto()
    """A later release wrote the save, so it must not be touched."""


class SaveIsNewer(Exception):
    pass


class Browser:
    """Each method that changes something saves at once, or raises `Conflict` and saves nothing."""

    def __init__(self, request: HttpRequest) -> None:
        self._session = cast(SessionStore, request.session)
        self.game: Game | None = None
        self.trouble: Trouble | None = None
        self._shelf: list[Any] = []

        chosen = self._session.get("settings")
        self.preferences = Preferences().updated(chosen if isinstance(chosen, dict) else {})
        if SAVING_COOKIE in request.COOKIES:
            self.preferences = replace(self.preferences, saving="off")
        try:
            self._load(self._session.get("save"))
        except saves.MalformedSave:
            self.drop_damaged_game()

    @property
    def wins(self) -> int:
        return self._session.wins

    @property
    def is_stored(self) -> bool:
        return self._session.session_key is not None

    def shelf(self) -> list[Game]:
        """The unfinished games that others replaced, latest first."""
        games = []
        for saved in self._shelf:
            with suppress(saves.MalformedSave):
                games.append(saves.read_game(saved))
        return games

    def keep(self, game: Game) -> Game:
        """Make this the browser's game. An unfinished game that it replaces goes on the shelf."""
        if self.trouble is Trouble.NEWER:
            raise SaveIsNewer
        first_win = game.position.won and not game.counted
        game = replace(
            game,
            id=game.id or secrets.token_hex(6),
            revision=game.revision + 1,
            counted=game.counted or first_win,
        )
        if not self.game or self.game.id != game.id:
            replaced = [self.game] if self.game and self.game.unfinished else []
            shelf = replaced + [other for other in self.shelf() if other.id != game.id]
            self._shelf = [saves.write_game(other) for other in shelf[:SHELF_SIZE]]
        self.game = game

        with transaction.atomic() if first_win else nullcontext():
            self._save_games()
            if first_win:
                self._count_win()
        return game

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
        """Delete everything. The win counter goes with the session's row."""
        self._session.flush()
        self.game, self._shelf, self.preferences = None, [], Preferences()

    def remember_saving(self, response: HttpResponse) -> None:
        """With Saving off the session ends with the browser, so the choice needs its own cookie."""
        if self.preferences.saving == "on":
            response.delete_cookie(SAVING_COOKIE, samesite="Lax")
            return
        response.set_cookie(
            SAVING_COOKIE,
            "off",
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )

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

    def _save_games(self) -> None:
        game = saves.write_game(self.game) if self.game else None
        self._save("save", {"version": saves.VERSION, "game": game, "shelf": self._shelf})

    def _save(self, name: str, value: dict[str, Any]) -> None:
        self._session[name] = value
        self._session.set_expiry(0 if self.preferences.saving == "off" else None)
        try:
            self._session.save()
        except Conflict:
            self._session.forget_changes()
            raise

    def _count_win(self) -> None:
        key = str(self._session.session_key)
        if not WinCounter.objects.filter(session_id=key).update(wins=F("wins") + 1):
            WinCounter.objects.create(session_id=key, wins=1)
        self._session.wins += 1
