"""The little that is kept in the browser itself, for when there may be no session to hold it."""

import hashlib

from django.conf import settings
from django.http import HttpRequest, HttpResponse

SAVING = "freecell_saving"
HELPED = "freecell_helped"

_LINKS_REMEMBERED = 8


def put(response: HttpResponse, name: str, value: str, seconds: int | None = None) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="Lax")


def remove(response: HttpResponse, name: str) -> None:
    response.delete_cookie(name, samesite="Lax")


def remember_saving(response: HttpResponse, saving: str) -> None:
    """With Saving off the session ends with the browser, so the choice needs its own cookie."""
    if saving == "off":
        put(response, SAVING, saving, settings.SESSION_COOKIE_AGE)
    else:
        remove(response, SAVING)


def remember_help(request: HttpRequest, response: HttpResponse, address: str) -> None:
    """A linked game is not stored until its first move, but help before that still counts."""
    marks = [_mark(address), *(mark for mark in _marks(request) if mark != _mark(address))]
    put(response, HELPED, ".".join(marks[:_LINKS_REMEMBERED]))


def forget_help(request: HttpRequest, response: HttpResponse, address: str) -> None:
    """The stored game carries the mark from now on."""
    if others := [mark for mark in _marks(request) if mark != _mark(address)]:
        put(response, HELPED, ".".join(others))
    else:
        remove(response, HELPED)


def was_helped(request: HttpRequest, address: str) -> bool:
    return _mark(address) in _marks(request)


def _marks(request: HttpRequest) -> list[str]:
    marks = request.COOKIES.get(HELPED, "").split(".")
    return [mark for mark in marks if len(mark) == 8 and mark.isascii() and mark.isalnum()]


def _mark(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()[:8]
