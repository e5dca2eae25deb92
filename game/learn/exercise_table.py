"""The table on which a lesson or a puzzle is played. Its address holds the moves so far."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from game.learn import words
from game.learn.exercise import Exercise, Progress
from game.play.board import Board
from game.rules import Move
from game.solver_queue.searches import has_solver
from game.storage.player import Player
from game.table import actions, rendering, typed_commands, without_js
from game.table.pipeline import Action, Table, run_action
from game.web import forms, pages
from game.web import reply as replies
from game.web.back_links import back_address, back_query
from game.web.reply import Reply, redirect, refused

Note = Callable[[bool], str]
"""Told of an answer, and whether it was a miss. Returns anything more to say."""


def serve(
    player: Player, exercise: Exercise, note: Note = lambda _: "", **context: Any
) -> HttpResponse:
    request = player.request
    # For this request alone. Each move is judged, so none may be made on the player's behalf.
    player.settings = replace(player.settings, autoplay="off", taps="two")
    progress = _follow(exercise, forms.text(request.GET, "played"))
    context |= {"exercise": exercise}
    if request.method != "POST":
        reply = replies.left_by_redirect(request)
        focus = "onward" if progress.done and reply.message else rendering.focus_of(reply)
        context |= _table(player, progress, reply) | {"focus": focus}
        return pages.page(player, "learn/table.html", **context)

    progress, reply = _act(player, exercise, progress)
    if progress.missed or progress.done or reply.hint:
        more = note(not progress.done)
        reply = replace(reply, message=f"{reply.message} {more}".strip())
    if pages.is_htmx(request):
        return render(request, "table/sandbox/update.html", context | _table(player, progress, reply))
    return redirect(_address(player, progress), reply)


def _follow(exercise: Exercise, played: str) -> Progress:
    try:
        moves = [Move.from_code(played[at : at + 4]) for at in range(0, len(played), 4)]
        return exercise.follow(moves)
    except ValueError:
        raise forms.Malformed("The moves in this address cannot be played here.") from None


def _act(player: Player, exercise: Exercise, progress: Progress) -> tuple[Progress, Reply]:
    """The script has made its move already, and so sends no action with it."""
    action = _action(player, progress)
    if progress.objection or not action:
        return progress, _verdict(progress)
    reply = run_action(action, Table(player.request.POST, player, progress.game))
    if not reply.game:
        return progress, reply
    progress = exercise.follow([turn[0] for turn in reply.game.played_turns()])
    if reply.outcome == "moved":
        return progress, replace(_verdict(progress), focus=reply.focus, turn=reply.turn)
    return progress, replace(reply, message=f"{reply.message} {progress.task}")


def _action(player: Player, progress: Progress) -> Action | None:
    def hint(table: Table) -> Reply:
        if not progress.hint:
            return Reply(words.OVER, "answered")
        return Reply(words.hint(table.game.position, progress.hint), "hint", hint=progress.hint)

    fields = player.request.POST
    named: dict[str, Action] = {
        "undo": actions.undo,
        "restart": partial(actions.restart, saying=words.RESTARTED),
        "hint": hint,
        "task": lambda _: Reply(progress.task, "answered"),
    }
    if "do" in fields:
        if (name := forms.text(fields, "do")) not in named:
            raise forms.Malformed(f"The field “do” must be one of {', '.join(named)}.")
        return named[name]
    if "command" in fields:
        return lambda table: typed_commands.command(table, named)
    return without_js.choose if fields.keys() & {"pick", "pile"} else None


def _verdict(progress: Progress) -> Reply:
    if progress.objection:
        return refused(progress.objection + f" {words.TAKEN_BACK}" * progress.missed)
    message = f"{words.WELL_DONE if progress.done else words.GOOD} {progress.task}"
    # The task is on show beside it. Having a brief form makes this routine, and so only spoken.
    return Reply(message, "moved", brief=message)


def _address(player: Player, progress: Progress) -> str:
    back = back_address(player.request)
    query = {"played": progress.game.move_codes, "back": "" if back == "/" else back}
    text = urlencode({name: value for name, value in query.items() if value})
    return player.request.path + f"?{text}" * bool(text)


def _table(player: Player, progress: Progress, reply: Reply) -> dict[str, Any]:
    """What the table's own templates need, with nothing that names a stored game."""
    game = progress.game
    blanks = dict.fromkeys(("start_address", "game_origin", "then", "brief", "ending", "win"), "")
    return blanks | {
        "game": game,
        "board": Board.of(game, held=reply.held, hint=reply.hint),
        "reply": reply,
        "progress": progress,
        "well_done": words.WELL_DONE,
        "focus": "",
        "wins": player.wins,
        "autoplay": "off",
        "with_turns": True,
        "has_solver": has_solver(),
        "here": _address(player, progress),
        "back_query": back_query(back_address(player.request)),
    }
