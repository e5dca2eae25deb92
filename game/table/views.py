"""Opening a game, and starting a new one."""

from django.http import HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.coach.views import search_for
from game.formats import links
from game.grades import Grade
from game.importer import game_options
from game.play import addresses
from game.play.history import Game
from game.rules import daily, deals
from game.solver_queue import searches, winnable_deals
from game.solver_queue.searches import Unavailable
from game.storage.player import Browser
from game.table import new_game_words as words
from game.table import pipeline, rendering
from game.table.pipeline import with_browser
from game.table.unfinished import discard as discard
from game.table.unfinished import resume as resume
from game.table.which_game import (
    current_or_fresh,
    game_at_link,
    game_begun_at,
    game_on_screen,
    game_on_show,
    is_out_of_date,
)
from game.web import forms
from game.web.reply import Offers, Reply, redirect

_OFFERED = {"deal", "grade", "ordinary", "winnable"}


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
    chosen = addresses.read_day(day) if day else daily.utc_today()
    return _open(browser, addresses.daily_game(chosen), utc_day=not day)


@require_safe
@with_browser
def board(browser: Browser) -> HttpResponse:
    """The board as it is saved, and a fresh CSRF token: all that a page needs to mend itself."""
    fields = browser.request.GET
    game = game_on_screen(browser, fields) if "game" in fields else None
    watching = fields.get("if") == "changed"
    news = rendering.device_news(browser) if watching else None
    if watching and game and browser.is_shared and not news:
        return HttpResponse(status=204)
    gone = "game" in fields and not (game or browser.game)
    reply = news or rendering.notice(browser) or (pipeline.GONE if gone else Reply())
    game = game or current_or_fresh(browser)
    response = rendering.board_partial(browser, game, reply, other_game=True)
    response["X-CSRFToken"] = get_token(browser.request)
    return response


@require_POST
@with_browser
def new(browser: Browser) -> HttpResponse:
    request = browser.request
    if is_out_of_date(browser, request.POST):
        return pipeline.stale(browser)
    # An offer's address says what to deal, whatever else the form that holds it sends.
    offer = request.GET
    order = _order(offer if offer.keys() & _OFFERED else request.POST)
    once = "once" in offer
    chosen = browser.preferences.updated({} if once else {"grade": order.grade})
    grade = _grade_to_deal(browser, order)
    by_habit = browser.preferences.deals == "winnable" and "ordinary" not in offer
    wants_proof = not order.deal_id and (bool(grade) or by_habit or "winnable" in offer)

    if not (wants_proof and searches.has_solver()):
        game = Game.dealt(order.deal_id or deals.new_deal_id(), order.cells)
        message = words.new_game(game) + f" {words.without_solver(grade)}" * wants_proof
    elif deal_id := _winnable_deal(browser, order.cells, grade):
        game = Game.dealt(deal_id, order.cells)
        message = words.new_game(game, proved=True, grade=grade)
    else:
        shown = game_on_show(browser)
        if chosen != browser.preferences:
            browser.choose(chosen)
        reply = _none_found(order.cells, grade, once=once)
        return pipeline.answer(browser, shown, reply, other_game=True)
    browser.note(chosen)
    return pipeline.begin(browser, game, message, plain=not wants_proof)


def _order(fields: QueryDict) -> forms.Order:
    """A link that is pasted as the Deal ID brings its own number of cells."""
    order = forms.order(fields)
    linked = game_options.linked_cells(order.deal_id)
    return order._replace(cells=forms.cells(QueryDict(f"cells={linked}"))) if linked else order


def _open(browser: Browser, linked: Game, *, utc_day: bool = False) -> HttpResponse:
    game, begun = game_at_link(browser, linked), game_begun_at(browser, linked)
    return rendering.table_page(browser, game, begun=begun, utc_day=utc_day)


def _grade_to_deal(browser: Browser, order: forms.Order) -> Grade | None:
    as_before = "as_before" in browser.request.GET and order.allows_grade and searches.has_solver()
    name = order.grade or (browser.preferences.grade if as_before else forms.ANY_GRADE)
    return None if name == forms.ANY_GRADE else Grade(name)


def _winnable_deal(browser: Browser, cells: int, grade: Grade | None) -> str:
    try:
        with search_for(browser) as search:
            return winnable_deals.winnable_deal(search, cells, grade) or ""
    except Unavailable:
        return ""


def _none_found(cells: int, grade: Grade | None, *, once: bool) -> Reply:
    offers: Offers = ((words.ORDINARY_INSTEAD, f"{reverse('new')}?ordinary=1&cells={cells}"),)
    if grade:
        offers += ((words.TRY_AGAIN, f"{reverse('new')}?grade={grade}" + "&once=1" * once),)
    return Reply(words.none_found(grade), "notice", offers=offers)
