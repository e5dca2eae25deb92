"""The pages Settings, Your data and Privacy, and clearing all that is saved."""

import re
from dataclasses import asdict
from typing import Any, cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import rotate_token
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.language import Message, gettext, sentences
from game.learn import saved_practice
from game.play.settings import DECLARED, ENGLISH_LETTERS, OWN_LETTERS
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
from game.web import forms, languages, pages
from game.web.back_links import back_address, with_back_query
from game.web.decorators import View, player_view, with_player
from game.web.reply import Reply, redirect
from game.words.games import deal_name

_FRAME_SECONDS = 10 * 60
_NUMBER = re.compile("[0-9]{1,9}")
_LAST_COPY = Message(
    "Nothing was changed. This device is no longer linked, so it may have the only copy of your "
    "games."
)
_SAVED = Message("Settings saved.")
_SAVING_IS_NOW = {
    "on": Message("Saving is now on. Your games will be kept."),
    "off": Message("Saving is now off. Your games will be lost when you close the browser."),
}


@player_view("GET", "POST")
def page(player: Player) -> HttpResponse:
    request = player.request
    if request.method != "POST":
        return _settings_page(player)
    changes = changed_choices(request.POST)
    chosen = player.settings.updated(changes)
    if chosen.saving == "off" and _has_the_last_copy_now(player):
        return _back_to("data", player, Reply(_LAST_COPY(), "saving"))
    leaving = "leave" in request.POST
    if _is_latest(player) and not (leaving and chosen == player.settings):
        player.save_settings(chosen)
    languages.follow(request, player.settings)
    if pages.is_htmx(request):
        response = HttpResponse(_SAVED(), content_type="text/plain; charset=utf-8")
    elif leaving:
        response = redirect(back_address(request))
    elif request.POST.get("from") == "data":
        answer = _SAVING_IS_NOW[player.settings.saving]()
        response = _back_to("data", player, Reply(answer, "saving"))
    else:
        response = _back_to("settings", player, Reply(_SAVED()))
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
    """A deal number that was mistyped in Settings is answered there, beside its field."""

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
        return _back_to("clear", player, Reply(_LAST_COPY()))
    was_linked = player.has_other_devices
    player.clear(every_device=every_device)
    rotate_token(player.request)
    languages.follow(player.request, player.settings)
    message = sentences(
        _what_was_cleared(was_linked=was_linked, every_device=every_device),
        gettext("Saving is still off.") if player.settings.saving == "off" else "",
    )
    response = _back_to("data", player, Reply(message, "cleared"))
    if player.settings.saving == "off":
        cookies.remember_saving(player.request, response, "off")
    cookies.remove(response, cookies.HELPED)
    return response


@require_safe
def current(request: HttpRequest) -> HttpResponse:
    """For a page that has been out of sight, while another tab may have changed them."""
    session = cast(SessionStore, request.session)
    settings = SavedSettings.of(session, session.device).for_request(request)
    verdicts = settings.verdict if has_solver() else "off"
    spoken = languages.of_player(request, settings)
    return JsonResponse(asdict(settings) | {"verdicts": verdicts, "spoken": spoken})


@require_safe
def still_open(request: HttpRequest) -> HttpResponse:
    """An open page keeps its games alive: by script, or else in a frame that reloads itself."""
    # No `Player` is loaded, as that would clear a damaged game with nobody to be told.
    cast(SessionStore, request.session).renew()
    return HttpResponse(headers={"Refresh": _FRAME_SECONDS, "X-Frame-Options": "SAMEORIGIN"})


def dismiss_welcome(table: Table) -> Reply:
    table.player.save_settings(table.player.settings.updated({"welcome": "hidden"}))
    return Reply()


def _back_to(route: str, player: Player, reply: Reply) -> HttpResponse:
    return redirect(with_back_query(player.request, reverse(route)), reply)


def _what_was_cleared(*, was_linked: bool, every_device: bool) -> str:
    if not was_linked:
        return gettext("Your saved data has been cleared.")
    if every_device:
        return gettext("Your saved data has been cleared on every device.")
    return gettext("Your saved data has been cleared here. Your other devices keep theirs.")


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
        raise forms.Malformed(forms.INCOMPLETE())
    if int(number) <= player.receipts.of(sender).done:
        return False
    player.receipts = player.receipts.with_one(sender, Receipt(int(number)))
    return True


def _settings_page(player: Player, code: int = 200, problem: str = "") -> HttpResponse:
    chosen = asdict(player.settings)
    # A button is sent only when it is pressed, so it always means a change.
    in_fields = [name for name in DECLARED if name not in ("language", "saving")]
    return pages.page(
        player,
        "settings/page.html",
        code=code,
        problem=problem,
        languages=DECLARED["language"].options,
        choices=[(name, DECLARED[name], chosen[name]) for name in in_fields if _is_offered(name)],
        sender=new_game_id(),
        typed=player.request.POST or (player.game.variant.fields if player.game else {}),
        shown=" ".join(f"{name}={chosen[name]}" for name in in_fields),
    )


def _is_offered(name: str) -> bool:
    if name == "letters":
        return OWN_LETTERS() != ENGLISH_LETTERS
    return has_solver() or not DECLARED[name].needs_solver


def _page_with_stored(player: Player, template: str, **context: Any) -> HttpResponse:
    if game := player.game:
        name = deal_name(game.deal_id, game.variant)
        # Translators: An item in a list of what is saved. {deal} is like "deal 617".
        context["current_game"] = gettext("Your current game: {deal}, with its moves.", deal=name)
    context["deals"] = player.session.logbook.deals
    context["unfinished"] = player.left_unfinished.count()
    context["practice"] = saved_practice.load(player)
    context["key_made"] = invitations.key_made(player.session)
    context["other_devices"] = devices.count(player.session.row_key) - 1
    return pages.page(player, template, player=player, **context)
