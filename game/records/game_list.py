"""Every game that a player has played, in pages."""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.http import HttpResponse, QueryDict
from django.urls import reverse

from game.models import Record, Result
from game.records.paging import Page, Pages, Place
from game.records.shelf_queries import latest_branches
from game.storage.player import Player
from game.storage.tally.stored import moment_at, ticks
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view

_PLACE = re.compile(r"(-?[0-9]{1,18})_([0-9]{1,18})")
_MINUTES = re.compile(r"-?[0-9]{1,3}")


@player_view("GET")
def games(player: Player) -> HttpResponse:
    fields = player.request.GET
    show = forms.text(fields, "show")
    if show not in ("", *Result.values):
        raise forms.Malformed("The field “show” must be won, lost or open.")
    page = _page_asked(Pages(player.records, show), fields)
    results = player.records.totals().results
    kinds = [
        ("", "All", results.played),
        (Result.WON, Result.WON.label, results.won),
        (Result.LOST, Result.LOST.label, results.lost),
        (Result.OPEN, Result.OPEN.label, results.unfinished),
    ]
    return pages.page(
        player,
        "records/game_list.html",
        show=show,
        kinds=[(_address(player, kind), kind == show, *rest) for kind, *rest in kinds],
        **listing(player, page, show),
    )


def listing(player: Player, page: Page, show: str = "") -> dict[str, Any]:
    """What `records/game_rows.html` needs."""
    branches = latest_branches(
        player.shelf, [r.game_id for r in page.records if r.result == Result.OPEN]
    )
    if player.game and player.game.unfinished:
        branches[player.game.record_id] = player.game.id
    pager = {}
    if page.has_newer:
        pager["newest"] = _address(player, show)
        pager["newer"] = _address(player, show, after=_written(page.records[0]))
    if page.has_older:
        pager["older"] = _address(player, show, before=_written(page.records[-1]))
        pager["oldest"] = _address(player, show, oldest="1")
    return {"listed": [(each, branches.get(each.game_id)) for each in page.records], "pager": pager}


def _page_asked(pages: Pages, fields: QueryDict) -> Page:
    try:
        if day := forms.day(fields, "day"):
            return pages.before((_end_of(day, forms.text(fields, "behind") or "0"), 0))
        if place := forms.text(fields, "before"):
            return pages.before(_read(place))
        if place := forms.text(fields, "after"):
            return pages.after(_read(place))
    except OverflowError:
        raise forms.Malformed("That date is too far off.") from None
    return pages.oldest() if "oldest" in fields else pages.newest()


def _end_of(day: date, minutes_behind_utc: str) -> datetime:
    if not _MINUTES.fullmatch(minutes_behind_utc):
        raise forms.Malformed("The field “behind” must be a number of minutes.")
    return datetime.combine(day, time(), UTC) + timedelta(days=1, minutes=int(minutes_behind_utc))


def _read(place: str) -> Place:
    if not (found := _PLACE.fullmatch(place)):
        raise forms.Malformed("That is not the address of a page of games.")
    return moment_at(int(found[1])), int(found[2])


def _written(record: Record) -> str:
    return f"{ticks(record.changed)}_{record.pk}"


def _address(player: Player, show: str, **place: str) -> str:
    return with_back_query(player.request, reverse("games"), show=show, **place)
