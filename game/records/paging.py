"""Deals in pages, the latest first. A page is found from its neighbour, not counted."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import Deal

PAGE_SIZE = 20

Place = tuple[datetime, int]
"""Where a deal stands in the list: when it changed, and then its primary key."""


class Page(NamedTuple):
    deals: list[Deal]
    has_newer: bool
    has_older: bool


class Pages:
    def __init__(self, deals: QuerySet[Deal]) -> None:
        self._deals = deals.only("address", "changed")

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

    def _beyond(self, place: Place | None, *, older: bool, most: int = PAGE_SIZE + 1) -> list[Deal]:
        """The nearest first."""
        rows = self._deals.order_by(*(("-changed", "-pk") if older else ("changed", "pk")))
        parts: list[QuerySet[Deal]] = [rows]
        if place:
            # As one condition, these would have the database walk every deal of that moment.
            changed, pk = place
            way = "lt" if older else "gt"
            parts = [
                rows.filter(changed=changed, **{f"pk__{way}": pk}),
                rows.filter(**{f"changed__{way}": changed}),
            ]
        return [deal for part in parts for deal in part[:most]][:most]
