"""The review of a replay's code.

No link starts a search. The page asks for them, with `work`, by its script or by a refresh.
"""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game import forms, limits
from game.board import Board
from game.coach import searches
from game.history import Game
from game.review import progress, words
from game.review.analysis import Analysis
from game.review.findings import Kind, Review
from game.review.frames import Frame, frames_of
from game.review.graph import graph_of
from game.rules import Move
from game.storage import assistance
from game.storage.browser import Browser
from game.views import rendering, replays, trials, visitors
from game.views.acting import Table, on_board, with_browser
from game.views.coaching import search_for
from game.views.replays import Replay
from game.views.reply import Reply, redirect
from game.views.sharing import about_game
from game.views.way_back import came_from, page_address, way_back

_BRIEFLY, _AT_LENGTH = 0.2, 1.5
"""Seconds of work for one answer: to fill a page in, and where each answer is costly."""


@require_http_methods(["GET", "HEAD", "POST"])
def of_this_game(request: HttpRequest) -> HttpResponse:
    """Leads to the review of the game on the table, or of one that a link names with `of`."""
    if request.method == "POST":
        return on_board(lambda table: Reply(leave_for=_address(table)))(request)
    return about_game(lambda table: redirect(_address(table)))(request)


def _address(table: Table) -> str:
    game = table.game
    limits.check_length(table.browser.request, game.moves)
    back = page_address(game) if game.linked else came_from(table.browser.request)
    return reverse("review", args=[game.replay_code()]) + way_back(back)


@require_http_methods(["GET", "HEAD", "POST"])
@with_browser
def review(browser: Browser, code: str) -> HttpResponse:
    """A POST is "Try it"."""
    request = browser.request
    replay = replays.read(code, limits.toll(request))
    if request.method == "POST":
        return _try(browser, code, replay)
    limits.check_length(request, replay.moves)
    # A program is shown no findings, only the moves of a replay.
    shows = searches.has_solver() and not visitors.is_automatic(request)
    found = progress.so_far(code) if shows else None
    hold_up, goes_on = "", searches.has_solver()
    if not goes_on:
        hold_up = words.NO_SOLVER
    elif "work" in request.GET and not (found and found.done):
        if shows and visitors.keeps_cookies(request):
            found, hold_up = worked_on(browser, code, replay)
        else:
            hold_up, goes_on = words.NOT_A_PLAYER, False
    found = found or Analysis(replay.start, replay.turns()).review()

    context = _report(found) | _place(request.GET, found, replay)
    context |= {
        "deal": replay.marks[0],
        "last": replay.last,
        "wins": browser.wins,
        "hold_up": hold_up,
        "goes_on": goes_on and not found.done,
        "and_back": way_back(came_from(request)).replace("?", "&"),
        "onward": _kept(request.GET, "back", "go", "step", "ahead") | {"work": "1"},
    }
    if rendering.is_htmx(request):
        response = render(request, "review/news.html", context)
    else:
        response = rendering.page(browser, "review/page.html", **context)
    if shows:
        assistance.note_lines_shown(browser, replay.start, response)
    else:
        assistance.note_replay_shown(browser, code, replay.game_at(replay.last), response)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def worked_on(browser: Browser, code: str, replay: Replay) -> tuple[Review | None, str]:
    """What has been found, and why no more could be, if a search was refused."""
    request = browser.request
    fills_in = rendering.is_htmx(request) and replay.moves <= limits.ORDINARY_MOVES
    try:
        with search_for(browser, asked=False):
            seconds = _BRIEFLY if fills_in else _AT_LENGTH
            return progress.work_on(code, replay.start, replay.turns(), seconds), ""
    except (searches.Unavailable, limits.TooOften) as error:
        return progress.so_far(code), str(error)


def _report(found: Review) -> dict[str, Any]:
    return {
        "review": found,
        "headline": words.headline(found),
        "overview": words.overview(found) if found.done else words.WORKING,
        "moments": found.moments(),
        "reviewed": len(found.findings) - len(found.of_kind(Kind.WAITING)),
        "graph": graph_of(found),
        "key": words.KEY,
        "chart_words": words.chart(found),
        "frames": frames_of(found).as_json(),
    }


def _place(fields: QueryDict, found: Review, replay: Replay) -> dict[str, Any]:
    """The position on show: after `step` turns of the game, and `ahead` more of a better line."""
    moments, frames = found.of_kind(Kind.LOSING) or found.moments(), frames_of(found)
    opening = moments[0].number - 1 if moments else 0
    step = forms.step(fields, replay.last, absent=opening)
    game, frame = replay.game_at(step), frames.game[step]
    place: dict[str, Any] = {"step": step, "opening": opening, "ahead": None}
    place["cursor"] = round(100 * step / max(replay.last, 1), 2)
    place |= {"has_line": frame.line is not None, "turn_heading": frame.heading}
    place |= {"previous": ("go", max(step - 1, 0)), "next": ("go", min(step + 1, replay.last))}
    place["chosen"] = bool(fields.keys() & {"go", "step"})
    if frame.line is not None and (wanted := forms.text(fields, "ahead")):
        line = frames.lines[frame.line]
        ahead = _ahead(wanted, len(line) - 1)
        game, frame = _played_on(game, line[:ahead]), line[ahead]
        place |= {"ahead": ahead, "next": ("ahead", min(ahead + 1, len(line) - 1))}
        place["previous"] = ("ahead", ahead - 1) if ahead else ("go", step)
    board = replace(Board.of(game), watched=True)
    return place | {"game": game, "board": board, "frame": frame}


def _ahead(wanted: str, last: int) -> int:
    if not (wanted.isascii() and wanted.isdigit() and int(wanted) <= last):
        raise forms.Malformed(f"This line has steps from 0 to {last}.")
    return int(wanted)


def _played_on(game: Game, frames: list[Frame]) -> Game:
    """Only to be drawn, so the history is left behind, and with it the limit on turns."""
    position, moves = game.position, [code for frame in frames for code in frame.codes.split()]
    for code in moves:
        position = position.shift(*Move.from_code(code))
    return replace(game, position=position, moves=game.moves + len(moves))


def _kept(fields: QueryDict, *names: str) -> dict[str, str]:
    return {name: fields.get(name, "") for name in names if name in fields}


def _try(browser: Browser, code: str, replay: Replay) -> HttpResponse:
    """The better line goes along, so that a hint follows it."""
    step = forms.step(browser.request.POST, replay.last)
    found = progress.so_far(code)
    # Another worker may have made the review that the player saw.
    if not (found and found.done) and searches.has_solver():
        limits.check_length(browser.request, replay.moves)
        found, _ = worked_on(browser, code, replay)
    finding = found.findings[step] if found and step < replay.last else None
    line = finding.critique.line if finding and finding.critique else ()
    response = trials.begin(browser, code, step, line)
    if line:
        assistance.note_lines_shown(browser, replay.start, response)
    return response
