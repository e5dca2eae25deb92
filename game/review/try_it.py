"""The table of "Try it": a reviewed game played again from one of its positions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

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
from game.storage import solver_help
from game.storage.player import Player
from game.table import actions, sandbox
from game.table.pipeline import Action, Table, run_action
from game.web import forms, replays
from game.web.back_links import with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, left_by_redirect, redirect, refused
from game.words import narration

MOST_MOVES = 300
"""They travel in the address, beside two winning lines."""


def begin(request: HttpRequest, code: str, step: int, better: Turn) -> HttpResponse:
    return redirect(_address(request, code, step, better), Reply(words.BEGUN, "answered"))


@player_view("GET", "POST")
def table(player: Player, code: str) -> HttpResponse:
    """Hints follow `better`, the review's line, or else `plan`, the win that a hint last found."""
    request = player.request
    replay = replays.read(code)
    step, better = forms.step(request.GET, replay.last), _moves(request.GET, "better")
    plan = _moves(request.POST, "plan") or _moves(request.GET, "plan")
    played, start = _moves(request.GET, "played"), replay.game_at(step).position
    length_guard.check(len(played))
    try:
        game = _game_after(start, played, (better, plan), auto_play=player.settings.auto_play)
    except ValueError:
        raise forms.Malformed(sandbox.UNPLAYABLE) from None

    posted = request.method == "POST"
    reply = _act(Table(request.POST, player, game)) if posted else left_by_redirect(request)
    if reply.plan and reply.plan != game.planned_line():
        plan = sandbox.read_moves(_played(game)) + reply.plan
    game, reviewed = reply.game or game, replay.game_at(replay.last)
    won = game.position.won
    game_took = replay.moves - replay.steps[step].moves if reviewed.position.won else 0
    response = sandbox.respond(
        player,
        "review/try_it.html",
        game,
        reply,
        here=_address(request, code, step, better, plan, _played(game)),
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
    request: HttpRequest, code: str, step: int, better: Turn, plan: Turn = (), played: str = ""
) -> str:
    lines = {"better": sandbox.write_moves(better), "plan": sandbox.write_moves(plan)}
    path = reverse("try_it", args=[code])
    return with_back_query(request, path, step=str(step), **lines, played=played)


def _moves(fields: QueryDict, name: str) -> Turn:
    moves = sandbox.read_moves(fields.get(name, ""))
    # A plan is the moves made and a win after them.
    if len(moves) > 2 * MOST_MOVES:
        raise forms.Malformed(words.too_long(MOST_MOVES))
    return moves


def _game_after(start: Position, moves: Turn, wins: Sequence[Turn], *, auto_play: bool) -> Game:
    """Its plan is the first of the `wins` that the moves follow. Raises `rules.IllegalMove`."""
    # Only legal moves can be grouped into turns.
    position = start
    for move in moves:
        position = rules.apply(position, move)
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
    return replace(reply, message=words.LOST) if reply.verdict == Verdict.LOST else reply


_ACTIONS: dict[str, Action] = {
    "undo": actions.undo,
    "restart": partial(actions.restart, saying=words.RESTARTED),
    "finish": actions.finish,
    "hint": _hint,
}
