"""Renders a whole page, or a fragment of one, in the player's own theme."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from game.solver_queue.searches import has_solver
from game.storage import cookies
from game.storage.player import Player
from game.storage.session.backend import fingerprint_of
from game.web import reply as replies
from game.web.back_links import back_address, back_label, back_query
from game.web.notices import opening_message


def is_htmx(request: HttpRequest) -> bool:
    # django-htmx's middleware would first copy out every header.
    return request.META.get("HTTP_HX_REQUEST") == "true"


def page(player: Player, template: str, /, *, code: int = 200, **context: Any) -> HttpResponse:
    """A whole page in the player's own theme. Each visit lengthens the life of what is saved."""
    request = player.request
    if "reply" not in context:
        context["reply"] = opening_message(player)
    context["back"] = context.get("back") or back_address(request)
    context["back_label"] = back_label(context["back"])
    context.setdefault("back_query", back_query(context["back"]))
    context |= {"settings": player.settings, "origin": request.build_absolute_uri("/")[:-1]}
    context |= {"has_solver": has_solver(), "owner": fingerprint_of(player.session.session_key)}
    context["path"] = request.path
    response = render(request, template, context, status=code)
    replies.mark_shown(request, response)
    player.session.renew()
    if player.settings.saving == "off":
        cookies.remember_saving(request, response, "off")
    return response


def fragment(player: Player, template: str, **context: Any) -> HttpResponse:
    """An answer that takes a search. The page's script fetches it, or else an iframe shows it."""
    context |= {"settings": player.settings, "fragment": template}
    whole = not is_htmx(player.request)
    response = HttpResponse(render_to_string("web/iframe.html" if whole else template, context))
    response["X-Frame-Options"] = "SAMEORIGIN"
    return response
