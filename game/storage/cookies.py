"""The little that is kept in the browser itself, for when there may be no session to hold it."""

from collections.abc import Sequence

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from game.play import seen_marks

SAVING = "freecell_saving"
HELPED = "freecell_helped"


def put(response: HttpResponse, name: str, value: str, seconds: int | None = None) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="Lax")


def remove(response: HttpResponse, name: str) -> None:
    response.delete_cookie(name, samesite="Lax")


def remember_saving(request: HttpRequest, response: HttpResponse, saving: str) -> None:
    """With Saving off the session ends with the browser, so the choice needs its own cookie."""
    names = _saving_names(request)
    if saving == "off":
        put(response, names[0], saving, settings.SESSION_COOKIE_AGE)
    else:
        for name in request.COOKIES.keys() & names:
            remove(response, name)


def saving_is_off(request: HttpRequest) -> bool:
    return any(name in request.COOKIES for name in _saving_names(request))


def change_saving(request: HttpRequest, response: HttpResponse, saving: str) -> None:
    """It also decides how long the marks of help last."""
    remember_saving(request, response, saving)
    if HELPED in request.COOKIES:
        remember_help(response, help_marks(request), saving)


def remember_help(response: HttpResponse, marks: Sequence[str], saving: str) -> None:
    put(response, HELPED, ".".join(marks), settings.SESSION_COOKIE_AGE if saving == "on" else None)


def help_marks(request: HttpRequest) -> list[str]:
    return seen_marks.read(request.COOKIES.get(HELPED, "").split("."))


def _saving_names(request: HttpRequest) -> tuple[str, str]:
    """Cookies ignore the port, so its name has that. One whose name has none is for any port."""
    _, port = split_domain_port(request.get_host())
    return f"{SAVING}_{port}" if port else SAVING, SAVING
