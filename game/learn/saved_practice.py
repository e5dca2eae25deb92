"""Lessons and puzzles as the session holds them."""

from contextlib import suppress
from datetime import date
from typing import Any

from game import rules
from game.formats import links
from game.learn.practice import MOST_GAMES, MOST_PUZZLES, MOST_SKILL, Entry, Practice
from game.learn.puzzle import Puzzle
from game.rules import Move, deals
from game.storage.player import Player
from game.storage.saves import MOST_COUNTED

VERSION = 1
_DAMAGE = (KeyError, TypeError, ValueError, OverflowError)


def load(player: Player) -> Practice:
    return read(player.session.get("practice"))


def save(player: Player, practice: Practice) -> None:
    player.save(practice=write(practice))


def read(stored: Any) -> Practice:
    """What cannot be read is left out, as puzzles can always be set again."""
    with suppress(*_DAMAGE):
        if stored["version"] == VERSION:
            practice = Practice(
                tuple(filter(None, map(_entry, stored["puzzles"][-MOST_PUZZLES:]))),
                put_off=tuple(map(str, stored.get("put_off", ())[:MOST_GAMES])),
                skill=min(max(int(stored.get("skill", 0)), 0), MOST_SKILL),
                from_stock=int(stored.get("from_stock", 0)) % MOST_COUNTED,
            )
            practice = practice.with_games(map(str, stored["games"]))
            return practice.with_lessons(map(str, stored.get("lessons", ())))
    return Practice()


def write(practice: Practice) -> dict[str, Any]:
    puzzles = [
        {
            "position": puzzle.code,
            "trap": puzzle.trap and puzzle.trap.code,
            "deal": puzzle.deal_id,
            "turn": puzzle.turn,
            "due": due and due.isoformat(),
        }
        for puzzle, due in practice.entries
    ]
    games, lessons = list(practice.games), sorted(practice.lessons)
    stored = {"version": VERSION, "puzzles": puzzles, "games": games, "lessons": lessons}
    more = {
        "put_off": list(practice.put_off),
        "skill": practice.skill,
        "from_stock": practice.from_stock,
    }
    return stored | {name: value for name, value in more.items() if value}


def _entry(stored: Any) -> Entry | None:
    with suppress(*_DAMAGE):
        position = links.parse_position_code(str(stored["position"]))
        trap = Move.from_code(stored["trap"]) if stored.get("trap") else None
        deal_id = deals.parse_deal_id(str(stored["deal"])) if stored["deal"] else ""
        due = date.fromisoformat(stored["due"]) if stored["due"] else None
        if not (trap and rules.objection(position, trap)):
            # Format 2 did not keep the player's move, so nothing can be said of their turn.
            turn = int(stored["turn"]) if trap and deal_id else 0
            return Entry(Puzzle(position, trap, deal_id, turn), due)
    return None
