"""The settings page, and clearing all that is stored."""

import re
from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game.play.settings import CHOICES
from game.rules.deals import UnknownDeal
from game.storage import cookies, devices, invitations
from game.storage.player import Browser
from game.storage.receipts import Receipt
from game.storage.saves import GAME_ID, new_game_id
from game.storage.session.backend import SessionStore
from game.table import rendering
from game.table.pipeline import Table, View, with_browser
from game.web import forms
from game.web.back_links import came_from, keeping_the_way
from game.web.reply import Reply, redirect

_FRAME_SECONDS = 10 * 60
_NUMBER = re.compile("[0-9]{1,9}")
_LAST_COPY = "Nothing was changed: this browser is no longer linked, and may have the only copy."


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def settings(browser: Browser) -> HttpResponse:
    request = browser.request
    if request.method != "POST":
        return _settings_page(browser)
    changes = forms.changed_choices(request.POST)
    chosen = browser.preferences.updated(changes)
    if chosen.saving == "off" and _has_the_last_copy_now(browser):
        return back_to_settings(browser, _LAST_COPY)
    leaving = "leave" in request.POST
    if _is_latest(browser) and not (leaving and chosen == browser.preferences):
        browser.choose(chosen)
    if rendering.is_htmx(request):
        response = HttpResponse("Settings saved.", content_type="text/plain; charset=utf-8")
    elif leaving:
        response = redirect(came_from(request))
    else:
        response = back_to_settings(browser, "Settings saved.")
    if "saving" in changes:
        cookies.change_saving(request, response, browser.preferences.saving)
    return response


def answering_its_form(new_game: View) -> View:
    """A Deal ID that was mistyped in Settings is answered there, beside its field."""

    def view(request: HttpRequest) -> HttpResponse:
        try:
            return new_game(request)
        except UnknownDeal as error:
            if request.POST.get("from") != "settings" or rendering.is_htmx(request):
                raise
            return with_browser(_settings_page)(request, 404, str(error))

    return view


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def clear(browser: Browser, *, every_device: bool = False) -> HttpResponse:
    if browser.request.method != "POST":
        return _page_with_stored(
            browser, "devices/clear.html" if every_device else "settings/clear.html"
        )
    if _has_the_last_copy_now(browser):
        return redirect(keeping_the_way(browser.request, reverse("clear")), Reply(_LAST_COPY))
    message = "Your saved data has been cleared."
    if browser.is_shared:
        message += " That is so on every device." if every_device else " Other devices keep theirs."
    if browser.preferences.saving == "off":
        message += " Saving is still off."
    browser.clear(every_device=every_device)
    rotate_token(browser.request)
    response = back_to_settings(browser, message, "cleared")
    if browser.preferences.saving == "off":
        cookies.remember_saving(browser.request, response, "off")
    cookies.remove(response, cookies.HELPED)
    return response


@require_safe
def still_open(request: HttpRequest) -> HttpResponse:
    """An open page keeps its games alive: by script, or else in a frame that reloads itself."""
    # No `Browser` is loaded, as that would clear a damaged game with nobody to be told.
    cast(SessionStore, request.session).renew()
    return HttpResponse(headers={"Refresh": _FRAME_SECONDS, "X-Frame-Options": "SAMEORIGIN"})


def dismiss_welcome(table: Table) -> Reply:
    table.browser.choose(table.browser.preferences.updated({"welcome": "hidden"}))
    return Reply()


def back_to_settings(browser: Browser, message: str, outcome: str = "") -> HttpResponse:
    return redirect(keeping_the_way(browser.request, reverse("settings")), Reply(message, outcome))


def _has_the_last_copy_now(browser: Browser) -> bool:
    """Although the page that asks has promised that other devices keep theirs."""
    return "others_keep" in browser.request.POST and browser.is_stored and not browser.is_shared


def _is_latest(browser: Browser) -> bool:
    """The page's script numbers its requests, as they may overtake each other."""
    sender, number = (forms.text(browser.request.POST, name) for name in ("sender", "number"))
    if not (sender or number):
        return True
    if not (GAME_ID.fullmatch(sender) and _NUMBER.fullmatch(number)):
        raise forms.Malformed("The request does not say which page sent it. Reload the page.")
    if int(number) <= browser.receipts.of(sender).done:
        return False
    browser.receipts = browser.receipts.with_one(sender, Receipt(int(number)))
    return True


def _settings_page(browser: Browser, code: int = 200, problem: str = "") -> HttpResponse:
    return _page_with_stored(
        browser,
        "settings/page.html",
        code=code,
        problem=problem,
        sender=new_game_id(),
        typed=browser.request.POST,
        shown=" ".join(f"{name}={getattr(browser.preferences, name)}" for name in CHOICES),
        code_is_live=invitations.is_live(browser.session),
    )


def _page_with_stored(browser: Browser, template: str, **context: Any) -> HttpResponse:
    context |= {"shelved": browser.shelved.count(), "records": browser.records.count()}
    context["other_devices"] = devices.count(browser.session.row_key) - 1
    return rendering.page(browser, template, browser=browser, **context)
