"""The one path that every action on a game takes: load, interpret, apply, save, render."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from game import deals, forms, narration
from game.addresses import address_of, game_at
from game.history import MAX_TURNS, DamagedHistory, Game, TooManyTurns
from game.notation.moves import NothingToMove
from game.rules import IllegalMove
from game.storage.browser import Browser, SaveIsNewer, Trouble
from game.storage.sessions import Conflict
from game.views import rendering
from game.views.reply import Reply, redirect, refused

_ATTEMPTS = 20

P = ParamSpec("P")
View = Callable[[HttpRequest], HttpResponse]


class Table(NamedTuple):
    """What an action has to work with."""

    fields: QueryDict
    browser: Browser
    game: Game


Action = Callable[[Table], Reply]


def with_browser(
    view: Callable[Concatenate[HttpRequest, Browser, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """Load the browser's data for a view, and run it afresh if another request saved first."""

    @wraps(view)
    def loading(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        for _ in range(_ATTEMPTS - 1):
            try:
                return view(request, Browser(request), *args, **kwargs)
            except Conflict:
                continue
        return view(request, Browser(request), *args, **kwargs)

    return loading


def on_board(action: Action) -> View:
    """A view that does the action to the board on the player's screen."""

    @require_POST
    @with_browser
    def view(request: HttpRequest, browser: Browser) -> HttpResponse:
        game = game_on_screen(browser, request.POST)
        if game is None:
            return stale(request, browser)
        try:
            reply = judged(action, Table(request.POST, browser, game))
        except DamagedHistory:
            browser.drop_damaged_game()
            return stale(request, browser)
        return answer(request, browser, game, reply)

    return view


def game_on_screen(browser: Browser, fields: QueryDict) -> Game | None:
    """The game that the hidden inputs name, or None if that board is out of date."""
    seen, current = forms.seen(fields), browser.game
    if seen.revision:
        return current if current and seen == (current.id, current.revision) else None
    try:
        linked = game_at(seen.game)
    except ValueError:
        raise forms.Malformed("The request names no board. Reload the page.") from None
    # Another tab, or an earlier copy of this request, has already taken the link up.
    return None if current and address_of(current) == address_of(linked) else linked


def answer(
    request: HttpRequest, browser: Browser, game: Game, reply: Reply, *, other_game: bool = False
) -> HttpResponse:
    """Save what the reply changed, then show it. `game` is what was on screen before."""
    shown = game
    if reply.game:
        try:
            shown = browser.keep(reply.game)
        except SaveIsNewer:
            reply = refused(rendering.NOTICES[Trouble.NEWER])
    if not rendering.is_htmx(request):
        return redirect(rendering.page_address(shown), reply)
    other_game = other_game or shown.id != game.id
    return rendering.board_partial(browser, shown, reply, other_game=other_game)


def stale(request: HttpRequest, browser: Browser) -> HttpResponse:
    if browser.trouble:
        message = rendering.NOTICES[browser.trouble]
    elif browser.game:
        message = "That board was out of date, so nothing was done. This is your game as saved."
    else:
        message = "That game is no longer stored, so here is a fresh deal."
    game, reply = current_or_fresh(browser), Reply(message, "notice")
    if not rendering.is_htmx(request):
        return redirect(rendering.page_address(game), reply)
    return rendering.board_partial(browser, game, reply, status=409, other_game=True)


def current_or_fresh(browser: Browser) -> Game:
    return browser.game or Game.dealt(deals.new_deal_id())


def judged(action: Action, table: Table) -> Reply:
    try:
        return action(table)
    except IllegalMove as error:
        return refused(narration.refusal(error))
    except NothingToMove as error:
        return refused(str(error))
    except TooManyTurns:
        return refused(f"A game holds at most {MAX_TURNS:,} turns. Undo and Restart still work.")
