"""A player's entries in the database, and the questions that several features ask of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby

from django.db.models import QuerySet

from game.models import WINS, Deal, Result, State, Try
from game.play import addresses
from game.rules import daily
from game.rules.variants import Variant
from game.storage.database.reading import borrowed_connection
from game.storage.database.writing import guarded_write
from game.storage.entry import DEAL_FIELDS, Entry, all_mistakes
from game.storage.saves import GAME_ID

MOST_DEALS, MOST_TRIES = 20_000, 40_000
MOST_UNFINISHED = 200
"""Besides the game on the table."""

_NUMBERS_AT_ONCE = 200


def when_loading(limit: int) -> int:
    """A quarter more than play allows, so that a full file can be added to a player's own data."""
    return limit * 5 // 4


class Records:
    """Write only through `Player.save_entries`, which guards against requests that overlap."""

    def __init__(self, logbook_id: int, variant: Variant | None = None) -> None:
        """With a `variant`, `deals` and all that is counted from it are of that game alone."""
        self.id, self.variant = logbook_id, variant

    @property
    def deals(self) -> QuerySet[Deal]:
        # A player with no logbook asks nothing of the database.
        deals = Deal.objects.filter(logbook_id=self.id) if self.id else Deal.objects.none()
        return deals.filter(variant_number=self.variant.number) if self.variant else deals

    @property
    def tries(self) -> QuerySet[Try]:
        return Try.objects.filter(logbook_id=self.id) if self.id else Try.objects.none()

    @property
    def unfinished(self) -> QuerySet[Try]:
        return self.tries.filter(state=State.UNFINISHED).order_by("-changed", "-pk")

    def counted(self, on_table: str) -> QuerySet[Deal]:
        """Every deal that was begun, but for an unfinished one at the address `on_table`."""
        return self.deals.exclude(result="").exclude(address=on_table, result=Result.OPEN)

    def entries(self, wanted: Collection[str] | None = None) -> dict[str, Entry]:
        """Those at the addresses `wanted`, empty where there is none yet; or else all of them."""
        deals, rows = self.deals, self.tries
        if wanted is not None:
            deals, rows = deals.filter(address__in=wanted), rows.filter(address__in=wanted)
        held = defaultdict(list)
        with borrowed_connection():
            for each in sorted(rows, key=lambda row: row.pk):
                held[each.address].append(each)
            found = {deal.address: Entry(deal, held[deal.address]) for deal in deals}
        return found | {
            address: Entry.empty(address) for address in wanted or () if address not in found
        }

    def find(self, game_id: str) -> Try | None:
        with borrowed_connection():
            found = self.tries.filter(game_id=game_id)[:1] if GAME_ID.fullmatch(game_id) else ()
            return next(iter(found), None)

    def write(self, entries: Sequence[Entry]) -> None:
        kept = {each.pk for entry in entries for each in entry.tries}
        gone = [each.pk for entry in entries for each in entry.as_read if each.pk not in kept]
        Try.objects.filter(pk__in=gone).delete()
        Deal.objects.filter(pk__in=[e.deal.pk for e in entries if not e.tries]).delete()

        deals = [entry.deal for entry in entries if entry.tries and entry.deal_has_changed]
        new = [each for entry in entries for each in entry.tries if each.pk is None]
        rows: list[Deal | Try] = [*deals, *new]
        for row in rows:
            row.pk, row.logbook_id = None, self.id
        Deal.objects.bulk_create(
            deals,
            update_conflicts=True,
            unique_fields=("logbook", "address"),
            update_fields=DEAL_FIELDS,
        )
        Try.objects.bulk_create(new)

    def save_solver_results(self, address: str, **found: object) -> None:
        """A deal's grade or the solver's count, unless it is known. No tab goes stale for it."""
        for name, value in found.items():
            lacking = self.deals.filter(address=address, **{name: None})
            with borrowed_connection():
                if lacking.exists():
                    with guarded_write():
                        lacking.update(**{name: value})

    def save_mistakes(self, deal: Deal, found: str) -> None:
        """Add what a review has found. No tab goes stale for this either."""
        if (mistakes := all_mistakes(deal.mistakes, found)) != deal.mistakes:
            with borrowed_connection(), guarded_write():
                self.deals.filter(address=deal.address).update(mistakes=mistakes)

    def streak(self, on_table: str) -> int:
        """The latest deals, in the order begun, that were all won at the first try."""
        deals = self.counted(on_table)
        breaks = deals.exclude(result=Result.FIRST_TRY).order_by("-begun", "-address")
        if not (last := breaks.values_list("begun", "address").first()):
            return deals.count()
        begun, address = last
        # As one query, this would walk every deal of that same moment.
        later = deals.filter(begun__gt=begun), deals.filter(begun=begun, address__gt=address)
        return sum(each.count() for each in later)

    def streaks(self, on_table: str) -> list[int]:
        """The length of every streak that there has been, the latest last."""
        ordered = self.counted(on_table).order_by("begun", "address")
        with borrowed_connection():
            runs = groupby(ordered.values_list("result", flat=True))
            return [len(list(run)) for result, run in runs if result == Result.FIRST_TRY]

    def days_won(self, first: date, last: date) -> set[date | None]:
        won = self.tries.filter(state=State.WON, day__range=(first, last), recordable=True)
        return set(won.values_list("day", flat=True))

    def next_to_win(self, number: int, variant: Variant) -> int:
        """The first numbered deal from this one on that is neither won nor known to be lost."""
        while True:
            numbers = range(number, number + _NUMBERS_AT_ONCE)
            block = {addresses.deal_address(str(each), variant): each for each in numbers}
            with borrowed_connection():
                held = self.deals.filter(address__in=block).order_by("address")
                results = dict(held.values_list("address", "result"))
            for address, each in block.items():
                if results.get(address) not in WINS and each not in daily.known_lost(variant):
                    return each
            number = numbers.stop
