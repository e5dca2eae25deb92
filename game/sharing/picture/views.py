"""The picture that a link previews with. It is the same for everyone, so anyone may keep it."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.views.decorators.http import require_safe

from game.formats import links
from game.formats.errors import Unreadable
from game.sharing.picture import scene
from game.storage import rate_limits

_HEADERS = {
    "Cache-Control": f"public, max-age={timedelta(days=30).total_seconds():.0f}",
    "Cross-Origin-Resource-Policy": "cross-origin",
}


@require_safe
def picture(request: HttpRequest, code: str) -> HttpResponse:
    try:
        position = links.parse_position_code(code)
    except Unreadable as error:
        return HttpResponseNotFound(str(error), content_type="text/plain; charset=utf-8")
    rate_limits.check(request, "picture")
    return HttpResponse(scene.picture(position), content_type="image/png", headers=_HEADERS)
