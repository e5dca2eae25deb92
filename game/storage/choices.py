"""The settings that a player has changed, as the session holds them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.preferences import SHARED

_DEVICE = "1"
"""The browser that began the session."""


class Choices(NamedTuple):
    """Names that this release does not know are kept, for the later one that wrote them."""

    settings: dict[str, Any]
    """For every device that has not chosen otherwise."""
    devices: dict[str, Any]
    """For each, what was `chosen` on it, and what it has `loaded` from a file."""

    @staticmethod
    def read(settings: Any, devices: Any) -> Choices:
        return Choices(_sound(settings), _sound(devices))

    @property
    def chosen(self) -> dict[str, Any]:
        return self.settings | self._own("chosen")

    @property
    def in_force(self) -> dict[str, Any]:
        return self._own("loaded") | self.chosen

    def with_chosen(self, changed: Mapping[str, str]) -> Choices:
        shared = {name: value for name, value in changed.items() if name in SHARED}
        own = {name: value for name, value in changed.items() if name not in SHARED}
        return self._with_own("chosen", own)._replace(settings=self.settings | shared)

    def with_loaded(self, settings: Mapping[str, str]) -> Choices:
        return self._with_own("loaded", settings)

    def _own(self, kind: str) -> dict[str, Any]:
        return _sound(_sound(self.devices.get(_DEVICE)).get(kind))

    def _with_own(self, kind: str, more: Mapping[str, str]) -> Choices:
        if not more:
            return self
        device = _sound(self.devices.get(_DEVICE)) | {kind: {**self._own(kind), **more}}
        return self._replace(devices=self.devices | {_DEVICE: device})


def _sound(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
