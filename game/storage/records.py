"""One browser's records: how each of its games ended, and the figures that follow."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from game.history import DamagedHistory, Game
from game.models import Record, WinCounter

MOST_RECORDS = 20_000
RECENT = 30

Result = Record.Result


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


class Records:
    """Writes belong in the transaction that saves the session, which guards them from races."""

    def __init__(self, session_key: str | None) -> None:
        self._key = session_key or ""

    @property
    def rows(self) -> QuerySet[Record]:
        # A browser with no session asks nothing of the database.
        return Record.objects.filter(session_id=self._key) if self._key else Record.objects.none()

    def begin(self, game: Game) -> None:
        self._write(game, Result.OPEN)

    def end(self, game: Game, result: Record.Result) -> None:
        replay = ""
        # A damaged history costs the replay, but not the record.
        with suppress(DamagedHistory):
            replay = game.replay_code()
        self._write(game, result, replay)

    def add(self, records: Iterable[Record]) -> int:
        """Take in the games that are new, and the endings of unfinished ones. Says how many."""
        known = dict(self.rows.values_list("game_id", "result"))
        news = [
            record
            for record in records
            if record.game_id not in known
            or (known[record.game_id] == Result.OPEN and record.result != Result.OPEN)
            or (known[record.game_id] == Result.LOST and record.result == Result.WON)
        ]
        for record in news:
            record.session_id = self._key
        self._put(news)
        return len(news)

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
        ended = self.rows.exclude(result=Result.OPEN).order_by("changed", "pk")
        runs = [
            len(list(run)) if result == Result.WON else 0
            for result, run in groupby(ended.values_list("result", flat=True))
        ]
        return Figures(**totals, streak=runs[-1] if runs else 0, best_streak=max(runs, default=0))

    def recent(self) -> list[Record]:
        return list(self.rows.order_by("-changed", "-pk")[:RECENT])

    def days_won(self, first: date, last: date) -> set[date | None]:
        won = self.rows.filter(result=Result.WON, day__range=(first, last))
        return set(won.values_list("day", flat=True))

    def has_won(self, deal_id: str, cells: int, *, other_than: str = "") -> bool:
        won = self.rows.filter(result=Result.WON, deal_id=deal_id, cells=cells)
        return won.exclude(game_id=other_than).exists()

    def _write(self, game: Game, result: Record.Result, replay: str = "") -> None:
        # A win stands, even if this copy of the game, loaded from a file, is given up.
        if self.rows.filter(game_id=game.id, result=Result.WON).exists():
            return
        record = Record(
            session_id=self._key,
            game_id=game.id,
            deal_id=game.deal_id,
            cells=game.cells,
            day=date.fromisoformat(game.day) if game.day else None,
            result=result,
            helped=game.helped,
            moves=game.moves,
            replay=replay,
            changed=timezone.now(),
        )
        self._put([record])

    def _put(self, records: list[Record]) -> None:
        Record.objects.bulk_create(
            records,
            batch_size=500,
            update_conflicts=True,
            unique_fields=("session", "game_id"),
            update_fields=("result", "helped", "moves", "replay", "changed"),
        )
