"""One game on several devices: making a code, joining by it, and parting again."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from game.devices import joining
from game.devices.site_addresses import site_addresses
from game.settings.views import back_to_settings
from game.storage import cookies, devices, invitations, rate_limits
from game.storage.game_changes import save_game
from game.storage.invitations import BadCode, CannotJoin, Offer
from game.storage.player import Player, Problem
from game.storage.session import without_cookie
from game.storage.session.backend import SessionStore
from game.table.which_game import game_to_stay_on
from game.web import forms, pages
from game.web.decorators import View, player_view
from game.web.reply import Reply, redirect
from game.words.counting import count

_ALREADY = "This browser already has that game. A code is for your other device."


@player_view("GET", "POST")
def invite(player: Player) -> HttpResponse:
    """A POST makes a code, or cancels it. A GET asks for one, and leads on from it."""
    request = player.request
    if "cancel" in request.POST:
        invitations.cancel(player.session)
        return back_to_settings(player, "The code is cancelled. No device can join with it now.")
    try:
        if request.method == "POST":
            return _code_page(player)
        if typed := forms.text(request.GET, "code"):
            return redirect(reverse("join", args=[_offer(player, typed).code]))
    except CannotJoin as refusal:
        return _refused(player, refusal, request.GET.get("code", ""))
    return _page(player, "devices/type.html")


@player_view("GET", "POST")
def join(player: Player, code: str) -> HttpResponse:
    request = player.request
    try:
        offer = _offer(player, code)
        is_own = offer.key == player.session.row_key
        if is_own and not (offer.used and request.method == "POST"):
            return _page(player, "devices/type.html", reply=Reply(_ALREADY))
        if request.method != "POST":
            return _page(
                player, "devices/join.html", shown_code=offer.code, **_what_it_brings(player)
            )
        message = "This browser is linked."
        if not is_own and (brought := joining.join(player, offer)):
            message += f" It brought {count(brought, 'more deal')}."
    except CannotJoin as refusal:
        return _refused(player, refusal)
    # That it was once cut off is no longer news.
    player.session.forget_revoked()
    # A second press must bring the cookie too, as its answer is the one that counts.
    player.session.modified = True
    response = redirect(reverse("table"), Reply(message, "answered"))
    cookies.change_saving(request, response, "on")
    return response


@player_view("GET")
def how_many(player: Player) -> HttpResponse:
    """The number of devices, which the page that shows a code asks for while it waits."""
    return HttpResponse(devices.count(player.session.row_key), content_type="text/plain")


def _parting(part: Callable[[SessionStore], None], message: str) -> View:
    def view(player: Player) -> HttpResponse:
        if not player.has_other_devices:
            return back_to_settings(player, "This browser is not linked to any other.")
        part(player.session)
        return back_to_settings(player, message)

    return player_view("POST")(view)


leave = _parting(devices.leave, "This browser has left the link, and keeps a full copy.")
cut_off = _parting(devices.cut_off_others, "The other devices are cut off, and keep nothing.")


def _code_page(player: Player) -> HttpResponse:
    request = player.request
    if player.problem is Problem.NEWER_SAVE:
        raise CannotJoin(joining.NEWER)
    if player.settings.saving == "off" and request.POST.get("saving") != "on":
        return _page(player, "devices/saving_off.html")
    rate_limits.check(request, "invitation")
    player.change_settings(player.settings.updated({"saving": "on"}))
    if player.game:
        player.save()
    else:
        # With none stored, each device would be dealt a game of its own.
        save_game(player, game_to_stay_on(player))
    code, site = invitations.make(player.session), site_addresses(request)
    response = _page(
        player,
        "devices/code.html",
        shown_code=code,
        site=site,
        address=site.origins[0] + reverse("join", args=[code]),
        typing_path=reverse("invite").removesuffix("/"),
        seconds=int(invitations.LIFE.total_seconds()),
        device_count=devices.count(player.session.row_key),
    )
    cookies.change_saving(request, response, "on")
    return response


def _offer(player: Player, typed: str) -> Offer:
    """Past the limit a right code is refused too, or guessing could simply go on."""
    request = player.request
    rate_limits.check(request, "guess")
    offer = invitations.find(typed)
    if request.method == "POST":
        without_cookie.share_join(request, player.session, offer.code)
    if offer.used and offer.key != player.session.row_key:
        raise BadCode(invitations.USED)
    rate_limits.give_back(request, "guess")
    return offer


def _what_it_brings(player: Player) -> dict[str, Any]:
    return {
        "deals": player.session.logbook.deals,
        "unfinished": player.count_unfinished(),
        "has_other_devices": player.has_other_devices,
    }


def _refused(player: Player, refusal: CannotJoin, typed: str = "") -> HttpResponse:
    status = 404 if isinstance(refusal, BadCode) else 409
    return _page(player, "devices/type.html", code=status, problem=str(refusal), typed=typed[:40])


def _page(player: Player, template: str, **context: Any) -> HttpResponse:
    response = pages.page(player, template, **context)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response
