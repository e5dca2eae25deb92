"""A player's records in pages, latest first. A page is found from its neighbour, not counted."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import Record
from game.storage.database.reading import borrowed_connection
from game.storage.records import Records

PAGE_SIZE = 20

Place = tuple[datetime, int]
"""Where a record stands in the list: when it changed, and then its primary key."""


class Page(NamedTuple):
    records: list[Record]
    has_newer: bool
    has_older: bool


class Pages:
    def __init__(self, records: Records, result: str = "") -> None:
        self._rows = records.rows.filter(result=result) if result else records.rows
        self._rows = self._rows.defer("given_up")

    def newest(self) -> Page:
        found = self._beyond(None, older=True)
        return Page(found[:PAGE_SIZE], has_newer=False, has_older=len(found) > PAGE_SIZE)

    def oldest(self) -> Page:
        found = self._beyond(None, older=False)
        return Page(found[:PAGE_SIZE][::-1], has_newer=len(found) > PAGE_SIZE, has_older=False)

    def before(self, place: Place) -> Page:
        if not (found := self._beyond(place, older=True)):
            return self.oldest()
        newer = self._beyond((found[0].changed, found[0].pk), older=False, most=1)
        return Page(found[:PAGE_SIZE], has_newer=bool(newer), has_older=len(found) > PAGE_SIZE)

    def after(self, place: Place) -> Page:
        found = self._beyond(place, older=False)
        if len(found) <= PAGE_SIZE:
            return self.newest()
        older = self._beyond((found[0].changed, found[0].pk), older=True, most=1)
        return Page(found[:PAGE_SIZE][::-1], has_newer=True, has_older=bool(older))

    def _beyond(
        self, place: Place | None, *, older: bool, most: int = PAGE_SIZE + 1
    ) -> list[Record]:
        """The nearest first."""
        rows = self._rows.order_by(*(("-changed", "-pk") if older else ("changed", "pk")))
        parts: list[QuerySet[Record]] = [rows]
        if place:
            # As one condition, these would have the database walk every record of that moment.
            changed, pk = place
            way = "lt" if older else "gt"
            parts = [
                rows.filter(changed=changed, **{f"pk__{way}": pk}),
                rows.filter(**{f"changed__{way}": changed}),
            ]
        with borrowed_connection():
            return [record for part in parts for record in part[:most]][:most]
