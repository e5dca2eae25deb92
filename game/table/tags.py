"""The parts of a board that change with each move: attributes, hidden inputs, counts and status.

As template variables these were a fifth of a move's cost. All text is escaped.
"""

from html import escape
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString

from game.play.board import Board
from game.play.history import Game
from game.table.piles import TAKES_THE_FOCUS

register = template.Library()

_LONG = 100
"""A message of more characters may have to scroll, and so keys must be able to reach it."""


@register.simple_tag(takes_context=True)
def board_marks(context: template.Context) -> SafeString:
    """The attributes of `#board`. True is one with no value, and None or False leaves it out."""
    board: Board = context["board"]
    reply = context["reply"]
    game, hint = board.game, board.hint
    marks = {
        "deal": game.deal_id,
        "day": game.day or None,
        "cells": game.cells,
        "address": context["start_address"],
        "moves": game.moves,
        "score": game.score,
        "wins": context["wins"],
        "state": board.state,
        "outcome": reply.outcome or None,
        "hint": hint and f"{hint.card} {hint.target}",
        "order": "".join([f"{move.card} " for move in reply.turn]) or None,
        "then": context["then"] or None,
        "can-undo": game.can_undo,
        "can-redo": game.can_redo,
        "autoplay": context["autoplay"],
        "shared": context.get("has_other_devices"),
        "origin": context["game_origin"],
        "cursor": game.cursor,
        "turns": game.turns if context["with_turns"] else None,
        "win-counts": game.recordable and not game.win_counted,
    }
    html = []
    for name, value in marks.items():
        if value is True:
            html.append(f" data-{name}")
        elif type(value) is int:
            html.append(f' data-{name}="{value}"')
        elif isinstance(value, str):
            html.append(f' data-{name}="{escape(value)}"')
    return SafeString("".join(html))


@register.simple_tag(takes_context=True)
def board_inputs(context: template.Context) -> SafeString:
    """By these a request names the board that the player saw."""
    game: Game = context["game"]
    inputs = {"game": game.id, "rev": str(game.revision)}
    if visit := context.get("visit"):
        inputs |= {"game": context["address"], "visit": visit}
    if (board := context.get("board")) and board.hint:
        inputs["hinted"] = board.hint.code
        if context["has_solver"] and not context["reply"].verdict:
            inputs["unproved"] = "1"
    return _hidden(inputs)


@register.simple_tag(takes_context=True)
def choice_inputs(context: template.Context) -> SafeString:
    """What the next press builds on, when there is no script to remember it."""
    inputs = {"held": context["board"].held, "landed": context["reply"].landed}
    return _hidden({name: value for name, value in inputs.items() if value})


@register.simple_tag(takes_context=True)
def facts(context: template.Context) -> SafeString:
    """The line above the table: which game this is, and its counts."""
    board: Board = context["board"]
    game = board.game
    moves = f' <span class="counter">Moves <b id="moves">{game.moves:d}</b></span>'
    if trial := context.get("table_name"):
        return SafeString(f'<span class="deal">{escape(trial)}</span>{moves}')
    if game.deal_id:
        name = f"<span>Deal</span> <b>{escape(game.deal_id)}</b>"
    else:
        name = "From your position" if context.get("solution") else "Custom board"
    if game.day:
        name = f"Daily <b>{escape(game.day)}</b> · {name}"
    if not (game.recordable or board.watched):
        name += " · not counted"
    frame = _grade_frame(context["start_address"]) if context.get("graded") else ""
    return SafeString(
        f'<span class="deal">{name}<span id="grade"></span>{frame}</span>{moves}'
        f' <span class="counter">Score <b id="score">{game.score:d}</b></span>'
        f' <span>Wins <b id="wins">{escape(str(context["wins"]))}</b></span>'
    )


@register.simple_tag(takes_context=True)
def status(context: template.Context) -> SafeString:
    """What `#status` holds. Brief words for the ear take over the message's ID and focus."""
    reply, brief, ending = context["reply"], context["brief"], context["ending"]
    focus = ' tabindex="-1" autofocus' if context["focus"] == "status" else ""
    html = ""
    if reply.message:
        look = escape(reply.outcome) + " routine" * reply.is_routine
        reach = focus or ' tabindex="0"' * (len(reply.message) > _LONG and not reply.is_routine)
        role = ' aria-hidden="true"' if brief else f' id="message"{reach}'
        html += f'<span class="{look}"{role}>{escape(reply.message)}</span>'
    if brief:
        html += f'<span id="message" class="unseen" data-brief{focus}>{escape(brief)}</span>'
    if ending:
        html += f'<span id="ending" class="unseen"> {escape(ending)}</span>'
    return SafeString(html)


@register.simple_tag(takes_context=True)
def focus_marks(context: template.Context, control: str) -> SafeString:
    return SafeString(TAKES_THE_FOCUS if context["focus"] == control else "")


def _grade_frame(deal: str) -> str:
    """With no script to ask for the grade, a frame does, so that the page need not wait."""
    address = escape(f"{reverse('grade')}?{urlencode({'of': deal})}")
    return f'<noscript><iframe src="{address}" title="Grade" tabindex="-1"></iframe></noscript>'


def _hidden(inputs: dict[str, str]) -> SafeString:
    html = ""
    for name, value in inputs.items():
        html += f'<input type="hidden" name="{name}" value="{escape(value)}">'
    return SafeString(html)
