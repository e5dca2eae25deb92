"""All of one player's running figures, and how a change to a record changes them."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field

from game.grades import Grade
from game.rules.position import CELLS
from game.storage.tally.counts import Results, Week, changed_by, monday_of
from game.storage.tally.entry import Entry, OutOfReach
from game.storage.tally.series import Series, with_win
from game.storage.tally.streaks import Streaks, Stretch

VERSION = 1
"""Raise it with any change to what is counted or how it is written. Figures are then recounted."""
WEEKS = 16
"""The latest that have a win."""
NOT_GRADED, NO_GRADE = "unknown", "none"

_GRADES = {None: NOT_GRADED} | {grade.value: grade.value for grade in Grade}


@dataclass
class Totals:
    by_cells: dict[int, Results] = field(default_factory=dict)
    by_grade: dict[str, Results] = field(default_factory=dict)
    """Of the games with four cells, as no others have a grade."""
    weeks: dict[int, Week] = field(default_factory=dict)
    uncounted: int = 0
    """Wins that lack the solver's count."""
    fewest: list[int] = field(default_factory=list)
    """The moves of the two shortest wins without help."""
    plain: Streaks = field(default_factory=Streaks)
    """Ended games, in the order ended."""
    clean: Streaks = field(default_factory=Streaks)
    """All games, in the order begun."""
    latest: str = ""
    """The ID of the game that ended last."""
    series: list[Series] = field(default_factory=list)

    @staticmethod
    def of(entries: list[Entry], now: int) -> Totals:
        """Counted afresh, from the records in the order that they last changed."""
        totals = Totals()
        for entry in entries:
            totals._count(entry, 1)
            if entry.won:
                totals._note_win(entry)
        ended = [entry for entry in entries if not entry.open]
        totals.latest = ended[-1].game_id if ended else ""
        totals.plain = Streaks(map(_as_ended, ended))
        begun = sorted(entries, key=lambda entry: (entry.begun, entry.id))
        totals.clean = Streaks(map(_as_begun, begun))
        totals.fold(now)
        return totals

    @property
    def results(self) -> Results:
        return Results.total(self.by_cells.values())

    @property
    def ungraded(self) -> int:
        return self.by_grade.get(NOT_GRADED, Results()).played

    def change(self, old: Entry | None, new: Entry | None) -> None:
        """Raises `OutOfReach`, and is then of no further use."""
        if not (old and new and _is_only_a_note(old, new)):
            self._change_result(old, new)
        if old:
            self._count(old, -1)
        if new:
            self._count(new, 1)

    def fold(self, now: int) -> None:
        self.plain.fold(now)
        self.clean.fold(now)

    def as_text(self) -> str:
        stored = vars(self) | {"plain": self.plain.stretches, "clean": self.clean.stretches}
        return json.dumps(stored | {"version": VERSION}, separators=(",", ":"))

    @staticmethod
    def from_text(text: str) -> Totals | None:
        """None unless this release wrote it."""
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            stored = json.loads(text)
            if stored["version"] == VERSION:
                return Totals(
                    by_cells={int(key): Results(*each) for key, each in stored["by_cells"].items()},
                    by_grade={key: Results(*each) for key, each in stored["by_grade"].items()},
                    weeks={int(key): Week(*each) for key, each in stored["weeks"].items()},
                    uncounted=stored["uncounted"],
                    fewest=stored["fewest"],
                    plain=Streaks(map(Stretch._make, stored["plain"])),
                    clean=Streaks(map(Stretch._make, stored["clean"])),
                    latest=stored["latest"],
                    series=list(map(Series._make, stored["series"])),
                )
        return None

    def _change_result(self, old: Entry | None, new: Entry | None) -> None:
        if old and not old.open:
            raise OutOfReach
        if old and new and not new.open and new.begun == old.begun:
            self.clean.settle(old.game_id, counts=new.clean)
        else:
            if old:
                self.clean.remove(old.game_id)
            if new:
                self.clean.add(_as_begun(new))
        if new and not new.open:
            self.plain.add(_as_ended(new))
            if self.plain.stretches[-1].last == new.changed:
                self.latest = new.game_id
        if new and new.won:
            self._note_win(new)

    def _note_win(self, win: Entry) -> None:
        self.series = with_win(self.series, win)
        if win.clean:
            self.fewest = sorted([*self.fewest, win.moves])[:2]

    def _count(self, entry: Entry, sign: int) -> None:
        part, cells = Results.of(entry), entry.cells
        self.by_cells[cells] = changed_by(self.by_cells.get(cells, Results()), part, sign)
        if cells == len(CELLS):
            grade = _GRADES.get(entry.grade, NO_GRADE)
            self.by_grade[grade] = changed_by(self.by_grade.get(grade, Results()), part, sign)
        if entry.won:
            self.uncounted += sign * (entry.solver_moves is None)
            monday = monday_of(entry.changed)
            self.weeks[monday] = changed_by(self.weeks.get(monday, Week()), Week.of(entry), sign)
            if len(self.weeks) > WEEKS:
                del self.weeks[min(self.weeks)]


def _is_only_a_note(old: Entry, new: Entry) -> bool:
    """Whether the game keeps its place in both streaks, and what it means to them."""
    noted = old._replace(grade=new.grade, solver_moves=new.solver_moves)
    return (noted if old.won else noted._replace(helped=new.helped, moves=new.moves)) == new


def _as_ended(entry: Entry) -> Stretch:
    return Stretch.of(entry.game_id, entry.changed, counts=entry.won)


def _as_begun(entry: Entry) -> Stretch:
    return Stretch.of(entry.game_id, entry.begun, counts=entry.clean, open=entry.open)
