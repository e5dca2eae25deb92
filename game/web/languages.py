"""Chooses a request's language: the browser's own, until the player's setting is known."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.utils import translation

from game import language
from game.play.settings import Settings

_Handler = Callable[[HttpRequest], HttpResponse]
_LONGEST_HEADER = 200


def middleware(get_response: _Handler) -> _Handler:
    """Django's own would tell only the templates. No page is cached, so none needs `Vary`."""

    def in_its_language(request: HttpRequest) -> HttpResponse:
        with speaking(of_browser(request)):
            response = get_response(request)
            response.setdefault("Content-Language", language.current())
        return response

    return in_its_language


def of_browser(request: HttpRequest) -> str:
    return _best_for(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


@lru_cache(maxsize=256)
def _best_for(accepted: str) -> str:
    """Django is shown no cookie, since another local site's could then choose for the player."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accepted
    return translation.get_language_from_request(request)


def of_player(request: HttpRequest, settings: Settings) -> str:
    return of_browser(request) if settings.language == "auto" else settings.language


def follow(request: HttpRequest, settings: Settings) -> None:
    """For the rest of this request."""
    _activate(of_player(request, settings))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = language.current()
    _activate(code)
    try:
        yield
    finally:
        _activate(before)


def _activate(code: str) -> None:
    # To ask Django which it has costs more than to ask us.
    if code != language.current():
        language.activate(code)
        translation.activate(code)
