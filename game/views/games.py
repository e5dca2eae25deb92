"""Opening, starting and returning to a game."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.http import require_POST, require_safe

from game import deals, forms
from game.addresses import address_of
from game.history import Game
from game.storage.browser import Browser
from game.views import acting, rendering
from game.views.acting import with_browser
from game.views.reply import Reply, redirect, refused


@require_safe
@with_browser
def table(request: HttpRequest, browser: Browser) -> HttpResponse:
    if browser.game:
        return rendering.table_page(request, browser, browser.game)
    # The address keeps the cards through a reload, with nothing stored.
    notice = Reply(rendering.NOTICES[browser.trouble], "notice") if browser.trouble else None
    return redirect(address_of(Game.dealt(deals.new_deal_id())), notice)


@require_safe
@with_browser
def deal(request: HttpRequest, browser: Browser, deal_id: str) -> HttpResponse:
    game = Game.dealt(deal_id, forms.cells(request.GET))
    if browser.game and address_of(browser.game) == address_of(game):
        game = browser.game
    return rendering.table_page(request, browser, game)


@require_safe
@with_browser
def board(request: HttpRequest, browser: Browser) -> HttpResponse:
    """The board as it is saved, and a fresh CSRF token: all that a page needs to mend itself."""
    game = acting.game_on_screen(browser, request.GET) if "game" in request.GET else None
    reply = Reply(rendering.NOTICES[browser.trouble], "notice") if browser.trouble else Reply()
    game = game or acting.current_or_fresh(browser)
    response = rendering.board_partial(browser, game, reply, other_game=True)
    response["X-CSRFToken"] = get_token(request)
    return response


@require_POST
@with_browser
def new(request: HttpRequest, browser: Browser) -> HttpResponse:
    """Needs no revision: whatever game it replaces stays on the shelf."""
    deal_id = forms.text(request.POST, "deal") or deals.new_deal_id()
    game = Game.dealt(deal_id, forms.cells(request.POST))
    message = f"New game: deal {game.deal_id}."
    if browser.game and browser.game.unfinished:
        message += " Your unfinished game is kept."
    return acting.answer(request, browser, game, Reply(message, "dealt", game))


@require_POST
@with_browser
def resume(request: HttpRequest, browser: Browser) -> HttpResponse:
    wanted = forms.text(request.POST, "resume")
    if not wanted:
        raise forms.Malformed("The field “resume” must name an unfinished game.")
    current = acting.current_or_fresh(browser)
    game = next((game for game in browser.shelf() if game.id == wanted), None)
    if game:
        reply = Reply(f"Back in deal {game.deal_id}, where you left it.", "dealt", game)
    elif wanted == current.id:
        reply = Reply("That game is already on the table.", "answered")
    else:
        reply = refused("That game is no longer stored.")
    return acting.answer(request, browser, current, reply, other_game=True)
