"""Works out the grades and solver's counts that deals lack, a few at a time."""

import random
from time import monotonic

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse

from game.grades import has_grades
from game.language import ngettext, sentences
from game.models import Deal
from game.rules import deals
from game.rules.variants import NAMED
from game.solver_queue import lanes, winnable_deals
from game.solver_queue.searches import Search, Unavailable
from game.storage import rate_limits
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records
from game.web import crawlers, forms
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect
from game.web.solver_turn import search_for

UNASKED, ASKED = 0.4, 2.0
"""Seconds after which a request begins no further search."""
_LATEST_UNASKED, _LATEST_ASKED = 10, 50


@player_view("GET", "POST")
def fill_in(player: Player) -> HttpResponse:
    """The page sends a GET by itself, once it is on show. A POST is the player's own press."""
    request = player.request
    if request.method != "POST":
        unseen = crawlers.is_automatic(request)
        noted, _ = (0, "") if unseen else _work(player, _LATEST_UNASKED, UNASKED)
        return HttpResponse(status=204, headers={"X-Noted": noted})
    noted, hold_up = _work(player, _LATEST_ASKED, ASKED)
    message = sentences(ngettext("Updated {count} deal.", "Updated {count} deals.", noted), hold_up)
    return redirect(with_back_query(request, reverse("breakdown")), Reply(message))


def gaps(records: Records, address: str = "") -> dict[str, QuerySet[Deal]]:
    """For each field, the deals that lack it, the latest first. Not every game has grades."""
    begun = records.counted("")
    begun = begun.filter(address=address) if address else begun.order_by("-changed")
    graded = [each.number for each in NAMED.values() if has_grades(each)]
    return {
        "grade": begun.filter(variant_number__in=graded, grade=None),
        "solver_moves": begun.filter(won__isnull=False, solver_moves=None),
    }


def _work(player: Player, most: int, seconds: float) -> tuple[int, str]:
    """How many deals learned something, and why no more could, if a search was refused."""
    address = forms.text(player.request.GET, "of")
    with borrowed_connection():
        lacking = gaps(player.records, address).items()
        wanted = [(deal, name) for name, found in lacking for deal in found[:most]]
    # So that a deal that always outlasts its time cannot keep the rest waiting.
    random.shuffle(wanted)
    noted, until = set(), monotonic() + seconds
    try:
        for deal, lacks in wanted:
            lanes.let_hints_pass(until - monotonic())
            search = search_for(player, asked=False)
            answer = _answer(search, deal, lacks)
            if answer or not search.out_of_time:
                player.records.save_solver_results(deal.address, **{lacks: answer})
                noted.add(deal.address)
            if monotonic() >= until:
                break
    except (Unavailable, rate_limits.TooOften) as error:
        return len(noted), str(error)
    return len(noted), ""


def _answer(search: Search, deal: Deal, lacks: str) -> str | int:
    """Empty or 0 where the solver finds no win, so that it is not asked again."""
    start = deals.deal(deal.deal_id, deal.variant)
    if lacks == "grade":
        return str(winnable_deals.grade_of(search, start) or "")
    line = search.short_line(start).line
    # A search that was cut short may have found a longer line than it usually does.
    return 0 if search.out_of_time else len(line)
