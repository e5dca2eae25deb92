"""Every deal that a player has begun, in pages."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.urls import reverse

from game.language import Label, either, gettext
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
    "": (Label("which deals to list", "All"), ~Q(result="")),
    "won": (Label("which deals to list", "Won"), ~Q(result__in=("", Result.LOST, Result.OPEN))),
    "lost": (Label("which deals to list", "Lost"), Q(result=Result.LOST, moves=None)),
    "open": (Label("which deals to list", "Unfinished"), Q(result=Result.OPEN, moves=None)),
}
_PLACE = re.compile(r"(-?[0-9]{1,18})_([0-9]{1,18})")
_MINUTES = re.compile(r"-?[0-9]{1,3}")
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


@player_view("GET")
def page(player: Player) -> HttpResponse:
    fields, records = player.request.GET, one_game.records(player)
    show = forms.text(fields, "show")
    if show not in _KINDS:
        kinds = either(filter(None, _KINDS))
        problem = gettext("The field “{name}” must be {values}.", name="show", values=kinds)
        raise forms.Malformed(problem)
    behind, problem = _behind_utc(fields), ""
    try:
        day = forms.day(fields, "day")
        until = datetime.combine(day, time(), UTC) + timedelta(days=1) + behind if day else None
    except (forms.Malformed, OverflowError):
        until, problem = None, gettext("That date cannot be used. Choose another.")
    with borrowed_connection():
        deals = Pages(records.deals.filter(_KINDS[show][1]))
        found = deals.before((until, 0)) if until else _page_asked(deals, fields)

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
        code=400 if problem else 200,
        problem=problem,
        typed=fields.get("day", ""),
        show=show,
        kinds=[(address(kind), kind == show, name()) for kind, (name, _) in _KINDS.items()],
        listed=summaries(player, found.deals),
        pager=pager,
        **one_game.context(player),
    )


def _page_asked(pages: Pages, fields: QueryDict) -> Page:
    if place := forms.text(fields, "before"):
        return pages.before(_read(place))
    if place := forms.text(fields, "after"):
        return pages.after(_read(place))
    return pages.oldest() if "oldest" in fields else pages.newest()


def _behind_utc(fields: QueryDict) -> timedelta:
    minutes = forms.text(fields, "behind") or "0"
    if not _MINUTES.fullmatch(minutes):
        problem = gettext("The field “{name}” must be a number of minutes.", name="behind")
        raise forms.Malformed(problem)
    return timedelta(minutes=int(minutes))


def _read(place: str) -> Place:
    if found := _PLACE.fullmatch(place):
        with suppress(OverflowError):
            return _EPOCH + int(found[1]) * _TICK, int(found[2])
    raise forms.Malformed(gettext("That link does not lead to a page of your deals."))


def _written(deal: Deal) -> str:
    return f"{(deal.changed - _EPOCH) // _TICK}_{deal.pk}"
