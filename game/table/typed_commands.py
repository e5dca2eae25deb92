"""The command field, which takes moves, questions and the names of actions."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.formats.moves import UnreadableMove, parse_move
from game.language import Message
from game.solver_queue.searches import has_solver
from game.table import actions, typed_questions, typed_words
from game.table.pipeline import Action, Table, run_action
from game.web import forms
from game.web.reply import Reply, refused

ACTIONS: dict[str, Action] = {
    "undo": actions.undo,
    "redo": actions.redo,
    "finish": actions.finish,
    "restart": actions.restart,
}
_NEED_THE_SOLVER = ("verdict", "rewind")
_UNKNOWN = Message("“{typed}” is not a move or a question. Try 36, 3a, {read} 3 or {help}.")


def command(table: Table, named: Mapping[str, Action]) -> Reply:
    return replace(run_action(partial(_obey, named), table), focus="command")


def _obey(named: Mapping[str, Action], table: Table) -> Reply:
    typed = typed_words.tidy(forms.text(table.fields, "command"))
    name, _ = typed_words.command(typed)
    if name in named:
        return named[name](table)
    offered = [name for name in named if has_solver() or name not in _NEED_THE_SOLVER]
    try:
        if answer := typed_questions.answer(table.game, typed, offered):
            return Reply(answer, "answered")
        return actions.play(table, parse_move(table.game.position, typed_words.move(typed)))
    except typed_questions.UnclearQuestion as error:
        return refused(str(error))
    except UnreadableMove:
        return refused(typed_questions.with_commands(_UNKNOWN, typed=typed[:40]))
