"""One player's learning: the lessons finished, the puzzles set, and when each of those is due."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import NamedTuple

from game.learn.puzzle import Puzzle
from game.learn.stock import LEVELS

MOST_PUZZLES = 20
MOST_GAMES = 30
"""Only the latest so many tries are looked through."""
STEPS = 3
"""So many more puzzles solved than missed lead to the next level."""
MOST_SKILL = STEPS * LEVELS - 1


class Entry(NamedTuple):
    puzzle: Puzzle
    due: date | None
    """None once it has been solved at the first try."""


class Practice(NamedTuple):
    entries: tuple[Entry, ...] = ()
    """The oldest first."""
    games: tuple[str, ...] = ()
    """Marks of the tries that have been looked through, the latest first."""
    lessons: frozenset[str] = frozenset()
    """The slugs of those that have been finished."""
    put_off: tuple[str, ...] = ()
    """Tries for which there was no time, each as its mark and that day."""
    skill: int = 0
    """It rises with each puzzle solved, and falls with each one missed."""
    from_stock: int = 0
    """How many puzzles have been taken from the stock."""

    @property
    def waiting(self) -> int:
        return sum(entry.due is not None for entry in self.entries)

    @property
    def level(self) -> int:
        return 1 + self.skill // STEPS

    def find(self, code: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.puzzle.code == code), None)

    def holds(self, puzzle: Puzzle) -> bool:
        return any(entry.puzzle.position == puzzle.position for entry in self.entries)

    def due(self, today: date) -> list[Puzzle]:
        return [puzzle for puzzle, due in self.entries if due and due <= today]

    def with_new(self, puzzle: Puzzle, today: date) -> Practice:
        """If there is no room, the oldest solved one goes, or else the oldest."""
        kept = [entry for entry in self.entries if entry.puzzle.position != puzzle.position]
        if len(kept) >= MOST_PUZZLES:
            kept.remove(min(kept, key=lambda entry: entry.due is not None))
        return self._replace(entries=(*kept, Entry(puzzle, today)))

    def is_put_off(self, mark: str, today: date) -> bool:
        return f"{mark} {today}" in self.put_off

    def with_put_off(self, mark: str, today: date) -> Practice:
        return self._replace(put_off=(f"{mark} {today}", *self.put_off)[:MOST_GAMES])

    def with_games(self, marks: Iterable[str]) -> Practice:
        return self._replace(games=tuple(marks)[:MOST_GAMES])

    def with_lessons(self, slugs: Iterable[str]) -> Practice:
        return self._replace(lessons=self.lessons.union(slugs))

    def answered(self, puzzle: Puzzle, today: date, *, missed: bool) -> Practice:
        """Only the day's first answer counts."""
        if puzzle not in self.due(today):
            return self
        skill = max(self.skill - 1, 0) if missed else min(self.skill + 1, MOST_SKILL)
        due = today + timedelta(days=1) if missed else None
        return self.with_due(puzzle, due)._replace(skill=skill)

    def with_due(self, puzzle: Puzzle, due: date | None) -> Practice:
        news = Entry(puzzle, due)
        return self._replace(entries=tuple(news if e.puzzle == puzzle else e for e in self.entries))

    def united_with(self, other: Practice) -> Practice:
        """What both hold, once. A position that is waiting in either is still waiting.

        Past the limit the solved ones go, and then those that have been due the longest.
        """
        by_position = {entry.puzzle.position: entry for entry in self.entries}
        for entry in other.entries:
            own = by_position.get(entry.puzzle.position, entry)
            by_position[entry.puzzle.position] = max(own, entry, key=_claim)
        room = sorted(by_position.values(), key=_claim)[-MOST_PUZZLES:]
        entries = tuple(entry for entry in by_position.values() if entry in room)
        marks = filter(None, chain(*zip_longest(self.games, other.games)))
        skill, from_stock = max(self.skill, other.skill), max(self.from_stock, other.from_stock)
        united = self._replace(entries=entries, skill=skill, from_stock=from_stock)
        return united.with_lessons(other.lessons).with_games(dict.fromkeys(marks))


def _claim(entry: Entry) -> date:
    return entry.due or date.min
