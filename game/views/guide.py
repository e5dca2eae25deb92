from django.http import HttpResponse
from django.views.decorators.http import require_safe

from game.storage.browser import Browser
from game.views import rendering
from game.views.acting import with_browser


@require_safe
@with_browser
def guide(browser: Browser) -> HttpResponse:
    return rendering.page(browser, "guide.html")
