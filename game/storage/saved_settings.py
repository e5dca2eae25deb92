"""The settings that a player has changed, as the session holds them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, cast

from django.contrib.sessions.backends.base import SessionBase
from django.db import Error
from django.http import HttpRequest

from game.play.settings import SHARED, Settings, brought
from game.storage import cookies
from game.storage.session.backend import SessionStore

_ALONE = "1"
"""The name of a browser that shares its session with no other."""


class SavedSettings(NamedTuple):
    """Names that this release does not know are kept, for the later one that wrote them."""

    settings: dict[str, Any]
    """For every device that has not chosen otherwise."""
    devices: dict[str, Any]
    """For each, what was `chosen` on it, and what it has `loaded` from a file."""
    device: str = _ALONE

    @staticmethod
    def of(session: SessionBase | dict[str, Any], device: str = "") -> SavedSettings:
        settings = _dict_or_empty(session.get("settings"))
        devices = _dict_or_empty(session.get("devices"))
        return SavedSettings(settings, devices, device or _ALONE)

    @property
    def stored(self) -> dict[str, Any]:
        return {"settings": self.settings, "devices": self.devices}

    @property
    def chosen(self) -> dict[str, Any]:
        return self.settings | self._own("chosen")

    @property
    def in_force(self) -> dict[str, Any]:
        return self._own("loaded") | self.chosen

    def for_request(self, request: HttpRequest) -> Settings:
        session = cast(SessionStore, request.session)
        # The cookie may be out of date, or another installation's, so a session has the last word.
        off = session.saving_is_off if session.session_key else cookies.saving_is_off(request)
        return Settings().updated(self.in_force | {"saving": "off" if off else "on"})

    def with_chosen(self, changed: Mapping[str, str]) -> SavedSettings:
        shared, own = _split(changed)
        return self._with_own("chosen", own)._replace(settings=self.settings | shared)

    def with_loaded(self, settings: Mapping[str, str]) -> SavedSettings:
        return self._with_own("loaded", settings)

    def shared_by(self, device: str) -> SavedSettings:
        """For a browser that begins to share. Its own choices must not reach the other devices."""
        shared, _ = _split(self.in_force)
        own = {"chosen": _split(self.chosen)[1], "loaded": _split(self._own("loaded"))[1]}
        # What is shared is always saved.
        own["chosen"].pop("saving", None)
        return SavedSettings(shared, {device: own}, device)

    def with_newcomer(self, alone: SavedSettings) -> SavedSettings:
        """This device's choices from before it joined. Where both chose, the others' stand."""
        theirs = alone.shared_by(self.device)
        settings = brought(theirs.settings) | self.settings
        both = self._with_own("chosen", theirs._own("chosen")).with_loaded(theirs._own("loaded"))
        return both._replace(settings=settings)

    def lent_to(self, newcomer: str) -> SavedSettings:
        """It gets this device's own settings as if from a file, so that its own choices stand."""
        _, own = _split(brought(self.in_force))
        return self._replace(device=newcomer).with_loaded(own)

    def alone(self) -> SavedSettings:
        """For this device, once it no longer shares."""
        return SavedSettings(self.settings, {_ALONE: _dict_or_empty(self.devices.get(self.device))})

    def only_for(self, devices: Iterable[str]) -> SavedSettings:
        kept = {name: self.devices[name] for name in devices if name in self.devices}
        return self._replace(devices=kept)

    def _own(self, kind: str) -> dict[str, Any]:
        return _dict_or_empty(_dict_or_empty(self.devices.get(self.device)).get(kind))

    def _with_own(self, kind: str, more: Mapping[str, str]) -> SavedSettings:
        if not more:
            return self
        device = _dict_or_empty(self.devices.get(self.device)) | {kind: {**self._own(kind), **more}}
        return self._replace(devices=self.devices | {self.device: device})


def settings_for_error_page(request: HttpRequest, *, may_read: bool) -> Settings:
    """Without `may_read` the database is left alone, as it has just failed."""
    session = getattr(request, "session", None)
    if session is not None and (may_read or hasattr(session, "_session_cache")):
        with suppress(Error):
            choices = SavedSettings.of(session, session.device)
            return Settings().updated(choices.in_force)
    return Settings()


def _split(choices: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that all devices share, and the rest."""
    shared = {name: value for name, value in choices.items() if name in SHARED}
    return shared, {name: value for name, value in choices.items() if name not in SHARED}


def _dict_or_empty(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
