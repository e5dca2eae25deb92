"""Boards for a browser to keep, so that New game and the daily deal need no server.

Each is the board that its link would show. Nothing is stored until the browser sends its moves.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string

from game import language
from game.grades import Grade
from game.models import Try
from game.offline.pages import nobodys_board
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules import daily, deals
from game.rules.cards import SUITS
from game.rules.position import HOME
from game.rules.variants import Variant
from game.solver_queue import searches, winnable_deals
from game.solver_queue.searches import Unavailable
from game.storage.database.reading import borrowed_connection
from game.storage.player import Player
from game.storage.rate_limits import TooOften
from game.table.batches.origin import origin_of
from game.table.new_game_form import usual_grade
from game.web import forms
from game.web.decorators import player_view
from game.web.solver_turn import search_for

SIZE = 25
_DAYS = range(-1, 9)
"""From UTC's date. That is today and the next seven days, in every time zone."""


@player_view("GET")
def refill(player: Player) -> HttpResponse:
    """The browser says what it has, by the names that it was given, and gets what it lacks."""
    fields = player.request.GET
    variant, held = forms.variant(fields), forms.text(fields, "held")
    grade = usual_grade(player.settings, variant)
    proved = searches.has_solver() and (bool(grade) or player.settings.deals == "winnable")
    # A board's markup has words in it, so a change of language replaces the stock.
    kind = f"{variant.number} {grade or ''} {proved} {language.current()}"
    count = int(held) if held.isdecimal() and forms.text(fields, "kind") == kind else 0
    wanted = max(0, SIZE - count)
    deal_ids = _proved(player, variant, grade, wanted) if proved and wanted else _any(wanted)
    stock: dict[str, object] = {"kind": kind, "now": int(time.time() * 1000)}
    stock["deals"] = boards = [_board(player, Game.dealt(each, variant)) for each in deal_ids]
    stock["full"] = len(boards) == wanted

    days = [daily.utc_today() + timedelta(days=each) for each in _DAYS]
    begun = _begun(player, days)
    progress = sorted((each.game_id, each.moves) for each in begun.values())
    stock["week"] = week = f"{days[0]} {progress} {language.current()}"
    if forms.text(fields, "week", 1000) != week:
        stock["dailies"] = [_board(player, _daily(player, day, begun.get(day))) for day in days]
    return JsonResponse(stock)


def _any(wanted: int) -> Iterator[str]:
    return (deals.new_deal_id() for _ in range(wanted))


def _proved(player: Player, variant: Variant, grade: Grade | None, wanted: int) -> Iterator[str]:
    """As many as one request's time allows. The browser asks again for the rest."""
    with suppress(Unavailable, TooOften):
        search = search_for(player, asked=False)
        for _ in range(wanted):
            if deal_id := winnable_deals.winnable_deal(search, variant, grade):
                yield deal_id


def _begun(player: Player, days: list[date]) -> dict[date | None, Try]:
    """The latest unfinished try at each of these days' deals, but for the one on the table."""
    with borrowed_connection():
        return {each.day: each for each in player.left_unfinished.filter(day__in=days).reverse()}


def _daily(player: Player, day: date, begun: Try | None) -> Game:
    """To start one afresh would count as a restart, so one that was begun goes on."""
    with suppress(DamagedHistory):
        if begun:
            return player.entry(begun.address).game_of(begun)
    return addresses.game_of_day(day)


def _board(player: Player, game: Game) -> dict[str, object]:
    """The cards go as a list, as their markup would be most of the answer."""
    context = nobodys_board(game) | {"game_origin": origin_of(player, game), "without_piles": True}
    home = {HOME + suit: game.position.foundation(suit) for suit in SUITS}
    markup = render_to_string("offline/board.html", context)
    return {"markup": markup, "piles": dict(game.position.piles()) | home}
