"""What a player can choose on the settings page."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

_ON_OFF = ("on", "off")

CHOICES: dict[str, tuple[str, ...]] = {
    "autoplay": ("safe", "off"),
    "saving": _ON_OFF,
    "verdict": _ON_OFF,
    "deals": ("any", "winnable"),
    "grade": ("any", "gentle", "normal", "hard", "fiendish"),
    "taps": ("two", "one"),
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "plum", "slate"),
    "faces": ("classic", "large"),
    "suits": ("two", "four"),
    "hand": ("right", "left"),
    "layout": ("top", "bottom"),
    "labels": ("auto", "shown"),
    "welcome": ("shown", "hidden"),
    "counters": ("shown", "hidden"),
    "size": ("fit", "full"),
    "animation": ("slow", "normal", "fast", "off"),
    "shortcuts": _ON_OFF,
    "speech": ("full", "brief"),
    "sound": _ON_OFF,
    "effects": _ON_OFF,
    "ambient": _ON_OFF,
    "volume": tuple(str(percent) for percent in range(101)),
}
SHARED = ("autoplay", "verdict", "deals", "grade")
"""These change the game. The rest, how the table looks and handles, are each device's own."""
_NEVER_BROUGHT = ("saving", "verdict")
"""Unasked, the first could delete a player's games, and the second would mark one as helped."""


def brought(settings: Mapping[str, str]) -> dict[str, str]:
    """Those of another browser's settings that a file, or a device that joins, may bring along."""
    return {name: value for name, value in settings.items() if name not in _NEVER_BROUGHT}


@dataclass(frozen=True, slots=True)
class Settings:
    """Each value is the word that the form sends, the save holds and the stylesheet reads."""

    autoplay: str = "safe"
    saving: str = "on"
    verdict: str = "off"
    deals: str = "any"
    theme: str = "system"
    suits: str = "two"
    hand: str = "right"
    counters: str = "shown"
    size: str = "fit"
    animation: str = "normal"
    shortcuts: str = "on"
    sound: str = "on"
    effects: str = "on"
    ambient: str = "off"
    volume: str = "50"
    speech: str = "full"
    taps: str = "two"
    grade: str = "any"
    felt: str = "green"
    faces: str = "classic"
    layout: str = "top"
    labels: str = "auto"
    welcome: str = "shown"

    @property
    def auto_play(self) -> bool:
        return self.autoplay == "safe"

    def changed_from(self, earlier: Settings) -> dict[str, str]:
        return {
            name: getattr(self, name)
            for name in CHOICES
            if getattr(self, name) != getattr(earlier, name)
        }

    def updated(self, chosen: Mapping[str, Any]) -> Settings:
        """These preferences with each valid choice applied."""
        valid = {name: value for name, value in chosen.items() if value in CHOICES.get(name, ())}
        return replace(self, **valid) if valid else self
