"""The one way from any released format to today's, for the session, the shelf and downloads.

Each is a dictionary with a `version` and some of `game`, `games`, `settings` and
`records`. A step converts the parts that it finds, and leaves judging them to their readers.
"""

from dataclasses import asdict
from typing import Any

from game.play.settings import Settings
from game.storage.saves import VERSION, MalformedSave

Stored = dict[str, Any]


class SaveIsNewer(Exception):
    """A later release wrote it, so it must not be touched."""


def upgrade(stored: Any) -> Stored:
    """Raises `SaveIsNewer` or `MalformedSave`."""
    if not isinstance(stored, dict) or type(stored.get("version")) is not int:
        raise MalformedSave("no version")
    if stored["version"] > VERSION:
        raise SaveIsNewer
    if stored["version"] < 1:
        raise MalformedSave("no such version")
    return _from_1(stored) if stored["version"] == 1 else stored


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
