"""The table of "Try it": a reviewed game played again from one of its positions."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from game import rules
from game.coach import actions as coach_actions
from game.coach.winning_lines import as_turns
from game.formats import length_guard
from game.play.history import Game, Turn
from game.review import try_it_words as words
from game.rules.position import Position
from game.solver import Verdict
from game.solver_queue.searches import Unavailable
from game.storage import rate_limits, solver_help
from game.storage.player import Player
from game.table import actions, sandbox
from game.table.pipeline import Action, Table, run_action
from game.web import forms, replays
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, left_by_redirect, redirect, refused
from game.web.solver_turn import search_for
from game.words import narration

MOST_MOVES = 300
"""They travel in the address, beside two winning lines."""


LAST_WINNABLE = "winnable"
"""In place of a step."""
SINCE_A_TURN, FROM_THE_DEAL = "turn", "deal"


class Start(NamedTuple):
    """Where it begins: after `step` turns of the game, and then `ahead` moves of `better`."""

    step: int
    better: Turn
    ahead: int
    lost: str
    """Since when that position has been lost, if it is known to be."""


def begin(request: HttpRequest, code: str, start: Start) -> HttpResponse:
    reply = Reply(words.BEGAN_LOST(), "notice") if start.lost else Reply(words.BEGUN(), "answered")
    return redirect(_address(request, code, start), reply)


@player_view("GET", "POST")
def table(player: Player, code: str) -> HttpResponse:
    """Hints follow `better`, the review's line, or else `plan`, the win that a hint last found."""
    request = player.request
    replay = replays.read(code)
    start = _read_start(request.GET, replay.last)
    step, better = start.step, start.better[start.ahead :]
    plan = _moves(request.POST, "plan") or _moves(request.GET, "plan")
    played = _moves(request.GET, "played")
    length_guard.check(len(played))
    try:
        first = rules.apply_all(replay.game_at(step).position, start.better[: start.ahead])
        game = _game_after(first, played, (better, plan), auto_play=player.settings.auto_play)
    except ValueError:
        raise forms.Malformed(sandbox.UNPLAYABLE()) from None

    posted = request.method == "POST"
    reply = _act(Table(request.POST, player, game)) if posted else left_by_redirect(request)
    if reply.plan and reply.plan != game.planned_line():
        plan = sandbox.read_moves(_played(game)) + reply.plan
    game, reviewed = reply.game or game, replay.game_at(replay.last)
    if reply.verdict is Verdict.LOST and (start.lost or _began_lost(player, game)):
        start = start._replace(lost=start.lost or SINCE_A_TURN)
        reply = replace(reply, message=words.BEGAN_LOST())
    won, compares = game.position.won, reviewed.position.won and not start.ahead
    game_took = replay.moves - replay.steps[step].moves if compares else 0
    response = sandbox.respond(
        player,
        "review/try_it.html",
        game,
        reply,
        here=_address(request, code, start, plan, _played(game)),
        lost=start.lost,
        to_review=with_back_query(request, reverse("review", args=[code])),
        done=won,
        banner="review/try_it_banner.html",
        win_panel="review/try_it_win_panel.html" if won else "",
        table_name=words.title(narration.game_name(reviewed), step + 1),
        review=with_back_query(request, reverse("review", args=[code]), step=str(step)),
        plan=sandbox.write_moves(plan),
        game_took=game_took,
        better_takes=len(better),
        result=words.result(game.moves, game_took) if won else "",
    )
    if not posted:
        response["X-Robots-Tag"] = "noindex, nofollow"
        solver_help.note_replay(player, reviewed, code)
    elif reply.helped:
        solver_help.note(player, reviewed)
    return response


def _address(
    request: HttpRequest, code: str, start: Start, plan: Turn = (), played: str = ""
) -> str:
    fields = {"step": str(start.step), "better": sandbox.write_moves(start.better)}
    fields |= {"ahead": str(start.ahead or ""), "lost": start.lost}
    fields |= {"plan": sandbox.write_moves(plan), "played": played}
    return with_back_query(request, reverse("try_it", args=[code]), **fields)


def _read_start(fields: QueryDict, last: int) -> Start:
    better, lost = _moves(fields, "better"), forms.text(fields, "lost")
    ahead = forms.number(forms.text(fields, "ahead") or "0", len(better), sandbox.UNPLAYABLE())
    return Start(
        forms.step(fields, last), better, ahead, lost * (lost in (SINCE_A_TURN, FROM_THE_DEAL))
    )


def _began_lost(player: Player, game: Game) -> bool:
    """For a game that is lost now. The hint that found so has just asked this too."""
    with suppress(Unavailable, rate_limits.TooOften):
        return not game.can_undo or search_for(player).verdict(game.start) is Verdict.LOST
    return False


def _moves(fields: QueryDict, name: str) -> Turn:
    moves = sandbox.read_moves(fields.get(name, ""))
    # A plan is the moves made and a win after them.
    if len(moves) > 2 * MOST_MOVES:
        raise forms.Malformed(words.too_long(MOST_MOVES))
    return moves


def _game_after(start: Position, moves: Turn, wins: Sequence[Turn], *, auto_play: bool) -> Game:
    """Its plan is the first of the `wins` that the moves follow. Raises `rules.IllegalMove`."""
    # Only legal moves can be grouped into turns.
    rules.apply_all(start, moves)
    turns = as_turns(start, moves) if auto_play else [(move,) for move in moves]
    games = (_following(start, win, turns) for win in wins)
    return next((game for game in games if game.plan), None) or _following(start, (), turns)


def _following(start: Position, win: Turn, turns: Sequence[Turn]) -> Game:
    game = Game.laid_out(start).with_plan(win)
    for turn in turns:
        game = game.play_turn(turn)
    return game


def _played(game: Game) -> str:
    return game.turns[: game.cursor].replace(" ", "")


def _act(table: Table) -> Reply:
    game, action = table.game, sandbox.requested_action(table.player.request, _ACTIONS)
    reply = run_action(action, table) if action else Reply(outcome="moved")
    after = reply.game or game
    if after.moves > MOST_MOVES and not after.position.won:
        while game.moves > MOST_MOVES:
            game = game.undo()
        return replace(refused(words.too_long(MOST_MOVES)), game=game)
    return reply


def _hint(table: Table) -> Reply:
    """The coach's buttons for a lost game are left out, as they act on the stored game."""
    reply = replace(coach_actions.hint(table), offers=())
    return replace(reply, message=words.LOST()) if reply.verdict == Verdict.LOST else reply


_ACTIONS: dict[str, Action] = {
    "undo": actions.undo,
    "restart": lambda table: actions.restart(table, saying=words.RESTARTED()),
    "finish": actions.finish,
    "hint": _hint,
}
