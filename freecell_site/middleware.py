from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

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
    """Every page is one player's own, and a cached one would make Back show a stale board."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for name, value in _HEADERS.items():
            response[name] = value
        framed = response.get("X-Frame-Options") == "SAMEORIGIN"
        response["Content-Security-Policy"] = _POLICY + ("'self'" if framed else "'none'")
        return response

    return middleware
