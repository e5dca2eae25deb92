"""The cookies that hold a browser's keys. This takes the place of Django's session middleware.

A key that this server does not know is never overwritten or deleted. It may open a backup that is
yet to be restored, or another installation on this host, as cookies ignore the port. So a new key
goes in the first cookie that is free.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from game.storage import cookies
from game.storage.session.backend import SessionStore

MOST_KEYS = 20
"""Every request carries them all. Past this, a new key replaces the last."""

_FIRST = settings.SESSION_COOKIE_NAME
NAMES = (_FIRST, *(f"{_FIRST}_{number}" for number in range(2, MOST_KEYS + 1)))
# A tampered cookie must not reach the database: PostgreSQL raises on a NUL.
_KEY = re.compile(r"[0-9A-Za-z]{8,40}")

Handler = Callable[[HttpRequest], HttpResponse]


def keys_in(request: HttpRequest) -> dict[str, str]:
    """By the names of their cookies."""
    sent = {name: request.COOKIES[name] for name in NAMES if name in request.COOKIES}
    return {name: key for name, key in sent.items() if _KEY.fullmatch(key)}


def middleware(get_response: Handler) -> Handler:
    def with_session(request: HttpRequest) -> HttpResponse:
        held = keys_in(request)
        request.session = session = SessionStore(*held.values())
        response = get_response(request)
        if session.accessed:
            patch_vary_headers(response, ("Cookie",))
        if response.status_code < 500:
            _set_cookies(response, session, held)
        return response

    return with_session


def _set_cookies(response: HttpResponse, session: SessionStore, held: dict[str, str]) -> None:
    """Only the cookie is left to do, as a view saves its session before it answers."""
    names = {key: name for name, key in held.items() if key not in session.cleared_keys}
    for name in held.keys() - names.values():
        cookies.remove(response, name)
    if session.revoked:
        cookies.remove(response, cookies.HELPED)
    if session.modified and (key := session.session_key):
        free = (name for name in NAMES if name not in names.values())
        name = names.get(key) or next(free, NAMES[-1])
        seconds = None if session.saving_is_off else settings.SESSION_COOKIE_AGE
        cookies.put(response, name, key, seconds)
