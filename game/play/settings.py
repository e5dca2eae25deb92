"""Every setting that a player can choose.

To add one, declare it in `Settings`. The settings page, the save and Download my data then have
it. Read it as `player.settings.name`, or in a stylesheet or script as `data-name` on `<html>`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from game.language import LANGUAGES, Label, Message

DIFFICULTIES = {
    "any": Label("difficulty", "Any"),
    "gentle": Label("difficulty", "Easy"),
    "normal": Label("difficulty", "Normal"),
    "hard": Label("difficulty", "Hard"),
    "fiendish": Label("difficulty", "Very hard"),
}
"""What each grade is called on screen."""

ENGLISH_LETTERS = "A J Q K"
# Translators: The letters on the ace, jack, queen and king in this language's own packs, with a
# space between each, such as A B D K in German. Leave them as they are if your packs use these.
OWN_LETTERS = Label("this language's own corner letters", "A J Q K")

_ON_OFF = {"on": Label("a setting is", "On"), "off": Label("a setting is", "Off")}
_SHOWN_HIDDEN = {"shown": Label("a setting is", "Show"), "hidden": Label("a setting is", "Hide")}


class Declaration(NamedTuple):
    options: Mapping[str, Label | str]
    """Each value, as forms send it and saves hold it, with its words on the settings page."""
    section: str = ""
    """The part of that page which lists it. With none, it needs a control of its own."""
    label: Label | None = None
    help: Message | None = None
    shared: bool = False
    """It changes the game, so linked devices have it in common. It is not put on `<html>`."""
    needs_solver: bool = False


def _setting(default: str, *described: Any, **more: Any) -> Any:
    """The default value, and then the fields of a `Declaration`."""
    return field(default=default, metadata={"declared": Declaration(*described, **more)})


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = _setting("auto", {"auto": Label("language", "Same as my browser")} | LANGUAGES)
    letters: str = _setting(
        "english",
        {"english": ENGLISH_LETTERS, "own": OWN_LETTERS},
        "language",
        Label("setting", "Letters on the cards"),
    )

    faces: str = _setting(
        "classic",
        {"classic": Label("card size", "Standard"), "large": Label("card size", "Large")},
        "main",
        Label("setting", "Card size"),
        Message("Large cards are easier to read. Words and buttons grow too."),
    )
    taps: str = _setting(
        "two",
        {"two": Label("to move a card", "Two taps"), "one": Label("to move a card", "One tap")},
        "main",
        Label("setting", "Moving a card"),
        Message(
            "With two taps, you choose the card and then its place. "
            "With one, the game chooses the place. You can always drag."
        ),
    )
    felt: str = _setting(
        "green",
        {
            "green": Label("colour", "Green"),
            "blue": Label("colour", "Blue"),
            "plum": Label("colour", "Plum"),
            "slate": Label("colour", "Slate"),
        },
        "main",
        Label("setting", "Table colour"),
    )
    theme: str = _setting(
        "system",
        {
            "system": Label("theme", "Automatic"),
            "light": Label("theme", "Light"),
            "dark": Label("theme", "Dark"),
        },
        "main",
        Label("setting", "Theme"),
    )
    sound: str = _setting("on", _ON_OFF, "main", Label("setting", "Sound"))

    suits: str = _setting(
        "two",
        {"two": Label("suits", "Two colours"), "four": Label("suits", "Four colours")},
        "table",
        Label("setting", "Suits"),
    )
    hand: str = _setting(
        "right",
        {"right": Label("layout", "Right-handed"), "left": Label("layout", "Left-handed")},
        "table",
        Label("setting", "Layout"),
        Message("The home piles go on the side of that hand."),
    )
    layout: str = _setting(
        "top",
        {"top": Label("layout", "At the top"), "bottom": Label("layout", "At the bottom")},
        "table",
        Label("setting", "Free cells and home piles"),
        Message("On an upright screen, the bottom is easier for your thumb to reach."),
    )
    counters: str = _setting(
        "shown", _SHOWN_HIDDEN, "table", Label("setting", "Score, moves and streak")
    )
    animation: str = _setting(
        "normal",
        {
            "slow": Label("animation", "Slow"),
            "normal": Label("animation", "Normal"),
            "fast": Label("animation", "Fast"),
            "off": _ON_OFF["off"],
        },
        "table",
        Label("setting", "Animation"),
        Message("There is no animation if your device is set to reduce motion."),
    )
    size: str = _setting(
        "fit",
        {"fit": Label("card size", "Fit the screen"), "full": Label("card size", "Full size")},
        "table",
        Label("setting", "Cards on a narrow screen"),
        Message("At full size, swipe the table sideways to see the rest."),
    )
    welcome: str = _setting(
        "shown",
        _SHOWN_HIDDEN,
        "table",
        Label("setting", "Welcome tips"),
        Message("They are shown on the table only until your first win."),
    )

    autoplay: str = _setting(
        "safe",
        {"safe": _ON_OFF["on"], "off": _ON_OFF["off"]},
        "play",
        Label("setting", "Auto-play"),
        Message(
            "Sends a card home for you when no other card needs it. "
            "If this is off, a Finish button appears when all the cards can go home."
        ),
        shared=True,
    )
    grade: str = _setting(
        "any",
        DIFFICULTIES,
        "play",
        Label("setting", "Difficulty of new games"),
        Message(
            "If you choose a difficulty, every deal can be won. "
            "It applies only to games with their usual number of columns and free cells."
        ),
        shared=True,
        needs_solver=True,
    )
    deals: str = _setting(
        "any",
        {
            "any": Label("deals", "Any deal"),
            "winnable": Label("deals", "Only deals that can be won"),
        },
        "play",
        Label("setting", "New games with no set difficulty"),
        shared=True,
        needs_solver=True,
    )
    verdict: str = _setting(
        "off",
        _ON_OFF,
        "play",
        Label("setting", "Always show whether I can still win"),
        Message("You are told after every move. This counts as help."),
        shared=True,
        needs_solver=True,
    )

    effects: str = _setting("on", _ON_OFF, "sound", Label("setting", "Card sounds"))
    ambient: str = _setting("off", _ON_OFF, "sound", Label("setting", "Background sound"))
    volume: str = _setting("50", {str(percent): "" for percent in range(101)})

    labels: str = _setting(
        "auto",
        {
            "auto": Label("when it is shown", "When I use the keyboard"),
            "shown": Label("when it is shown", "Always"),
        },
        "keys",
        Label("setting", "Show pile names and the box for typing moves"),
    )
    shortcuts: str = _setting(
        "on",
        _ON_OFF,
        "keys",
        Label("setting", "Single-key shortcuts"),
        # Translators: The shortcuts are the same letters in every language.
        Message(
            "For example, H for Hint and U for Undo. "
            "The arrow keys, Enter, Esc, Ctrl-Z and Ctrl-Y always work."
        ),
    )
    speech: str = _setting(
        "full",
        {"full": Label("speech", "Full"), "brief": Label("speech", "Brief")},
        "keys",
        Label("setting", "Screen reader speech"),
        Message(
            "Brief speech gives moves and hints in a few words. "
            "Press L to hear the last message in full."
        ),
    )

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
