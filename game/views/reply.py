"""What an action has to say, and how that survives the redirect when there is no JavaScript."""

from __future__ import annotations

import json
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from game.cards import Card
from game.history import Game, Turn
from game.rules import Move

_COOKIE = "freecell_reply"
_COOKIE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Reply:
    message: str = ""
    outcome: str = ""
    """One word, such as moved or refused, by which the page picks a look and a sound."""
    game: Game | None = None
    """The game to save and show, if the action changed it."""
    turn: Turn = ()
    """The moves just made or taken back, so that the cards fly in order."""
    hint: Move | None = None
    held: Card | None = None
    focus: str = ""
    """The control to focus when the whole page loads again."""


def refused(message: str) -> Reply:
    return Reply(message, "refused")


def redirect(address: str, reply: Reply | None = None) -> HttpResponse:
    """A 303 whose page shows the reply once. A cookie carries it, so that no row is needed."""
    response = HttpResponseRedirect(address, status=303)
    if reply:
        hint = reply.hint.code if reply.hint else ""
        response.set_signed_cookie(
            _COOKIE,
            json.dumps([reply.message, reply.outcome, hint, reply.held, reply.focus]),
            max_age=_COOKIE_SECONDS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


def waiting(request: HttpRequest) -> Reply:
    """The reply that a redirect left for this page."""
    value = request.get_signed_cookie(_COOKIE, default=None, max_age=_COOKIE_SECONDS)
    if not value:
        return Reply()
    message, outcome, hint, held, focus = json.loads(value)
    hint, held = Move.from_code(hint) if hint else None, Card(held) if held else None
    return Reply(message, outcome, hint=hint, held=held, focus=focus)


def mark_shown(request: HttpRequest, response: HttpResponse) -> None:
    if _COOKIE in request.COOKIES:
        response.delete_cookie(_COOKIE, samesite="Lax")
