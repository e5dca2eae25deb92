"""The records page, and carrying data between browsers."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from game.downloads import data_file, transfer
from game.grades import Grade
from game.play.history import Game
from game.records.chart import bars
from game.records.clean_streak import clean_streak
from game.records.game_list import listing
from game.records.game_list_queries import Pages
from game.records.trend import Trend
from game.storage import cookies, rate_limits
from game.storage.player import Browser, SaveIsNewer
from game.storage.records import Figures, Result
from game.storage.tally.counts import Results
from game.storage.tally.series import under_way
from game.storage.tally.totals import NO_GRADE, NOT_GRADED, Totals
from game.table import rendering
from game.table.pipeline import with_browser
from game.web import body_limit, forms
from game.web.back_links import keeping_the_way
from game.web.reply import Reply, redirect
from game.words.narration import count, game_name, series

IN_FULL = 6
"""Unfinished games whose saves are read. Any more are listed by name."""

_NO_GRADES = {NO_GRADE: "No win found", NOT_GRADED: "Not known"}
_RECENT = 8
_MOST_NAMED = 3
_NEWER = "your saved game comes from a newer version of FreeCell. Update FreeCell, then try again."


@require_safe
@with_browser
def stats(browser: Browser) -> HttpResponse:
    return _stats_page(browser)


@require_safe
@with_browser
def download(browser: Browser) -> HttpResponse:
    asks = "ask" in browser.request.GET
    if asks and browser.session.revoked and not browser.is_stored:
        # The page says why there is nothing to download.
        return _stats_page(browser, code=409)
    try:
        contents = transfer.download(browser)
    except SaveIsNewer:
        return _stats_page(browser, f"Nothing was downloaded, as {_NEWER}", code=409)
    if contents.unreadable and asks:
        return rendering.page(
            browser, "downloads/incomplete.html", code=409, lacks=contents.unreadable
        )
    headers = {"Content-Disposition": 'attachment; filename="freecell-data.json"'}
    return HttpResponse(data_file.write(contents), content_type="application/json", headers=headers)


@require_POST
def load(request: HttpRequest) -> HttpResponse:
    """The file is read once, however often a move in another tab makes the merge start again."""
    rate_limits.check(request, "import")
    files = request.FILES.getlist("file")
    if len(files) != 1:
        return _refuse(request, "Choose one file that Download my data gave you.")
    try:
        return _merge(request, data_file.read(forms.content(files[0]), rate_limits.toll(request)))
    except data_file.BadFile as error:
        return _refuse(request, f"{error} Nothing was changed.")
    except SaveIsNewer:
        return _refuse(request, f"Nothing was loaded, as {_NEWER}", code=409)


@with_browser
def _merge(browser: Browser, file: data_file.Contents) -> HttpResponse:
    message = _report(transfer.merge(browser, file))
    if file.unreadable:
        message += f" The file lacks {count(file.unreadable, 'game')} that could not be read."
    response = redirect(keeping_the_way(browser.request, reverse("stats")), Reply(message))
    if file.links_helped:
        cookies.remember_links(browser.request, response, file.links_helped)
    return response


@with_browser
def _refuse(browser: Browser, problem: str, code: int = 400) -> HttpResponse:
    return _stats_page(browser, problem, code)


def _report(changes: transfer.Changes) -> str:
    records, games = count(changes.records, "record"), count(changes.games, "unfinished game")
    said = [f"Added {records} and {games}."]
    if changes.forked:
        said.append(f"Both lines of {_names(changes.forked)} are kept, as play went another way.")
    if changes.ended:
        said.append(f"No longer unfinished, having ended there: {_names(changes.ended)}.")
    if changes.outlasting:
        said.append(f"Won there, but your other moves are kept: {_names(changes.outlasting)}.")
    if changes.helped:
        said.append(f"Marked as helped: {_names(changes.helped)}.")
    if changes.left_out:
        said.append(f"There is no room for {changes.left_out} more: discard some, and load again.")
    if changes.practice:
        said.append("Added its lessons and puzzles.")
    if changes.settings_taken:
        said.append(f"Took {count(changes.settings_taken, 'setting')} from the file.")
    if changes.settings_kept:
        said.append(f"Kept {count(changes.settings_kept, 'setting')} as you chose here.")
    return " ".join(said)


def _names(games: list[Game]) -> str:
    names = list(dict.fromkeys(map(game_name, games)))
    if more := names[_MOST_NAMED:]:
        names[_MOST_NAMED:] = [f"{len(more)} more"]
    return series(names)


def _stats_page(browser: Browser, problem: str = "", code: int = 200) -> HttpResponse:
    totals, page = browser.records.totals(), Pages(browser.records).newest()
    ended = [record for record in reversed(page.records) if record.result != Result.OPEN]
    unfinished = browser.unfinished(IN_FULL + 1)
    shown = {each.game_id for each in unfinished[:IN_FULL]}
    rest = browser.shelved.names() if unfinished[IN_FULL:] else []
    return rendering.page(
        browser,
        "records/overview.html",
        code=code,
        problem=problem,
        figures=Figures.of(totals),
        clean=clean_streak(browser, totals.clean),
        series=under_way(totals.series),
        trend=Trend.of(totals.weeks),
        by_grade=_by_grade(totals),
        by_cells=[row for row in sorted(totals.by_cells.items(), reverse=True) if row[1].played],
        ungraded=totals.ungraded,
        uncounted=totals.uncounted,
        **listing(browser, page.cut_to(_RECENT)),
        bars=bars([(record.moves, record.result == Result.WON) for record in ended]),
        unfinished=unfinished[:IN_FULL],
        more_unfinished=[each for each in rest if each[0] not in shown],
        current=browser.game,
        most_mb=body_limit.most(reverse("load")) >> 20,
    )


def _by_grade(totals: Totals) -> list[tuple[str, Results]]:
    """Every grade, so that the rows stay put as games are graded."""
    rows = [(grade.capitalize(), totals.by_grade.get(grade, Results())) for grade in Grade]
    others = [(name, totals.by_grade.get(key, Results())) for key, name in _NO_GRADES.items()]
    return rows + [(name, results) for name, results in others if results.won or results.lost]
