"""Every deal that a player has begun, in pages."""

import re
from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.urls import reverse

from game.models import Deal, Result
from game.records import one_game
from game.records.paging import Page, Pages, Place
from game.records.summary import summaries
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view

# Each is put so that the database finds its deals in an index that has them in order.
_KINDS = {
    "": ("All", ~Q(result="")),
    "won": ("Won", ~Q(result__in=("", Result.LOST, Result.OPEN))),
    "lost": ("Lost", Q(result=Result.LOST, moves=None)),
    "open": ("Unfinished", Q(result=Result.OPEN, moves=None)),
}
_PLACE = re.compile(r"(-?[0-9]{1,18})_([0-9]{1,18})")
_MINUTES = re.compile(r"-?[0-9]{1,3}")
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


@player_view("GET")
def page(player: Player) -> HttpResponse:
    fields, records = player.request.GET, one_game.records(player)
    show = forms.text(fields, "show")
    if show not in _KINDS:
        raise forms.Malformed("The field “show” must be won, lost or open.")
    with borrowed_connection():
        found = _page_asked(Pages(records.deals.filter(_KINDS[show][1])), fields)

    def address(kind: str = show, **place: str) -> str:
        place |= one_game.fields(records.variant)
        return with_back_query(player.request, reverse("games"), show=kind, **place)

    pager: dict[str, str] = {}
    if found.has_newer:
        pager |= {"newest": address(), "newer": address(after=_written(found.deals[0]))}
    if found.has_older:
        pager |= {"older": address(before=_written(found.deals[-1])), "oldest": address(oldest="1")}
    return pages.page(
        player,
        "records/deal_list.html",
        show=show,
        kinds=[(address(kind), kind == show, name) for kind, (name, _) in _KINDS.items()],
        listed=summaries(player, found.deals),
        pager=pager,
        **one_game.context(player),
    )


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
        raise forms.Malformed("That is not the address of a page of deals.")
    return _EPOCH + int(found[1]) * _TICK, int(found[2])


def _written(deal: Deal) -> str:
    return f"{(deal.changed - _EPOCH) // _TICK}_{deal.pk}"
