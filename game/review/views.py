"""The review of a replay's code.

Opening a link starts no search. The page then asks again with `?work=1`, by its script or by a
refresh, until the review is done.
"""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.language import gettext, sentences
from game.play.board import Board
from game.play.history import Game, Turn
from game.review import progress, try_it, words
from game.review.causes import played_on
from game.review.frames import Frame
from game.review.other_tries import OtherTries
from game.review.report import Report
from game.rules import Move
from game.solver import Verdict
from game.solver_queue import searches
from game.storage import best_lines, rate_limits, solver_help
from game.storage.player import Player
from game.table.named_game import about_game, code_of
from game.table.pipeline import Table, on_board
from game.web import crawlers, forms, pages, replays
from game.web.back_links import back_address, back_query, page_address, with_back_query
from game.web.decorators import player_view
from game.web.replays import Replay
from game.web.reply import Reply, redirect
from game.web.solver_turn import search_for

_CARRIED_ON = ("back", "go", "step", "ahead")


@require_http_methods(["GET", "HEAD", "POST"])
def of_this_game(request: HttpRequest) -> HttpResponse:
    """Leads to the review of the game on the table, or of one that a link names with `of`."""
    if request.method == "POST":
        return on_board(lambda table: Reply(leave_for=_address(table)))(request)
    return about_game(lambda table: redirect(_address(table)))(request)


def _address(table: Table) -> str:
    game = table.game
    back = page_address(game) if game.unstored else back_address(table.player.request)
    return reverse("review", args=[code_of(table)]) + back_query(back)


@player_view("GET", "POST")
def review(player: Player, code: str) -> HttpResponse:
    """A POST is "Try it"."""
    request = player.request
    replay = replays.read(code)
    if request.method == "POST":
        return _begin_try_it(player, code, replay)
    # A program is shown no findings, only the moves of a replay.
    shows = searches.has_solver() and not crawlers.is_automatic(request)
    found = progress.so_far(code) if shows else None
    others = OtherTries(player, replay.game_at(replay.last))
    why_paused, in_progress = "", searches.has_solver()
    if not in_progress:
        why_paused = words.NO_SOLVER()
    elif "work" in request.GET and (others.waiting or not (found and found.done)):
        if shows and crawlers.keeps_cookies(request):
            found, why_paused = _work(player, code, replay, others)
        else:
            why_paused, in_progress = words.NOT_A_PLAYER(), False
    found = found or progress.not_begun(code, replay)
    if done := found.done and not others.waiting:
        others.save_mistakes(found.mistakes)

    back = back_query(back_address(request))
    context = _position_context(request.GET, found, replay)
    context |= {
        "report": found,
        "done": done,
        "overview": why_paused or sentences(_overview(player, found, replay), others.news()),
        "is_own": others.is_own and done,
        "other_tries": others.rows(),
        "key": words.KEY,
        "deal": replay.game_at(0),
        "last": replay.last,
        "wins": player.wins,
        "why_paused": why_paused,
        "in_progress": in_progress and not done,
        "back_query": back,
        "back_field": back.replace("?", "&"),
        "onward": {name: request.GET[name] for name in _CARRIED_ON if name in request.GET},
    }
    if pages.is_htmx(request):
        response = render(request, "review/update.html", context)
    else:
        # This page shows no message, so any news is left for the next.
        response = pages.page(player, "review/page.html", reply=Reply(), **context)
    if shows:
        solver_help.note(player, replay.game_at(0))
    else:
        solver_help.note_replay(player, replay.game_at(replay.last), code)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _work(
    player: Player, code: str, replay: Replay, others: OtherTries
) -> tuple[Report | None, str]:
    """The game first, and then the rest of its deal."""
    found, why_paused = progress.work_for(player, code, replay)
    if found and found.done and others.waiting:
        try:
            others.work(search_for(player, asked=False))
        except (searches.Unavailable, rate_limits.TooOften) as error:
            return found, str(error)
    return found, why_paused


def _overview(player: Player, found: Report, replay: Replay) -> str:
    """A deal has one solver's count, which this review may lower and another may have lowered."""
    if not found.best_line:
        return found.overview
    # The player's own win is not the solver's.
    is_own = len(found.best_line) == found.won_in
    line = best_lines.offer(player, replay.game_at(0), () if is_own else found.best_line)
    best = words.best_win(len(line or found.best_line), found.won_in) if found.won_in else ""
    return sentences(best, found.overview)


def _position_context(fields: QueryDict, found: Report, replay: Replay) -> dict[str, Any]:
    """The position on show: after `step` turns of the game, and `ahead` more of a better line."""
    step = forms.step(fields, replay.last, absent=found.opening)
    game, frame, line = replay.game_at(step), found.frames.game[step], found.frames.line_at(step)
    place: dict[str, Any] = {"step": step, "ahead": None}
    place["cursor"] = round(100 * step / max(replay.last, 1), 2)
    place |= {"has_line": bool(line), "turn_heading": frame.heading}
    place |= {"previous": ("go", max(step - 1, 0)), "next": ("go", min(step + 1, replay.last))}
    place["chosen"] = bool(fields.keys() & {"go", "step"})
    if (ahead := _ahead(fields, line)) is not None:
        game, frame = _game_after(game, line[:ahead]), line[ahead]
        place |= {"ahead": ahead, "next": ("ahead", min(ahead + 1, len(line) - 1))}
        place["previous"] = ("ahead", ahead - 1) if ahead else ("go", step)
    played, better = (
        Move.from_code(code) if code else None for code in (frame.played, frame.better)
    )
    board = replace(Board.of(game), watched=True, played=played, better=better)
    return place | {"game": game, "board": board, "frame": frame}


def _ahead(fields: QueryDict, line: list[Frame]) -> int | None:
    """How many turns of the better line are on show, if it is being watched."""
    wanted, last = line and forms.text(fields, "ahead"), len(line) - 1
    if not wanted:
        return None
    problem = gettext("The better solution has no such turn.")
    return forms.number(wanted, last, problem)


def _game_after(game: Game, frames: list[Frame]) -> Game:
    """Only to be drawn, so the history is left behind, and with it the limit on turns."""
    moves = _moves(frames)
    return replace(game, position=played_on(game.position, moves), moves=game.moves + len(moves))


def _moves(frames: list[Frame]) -> Turn:
    return tuple(move for frame in frames for move in frame.moves)


def _begin_try_it(player: Player, code: str, replay: Replay) -> HttpResponse:
    """From the cards on show. The better line goes along, so that a hint follows it."""
    request, found = player.request, progress.so_far(code)
    # Another worker may have made the review that the player saw.
    if not (found and found.done) and searches.has_solver():
        found, _ = progress.work_for(player, code, replay)
    verdicts = found.verdicts if found else []
    winnable = [step for step, verdict in enumerate(verdicts) if verdict is Verdict.WINNABLE]
    if forms.text(request.POST, "step") != try_it.LAST_WINNABLE:
        step = forms.step(request.POST, replay.last)
    elif winnable:
        step = winnable[-1]
    else:
        return redirect(with_back_query(request, request.path))
    frames = found.frames.line_at(step) if found else []
    ahead, lost = _ahead(request.POST, frames) or 0, ""
    if verdicts and verdicts[step] is Verdict.LOST:
        lost = try_it.FROM_THE_DEAL if verdicts[0] is Verdict.LOST else try_it.SINCE_A_TURN
    if frames or lost:
        solver_help.note(player, replay.game_at(0))
    return try_it.begin(
        request, code, try_it.Start(step, _moves(frames), len(_moves(frames[:ahead])), lost)
    )
