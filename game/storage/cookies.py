"""The little that is kept in the browser itself, for when there may be no session to hold it."""

import hashlib
from collections.abc import Sequence

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from game.rules import deal_tracing

SAVING = "freecell_saving"
HELPED = "freecell_helped"

DEALS_REMEMBERED = 50
_LINKS_REMEMBERED = 8
_LINK_MARK = 8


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
        _put_marks(request, response, *_marks(request, response), saving=saving)


def remember_help(request: HttpRequest, response: HttpResponse, address: str) -> None:
    """A linked game is not stored until its first move, but help before that still counts."""
    remember_links(request, response, [_mark(address)])


def remember_links(request: HttpRequest, response: HttpResponse, marks: Sequence[str]) -> None:
    links, deals = _marks(request, response)
    links = list(dict.fromkeys([*marks, *links]))[:_LINKS_REMEMBERED]
    _put_marks(request, response, links, deals)


def links_helped(request: HttpRequest) -> list[str]:
    return _marks(request)[0]


def is_link_mark(text: object) -> bool:
    return isinstance(text, str) and len(text) == _LINK_MARK and text.isascii() and text.isalnum()


def forget_help(request: HttpRequest, response: HttpResponse, address: str) -> None:
    links, deals = _marks(request, response)
    _put_marks(request, response, [mark for mark in links if mark != _mark(address)], deals)


def was_helped(request: HttpRequest, address: str) -> bool:
    return _mark(address) in links_helped(request)


def remember_deals(request: HttpRequest, response: HttpResponse, traces: list[str]) -> None:
    _put_marks(request, response, _marks(request, response)[0], traces)


def deals_seen(request: HttpRequest) -> list[str]:
    return _marks(request)[1]


def _saving_names(request: HttpRequest) -> tuple[str, str]:
    """Cookies ignore the port, so its name has that. One whose name has none is for any port."""
    _, port = split_domain_port(request.get_host())
    return f"{SAVING}_{port}" if port else SAVING, SAVING


def _put_marks(
    request: HttpRequest,
    response: HttpResponse,
    links: list[str],
    deals: list[str],
    saving: str = "",
) -> None:
    if links or deals:
        is_off = saving == "off" if saving else saving_is_off(request)
        seconds = settings.SESSION_COOKIE_AGE if deals and not is_off else None
        # Django would keep the dates of an earlier version in the same answer.
        response.cookies.pop(HELPED, None)
        put(response, HELPED, ".".join(links + deals), seconds)
    else:
        remove(response, HELPED)


def _marks(
    request: HttpRequest, response: HttpResponse | None = None
) -> tuple[list[str], list[str]]:
    """The hashes of links and the traces of deals, with any change that the answer has made."""
    changed = response.cookies.get(HELPED) if response else None
    marks = (request.COOKIES.get(HELPED, "") if changed is None else changed.value).split(".")
    links, deals = list(filter(is_link_mark, marks)), list(filter(deal_tracing.is_trace, marks))
    return links, deals[:DEALS_REMEMBERED]


def _mark(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()[:_LINK_MARK]
