"""Lessons and puzzles as the session holds them, and the lost games that give puzzles."""

from contextlib import suppress
from datetime import date
from typing import Any

from game import rules
from game.formats import links
from game.learn.practice import MOST_GAMES, MOST_PUZZLES, Entry, Practice
from game.learn.puzzle import Puzzle
from game.models import State, Try
from game.rules import Move, deals
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records

VERSION = 1
_MARK = 8
_DAMAGE = (KeyError, TypeError, ValueError)


def load(player: Player) -> Practice:
    return read(player.session.get("practice"))


def save(player: Player, practice: Practice) -> None:
    player.save(practice=write(practice))


def read(stored: Any) -> Practice:
    """What cannot be read is left out, as puzzles can always be set again."""
    with suppress(*_DAMAGE):
        if stored["version"] == VERSION:
            entries = filter(None, map(_entry, stored["puzzles"][-MOST_PUZZLES:]))
            practice = Practice(tuple(entries)).with_games(map(str, stored["games"]))
            put_off = tuple(map(str, stored.get("put_off", ())[:MOST_GAMES]))
            lessons = map(str, stored.get("lessons", ()))
            return practice.with_lessons(lessons)._replace(put_off=put_off)
    return Practice()


def write(practice: Practice) -> dict[str, Any]:
    puzzles = [
        {
            "position": puzzle.code,
            "keeping": [move.code for move in puzzle.keeping],
            "deal": puzzle.deal_id,
            "turn": puzzle.turn,
            "early": puzzle.early,
            "changed": puzzle.changed,
            "due": due and due.isoformat(),
        }
        for puzzle, due in practice.entries
    ]
    games, lessons = list(practice.games), sorted(practice.lessons)
    stored = {"version": VERSION, "puzzles": puzzles, "games": games, "lessons": lessons}
    return stored | ({"put_off": list(practice.put_off)} if practice.put_off else {})


def lost_games(records: Records) -> dict[str, Try]:
    """The latest tries that were given up, by a mark of each. A won game has no losing turn."""
    lost = records.tries.filter(state=State.GIVEN_UP, recordable=True).order_by("-changed", "-pk")
    with borrowed_connection():
        return {each.game_id[:_MARK]: each for each in lost[:MOST_GAMES]}


def _entry(stored: Any) -> Entry | None:
    with suppress(*_DAMAGE):
        position = links.parse_position_code(str(stored["position"]))
        keeping = tuple(map(Move.from_code, stored["keeping"]))
        deal_id = deals.parse_deal_id(str(stored["deal"])) if stored["deal"] else ""
        due = date.fromisoformat(stored["due"]) if stored["due"] else None
        if keeping and not any(rules.objection(position, move) for move in keeping):
            turn, changed = int(stored["turn"]), int(stored.get("changed", 0))
            early = bool(stored.get("early"))
            return Entry(Puzzle(position, keeping, deal_id, turn, early, changed), due)
    return None
