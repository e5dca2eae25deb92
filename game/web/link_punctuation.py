"""Links as chat programs pass them on, with the sentence's bracket or full stop taken in."""

from collections.abc import Callable
from functools import wraps
from urllib.parse import quote, urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import is_valid_path

from game.formats.errors import Unreadable
from game.rules.deals import UnknownDeal, before_punctuation
from game.rules.variants import UnknownVariant
from game.web.forms import Malformed
from game.web.reply import redirect

View = Callable[..., HttpResponse]


def forgiving(view: View) -> View:
    """An address that cannot be read leads on to itself without the punctuation, if it has any."""

    @wraps(view)
    def forgiving_view(request: HttpRequest, **parts: str) -> HttpResponse:
        try:
            return view(request, **parts)
        except (UnknownDeal, UnknownVariant, Unreadable, Malformed, Http404):
            if request.method in ("GET", "HEAD") and (address := _mended(request)):
                return redirect(address)
            raise

    return forgiving_view


@forgiving
def no_such_page(request: HttpRequest, rest: str) -> HttpResponse:
    raise Http404


def _mended(request: HttpRequest) -> str:
    path = before_punctuation(request.path).rstrip("/") + "/"
    given = [(name, value) for name, values in request.GET.lists() for value in values]
    fields = given[:-1] + [(name, before_punctuation(value)) for name, value in given[-1:]]
    if (path, fields) == (request.path, given) or not is_valid_path(path):
        return ""
    return quote(path) + (f"?{urlencode(fields)}" if fields else "")
