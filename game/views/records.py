"""The records page, and carrying data between browsers."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from game import forms, limits
from game.chart import bars
from game.narration import count
from game.storage import transfer
from game.storage.browser import Browser, SaveIsNewer, Trouble
from game.storage.records import Result
from game.views import rendering
from game.views.acting import with_browser
from game.views.reply import Reply, redirect


@require_safe
@with_browser
def stats(browser: Browser) -> HttpResponse:
    return _stats_page(browser)


@require_safe
@with_browser
def download(browser: Browser) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="freecell-data.json"'}
    return HttpResponse(
        transfer.download(browser), content_type="application/json", headers=headers
    )


@require_POST
@with_browser
def load(browser: Browser) -> HttpResponse:
    limits.check(browser.request, "import")
    files = browser.request.FILES.getlist("file")
    if len(files) != 1:
        return _stats_page(browser, problem="Choose one file that Download my data gave you.")
    try:
        loaded = transfer.load(browser, forms.content(files[0]))
    except transfer.BadFile as error:
        return _stats_page(browser, problem=f"{error} Nothing was changed.")
    except SaveIsNewer:
        return _stats_page(browser, problem=rendering.NOTICES[Trouble.NEWER])
    message = (
        f"Added {count(loaded.records, 'record')} and {count(loaded.games, 'unfinished game')}."
    )
    if loaded.left_out:
        message += f" There is no room for {loaded.left_out} more: discard some, and load again."
    if loaded.differing:
        message += (
            f" Kept as they are here, having gone another way: {count(loaded.differing, 'game')}."
        )
    return redirect("/stats/", Reply(message))


def _stats_page(browser: Browser, problem: str = "") -> HttpResponse:
    recent = browser.records.recent()
    ended = [record for record in reversed(recent) if record.result != Result.OPEN]
    return rendering.page(
        browser,
        "stats.html",
        code=400 if problem else 200,
        problem=problem,
        figures=browser.records.figures(),
        recent=recent,
        bars=bars([(record.moves, record.result == Result.WON) for record in ended]),
        shelf=browser.shelf(),
    )
