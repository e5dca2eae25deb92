"""The table on which a lesson or a puzzle is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpResponse

from game.coach import words as coach_words
from game.learn import words
from game.learn.exercise import Progress
from game.learn.lesson import Lesson
from game.learn.puzzle import Puzzle
from game.play.history import move_codes
from game.storage.player import Player
from game.table import actions, sandbox
from game.table.pipeline import Action, Table, run_action
from game.web import forms
from game.web.back_links import with_back_query
from game.web.reply import Reply, left_by_redirect, refused

Exercise = Lesson | Puzzle
OnAnswer = Callable[[bool], str]
"""Called with whether the player missed. It returns anything more to say."""


def serve(player: Player, exercise: Exercise, on_answer: OnAnswer, **context: Any) -> HttpResponse:
    request = player.request
    # For this request alone. Each move is judged, so none may be made on the player's behalf.
    player.settings = replace(player.settings, autoplay="off", taps="two")
    moves = sandbox.read_moves(forms.text(request.GET, "played"))
    try:
        progress = exercise.follow(moves)
    except ValueError:
        raise forms.Malformed(sandbox.UNPLAYABLE) from None

    if request.method == "POST":
        progress, reply = _act(player, exercise, progress)
        if progress.missed or progress.done or reply.hint:
            more = on_answer(not progress.done)
            reply = replace(reply, message=f"{reply.message} {more}".strip())
    else:
        reply = left_by_redirect(request)
    return sandbox.respond(
        player,
        "learn/exercise.html",
        progress.game,
        reply,
        here=with_back_query(request, request.path, played=move_codes(progress.game.turns)),
        done=progress.done and bool(reply.message),
        banner="learn/task.html",
        exercise=exercise,
        progress=progress,
        well_done=words.WELL_DONE,
        # A task is always spoken in full.
        brief="",
        **context,
    )


def _act(player: Player, exercise: Exercise, progress: Progress) -> tuple[Progress, Reply]:
    action = sandbox.requested_action(player.request, _named_actions(progress))
    if progress.objection or not action:
        return progress, _feedback(progress)
    reply = run_action(action, Table(player.request.POST, player, progress.game))
    if not reply.game:
        return progress, reply
    progress = exercise.follow([turn[0] for turn in reply.game.played_turns()])
    if reply.outcome == "moved":
        return progress, replace(_feedback(progress), focus=reply.focus, turn=reply.turn)
    return progress, replace(reply, message=f"{reply.message} {progress.task}")


def _named_actions(progress: Progress) -> dict[str, Action]:
    def hint(table: Table) -> Reply:
        if not progress.hint:
            return Reply(words.OVER, "answered")
        if forms.text(table.fields, "hinted") == progress.hint.code:
            return actions.play(table, progress.hint)
        again = coach_words.how_to_play_it(typed="command" in table.fields, may_improve=False)
        message = f"{words.hint(table.game.position, progress.hint)} {again}"
        return Reply(message, "hint", hint=progress.hint)

    return {
        "undo": actions.undo,
        "restart": partial(actions.restart, saying=words.RESTARTED),
        "hint": hint,
        "task": lambda _: Reply(progress.task, "answered"),
    }


def _feedback(progress: Progress) -> Reply:
    if progress.objection:
        return refused(progress.objection + f" {words.TAKEN_BACK}" * progress.missed)
    message = f"{words.WELL_DONE if progress.done else words.GOOD} {progress.task}"
    # The task is on show beside it. Having a brief form makes this routine, and so only spoken.
    return Reply(message, "moved", brief=message)
