"""Replays and solutions, which are watched. The address holds all that is shown."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from game.language import gettext, pgettext, sentences
from game.play.board import Board
from game.play.history import MAX_TURNS, Game
from game.rules.cards import DECK
from game.storage import solver_help
from game.storage.player import Player
from game.table import pipeline, words
from game.web import forms, pages, replays
from game.web.decorators import player_view
from game.web.reply import Reply
from game.words import games
from game.words.phrases import phrase

_MOST_MOVES = MAX_TURNS + len(DECK)


@player_view("GET", "POST")
def replay(player: Player, code: str) -> HttpResponse:
    """A POST is "Play on from here"."""
    if player.request.method != "POST":
        return _watch(player, code, solution=False)
    shown = replays.read(code)
    game = shown.game_at(forms.step(player.request.POST, shown.last, absent=shown.last))
    message = gettext("You can now play on from here. Undo and Redo go through the replay’s moves.")
    return pipeline.begin(player, game, message if shown.last else words.new_game(game))


@player_view("GET")
def solution(player: Player, code: str) -> HttpResponse:
    moves = forms.text(player.request.GET, "moves") or "0"
    problem = gettext(
        "The field “{name}” must be a number from 0 to {most}.", name="moves", most=_MOST_MOVES
    )
    return _watch(player, code, forms.number(moves, _MOST_MOVES, problem), solution=True)


def _watch(player: Player, code: str, earlier_moves: int = 0, **context: Any) -> HttpResponse:
    fields = player.request.GET
    shown = replays.read(code, earlier_moves=earlier_moves)
    step = forms.step(fields, shown.last)
    game = shown.game_at(step)
    playing = "play" in fields and "pause" not in fields and step < shown.last
    context |= {"game": game, "board": replace(Board.of(game), watched=True), "wins": player.wins}
    context |= {"step": step, "last": shown.last, "playing": playing}
    told = sentences(phrase("turn_of", turn=step, last=shown.last), shown.steps[step].words)
    context |= {"told": told, **_names(game, solution=context["solution"])}
    context |= {"earlier_moves": earlier_moves, "code_shown": code}
    # This page shows no message, so any news is left for the next.
    context |= {"listing": shown.listing, "reply": Reply()}
    response = pages.page(player, "sharing/watch.html", **context)
    # Even if it was fetched ahead, as the page then opens with no further request.
    if context["solution"]:
        solver_help.note(player, shown.game_at(0))
    else:
        solver_help.note_replay(player, shown.game_at(shown.last), code)
    return response


def _names(game: Game, *, solution: bool) -> dict[str, str]:
    """The page's heading, and the name of its tab."""
    heading = pgettext("heading", "Solution") if solution else pgettext("heading", "Replay")
    if solution or not game.deal_id:
        return {"heading": heading, "name": heading}
    deal = games.deal_name(game.deal_id, game.variant)
    return {"heading": heading, "name": pgettext("heading", "Replay of {deal}", deal=deal)}
