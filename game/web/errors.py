"""Every error in plain words: a page for people, and bare text for the table's script."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.log import log_response

from game.formats.errors import TooLarge, Unreadable
from game.language import Label, Message
from game.rules.cards import Card
from game.rules.deals import UnknownDeal, new_deal_id
from game.rules.variants import UnknownVariant
from game.storage.database.outages import describe, is_database_fault
from game.storage.rate_limits import TooOften
from game.storage.saved_settings import settings_for_error_page
from game.storage.session.backend import Conflict
from game.web import languages
from game.web.back_links import back_address, back_query
from game.web.decorators import View
from game.web.forms import Malformed

_NOT_UNDERSTOOD = Label("heading", "That was not understood")
_TITLES = {
    400: _NOT_UNDERSTOOD,
    403: Label("heading", "That page has expired"),
    404: Label("heading", "Not found"),
    405: Label("heading", "That cannot be done here"),
    411: _NOT_UNDERSTOOD,
    413: Label("heading", "That is too large"),
    429: Label("heading", "Please wait a moment"),
    500: Label("heading", "Something went wrong"),
    503: Label("heading", "Saving is not possible just now"),
}
_WRONG_HOST = Message("This site is not set up for that address.")
_BAD_REQUEST = Message("The server did not understand the request. Your game is unchanged.")
_NO_PAGE = Message("There is no page at this address.")
_SERVER_ERROR = Message("The server had a problem. Your game is as it was last saved.")
_EXPIRED = Message(
    "Nothing was changed. Go back to your game and try again. "
    "If this happens again, check that your browser allows cookies."
)
# Translators: {methods} is a technical name, like POST.
_WRONG_METHOD = Message("This address takes only {methods} requests.")
_NO_DATABASE = Message(
    "The server cannot reach the saved games just now. Your game is as it was last saved."
)


def error_response(
    request: HttpRequest, status: int, problem: str | Callable[..., str], **blanks: object
) -> HttpResponse:
    """Outside a player's view, pass a `Message`, as their language is known only from here on."""
    settings = settings_for_error_page(request, may_read=status != 503)
    languages.follow(request, settings)
    message = problem if isinstance(problem, str) else problem(**blanks)
    if request.headers.get("HX-Request") == "true":
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    back = back_address(request)
    context = {
        "title": _TITLES[status](),
        "message": message,
        "status": status,
        "cards": _as_cards(status),
        "fresh_deal": new_deal_id(),
        "settings": settings,
        "back": back,
        "back_query": back_query(back),
    }
    # No request is passed, as it may not have come through all the middleware.
    return HttpResponse(render_to_string("web/error.html", context), status=status)


def _as_cards(status: int) -> str:
    """404 is a four, an empty place and another four."""
    digits = zip(map(int, str(status)), "SDH", strict=True)
    return " ".join(Card.of(digit, suit) if digit else "-" for digit, suit in digits)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return error_response(request, 400, _WRONG_HOST)
    return error_response(request, 400, _BAD_REQUEST)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 404, _NO_PAGE)


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(request, 500, _SERVER_ERROR)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(request, 403, _EXPIRED)


class ErrorsMiddleware:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = error_response(request, 405, _WRONG_METHOD, methods=allowed)
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        match error:
            case Malformed() | UnknownVariant():
                return error_response(request, 400, str(error))
            case TooLarge():
                return error_response(request, 413, str(error))
            case UnknownDeal() | Unreadable():
                return error_response(request, 404, str(error))
            case TooOften():
                response = error_response(request, 429, lambda: str(error))
                response["Retry-After"] = error.seconds
                return response
            case _ if isinstance(error, Conflict) or is_database_fault(error):
                return _unavailable(request, error)
        return None


def _unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    response = error_response(request, 503, _NO_DATABASE)
    response["Retry-After"] = 2
    # Stands in for Django's own line about the status, which gives no cause.
    log_response("Database trouble: %s", describe(error), response=response, request=request)
    return response
