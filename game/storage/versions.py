"""The one way from any released format to today's, for the session and for downloads.

Each is a dictionary with a `version` and `settings`. A session's has a `game`, and a download has
the rest of the player's games. A step converts what it finds, and leaves judging it to the readers.
"""

from dataclasses import asdict
from itertools import chain
from typing import Any

from game.play.settings import Settings
from game.storage import from_version_2
from game.storage.saves import VERSION, MalformedSave, check_lengths

Stored = dict[str, Any]

_MOST_GIVEN_UP = 50_000
"""Each becomes a try, which takes a hundred times the memory of its shortest text."""


class SaveIsNewer(Exception):
    """A later release wrote it, so it must not be touched."""


def upgrade(stored: Any) -> Stored:
    """Raises `SaveIsNewer`, or `MalformedSave` with the name of the part that is damaged."""
    if not isinstance(stored, dict) or type(stored.get("version")) is not int:
        raise MalformedSave("its version")
    if stored["version"] > VERSION:
        raise SaveIsNewer
    if stored["version"] < 1:
        raise MalformedSave("its version")
    try:
        for step in (_from_1, _from_2)[stored["version"] - 1 :]:
            stored = step(stored)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError) as error:
        raise MalformedSave("one of its games or records") from error
    upgraded: Stored = stored
    return upgraded


def _from_1(stored: Stored) -> Stored:
    """Version 1 wrote every setting, chosen or not, and had no more to say of a record."""
    newer = stored | {"version": 2}
    if isinstance(settings := stored.get("settings"), dict):
        usual = asdict(Settings())
        newer["settings"] = {
            name: value for name, value in settings.items() if value != usual.get(name)
        }
    if isinstance(records := stored.get("records"), list):
        unknown = dict.fromkeys(("begun", "grade", "solver_moves", "given_up"))
        newer["records"] = [unknown | each if isinstance(each, dict) else each for each in records]
    return newer


def _from_2(stored: Stored) -> Stored:
    newer: Stored = stored | {"version": 3}
    if stored.get("game") is not None:
        newer["game"] = from_version_2.game(stored["game"])
    if "records" in stored:
        for each in chain(stored["games"], stored["records"]):
            check_lengths(each.values())
        if sum((each["given_up"] or "").count(" ") for each in stored["records"]) > _MOST_GIVEN_UP:
            raise ValueError
        newer["deals"] = from_version_2.deals(newer.pop("games"), newer.pop("records"))
        newer["seen"] = stored.get("deals_seen", []) + stored.get("links_helped", [])
    return newer
