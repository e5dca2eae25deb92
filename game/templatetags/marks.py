"""What a board tells programs and the page's script: its `data-` attributes and hidden inputs.

Nobody reads them on the page, and as template variables they were a tenth of a move's cost.
"""

from html import escape

from django import template
from django.utils.safestring import SafeString

from game.board import Board
from game.history import Game

register = template.Library()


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
        "origin": context["game_origin"],
        "cursor": game.cursor,
        "turns": game.turns if context["with_turns"] else None,
        "win-counts": game.own and not game.counted,
    }
    html = [
        f" data-{name}" if value is True else f' data-{name}="{escape(str(value))}"'
        for name, value in marks.items()
        if value is not None and value is not False
    ]
    return SafeString("".join(html))


@register.simple_tag(takes_context=True)
def seen_inputs(context: template.Context) -> SafeString:
    """By these a request names the board that the player saw."""
    game: Game = context["game"]
    inputs = {"game": game.id, "rev": str(game.revision)}
    if visit := context.get("visit"):
        inputs |= {"game": context["address"], "visit": visit}
    if (board := context.get("board")) and board.hint:
        inputs["hinted"] = board.hint.code
        if context["has_solver"] and not context["reply"].verdict:
            inputs["unproved"] = "1"
    html = [
        f'<input type="hidden" name="{name}" value="{escape(value)}">'
        for name, value in inputs.items()
    ]
    return SafeString("".join(html))
