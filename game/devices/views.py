"""The page of a player's key and devices: making a code, joining by one, and parting again."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from game.devices import joining
from game.devices.site_addresses import site_addresses
from game.language import Message, either, gettext, ngettext, sentences
from game.storage import cookies, devices, invitations, rate_limits
from game.storage.game_changes import save_game
from game.storage.invitations import BadCode, CannotJoin, Offer
from game.storage.player import Player, Problem
from game.storage.session import without_cookie
from game.storage.session.backend import SessionStore
from game.table.which_game import game_to_stay_on
from game.web import forms, languages, notices, pages
from game.web.back_links import with_back_query
from game.web.decorators import View, player_view
from game.web.reply import Reply, redirect

_ALREADY = Message("This device already has those games. Use the key or code on another device.")
_HANDED_OVER = Message("If your password manager did not offer to save the key, add it by hand.")
_REPLACED = Message("Your password manager filled in a password of its own. Save this key instead.")


@player_view("GET", "POST")
def page(player: Player, *, lasting: bool = False) -> HttpResponse:
    """A POST makes a key or a short code, or cancels the short code."""
    request = player.request
    if "cancel" in request.POST:
        invitations.cancel(player.session)
        return _to_the_page(player, Reply(gettext("The code is cancelled, and no longer works.")))
    try:
        if request.method == "POST":
            return _make(player, lasting=lasting)
        if typed := forms.text(request.GET, "code"):
            return redirect(_path_of(_offer(player, typed).code))
    except CannotJoin as refusal:
        return _refused(player, refusal, request.GET.get("code", ""))
    return _page(player, notices.opening_message(player))


@player_view("GET", "POST")
def join(player: Player, code: str = "") -> HttpResponse:
    """By a link, which asks first; or by a typed code, which is thus never in an address."""
    request, posted = player.request, player.request.method == "POST"
    typed = "" if code else forms.text(request.POST, "code")
    if not (code or posted):
        return _to_the_page(player, Reply())
    try:
        offer = _offer(player, code or typed)
        is_own = offer.session_key == player.session.row_key
        # Join may have been pressed twice.
        has_joined = posted and (offer.used or (offer.lasting and player.has_other_devices))
        if is_own and not has_joined:
            return _to_the_page(player, Reply(_ALREADY()))
        if not posted:
            return _render(player, "devices/join.html", offer=offer, action=_path_of(offer.code))
        brought = 0 if is_own else joining.join(player, offer)
    except CannotJoin as refusal:
        return _refused(player, refusal, typed)
    # A key brings the settings of the device that was used last.
    languages.follow(request, player.reloaded().settings)
    # That it was once cut off is no longer news.
    player.session.forget_revoked()
    # A second press must bring the cookie too, as its answer is the one that counts.
    player.session.modified = True
    response = redirect(reverse("table"), Reply(_joined(offer, brought), "answered"))
    cookies.change_saving(request, response, "on")
    return response


@player_view("POST")
def hand_to_password_manager(player: Player) -> HttpResponse:
    """A manager offers to save a password only once a form has sent it, and has gone."""
    typed, password = (forms.text(player.request.POST, name) for name in ("code", "password"))
    try:
        key = _offer(player, typed).code
    except CannotJoin as refusal:
        return _refused(player, refusal)
    message = _HANDED_OVER() if password == key else _REPLACED()
    return _to_the_page(player, Reply(message, "handed over", code=key))


@player_view("GET")
def how_many(player: Player) -> HttpResponse:
    return HttpResponse(devices.count(player.session.row_key), content_type="text/plain")


@player_view("GET")
def code_state(player: Player) -> HttpResponse:
    """The page that shows a short code asks this while it waits."""
    return HttpResponse(invitations.state(player.session), content_type="text/plain")


def _parting(part: Callable[[SessionStore], None], message: Message, of_the_key: Message) -> View:
    def view(player: Player) -> HttpResponse:
        if not player.has_other_devices:
            return _to_the_page(player, Reply(gettext("This device is not linked to any other.")))
        said = sentences(message(), of_the_key() if invitations.key_made(player.session) else "")
        part(player.session)
        return _to_the_page(player, Reply(said))

    return player_view("POST")(view)


leave = _parting(
    devices.leave,
    Message("This device is now unlinked. It keeps a full copy of your games."),
    Message("Your key stays with the other devices, so make a new key for this one."),
)
cut_off = _parting(
    devices.cut_off_others,
    Message("The other devices are now unlinked, and no longer have your games."),
    Message("Your key no longer works, so make a new one."),
)


def _make(player: Player, *, lasting: bool) -> HttpResponse:
    request = player.request
    if player.problem is Problem.NEWER_SAVE:
        raise CannotJoin(joining.NEWER())
    if player.settings.saving == "off" and request.POST.get("saving") != "on":
        return _page(player, Reply(gettext("Saving is off. Turn it on to play on another device.")))
    rate_limits.check(request, "invitation")
    player.change_settings(player.settings.updated({"saving": "on"}))
    if player.game:
        player.save()
    else:
        # With none stored, each device would be dealt a game of its own.
        save_game(player, game_to_stay_on(player))
    reply = Reply(code=invitations.make(player.session, lasting=lasting))
    # A browser cannot go Back to the answer to a POST, so our own forms ask for a redirect.
    response = _to_the_page(player, reply) if "redirect" in request.POST else _page(player, reply)
    cookies.change_saving(request, response, "on")
    return response


def _offer(player: Player, typed: str) -> Offer:
    """Past the limit a right code is refused too, or guessing could simply go on."""
    request = player.request
    rate_limits.check(request, "guess")
    offer = invitations.find(typed)
    if request.method == "POST":
        without_cookie.share_join(request, player.session, offer.code)
    if offer.used and offer.session_key != player.session.row_key:
        raise BadCode(invitations.USED())
    rate_limits.give_back(request, "guess")
    return offer


def _joined(offer: Offer, brought: int) -> str:
    added = ngettext(
        "It added {count} deal to your records.", "It added {count} deals to your records.", brought
    )
    return sentences(
        gettext("Your games are here.") if offer.lasting else "",
        gettext("This device is now linked."),
        added if brought else "",
    )


def _path_of(code: str) -> str:
    return reverse("join_by_key" if invitations.is_a_key(code) else "join", args=[code])


def _to_the_page(player: Player, reply: Reply) -> HttpResponse:
    return redirect(with_back_query(player.request, reverse("devices")), reply)


def _refused(player: Player, refusal: CannotJoin, typed: str = "") -> HttpResponse:
    status = 404 if isinstance(refusal, BadCode) else 409
    return _page(player, Reply(), code=status, problem=str(refusal), typed=typed[:60])


def _page(player: Player, reply: Reply, **context: Any) -> HttpResponse:
    """A reply may bring a code that has just been made, which can be shown only this once."""
    if reply.code:
        site = site_addresses(player.request)
        context |= {"site": site, "address": site.origins[0] + _path_of(reply.code)}
        context["shows_key"] = shows_key = invitations.is_a_key(reply.code)
        context["where_to_type"] = site.origins[0] + ("/key" if shows_key else "/link")
        context["other_addresses"] = either(site.origins[1:])
    context["key_made"] = invitations.key_made(player.session)
    context["code_is_live"] = invitations.state(player.session) == "live"
    return _render(player, "devices/page.html", reply=reply, **context)


def _render(player: Player, template: str, **context: Any) -> HttpResponse:
    context["deals"] = player.session.logbook.deals
    context["unfinished"] = player.count_unfinished()
    context["other_devices"] = devices.count(player.session.row_key) - 1
    response = pages.page(player, template, **context)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response
