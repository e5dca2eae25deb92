"""Refuses a request's body by its stated size, before anything reads it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.language import Message
from game.web.decorators import View
from game.web.errors import error_response

# Translators: Leave Content-Length as it is.
_NO_LENGTH = Message("The request must give its Content-Length as a number.")
_OVER_MEGABYTES = Message("That is too large to send: the limit is {size} MB.")
_OVER_KILOBYTES = Message("That is too large to send: the limit is {size} KB.")


def limit(get_response: View) -> View:
    """Middleware runs before the CSRF check of a view, which is the first to read the body."""
    return lambda request: _refusal_of_body(request) or get_response(request)


def most(path: str) -> int:
    return settings.BODY_LIMIT_BY_PATH.get(path, settings.BODY_LIMIT)


def _refusal_of_body(request: HttpRequest) -> HttpResponse | None:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        # Django would take such a body for empty, and act on none of its fields.
        return error_response(request, 411, _NO_LENGTH)
    try:
        size = int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return error_response(request, 400, _NO_LENGTH)
    allowed = most(request.path_info)
    if size <= allowed:
        return None
    if megabytes := allowed >> 20:
        return error_response(request, 413, _OVER_MEGABYTES, size=megabytes)
    return error_response(request, 413, _OVER_KILOBYTES, size=allowed >> 10)
