"""Both results of a challenge, and both games' charts, for a player who has won or given up.

No link starts a review. The page asks for them, with `work`, by its script or by a refresh.
"""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.formats import links
from game.formats.links import Challenge
from game.friends.challenge import checked
from game.play import addresses
from game.play.history import Game
from game.review import progress
from game.review import words as review_words
from game.review.chart import Graph
from game.review.report import Report
from game.review.views import not_begun, worked_on
from game.sharing import win_message
from game.solver_queue import searches
from game.storage import finished_games, rate_limits
from game.storage.finished_games import Ending
from game.storage.help_marks import note_lines_shown
from game.storage.player import Browser
from game.table import rendering
from game.table.pipeline import with_browser
from game.table.which_game import game_begun_at
from game.web import crawlers, forms, replays
from game.web.back_links import way_back
from game.web.reply import Reply, redirect
from game.words import challenges as words


class Chart(NamedTuple):
    graph: Graph
    words: str
    overview: str


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def comparison(browser: Browser, code: str) -> HttpResponse:
    """A POST gives up before any move."""
    request = browser.request
    rival, linked = checked(request, code)
    begun = game_begun_at(browser, linked)
    # An address that was sent on names its sender's game, which must not end the opener's.
    mine = "" if begun else forms.text(request.GET, "mine", addresses.LONGEST)
    own = _own_ending(browser, rival, mine)
    over = own and (own.won or own.rival == code)
    if not (over or browser.has_seen(rival.start)):
        if begun:
            return redirect(addresses.address_of(linked), Reply(words.UNFINISHED, "answered"))
        if request.method != "POST":
            return _ask(browser, rival, linked)
    if request.method == "POST":
        response = redirect(request.path + _naming(linked) * (not rival.deal_id))
    else:
        response = _both(browser, rival, own, begun)
    # The charts show no move, so whoever has won may still try to do better unaided.
    if not (own and own.won):
        note_lines_shown(browser, rival.start, response)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def after_giving_up(game: Game) -> str:
    """Where its results are. A game that leaves no record takes its moves along."""
    return reverse("comparison", args=[game.rival]) + ("" if game.recorded else _naming(game))


def _naming(game: Game) -> str:
    marks = {"helped": game.helped, "borrowed": game.borrowed}
    return f"?mine={links.write_challenge_code(game.replay_code(), None, **marks)}"


def _own_ending(browser: Browser, rival: Challenge, code: str) -> Ending | None:
    """The win on the table if it answers this rival, else the best win, else the latest loss."""
    request, ended = browser.request, finished_games.of_deal(browser, rival)
    if on_table := finished_games.on_table(browser, rival):
        ended.insert(0 if on_table.rival == rival.code else len(ended), on_table)
    if code:
        mine = links.parse_challenge_code(code)
        if mine.start != rival.start:
            raise forms.Malformed("The field “mine” must be a game of the same cards.")
        replay = replays.read(mine.replay, rate_limits.toll(request))
        ended.insert(0, Ending(mine, replay.game_at(replay.last).position.won, rival.code))
    # A win of the same cards by number is no answer to a daily that was given up.
    ended = [each for each in ended if rival.day in (None, each.game.day)] or ended
    ended.sort(key=lambda each: (not each.won, not each.won and each.rival != rival.code))
    return ended[0] if ended else None


def _ask(browser: Browser, rival: Challenge, linked: Game) -> HttpResponse:
    title, to_beat, back = words.title_of(rival), words.to_beat(rival), addresses.address_of(linked)
    return rendering.page(
        browser, "friends/give_up_first.html", title=title, to_beat=to_beat, back=back
    )


def _both(
    browser: Browser, rival: Challenge, own: Ending | None, begun: Game | None
) -> HttpResponse:
    request = browser.request
    played = own.game if own and own.game.moves else None
    context = _charts(browser, {"own": played, "rival": rival})
    if rendering.is_htmx(request):
        return render(request, "friends/charts_update.html", context)

    won = bool(own and own.won)
    if own and won:
        message = win_message.message(browser, own, answering=rival)
    else:
        message = "" if begun else words.concession(played, rival)
    return rendering.page(
        browser,
        "friends/both_results.html",
        title=words.title_of(rival),
        outcome=words.outcome(played, won, rival),
        rival=rival,
        rival_manner=words.manner(rival),
        own=played,
        own_manner=played and words.manner(played),
        won=won,
        begun=begun,
        solver_moves=(own and own.solver_moves) or win_message.solver_moves(browser, rival.start),
        message=message,
        way_here=way_back(request.path),
        **context,
    )


def _charts(browser: Browser, games: dict[str, Challenge | None]) -> dict[str, Any]:
    request = browser.request
    if not searches.has_solver():
        return {"hold_up": words.NO_SOLVER}
    works = "work" in request.GET
    if works and (crawlers.is_automatic(request) or not crawlers.keeps_cookies(request)):
        return {"hold_up": review_words.NOT_A_PLAYER}
    found, hold_up = {}, ""
    for name, game in games.items():
        if game:
            found[name], trouble = _review(browser, game, works=works)
            hold_up = hold_up or trouble
    # One scale, so that the higher line is the more wasteful game.
    scale = max(report.graph.scale for report in found.values())
    charts = {name: _chart(report, scale) for name, report in found.items()}
    goes_on = not all(report.done for report in found.values())
    return {"charts": charts, "hold_up": hold_up, "goes_on": goes_on, "key": review_words.KEY}


def _review(browser: Browser, game: Challenge, *, works: bool) -> tuple[Report, str]:
    """What has been found, and why no more could be, if a search was refused."""
    request, found, hold_up = browser.request, progress.so_far(game.replay), ""
    if found and found.done:
        return found, ""
    replay = replays.read(game.replay, rate_limits.toll(request))
    if works:
        found, hold_up = worked_on(browser, game.replay, replay)
    return found or not_begun(request, game.replay, replay), hold_up


def _chart(report: Report, scale: int) -> Chart:
    return Chart(report.graph._replace(scale=scale), report.chart_words, report.overview)
