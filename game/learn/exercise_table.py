"""The table on which a lesson or a puzzle is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpResponse

from game.coach import words as coach_words
from game.formats import length_guard
from game.language import sentences
from game.learn import puzzle_words, words
from game.learn.exercise import Exercise, Progress
from game.play.board import Board
from game.play.history import move_codes
from game.storage.player import Player
from game.table import actions, sandbox
from game.table.pipeline import Action, Table, run_action
from game.web import forms
from game.web.back_links import with_back_query
from game.web.reply import Reply, left_by_redirect, refused
from game.words.narration import advice

OnAnswer = Callable[[bool], str]
"""Called with whether the player missed. It returns anything more to say."""


def serve(
    player: Player,
    exercise: Exercise,
    on_answer: OnAnswer,
    *,
    auto_play: bool,
    query: dict[str, str],
    **context: Any,
) -> HttpResponse:
    """`query` is what its address keeps, beside the moves."""
    request = player.request
    # For this request alone. Each move is judged, so the player must say where it goes.
    player.settings = replace(player.settings, autoplay="safe" if auto_play else "off", taps="two")
    moves = sandbox.read_moves(forms.text(request.GET, "played"))
    length_guard.check(len(moves))
    try:
        progress = exercise.follow(moves)
    except ValueError:
        raise forms.Malformed(sandbox.UNPLAYABLE()) from None

    if request.method == "POST":
        progress, reply = _act(player, exercise, progress)
        if progress.missed or progress.done or reply.hint:
            more = on_answer(not progress.done)
            reply = replace(reply, message=sentences(reply.message, more))
    else:
        reply = left_by_redirect(request)
    hint = progress.hint if progress.shown else reply.hint
    played = move_codes(progress.game.turns)
    return sandbox.respond(
        player,
        "learn/exercise.html",
        progress.game,
        reply,
        here=with_back_query(request, request.path, **query, played=played),
        done=progress.done and bool(reply.message),
        board=Board.of(progress.game, held=reply.held, hint=hint),
        banner="learn/task.html",
        exercise=exercise,
        progress=progress,
        well_done=words.WELL_DONE(),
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
    progress = exercise.follow(sum(reply.game.played_turns(), ()))
    if reply.outcome == "moved":
        return progress, replace(_feedback(progress), focus=reply.focus, turn=reply.turn)
    message = sentences(reply.message, progress.task)
    return progress, replace(reply, message=message, brief=message)


def _named_actions(progress: Progress) -> dict[str, Action]:
    def hint(table: Table) -> Reply:
        if not progress.hint:
            return Reply(words.OVER() if progress.done else puzzle_words.NO_HINT(), "answered")
        if forms.text(table.fields, "hinted") == progress.hint.code:
            return actions.play(table, progress.hint)
        again = coach_words.how_to_play_it(typed="command" in table.fields, may_improve=False)
        message = sentences(advice(table.game.position, progress.hint), again)
        return Reply(message, "hint", hint=progress.hint)

    def retry(_: Table) -> Reply:
        if not progress.failure:
            return refused(puzzle_words.STILL_WINS())
        return Reply(puzzle_words.RETRIED(), "undone", progress.failure.retry)

    def watch(_: Table) -> Reply:
        if not (game := progress.failure and progress.failure.watch):
            return refused(puzzle_words.NOTHING_TO_WATCH())
        return Reply("", "moved", game, turn=game.last_turn, focus="watch")

    return {
        "undo": actions.undo,
        "restart": partial(actions.restart, saying=words.RESTARTED()),
        "hint": hint,
        "task": lambda _: Reply(progress.task, "answered"),
        "retry": retry,
        "watch": watch,
    }


def _feedback(progress: Progress) -> Reply:
    if progress.objection:
        return refused(progress.objection)
    message = sentences(words.WELL_DONE() if progress.done else progress.remark, progress.task)
    # These words are on show beside it. Having a brief form makes this routine, and so only spoken.
    return Reply(message, "moved", brief=message)
