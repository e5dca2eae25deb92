"""One browser's records: how each of its games ended, and the figures that follow."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from game import rules
from game.history import DamagedHistory, Game, TooManyTurns
from game.models import Record, WinCounter
from game.storage.reading import borrowed_connection
from game.storage.writing import turn_to_write

MOST_RECORDS = 20_000
RECENT = 30
LONGEST_GIVEN_UP = 8000

Result = Record.Result

_FURTHER: tuple[str, ...] = (Result.OPEN, Result.LOST, Result.WON)
_FILLED_IN_LATER = ("begun", "grade", "solver_moves")
_CHANGING = ("result", "helped", "moves", "replay", "changed", "given_up", *_FILLED_IN_LATER)


class Figures(NamedTuple):
    played: int
    won: int
    lost: int
    unhelped: int
    fewest_moves: int | None
    """Among the wins without help."""
    streak: int
    best_streak: int

    @property
    def win_rate(self) -> int | None:
        """In percent, of the games played."""
        return round(100 * self.won / self.played) if self.played else None


class Standing(NamedTuple):
    """How a won game stands among the other wins."""

    is_recorded: bool
    """Whether this is the win that its record holds, and the latest game to end."""
    streak: int
    earlier_streak: int
    """The longest before the present one."""
    other_wins: int
    fewest_moves: int | None
    """Among those without help."""
    fewest_in_deal: int | None


class Records:
    """Writes belong in the transaction that saves the session, which guards them from races."""

    def __init__(self, session_key: str | None) -> None:
        self._key = session_key or ""

    @property
    def rows(self) -> QuerySet[Record]:
        # A browser with no session asks nothing of the database.
        return Record.objects.filter(session_id=self._key) if self._key else Record.objects.none()

    def find(self, game_ids: Iterable[str]) -> dict[str, Record]:
        with borrowed_connection():
            return {row.game_id: row for row in self.rows.filter(game_id__in=list(game_ids))}

    def begin(self, game: Game) -> None:
        self.write(record_of(game, Result.OPEN))

    def end(self, game: Game, result: Record.Result) -> None:
        self.write(record_of(game, result))

    def write(self, record: Record) -> None:
        """A game's own news. A win stands, whatever becomes of its other lines."""
        if known := self.find([record.game_id]).get(record.game_id):
            if known.result == Result.WON:
                return
            _fill_in(record, known)
        self.put([record])

    def add(self, records: Iterable[Record]) -> int:
        """Take in what another browser knows. Says how many games or endings were news."""
        theirs = {record.game_id: record for record in records}
        ours = self.find(theirs)
        both = [(ours.get(name), merged(ours.get(name), each)) for name, each in theirs.items()]
        self.put([new for old, new in both if not old or _facts(new) != _facts(old)])
        return sum(not old or new.result != old.result for old, new in both)

    def put(self, records: Sequence[Record]) -> None:
        for record in records:
            record.pk, record.session_id = None, self._key
        Record.objects.bulk_create(
            records,
            update_conflicts=True,
            unique_fields=("session", "game_id"),
            update_fields=_CHANGING,
        )

    def note_given_up(self, line: Game) -> None:
        """So that a file from before does not bring the line back."""
        if record := self.find([line.record_id]).get(line.record_id):
            add_given_up(record, {line.move_codes})
            self.put([record])

    def forget(self, game_id: str) -> None:
        """For a game that cannot be finished, through no fault of the player's."""
        self.rows.filter(game_id=game_id, result=Result.OPEN).delete()

    def note_solver_moves(self, game_id: str, moves: int) -> None:
        if (unknown := self.rows.filter(game_id=game_id, solver_moves=None)).exists():
            with turn_to_write():
                unknown.update(solver_moves=moves)

    def count_wins(self) -> int:
        """Counted from the records, so that the counter and they cannot disagree."""
        wins = self.rows.filter(result=Result.WON).count()
        WinCounter.objects.update_or_create(session_id=self._key, defaults={"wins": wins})
        return wins

    def figures(self) -> Figures:
        won = Q(result=Result.WON)
        totals = self.rows.aggregate(
            played=Count("pk"),
            won=Count("pk", filter=won),
            lost=Count("pk", filter=Q(result=Result.LOST)),
            unhelped=Count("pk", filter=won & Q(helped=False)),
            fewest_moves=Min("moves", filter=won & Q(helped=False)),
        )
        runs = self._runs()
        return Figures(**totals, streak=runs[-1], best_streak=max(runs))

    def standing(self, game: Game) -> Standing:
        others = self.rows.filter(result=Result.WON).exclude(game_id=game.record_id)
        totals = others.aggregate(
            other_wins=Count("pk"),
            fewest_moves=Min("moves", filter=Q(helped=False)),
            fewest_in_deal=Min("moves", filter=Q(deal_id=game.deal_id, cells=game.cells)),
        )
        *earlier, streak = self._runs() if game.own else (0, 0)
        latest = self._ended().values_list("game_id", "result", "moves").last()
        return Standing(
            latest == (game.record_id, Result.WON, game.moves), streak, max(earlier), **totals
        )

    def _ended(self) -> QuerySet[Record]:
        return self.rows.exclude(result=Result.OPEN).order_by("changed", "pk")

    def _runs(self) -> list[int]:
        """The length of each streak in turn, with 0 at the start and for the losses between."""
        results = groupby(self._ended().values_list("result", flat=True))
        return [0, 0, *(len(list(run)) if result == Result.WON else 0 for result, run in results)]

    def recent(self) -> list[Record]:
        return list(self.rows.order_by("-changed", "-pk")[:RECENT])

    def days_won(self, first: date, last: date) -> set[date | None]:
        won = self.rows.filter(result=Result.WON, day__range=(first, last))
        return set(won.values_list("day", flat=True))

    def has_replay(self, code: str) -> bool:
        with borrowed_connection():
            return self.rows.filter(replay=code).exists()

    def has_won(self, deal_id: str, cells: int, *, other_than: str = "") -> bool:
        won = self.rows.filter(result=Result.WON, deal_id=deal_id, cells=cells)
        return won.exclude(game_id=other_than).exists()


def record_of(game: Game, result: Record.Result) -> Record:
    """An ending plays the game through for its replay, so make it before the transaction."""
    now = timezone.now()
    record = Record(
        game_id=game.record_id,
        deal_id=game.deal_id,
        cells=game.cells,
        day=date.fromisoformat(game.day) if game.day else None,
        result=result,
        helped=game.helped,
        moves=game.moves,
        changed=now,
        begun=now if result == Result.OPEN else None,
    )
    if result != Result.OPEN:
        # A damaged history costs the replay, but not the record.
        with suppress(DamagedHistory):
            record.replay = game.replay_code()
    return record


def ending_of(game: Game) -> Record:
    """A game with only Finish left to press is as good as won."""
    if finish := tuple(rules.finishing_moves(game.position)):
        with suppress(TooManyTurns):
            game = game.play_turn(finish)
    return record_of(game, Result.WON if game.position.won or finish else Result.LOST)


def merged(ours: Record | None, theirs: Record) -> Record:
    """Two browsers' records of one game. The further result stands, and help in either."""
    if ours is None:
        return copy(theirs)
    further = _FURTHER.index(theirs.result) > _FURTHER.index(ours.result)
    record, other = (copy(theirs), ours) if further else (copy(ours), theirs)
    _fill_in(record, other)
    return record


def given_up(record: Record) -> set[str]:
    return set((record.given_up or "").split())


def add_given_up(record: Record, lines: set[str]) -> None:
    """Whole lines only, the shortest first, for as long as they fit."""
    text = " ".join(sorted(given_up(record) | lines, key=lambda line: (len(line), line)))
    if len(text) > LONGEST_GIVEN_UP:
        text = text[: LONGEST_GIVEN_UP + 1].rpartition(" ")[0]
    record.given_up = text.strip() or None


def _facts(record: Record) -> list[object]:
    return [getattr(record, name) for name in _CHANGING]


def _fill_in(record: Record, other: Record) -> None:
    record.helped |= other.helped
    add_given_up(record, given_up(other))
    for name in _FILLED_IN_LATER:
        if getattr(record, name) is None:
            setattr(record, name, getattr(other, name))
    # Version 1 kept no start, but an unfinished game's date is just that.
    if record.begun is None and other.result == Result.OPEN:
        record.begun = other.changed
