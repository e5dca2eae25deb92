"""Turns a game and a reply into the board partial, or into a whole page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails

from game import narration
from game.addresses import address_of
from game.board import Board
from game.history import Game
from game.storage.browser import Browser, Trouble
from game.views import reply as replies
from game.views.reply import Reply

NOTICES = {
    Trouble.CLEARED: "Your saved game could not be read, so it was cleared. Your wins are kept.",
    Trouble.NEWER: (
        "Your saved game comes from a newer version of FreeCell and has been left untouched. "
        "To play, update FreeCell, or clear your saved data in Settings."
    ),
}


def is_htmx(request: HttpRequest) -> bool:
    details: HtmxDetails = request.htmx  # type: ignore[attr-defined]
    return bool(details)


def page_address(game: Game) -> str:
    """Where a reload finds the game."""
    return "/" if game.revision else address_of(game)


def page(request: HttpRequest, browser: Browser, template: str, /, **context: Any) -> HttpResponse:
    """A whole page in the player's own theme. Each visit lengthens the life of what is saved."""
    context.setdefault("reply", replies.waiting(request))
    response = render(request, template, {"preferences": browser.preferences, **context})
    replies.mark_shown(request, response)
    browser.renew()
    if browser.preferences.saving == "off":
        browser.remember_saving(response)
    return response


def table_page(request: HttpRequest, browser: Browser, game: Game) -> HttpResponse:
    reply = (
        Reply(NOTICES[browser.trouble], "notice") if browser.trouble else replies.waiting(request)
    )
    context = _table(browser, game, reply)
    origin = f"{request.scheme}://{request.get_host()}"
    return page(request, browser, "table.html", shelf=browser.shelf(), origin=origin, **context)


def board_partial(
    browser: Browser, game: Game, reply: Reply, *, status: int = 200, other_game: bool = False
) -> HttpResponse:
    """`other_game` brings along the parts of the page that change only with the game."""
    context = _table(browser, game, reply) | {"preferences": browser.preferences}
    if other_game:
        context |= {"other_game": True, "shelf": browser.shelf()}
    response = HttpResponse(render_to_string("table/answer.html", context), status=status)
    if other_game:
        response["HX-Replace-Url"] = page_address(game)
    return response


def _table(browser: Browser, game: Game, reply: Reply) -> dict[str, Any]:
    board = Board.of(game, held=reply.held, hint=reply.hint)
    ending = narration.ending(game, board.state, with_score=browser.preferences.counters == "shown")
    return {
        "game": game,
        "board": board,
        "reply": reply,
        "status": f"{reply.message} {ending}".strip(),
        "wins": browser.wins,
        "address": address_of(game),
    }
