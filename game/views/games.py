"""Opening a game, and starting a new one."""

from datetime import date

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.http import require_POST, require_safe

from game import addresses, daily, deals, forms, narration
from game.coach import dealing, searches
from game.coach.searches import Unavailable
from game.history import Game
from game.notation import links
from game.position import CELLS
from game.storage.browser import Browser
from game.views import acting, rendering
from game.views.acting import with_browser
from game.views.coaching import search_for
from game.views.reply import Reply, redirect
from game.views.seeing import (
    current_or_fresh,
    game_at_link,
    game_begun_at,
    game_on_screen,
    game_on_show,
    is_out_of_date,
)
from game.views.unfinished import discard as discard
from game.views.unfinished import resume as resume


@require_safe
@with_browser
def table(browser: Browser) -> HttpResponse:
    if browser.game:
        return rendering.table_page(browser, browser.game)
    # The address keeps the cards through a reload, with nothing stored.
    return redirect(addresses.address_of(current_or_fresh(browser)), rendering.notice(browser))


@require_safe
@with_browser
def deal(browser: Browser, deal_id: str) -> HttpResponse:
    return _open(browser, Game.dealt(deal_id, forms.cells(browser.request.GET)))


@require_safe
@with_browser
def position(browser: Browser, code: str) -> HttpResponse:
    return _open(browser, Game.laid_out(links.parse_position_code(code)))


@require_safe
@with_browser
def daily_deal(browser: Browser, day: str = "") -> HttpResponse:
    """With no day it is UTC's, and the page's script goes on to the player's own."""
    try:
        chosen = date.fromisoformat(day) if day else daily.utc_today()
    except ValueError:
        raise deals.UnknownDeal("There is no such deal: write the day as 2026-12-25.") from None
    return _open(browser, addresses.daily_game(chosen), utc_day=not day)


@require_safe
@with_browser
def board(browser: Browser) -> HttpResponse:
    """The board as it is saved, and a fresh CSRF token: all that a page needs to mend itself."""
    fields = browser.request.GET
    game = game_on_screen(browser, fields) if "game" in fields else None
    gone = "game" in fields and not (game or browser.game)
    reply = rendering.notice(browser) or (acting.GONE if gone else Reply())
    game = game or current_or_fresh(browser)
    response = rendering.board_partial(browser, game, reply, other_game=True)
    response["X-CSRFToken"] = get_token(browser.request)
    return response


@require_POST
@with_browser
def new(browser: Browser) -> HttpResponse:
    request = browser.request
    if is_out_of_date(browser, request.POST):
        return acting.stale(browser)
    # An offer's address says what to deal, whatever else the form that holds it sends.
    offer = request.GET
    fields = offer if offer.keys() & {"deal", "ordinary", "winnable"} else request.POST
    deal_id, cells = forms.text(fields, "deal"), forms.cells(fields)
    by_habit = browser.preferences.deals == "winnable" and "ordinary" not in offer
    wants_proof = not deal_id and (by_habit or "winnable" in offer)
    proved = wants_proof and searches.has_solver()
    if proved and not (deal_id := _winnable_deal(browser, cells)):
        ordinary = ("Deal an ordinary game", f"/new/?ordinary=1&cells={cells}")
        reply = Reply("No deal was proved winnable in time.", "notice", offers=(ordinary,))
        return acting.answer(browser, game_on_show(browser), reply, other_game=True)

    game = Game.dealt(deal_id or deals.new_deal_id(), cells)
    message = f"New game: deal {game.deal_id}"
    if cells != len(CELLS):
        message += f", with {narration.count(cells, 'free cell')}"
    message += ", proved winnable." if proved else "."
    if wants_proof and not proved:
        message += " It is not proved winnable, as this site has no solver."
    return acting.begin(browser, game, message)


def _open(browser: Browser, linked: Game, *, utc_day: bool = False) -> HttpResponse:
    game, begun = game_at_link(browser, linked), game_begun_at(browser, linked)
    return rendering.table_page(browser, game, begun=begun, utc_day=utc_day)


def _winnable_deal(browser: Browser, cells: int) -> str:
    try:
        with search_for(browser) as search:
            return dealing.winnable_deal(search, cells) or ""
    except Unavailable:
        return ""
