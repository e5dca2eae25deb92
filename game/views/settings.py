"""The settings page, and clearing all that is stored."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.views.decorators.http import require_http_methods

from game import forms
from game.storage.browser import Browser
from game.views import rendering
from game.views.acting import with_browser
from game.views.reply import Reply, redirect


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def settings(request: HttpRequest, browser: Browser) -> HttpResponse:
    if request.method != "POST":
        return _page_with_stored(request, browser, "settings.html")
    browser.choose(browser.preferences.updated(forms.choices(request.POST)))
    if rendering.is_htmx(request):
        response = HttpResponse("Settings saved.", content_type="text/plain; charset=utf-8")
    else:
        response = redirect("/settings/", Reply("Settings saved.", "answered"))
    browser.remember_saving(response)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def clear(request: HttpRequest, browser: Browser) -> HttpResponse:
    if request.method != "POST":
        return _page_with_stored(request, browser, "clear.html")
    browser.clear()
    rotate_token(request)
    response = redirect("/settings/", Reply("Your saved data has been cleared.", "answered"))
    browser.remember_saving(response)
    return response


def _page_with_stored(request: HttpRequest, browser: Browser, template: str) -> HttpResponse:
    return rendering.page(request, browser, template, browser=browser, shelf=browser.shelf())
