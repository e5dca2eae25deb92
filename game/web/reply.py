"""What an action has to say, and how that survives the redirect when there is no JavaScript."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from game.play.history import Game, Turn
from game.rules import Move
from game.rules.cards import Card
from game.storage import cookies

_COOKIE = "freecell_reply"
_COOKIE_SECONDS = 120
_IN_COOKIE = (
    "message",
    "brief",
    "outcome",
    "verdict",
    "offers",
    "focus",
    "landed",
    "ordinary_deal",
    "code",
)

Offers = tuple[tuple[str, str], ...]
"""Buttons to show: the words on each, and where it posts."""


@dataclass(frozen=True, slots=True)
class Reply:
    message: str = ""
    outcome: str = ""
    """One word, such as moved or refused, by which the page picks a look and a sound."""
    game: Game | None = None
    """The game to save and show, if the action changed it."""
    helped: bool = False
    """Whether the solver has given help."""
    plan: Turn = ()
    """The winning line that the help came from, which later hints follow."""
    turn: Turn = ()
    """The moves just made or taken back, so that the cards fly in order."""
    hint: Move | None = None
    held: Card | None = None
    verdict: str = ""
    offers: Offers = ()
    focus: str = ""
    """The control to focus when the whole page loads again."""
    leave_for: str = ""
    """Another page to go to."""
    brief: str = ""
    """What a screen reader gets in the message's place, if the player chose brief speech."""
    landed: str = ""
    """The card that one press just moved, and that another would send to its next place."""
    ordinary_deal: bool = False
    """Whether it only announces a new game, which the table shows anyway."""
    code: str = ""
    """A key or a short code to show. The server has only its hash."""

    @property
    def is_routine(self) -> bool:
        """Whether it says only what the eye has just seen. Anything more has no brief form."""
        moved = self.outcome in ("moved", "undone", "redone")
        return self.ordinary_deal or (moved and bool(self.brief))


def refused(message: str) -> Reply:
    return Reply(message, "refused")


def redirect(address: str, reply: Reply | None = None) -> HttpResponse:
    """A 303 whose page shows the reply once. A cookie carries it, so that no row is needed."""
    response = HttpResponseRedirect(address, status=303)
    if reply:
        values = {name: getattr(reply, name) for name in _IN_COOKIE}
        values |= {"hint": reply.hint and reply.hint.code, "held": reply.held}
        values["for"] = _mark(address)
        signed = signing.dumps(values, salt=_COOKIE, compress=True)
        cookies.put(response, _COOKIE, signed, _COOKIE_SECONDS)
    return response


def left_by_redirect(request: HttpRequest) -> Reply:
    """The reply that a redirect left for this page."""
    values = _left_for(request)
    if not values:
        return Reply()
    hint, held = values.pop("hint"), values.pop("held")
    return Reply(**values, hint=hint and Move.from_code(hint), held=held and Card(held))


def mark_shown(request: HttpRequest, response: HttpResponse) -> None:
    if _left_for(request):
        cookies.remove(response, _COOKIE)


def _left_for(request: HttpRequest) -> dict[str, Any] | None:
    """Another tab's page, opened in between, must not take it."""
    try:
        values: dict[str, Any] = signing.loads(
            request.COOKIES[_COOKIE], salt=_COOKIE, max_age=_COOKIE_SECONDS
        )
    except (KeyError, signing.BadSignature):
        return None
    return values if values.pop("for", None) == _mark(request.get_full_path()) else None


def _mark(address: str) -> int:
    """The address itself may be too long for a cookie."""
    return zlib.crc32(address.encode())
