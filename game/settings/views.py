"""The settings page, and clearing all that is stored."""

import re
from dataclasses import asdict
from typing import Any, cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import rotate_token
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.learn import saved_practice
from game.play.settings import CHOICES, DECLARED
from game.rules.deals import UnknownDeal
from game.rules.variants import UnknownVariant
from game.settings.forms import changed_choices
from game.solver_queue.searches import has_solver
from game.storage import cookies, devices, invitations
from game.storage.player import Player
from game.storage.receipts import Receipt
from game.storage.saved_settings import SavedSettings
from game.storage.saves import GAME_ID, new_game_id
from game.storage.session.backend import SessionStore
from game.table.pipeline import Table
from game.web import forms, pages
from game.web.back_links import back_address, with_back_query
from game.web.decorators import View, player_view, with_player
from game.web.reply import Reply, redirect

_FRAME_SECONDS = 10 * 60
_NUMBER = re.compile("[0-9]{1,9}")
_LAST_COPY = "Nothing was changed: this browser is no longer linked, and may have the only copy."


@player_view("GET", "POST")
def page(player: Player) -> HttpResponse:
    request = player.request
    if request.method != "POST":
        return _settings_page(player)
    changes = changed_choices(request.POST)
    chosen = player.settings.updated(changes)
    if chosen.saving == "off" and _has_the_last_copy_now(player):
        return _back_to_settings(player, _LAST_COPY)
    leaving = "leave" in request.POST
    if _is_latest(player) and not (leaving and chosen == player.settings):
        player.save_settings(chosen)
    if pages.is_htmx(request):
        response = HttpResponse("Settings saved.", content_type="text/plain; charset=utf-8")
    elif leaving:
        response = redirect(back_address(request))
    else:
        response = _back_to_settings(player, "Settings saved.")
    if "saving" in changes:
        cookies.change_saving(request, response, player.settings.saving)
    return response


@player_view("GET")
def data(player: Player) -> HttpResponse:
    return _page_with_stored(player, "settings/data.html")


@player_view("GET")
def privacy(player: Player) -> HttpResponse:
    return pages.page(player, "settings/privacy.html")


def answering_its_form(new_game: View) -> View:
    """A Deal ID that was mistyped in Settings is answered there, beside its field."""

    def view(request: HttpRequest) -> HttpResponse:
        try:
            return new_game(request)
        except (UnknownDeal, UnknownVariant) as error:
            if request.POST.get("from") != "settings" or pages.is_htmx(request):
                raise
            code = 404 if isinstance(error, UnknownDeal) else 400
            return with_player(_settings_page)(request, code, str(error))

    return view


@player_view("GET", "POST")
def clear(player: Player, *, every_device: bool = False) -> HttpResponse:
    if player.request.method != "POST":
        return _page_with_stored(
            player, "devices/clear.html" if every_device else "settings/clear.html"
        )
    if _has_the_last_copy_now(player):
        return redirect(with_back_query(player.request, reverse("clear")), Reply(_LAST_COPY))
    message = "Your saved data has been cleared."
    if player.has_other_devices:
        message += " That is so on every device." if every_device else " Other devices keep theirs."
    if player.settings.saving == "off":
        message += " Saving is still off."
    player.clear(every_device=every_device)
    rotate_token(player.request)
    response = _back_to_settings(player, message, "cleared")
    if player.settings.saving == "off":
        cookies.remember_saving(player.request, response, "off")
    cookies.remove(response, cookies.HELPED)
    return response


@require_safe
def current(request: HttpRequest) -> HttpResponse:
    """For a page that has been out of sight, while another tab may have changed them."""
    session = cast(SessionStore, request.session)
    settings = SavedSettings.of(session, session.device).for_request(request)
    return JsonResponse(
        asdict(settings) | {"verdicts": settings.verdict if has_solver() else "off"}
    )


@require_safe
def still_open(request: HttpRequest) -> HttpResponse:
    """An open page keeps its games alive: by script, or else in a frame that reloads itself."""
    # No `Player` is loaded, as that would clear a damaged game with nobody to be told.
    cast(SessionStore, request.session).renew()
    return HttpResponse(headers={"Refresh": _FRAME_SECONDS, "X-Frame-Options": "SAMEORIGIN"})


def dismiss_welcome(table: Table) -> Reply:
    table.player.save_settings(table.player.settings.updated({"welcome": "hidden"}))
    return Reply()


def _back_to_settings(player: Player, message: str, outcome: str = "") -> HttpResponse:
    return redirect(with_back_query(player.request, reverse("settings")), Reply(message, outcome))


def _has_the_last_copy_now(player: Player) -> bool:
    """Although the page that asks has promised that other devices keep theirs."""
    return (
        "others_keep" in player.request.POST and player.is_stored and not player.has_other_devices
    )


def _is_latest(player: Player) -> bool:
    """The page's script numbers its requests, as they may overtake each other."""
    sender, number = (forms.text(player.request.POST, name) for name in ("sender", "number"))
    if not (sender or number):
        return True
    if not (GAME_ID.fullmatch(sender) and _NUMBER.fullmatch(number)):
        raise forms.Malformed("The request does not say which page sent it. Reload the page.")
    if int(number) <= player.receipts.of(sender).done:
        return False
    player.receipts = player.receipts.with_one(sender, Receipt(int(number)))
    return True


def _settings_page(player: Player, code: int = 200, problem: str = "") -> HttpResponse:
    offered = {
        name: each for name, each in DECLARED.items() if has_solver() or not each.needs_solver
    }
    return _page_with_stored(
        player,
        "settings/page.html",
        code=code,
        problem=problem,
        choices=[(name, each, getattr(player.settings, name)) for name, each in offered.items()],
        sender=new_game_id(),
        typed=player.request.POST or (player.game.variant.fields if player.game else {}),
        shown=" ".join(f"{name}={getattr(player.settings, name)}" for name in CHOICES),
    )


def _page_with_stored(player: Player, template: str, **context: Any) -> HttpResponse:
    context["deals"] = player.session.logbook.deals
    context["unfinished"] = player.left_unfinished.count()
    context["practice"] = saved_practice.load(player)
    context["key_made"] = invitations.key_made(player.session)
    context["other_devices"] = devices.count(player.session.row_key) - 1
    return pages.page(player, template, player=player, **context)
