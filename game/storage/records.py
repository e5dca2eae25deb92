"""A player's records: how each game ended."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from datetime import date

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game import rules
from game.formats import length_guard
from game.models import Record, Result, WinCounter
from game.play.history import DamagedHistory, Game, TooManyTurns
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import write_transaction
from game.storage.tally import stored
from game.storage.tally.totals import Totals

MOST_RECORDS = 20_000
MOST_LOADED_RECORDS = MOST_RECORDS * 5 // 4
"""More than play allows, so that a full file can be added to a player's own records."""
LONGEST_GIVEN_UP = 8000


FIELDS = tuple(field.name for field in Record._meta.fields if field.name not in ("id", "session"))
"""All that a record says, whoever it belongs to."""

_FURTHER: tuple[str, ...] = (Result.OPEN, Result.LOST, Result.WON)
_FILLED_IN_LATER = ("begun", "grade", "solver_moves", "rival")
_CHANGING = ("result", "helped", "moves", "replay", "changed", "given_up", *_FILLED_IN_LATER)


class Records:
    """Write only inside `Player.saving_rows`, which guards against requests that overlap."""

    def __init__(self, session_key: str | None) -> None:
        self.key = session_key or ""

    @property
    def rows(self) -> QuerySet[Record]:
        # A player with no session asks nothing of the database.
        return Record.objects.filter(session_id=self.key) if self.key else Record.objects.none()

    def find(self, game_ids: Iterable[str]) -> dict[str, Record]:
        with borrowed_connection():
            return {row.game_id: row for row in self.rows.filter(game_id__in=list(game_ids))}

    def write(self, record: Record) -> None:
        """Store a game's result. A win stands, whatever becomes of its other branches."""
        if known := self.find([record.game_id]).get(record.game_id):
            if known.result == Result.WON:
                return
            _fill_in(record, known)
        self.put([record])

    def add(self, records: Iterable[Record]) -> int:
        """Merge in records from elsewhere. Returns how many games or results were new.

        A file comes in many parts, so any recount is left to the next call of `totals`.
        """
        theirs = {record.game_id: record for record in records}
        ours = self.find(theirs)
        both = [
            (ours.get(name), merge_records(ours.get(name), each)) for name, each in theirs.items()
        ]
        news = [new for old, new in both if not old or _facts(new) != _facts(old)]
        self.put(news, recount=False)
        return sum(not old or new.result != old.result for old, new in both)

    def put(self, records: Sequence[Record], *, recount: bool = True) -> None:
        if not records:
            return
        for record in records:
            record.pk, record.session_id = None, self.key
        with stored.following(self.key, [each.game_id for each in records], recount=recount):
            Record.objects.bulk_create(
                records,
                update_conflicts=True,
                unique_fields=("session", "game_id"),
                update_fields=_CHANGING,
            )

    def note_given_up(self, branch: Game) -> None:
        """Remember its moves, so that loading an older file does not bring the branch back."""
        if record := self.find([branch.record_id]).get(branch.record_id):
            add_given_up(record, {branch.move_codes})
            self.put([record])

    def forget(self, game_id: str) -> None:
        """Delete the record of a game that is damaged, and so cannot be finished."""
        with stored.following(self.key, [game_id]):
            self.rows.filter(game_id=game_id, result=Result.OPEN).delete()

    def save_solver_results(self, found: Mapping[str, Mapping[str, object]]) -> None:
        """For each game, what the solver has since told of its deal. What is known stands.

        Unlike the other writes it needs no save of the session, and so makes no tab stale.
        """
        known = self.find(found)
        news = [
            (game_id, name, value)
            for game_id, record in known.items()
            for name, value in found[game_id].items()
            if getattr(record, name) is None
        ]
        if not news:
            return
        with write_transaction():
            # A move locks the session before its records, and the other order would deadlock.
            if Session.objects.filter(pk=self.key).select_for_update(no_key=True).values("pk"):
                with stored.following(self.key, list(known)):
                    for game_id, name, value in news:
                        self.rows.filter(game_id=game_id, **{name: None}).update(**{name: value})

    def count_wins(self) -> int:
        """Taken from the records, so that the counter and they cannot disagree."""
        with transaction.atomic(savepoint=False):
            totals = stored.stored(self.key)
            wins = totals.results.won if totals else self.rows.filter(result=Result.WON).count()
            WinCounter.objects.update_or_create(session_id=self.key, defaults={"wins": wins})
        return wins

    def totals(self) -> Totals:
        return stored.read(self.key) if self.key else Totals()

    def count(self) -> int:
        return self.totals().results.played

    def days_won(self, first: date, last: date) -> set[date | None]:
        won = self.rows.filter(result=Result.WON, day__range=(first, last))
        return set(won.values_list("day", flat=True))

    def has_replay(self, code: str, deal_id: str, cells: int) -> bool:
        with borrowed_connection():
            return self.rows.filter(deal_id=deal_id, cells=cells, replay=code).exists()


def record_of(game: Game, result: Result) -> Record:
    """A win or a loss plays the game through for its replay, so make it before any transaction."""
    now = timezone.now()
    record = Record(
        game_id=game.record_id,
        deal_id=game.deal_id,
        cells=game.cells,
        day=date.fromisoformat(game.day) if game.day else None,
        result=result,
        helped=game.helped,
        moves=game.moves,
        rival=game.rival or None,
        changed=now,
        begun=now if result == Result.OPEN else None,
    )
    if result != Result.OPEN:
        # A damaged history costs the replay, but not the record. Length costs neither.
        with suppress(DamagedHistory), length_guard.lifted():
            record.replay = game.replay_code()
    return record


def final_record(game: Game) -> Record:
    """The record of a game that ends here. With only Finish left to press, it is won."""
    if finish := tuple(rules.finishing_moves(game.position)):
        with suppress(TooManyTurns):
            game = game.play_turn(finish)
    return record_of(game, Result.WON if game.position.won or finish else Result.LOST)


def merge_records(ours: Record | None, theirs: Record) -> Record:
    """One record from two of a game. Won beats lost, lost beats open, and any help counts."""
    if ours is None:
        return copy(theirs)
    further = _FURTHER.index(theirs.result) > _FURTHER.index(ours.result)
    record, other = (copy(theirs), ours) if further else (copy(ours), theirs)
    _fill_in(record, other)
    return record


def given_up(record: Record) -> set[str]:
    """The moves of each branch that was given up."""
    return set((record.given_up or "").split())


def add_given_up(record: Record, branches: set[str]) -> None:
    """Add the moves of each branch. If they do not all fit, the longest are left out."""
    text = " ".join(sorted(given_up(record) | branches, key=lambda branch: (len(branch), branch)))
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
