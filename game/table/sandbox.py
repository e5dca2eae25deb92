"""A table that stores nothing, for lessons, puzzles and "Try it". Its address holds the moves."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.language import Message, either, gettext
from game.play.history import Game, Turn
from game.rules import Move
from game.storage.player import Player
from game.table import rendering, typed_commands, without_js
from game.table.pipeline import Action
from game.web import forms, pages
from game.web.back_links import back_address, back_query
from game.web.reply import Reply, redirect

UNPLAYABLE = Message("The moves in this link cannot be played here.")


def read_moves(text: str) -> Turn:
    try:
        return tuple(Move.from_code(text[at : at + 4]) for at in range(0, len(text), 4))
    except ValueError:
        raise forms.Malformed(UNPLAYABLE()) from None


def write_moves(moves: Iterable[Move]) -> str:
    return "".join(move.code for move in moves)


def requested_action(request: HttpRequest, named: Mapping[str, Action]) -> Action | None:
    """What was pressed or typed. A move that the script made is in the address, and has none."""
    fields = request.POST
    if "do" in fields:
        if (name := forms.text(fields, "do")) not in named:
            raise forms.Malformed(
                gettext("The field “{name}” must be {values}.", name="do", values=either(named))
            )
        return named[name]
    if "command" in fields:
        return partial(typed_commands.command, named=named)
    return without_js.choose if fields.keys() & {"pick", "pile"} else None


def respond(
    player: Player, template: str, game: Game, reply: Reply, *, here: str, done: bool, **more: Any
) -> HttpResponse:
    """The whole page for a GET. For a POST, the parts that changed, or a redirect to `here`.

    Once the player is `done`, the way onward takes the focus. `more` must name a `banner`.
    """
    request = player.request
    if request.method == "POST" and not pages.is_htmx(request):
        return redirect(here, reply)
    context = rendering.board_context(player, game, reply) | more
    context |= {"action": here, "with_turns": True, "back_query": back_query(back_address(request))}
    if request.method == "POST":
        return render(request, "table/sandbox/update.html", context)
    context["focus"] = "onward" if done else rendering.focus_of(reply)
    return pages.page(player, template, **context)
