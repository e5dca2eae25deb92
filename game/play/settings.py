"""Every setting that a player can choose.

To add one, declare it in `Settings`. The settings page, the save and Download my data then have
it. Read it as `player.settings.name`, or in a stylesheet or script as `data-name` on `<html>`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from game.language import LANGUAGES, Label

DIFFICULTIES = {
    "any": Label("difficulty", "Any"),
    "gentle": Label("difficulty", "Easy"),
    "normal": Label("difficulty", "Normal"),
    "hard": Label("difficulty", "Hard"),
    "fiendish": Label("difficulty", "Very hard"),
}
"""What each grade is called on screen."""

_ON_OFF = {"on": "On", "off": "Off"}
_SHOWN_HIDDEN = {"shown": "Shown", "hidden": "Hidden"}


class Declaration(NamedTuple):
    options: dict[str, str]
    """Each value, as forms send it and saves hold it, with its words on the settings page."""
    section: str = ""
    """The part of that page which lists it. With none, it needs a control of its own there."""
    label: str = ""
    help: str = ""
    shared: bool = False
    """It changes the game, so linked devices have it in common. It is not put on `<html>`."""
    needs_solver: bool = False


def _setting(default: str, *described: Any, **more: Any) -> Any:
    """The default value, and then the fields of a `Declaration`."""
    return field(default=default, metadata={"declared": Declaration(*described, **more)})


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = _setting(
        "auto", {"auto": "The same as my browser"} | LANGUAGES, "cards", "Language"
    )
    letters: str = _setting("english", {"english": "A J Q K", "own": "Own"}, "cards", "Letters")
    felt: str = _setting(
        "green",
        {"green": "Green", "blue": "Blue", "plum": "Plum", "slate": "Slate"},
        "cards",
        "Felt",
    )
    theme: str = _setting(
        "system", {"system": "System", "light": "Light", "dark": "Dark"}, "cards", "Theme"
    )
    faces: str = _setting(
        "classic",
        {"classic": "Classic", "large": "Large"},
        "cards",
        "Card faces",
        "Large has a huge rank and one suit, with larger words and buttons to match.",
    )
    suits: str = _setting("two", {"two": "Two colours", "four": "Four colours"}, "cards", "Suits")
    hand: str = _setting(
        "right",
        {"right": "Right-handed", "left": "Left-handed"},
        "cards",
        "Hand",
        "The foundations lie on that side.",
    )
    layout: str = _setting(
        "top",
        {"top": "Above", "bottom": "Below"},
        "cards",
        "Cells and foundations",
        "On an upright screen, Below brings them within reach of your thumb.",
    )
    counters: str = _setting("shown", _SHOWN_HIDDEN, "cards", "Score, moves and streak")

    taps: str = _setting(
        "two",
        {"two": "Two taps", "one": "One tap"},
        "play",
        "Moving a card",
        "With one tap a card goes to its natural place, and a tap on it there tries the next. "
        "With two, you choose the card and then the place. A drag always says exactly where.",
    )
    autoplay: str = _setting(
        "safe",
        {"safe": "Safe", "off": "Off"},
        "play",
        "Auto-play",
        "Safe sends a card home when nothing could still need it. With Off nothing moves by "
        "itself, and Finish appears once every card can go straight home.",
        shared=True,
    )
    grade: str = _setting(
        "any",
        {name: name.capitalize() for name in ("any", "gentle", "normal", "hard", "fiendish")},
        "play",
        "Grade of a new game",
        "What the New game button deals. Every graded deal can be won. "
        "Tables of other sizes have no grades.",
        shared=True,
        needs_solver=True,
    )
    deals: str = _setting(
        "any",
        {"any": "Any deal", "winnable": "Only winnable deals"},
        "play",
        "Deals with no grade",
        "Winnable deals are still random, but the solver has won them first.",
        shared=True,
        needs_solver=True,
    )
    verdict: str = _setting(
        "off",
        _ON_OFF,
        "play",
        "Always show whether I can still win",
        "The solver answers after each move. Your wins are then marked as helped.",
        shared=True,
        needs_solver=True,
    )

    animation: str = _setting(
        "normal",
        {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"},
        "table",
        "Animation",
        "Cards never animate while your device asks for reduced motion.",
    )
    size: str = _setting(
        "fit",
        {"fit": "Fit the screen", "full": "Full size"},
        "table",
        "Cards on a narrow screen",
        "At full size, swipe the felt sideways to see the rest.",
    )
    welcome: str = _setting(
        "shown", _SHOWN_HIDDEN, "table", "The line of rules", "It also goes after your first win."
    )

    labels: str = _setting(
        "auto",
        {"auto": "Once I use keys", "shown": "Always"},
        "keys",
        "Letters, numbers and the command field",
    )
    shortcuts: str = _setting(
        "on",
        _ON_OFF,
        "keys",
        "Single-key shortcuts",
        "Such as H for a hint and U for Undo. Arrows, Enter, Esc, Ctrl-Z and Ctrl-Y always work.",
    )
    speech: str = _setting(
        "full",
        {"full": "Full", "brief": "Brief"},
        "keys",
        "Screen reader speech",
        "Brief says moves and hints in a few words. The L key repeats the last message in full.",
    )

    sound: str = _setting("on", {"on": "On", "off": "Muted"}, "sound", "All sound")
    effects: str = _setting("on", _ON_OFF, "sound", "Card sounds")
    ambient: str = _setting("off", _ON_OFF, "sound", "Ambient sound")
    volume: str = _setting("50", {str(percent): f"{percent}%" for percent in range(101)})

    saving: str = _setting("on", _ON_OFF)

    @property
    def auto_play(self) -> bool:
        return self.autoplay == "safe"

    @property
    def of_this_device(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in DECLARED if name not in SHARED}

    def changed_from(self, earlier: Settings) -> dict[str, str]:
        return {
            name: getattr(self, name)
            for name in DECLARED
            if getattr(self, name) != getattr(earlier, name)
        }

    def updated(self, chosen: Mapping[str, Any]) -> Settings:
        """These settings with each valid choice applied."""
        valid = {name: value for name, value in chosen.items() if value in CHOICES.get(name, ())}
        return replace(self, **valid) if valid else self


DECLARED: dict[str, Declaration] = {
    each.name: each.metadata["declared"] for each in fields(Settings)
}
CHOICES = {name: tuple(declared.options) for name, declared in DECLARED.items()}
SHARED = {name for name, declared in DECLARED.items() if declared.shared}


def brought(settings: Mapping[str, str]) -> dict[str, str]:
    """Those of another browser's settings that a file, or a device that joins, may bring along."""
    # Unasked, the first could delete a player's games, and the second would mark one as helped.
    return {name: value for name, value in settings.items() if name not in ("saving", "verdict")}
