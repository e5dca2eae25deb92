"""Opening a game, and starting a new one."""

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse

from game.formats import links
from game.grades import Grade
from game.language import sentences
from game.play import addresses
from game.play.history import Game
from game.rules import daily, deals
from game.rules.variants import FIELDS, USUAL, Variant
from game.solver_queue import searches, winnable_deals
from game.solver_queue.searches import Unavailable
from game.storage.player import Player
from game.table import game_list, new_game_form, pipeline, rendering, words
from game.table.which_game import (
    current_or_fresh,
    game_at_link,
    game_on_screen,
    game_to_stay_on,
    is_out_of_date,
    try_begun_at,
)
from game.table.win_panel import DEALT_ONCE
from game.web import forms, notices, pages
from game.web.decorators import player_view
from game.web.reply import Offers, Reply, redirect
from game.web.solver_turn import search_for

_OFFERED = {"deal", "grade", "ordinary", "winnable", *FIELDS}


@player_view("GET")
def table(player: Player) -> HttpResponse:
    if player.game:
        return rendering.table_page(player, player.game)
    # The address keeps the cards through a reload, with nothing stored.
    return redirect(addresses.address_of(current_or_fresh(player)), notices.notice(player))


@player_view("GET")
def deal(player: Player, deal_id: str) -> HttpResponse:
    return _open(player, Game.dealt(deal_id, forms.variant(player.request.GET)))


@player_view("GET")
def position(player: Player, code: str) -> HttpResponse:
    return _open(player, Game.laid_out(links.parse_position_code(code)))


@player_view("GET")
def daily_deal(player: Player, day: str = "") -> HttpResponse:
    """With no day it is UTC's, and the page's script goes on to the player's own."""
    chosen = addresses.read_day(day) if day else daily.utc_today()
    return _open(player, addresses.daily_game(chosen), utc_day=not day)


@player_view("GET")
def sizes(player: Player) -> HttpResponse:
    return pages.page(player, "table/sizes.html", sizes=game_list.sizes())


@player_view("GET")
def board(player: Player) -> HttpResponse:
    """The board as it is saved, and a fresh CSRF token: all that a page needs to mend itself."""
    fields = player.request.GET
    # A page from the browser's cache gives its address, and gets what loading that would have done.
    opening, watching = fields.get("opening"), fields.get("if") == "changed"
    game = game_on_screen(player, fields) if "game" in fields else None
    if opening:
        player.session.renew()
        game = (opening == "/" and player.game) or game
    news = notices.device_news(player) if watching or opening else None
    if watching and game and player.has_other_devices and not news:
        return HttpResponse(status=204)
    gone = "game" in fields and not (game or player.game)
    why = pipeline.UNKNOWN_BROWSER if opening and not player.is_stored else pipeline.GONE
    reply = news or notices.notice(player) or (Reply(why(), "notice") if gone else Reply())
    game = game or current_or_fresh(player)
    response = rendering.board_partial(player, game, reply, other_game=True)
    response["X-CSRFToken"] = get_token(player.request)
    return response


@player_view("POST")
def new(player: Player) -> HttpResponse:
    request = player.request
    if is_out_of_date(player, request.POST):
        return pipeline.stale(player)
    # An offer's address says what to deal, whatever else the form that holds it sends.
    offer = request.GET
    usual = game_to_stay_on(player).variant if "as_before" in offer else USUAL
    asked = new_game_form.DealRequest(offer if offer.keys() & _OFFERED else request.POST, usual)
    once = "once" in offer
    chosen = player.settings.updated({} if once else {"grade": asked.grade})
    grade = _grade_to_deal(player, asked)
    by_habit = player.settings.deals == "winnable" and "ordinary" not in offer
    wants_proof = not asked.deal_id and (bool(grade) or by_habit or "winnable" in offer)

    if not (wants_proof and searches.has_solver()):
        game = Game.dealt(asked.deal_id or deals.new_deal_id(), asked.variant)
        message = sentences(words.new_game(game), words.without_solver() if wants_proof else "")
    elif deal_id := _winnable_deal(player, asked.variant, grade):
        game = Game.dealt(deal_id, asked.variant)
        message = words.new_game(game, proved=True, grade=grade)
        if once and grade:
            # New game will not keep to this grade, so a win of this deal offers it again.
            player.session[DEALT_ONCE] = [deal_id, grade.value]
    else:
        shown = game_to_stay_on(player)
        if chosen != player.settings:
            player.save_settings(chosen)
        reply = _none_found(asked.variant, grade, once=once)
        return pipeline.answer(player, shown, reply, other_game=True)
    player.change_settings(chosen)
    return pipeline.begin(player, game, message, ordinary_deal=not wants_proof)


def _open(player: Player, unstored: Game, *, utc_day: bool = False) -> HttpResponse:
    game, begun = game_at_link(player, unstored), try_begun_at(player, unstored)
    return rendering.table_page(player, game, begun=begun, utc_day=utc_day)


def _grade_to_deal(player: Player, asked: new_game_form.DealRequest) -> Grade | None:
    if asked.grade:
        return new_game_form.grade_named(asked.grade)
    as_before = "as_before" in player.request.GET and not asked.deal_id
    return new_game_form.usual_grade(player.settings, asked.variant) if as_before else None


def _winnable_deal(player: Player, variant: Variant, grade: Grade | None) -> str:
    try:
        search = search_for(player)
        return winnable_deals.winnable_deal(search, variant, grade) or ""
    except Unavailable:
        return ""


def _none_found(variant: Variant, grade: Grade | None, *, once: bool) -> Reply:
    def address(**query: object) -> str:
        return reverse("new", query={**query, **variant.fields})

    offers: Offers = ((words.ANY_DEAL_INSTEAD(), address(ordinary=1)),)
    if grade:
        offers += ((words.TRY_AGAIN(), address(grade=grade.value) + "&once=1" * once),)
    return Reply(words.none_found(grade), "notice", offers=offers)
