"""The table of "Try it". Its address holds the moves, so no stored game is touched."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.coach import views as coach_views
from game.formats import length_guard
from game.play.board import Board
from game.play.history import Game, Turn
from game.review import try_it, words
from game.review.try_it import MOST_MOVES, Trial
from game.solver import Verdict
from game.solver_queue import searches
from game.storage import help_marks
from game.storage.player import Player
from game.table import actions, rendering, typed_commands, without_js
from game.table.pipeline import Action, Table, run_action
from game.web import forms, pages, replays
from game.web import reply as replies
from game.web.back_links import back_address
from game.web.decorators import with_player
from game.web.replays import Replay
from game.web.reply import Reply, redirect, refused
from game.words import narration

_UNPLAYABLE = "The moves in this address cannot be played here."


class _Place(NamedTuple):
    """Where in a reviewed game the trial begins, and the lines that its hints follow."""

    code: str
    step: int
    better: Turn
    back: str
    plan: Turn = ()
    """The player's moves, and the win that a hint found after them."""

    def address(self, played: str = "") -> str:
        lines = {"better": try_it.write_moves(self.better), "plan": try_it.write_moves(self.plan)}
        return self._of("try_it", **lines, played=played)

    def review(self) -> str:
        return self._of("review")

    def _of(self, route: str, **more: str) -> str:
        fields = {"step": str(self.step), "back": "" if self.back == "/" else self.back, **more}
        query = urlencode({name: value for name, value in fields.items() if value})
        return f"{reverse(route, args=[self.code])}?{query}"


def begin(player: Player, code: str, step: int, better: Turn) -> HttpResponse:
    place = _Place(code, step, better, back_address(player.request))
    return redirect(place.address(), Reply(words.TRY_IT_BEGUN, "answered"))


@require_http_methods(["GET", "HEAD", "POST"])
@with_player
def table(player: Player, code: str) -> HttpResponse:
    request = player.request
    replay = replays.read(code)
    step, better = forms.step(request.GET, replay.last), _moves(request.GET, "better")
    plan = _moves(request.POST, "plan") or _moves(request.GET, "plan")
    place = _Place(code, step, better, back_address(request), plan)
    played, start = _moves(request.GET, "played"), replay.game_at(step).position
    length_guard.check(len(played))
    try:
        game = Trial(start, (better, plan)).game_after(played, player.settings.auto_play)
    except ValueError:
        raise forms.Malformed(_UNPLAYABLE) from None

    if request.method != "POST":
        reply = replies.left_by_redirect(request)
        context = _table(player, replay, place, game, reply)
        context["focus"] = "onward" if game.position.won else rendering.focus_of(reply)
        response = pages.page(player, "review/try_it.html", **context)
        response["X-Robots-Tag"] = "noindex, nofollow"
        help_marks.note_replay_shown(player, code, replay.game_at(replay.last), response)
        return response

    reply = _act(Table(request.POST, player, game))
    if reply.helped_game and reply.helped_game.plan != game.plan:
        place = place._replace(plan=try_it.read_moves(_played(game) + reply.helped_game.plan))
    game = reply.game or game
    if pages.is_htmx(request):
        context = _table(player, replay, place, game, reply)
        response = render(request, "review/try_it_answer.html", context)
    else:
        response = redirect(place.address(_played(game)), reply)
    if reply.helped_game:
        help_marks.note_lines_shown(player, replay.start, response)
    return response


def _moves(fields: QueryDict, name: str) -> Turn:
    try:
        moves = try_it.read_moves(fields.get(name, ""))
    except ValueError:
        raise forms.Malformed(_UNPLAYABLE) from None
    # A plan is the moves made and a win after them.
    if len(moves) > 2 * MOST_MOVES:
        raise forms.Malformed(words.TRY_IT_TOO_LONG)
    return moves


def _played(game: Game) -> str:
    return game.turns[: game.cursor].replace(" ", "")


def _act(table: Table) -> Reply:
    """The script has made its move already, and so sends no action with it."""
    fields, game = table.fields, table.game
    if "do" in fields:
        if (name := forms.text(fields, "do")) not in _ACTIONS:
            raise forms.Malformed(f"The field “do” must be one of {', '.join(_ACTIONS)}.")
        reply = run_action(_ACTIONS[name], table)
    elif "command" in fields:
        reply = typed_commands.command(table, _ACTIONS)
    elif fields.keys() & {"pick", "pile"}:
        reply = run_action(without_js.choose, table)
    else:
        reply = Reply(outcome="moved")
    after = reply.game or game
    if after.moves > MOST_MOVES and not after.position.won:
        while game.moves > MOST_MOVES:
            game = game.undo()
        return replace(refused(words.TRY_IT_TOO_LONG), game=game)
    return reply


def _hint(table: Table) -> Reply:
    """The coach's own ways out of a lost game would lead to the stored one."""
    reply = replace(coach_views.hint(table), offers=())
    return replace(reply, message=words.TRY_IT_LOST) if reply.verdict == Verdict.LOST else reply


_ACTIONS: dict[str, Action] = {
    "undo": actions.undo,
    "restart": partial(actions.restart, saying=words.TRY_IT_RESTARTED),
    "finish": actions.finish,
    "hint": _hint,
}


def _table(
    player: Player, replay: Replay, place: _Place, game: Game, reply: Reply
) -> dict[str, Any]:
    """What the table's own templates need, with nothing that names a stored game."""
    settings, board = player.settings, Board.of(game, held=reply.held, hint=reply.hint)
    won = replay.game_at(replay.last).position.won
    game_took = replay.moves - replay.steps[place.step].moves if won else 0
    blanks = dict.fromkeys(("start_address", "game_origin", "then", "ending", "focus"), "")
    return blanks | {
        "game": game,
        "board": board,
        "reply": reply,
        "brief": reply.brief if settings.speech == "brief" else "",
        "table_name": words.try_it_name(narration.game_name(replay.game_at(0)), place.step + 1),
        "wins": player.wins,
        "autoplay": settings.autoplay,
        "with_turns": True,
        "has_solver": searches.has_solver(),
        "here": place.address(_played(game)),
        "review": place.review(),
        "plan": try_it.write_moves(place.plan),
        "game_took": game_took,
        "better_takes": len(place.better),
        "result": words.try_it_result(game.moves, game_took) if game.position.won else "",
    }
