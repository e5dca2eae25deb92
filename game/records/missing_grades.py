"""Works out the grades and solver's counts that records lack, a few at a time."""

import random
from collections import defaultdict
from time import monotonic

from django.http import HttpResponse
from django.urls import reverse

from game.models import Record, Result
from game.rules import deals
from game.rules.position import CELLS
from game.solver_queue import lanes, winnable_deals
from game.solver_queue.searches import Search, Unavailable
from game.storage import rate_limits
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.records import Records
from game.web import crawlers
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect
from game.web.solver_turn import search_for
from game.words.narration import count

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
    message = f"Filled in {count(noted, 'record')}. {hold_up}".strip()
    return redirect(with_back_query(request, reverse("stats")), Reply(message))


def _work(player: Player, most: int, seconds: float) -> tuple[int, str]:
    """How many records learned something, and why no more could, if a search was refused."""
    gaps = latest_gaps(player.records, most)
    # So that a deal that always outlasts its time cannot keep the rest waiting.
    random.shuffle(gaps)
    found: dict[str, dict[str, object]] = defaultdict(dict)
    until, hold_up = monotonic() + seconds, ""
    try:
        for record, lacks in gaps:
            lanes.let_hints_pass(until - monotonic())
            search = search_for(player, asked=False)
            answer = _answer(search, record, lacks)
            if answer or not search.out_of_time:
                found[record.game_id][lacks] = answer
            if monotonic() >= until:
                break
    except (Unavailable, rate_limits.TooOften) as error:
        hold_up = str(error)
    player.records.save_solver_results(found)
    return len(found), hold_up


def _answer(search: Search, record: Record, lacks: str) -> str | int:
    """Empty or 0 where the solver finds no win, so that it is not asked again."""
    start = deals.deal(record.deal_id, record.cells)
    if lacks == "grade":
        return str(winnable_deals.grade_of(search, start) or "")
    line = search.short_line(start).line
    # A search that was cut short may have found a longer line than it usually does.
    return 0 if search.out_of_time else len(line)


def latest_gaps(records: Records, most: int) -> list[tuple[Record, str]]:
    """Records, each with a field that it lacks. Only four cells have a grade."""
    rows = records.rows.order_by("-changed").only("game_id", "deal_id", "cells")
    lacking = {
        "grade": rows.filter(cells=len(CELLS), grade=None),
        "solver_moves": rows.filter(result=Result.WON, solver_moves=None),
    }
    with borrowed_connection():
        return [(record, name) for name, found in lacking.items() for record in found[:most]]
