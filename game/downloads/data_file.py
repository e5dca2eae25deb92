"""The file that Download my data gives: writing it, and checking all of one before any is used."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, NamedTuple

from game.downloads import entry_format
from game.formats import length_guard
from game.language import Message
from game.learn import saved_practice
from game.learn.all_lessons import LESSONS
from game.learn.practice import Practice
from game.models import State, Try
from game.play import seen_marks
from game.play.history import DamagedHistory
from game.play.settings import CHOICES, Settings
from game.storage import rate_limits, saves, tries
from game.storage.entry import Entry
from game.storage.records import MOST_DEALS, MOST_TRIES, when_loading
from game.storage.versions import SaveIsNewer, Stored, upgrade

FORMAT = "freecell-data"

_LEFT_OUT = "damaged_or_newer_games_left_out"
_LONGEST_PRACTICE = 20_000
_MOST_UNCOUNTED = 6000
"""Tries at boards and imports, which the limits leave out."""
# A string far longer than any game. A closing quotation mark may be followed by any space.
_ENDLESS_TEXT = re.compile(rb'"(?![\s,:\]}\0])[^"]{250000}')

NO_ROOM = Message("That file holds more deals or tries than Records has room for.")
_NOT_OURS = Message("That file is incomplete, or did not come from “Download my data”.")
_NEWER = Message("That file comes from a newer version of FreeCell than this site has.")
_DAMAGED = Message("That file is damaged.")
_DAMAGED_DEAL = Message("That file is damaged at entry {place} in its list of deals.")
_DAMAGED_GAME = Message("An unfinished game in that file is damaged.")
_DAMAGED_PRACTICE = Message("The lessons and puzzles in that file are damaged.")


class BadFile(ValueError):
    """A file is read before the player's language is known, so its words wait to be asked for."""

    def __init__(self, problem: Callable[[], str]) -> None:
        self.problem = problem

    def __str__(self) -> str:
        return self.problem()


class Contents(NamedTuple):
    settings: dict[str, str]
    """Only those that the player had set."""
    entries: list[Entry]
    practice: Practice
    seen: Sequence[str]
    unreadable: int
    """How many games it lacks, because they were damaged."""


def write(contents: Contents) -> str:
    data = {
        "format": FORMAT,
        "version": saves.VERSION,
        "settings": asdict(Settings()) | contents.settings,
        "changed": list(contents.settings),
        "deals": [entry_format.write(entry) for entry in contents.entries],
        "practice": saved_practice.write(contents.practice),
        "seen": contents.seen,
    }
    if contents.unreadable:
        data[_LEFT_OUT] = contents.unreadable
    return json.dumps(data, separators=(",", ":"), default=lambda moment: moment.isoformat())


def read(content: bytes) -> Contents:
    """Raises `BadFile`."""
    data = _parse(content)
    problem: Callable[[], str] = _DAMAGED
    try:
        settings, entries = _read_settings(data), []
        for number, saved in enumerate(data["deals"], start=1):
            problem = partial(_DAMAGED_DEAL, place=number)
            entries.append(entry_format.read(saved))
        problem = _DAMAGED_GAME
        if damaged(entries):
            raise ValueError
        problem = _DAMAGED_PRACTICE
        learnt = _read_practice(data.get("practice"))
        problem = _DAMAGED
        if not (isinstance(seen := data["seen"], list) and all(map(seen_marks.is_mark, seen))):
            raise ValueError
        if not entry_format.is_count(unreadable := data.get(_LEFT_OUT, 0)):
            raise ValueError
    except BadFile:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        raise BadFile(problem) from None
    return Contents(settings, entries, learnt, seen, unreadable)


def damaged(entries: Iterable[Entry]) -> list[Try]:
    """It plays through as many unfinished games as one request may. Resuming checks the rest."""
    held = [each for entry in entries for each in entry.tries]
    found = [each for each in held if tries.is_damaged(each)]
    unfinished = (each for each in held if each.state == State.UNFINISHED and each not in found)
    to_play, moves = [], 0
    for each in sorted(unfinished, key=lambda each: len(each.turns)):
        if moves + tries.all_moves(each) > rate_limits.LIMITS["length"].at_once // 2:
            break
        to_play.append(each)
        moves += tries.all_moves(each)
    length_guard.check(moves)
    return found + [each for each in to_play if not _plays_through(each)]


def _plays_through(kept: Try) -> bool:
    try:
        game = tries.game_of(kept)
        return game.moves == kept.moves and not game.redone_to(game.all_moves).can_redo
    except DamagedHistory:
        return False


def _parse(content: bytes) -> Stored:
    """Parsing can take twenty times a text's size in memory, so its parts are counted first."""
    deals, rows = when_loading(MOST_DEALS), when_loading(MOST_TRIES) + _MOST_UNCOUNTED
    containers, values = 2 * deals + rows + 1000, 8 * deals + 12 * rows + 2000
    if content.count(b"{") + content.count(b"[") > containers or content.count(b",") > values:
        raise BadFile(NO_ROOM)
    if _ENDLESS_TEXT.search(content):
        raise BadFile(_DAMAGED)
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(_NOT_OURS)
    try:
        return upgrade(data)
    except SaveIsNewer:
        raise BadFile(_NEWER) from None
    except saves.MalformedSave:
        raise BadFile(_DAMAGED) from None


def _read_settings(data: Stored) -> dict[str, str]:
    settings = {**data["settings"]}
    changed = data.get("changed", settings)
    return {
        name: settings[name]
        for name, allowed in CHOICES.items()
        if name in changed and settings.get(name) in allowed
    }


def _read_practice(stored: Any) -> Practice:
    """It goes into the session, which every move reads, so a file must not make that large."""
    if len(json.dumps(stored, ensure_ascii=False)) > _LONGEST_PRACTICE:
        raise ValueError
    learnt = saved_practice.read(stored)
    return learnt._replace(lessons=learnt.lessons & {lesson.slug for lesson in LESSONS})
