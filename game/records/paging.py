"""A player's records in pages, latest first. A page is found from its neighbour, not counted."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import Record
from game.storage.database.reading import borrowed_connection
from game.storage.records import Records

PAGE_SIZE = 20


class Place(NamedTuple):
    """Where a record stands in the list."""

    changed: datetime
    id: int

    @staticmethod
    def of(record: Record) -> Place:
        return Place(record.changed, record.pk)


class Page(NamedTuple):
    records: list[Record]
    newer: Place | None
    """Its first record's place, if there are any beyond it."""
    older: Place | None

    def cut_to(self, most: int) -> Page:
        if len(self.records) <= most:
            return self
        return Page(self.records[:most], self.newer, Place.of(self.records[most - 1]))


class Pages:
    def __init__(self, records: Records, result: str = "") -> None:
        self._rows = records.rows.filter(result=result) if result else records.rows
        self._rows = self._rows.defer("given_up")

    def newest(self) -> Page:
        return _page(self._beyond(None, older=True), newer=False)

    def oldest(self) -> Page:
        found = self._beyond(None, older=False)
        return _page(found[:PAGE_SIZE][::-1], newer=len(found) > PAGE_SIZE)

    def before(self, place: Place) -> Page:
        if not (found := self._beyond(place, older=True)):
            return self.oldest()
        return _page(found, newer=bool(self._beyond(Place.of(found[0]), older=False, most=1)))

    def after(self, place: Place) -> Page:
        found = self._beyond(place, older=False)
        if len(found) <= PAGE_SIZE:
            return self.newest()
        older = self._beyond(Place.of(found[0]), older=True, most=1)
        return _page(found[:PAGE_SIZE][::-1] + older, newer=True)

    def _beyond(
        self, place: Place | None, *, older: bool, most: int = PAGE_SIZE + 1
    ) -> list[Record]:
        """The nearest first."""
        rows = self._rows.order_by(*(("-changed", "-pk") if older else ("changed", "pk")))
        parts: list[QuerySet[Record]] = [rows]
        if place:
            # As one condition, these would have the database walk every record of that moment.
            way = "lt" if older else "gt"
            parts = [
                rows.filter(changed=place.changed, **{f"pk__{way}": place.id}),
                rows.filter(**{f"changed__{way}": place.changed}),
            ]
        with borrowed_connection():
            return [record for part in parts for record in part[:most]][:most]


def _page(found: list[Record], *, newer: bool) -> Page:
    return Page(found, Place.of(found[0]) if newer else None, None).cut_to(PAGE_SIZE)
