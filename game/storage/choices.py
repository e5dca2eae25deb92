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

    @staticmethod
    def read(settings: Any, devices: Any) -> Choices:
        return Choices(_sound(settings), _sound(devices))

    @property
    def here(self) -> dict[str, Any]:
        return self.settings | _sound(self.devices.get(_DEVICE))

    def updated(self, changed: Mapping[str, str]) -> Choices:
        shared = {name: value for name, value in changed.items() if name in SHARED}
        own = {name: value for name, value in changed.items() if name not in SHARED}
        own = _sound(self.devices.get(_DEVICE)) | own
        return Choices(self.settings | shared, self.devices | {_DEVICE: own})


def _sound(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
