"""Refuses a request's body by its stated size, before anything reads it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.web.decorators import View
from game.web.errors import error_response


def limit(get_response: View) -> View:
    """Middleware runs before the CSRF check of a view, which is the first to read the body."""
    return lambda request: _refusal_of_body(request) or get_response(request)


def most(path: str) -> int:
    return settings.BODY_LIMIT_BY_PATH.get(path, settings.BODY_LIMIT)


def _refusal_of_body(request: HttpRequest) -> HttpResponse | None:
    if "HTTP_TRANSFER_ENCODING" in request.META:
        # Django would take such a body for empty, and act on none of its fields.
        return error_response(request, 411, "The request must state its Content-Length.")
    try:
        size = int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return error_response(request, 400, "The request's Content-Length is not a number.")
    allowed = most(request.path_info)
    if size <= allowed:
        return None
    stated = f"{allowed >> 20} MB" if allowed >> 20 else f"{allowed >> 10} KB"
    return error_response(request, 413, f"The request is too large: the limit is {stated}.")
