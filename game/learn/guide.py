from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.storage.player import Browser
from game.table import rendering
from game.table.pipeline import with_browser


@require_safe
@with_browser
def guide(browser: Browser) -> HttpResponse:
    return rendering.page(browser, "learn/guide.html")
