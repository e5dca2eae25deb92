from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.log import log_response
from whitenoise.middleware import WhiteNoiseMiddleware

Handler = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors "
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}


def private_pages(get_response: Handler) -> Handler:
    """Unless it says otherwise, an answer is one player's own, and a cached one would be stale."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for name, value in _HEADERS.items():
            response.setdefault(name, value)
        framed = response.get("X-Frame-Options") == "SAMEORIGIN"
        response["Content-Security-Policy"] = _POLICY + ("'self'" if framed else "'none'")
        # The scripts believe no answer without this. A request that found no route, as with a
        # wrong host or path, was mangled on its way, and its refusal says nothing of what it held.
        if request.resolver_match:
            response["X-FreeCell"] = "answer"
        return response

    return middleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """They lie in the data folder, which may be deleted while the site runs."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            response: HttpResponseBase = super().__call__(request)
        except FileNotFoundError:
            response = HttpResponse("This file is missing.", "text/plain", status=503)
            cause = "A static file has been deleted from the data folder."
            log_response(cause, response=response, request=request)
        return response
