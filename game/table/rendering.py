"""Turns a game and a reply into the table: the board alone, or its whole page."""

from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from game.grades import has_grades, is_measurable
from game.models import State, Try
from game.play import addresses
from game.play.board import Board
from game.play.history import Game
from game.play.settings import CHOICES
from game.rules import daily
from game.solver_queue.searches import has_solver
from game.storage.player import Player
from game.storage.saves import new_game_id
from game.table.batches.origin import origin_of
from game.table.win_panel import Panel
from game.web.back_links import back_query, page_address
from game.web.notices import opening_message
from game.web.pages import page
from game.web.reply import Reply
from game.words import challenges, games, narration

_LISTED = 5
"""Unfinished games in the Games menu. Records has them all."""


def naming_query(game: Game) -> str:
    """What a link adds to be about this game. The player's own game needs nothing."""
    return "?" + urlencode({"game": addresses.address_of(game), "rev": 0}) if game.unstored else ""


def table_page(player: Player, game: Game, **context: Any) -> HttpResponse:
    reply, begun = opening_message(player), context.get("begun")
    greeting = narration.begun(begun.moves) if begun else context.get("greeting")
    if greeting and not reply.message:
        reply = Reply(greeting, "answered")
    day = date.fromisoformat(game.day) if game.day else None
    context["title"] = challenges.title(game.deal_id, day, game.variant)
    context |= _stored_table(player, game, reply, begun) | _surroundings(player, game)
    if not (game.unstored and game.challenge):
        # The page's own address may be "/" or "/daily/", which name no cards.
        context["public_address"] = context["start_address"]
    context["focus"] = focus_of(reply)
    if has_solver() and is_measurable(game.start):
        context["grade_address"] = reverse("grade", query={"of": addresses.public_address(game)})
    return page(player, "table/page.html", **context, whole_page=True)


def board_partial(
    player: Player, game: Game, reply: Reply, *, status: int = 200, other_game: bool = False
) -> HttpResponse:
    """`other_game` brings along the parts of the page that change only with the game."""
    context = _stored_table(player, game, reply) | {"other_game": other_game}
    # The script asks for them only where it cannot know them, so a long game's move costs no more.
    context["with_turns"] = "recall" in player.request.POST
    if other_game:
        context |= _surroundings(player, game)
    response = HttpResponse(render_to_string("table/update.html", context), status=status)
    if other_game:
        response["HX-Replace-Url"] = page_address(game)
    return response


def board_context(player: Player, game: Game, reply: Reply) -> dict[str, Any]:
    """What the `board` and `status` tags need at any table, stored or not."""
    return {
        "game": game,
        "board": Board.of(game, held=reply.held, hint=reply.hint),
        "reply": reply,
        "brief": reply.brief if player.settings.speech == "brief" else "",
        "has_solver": has_solver(),
        "wins": player.wins,
        "autoplay": player.settings.autoplay,
    }


def focus_of(reply: Reply) -> str:
    """A live region is silent as its page loads, so the message must come with the focus."""
    pressed = {"hint": "hint", "undone": "undo", "redone": "redo"}.get(reply.outcome)
    return reply.focus or pressed or ("status" if reply.message else "")


def _banner(board: Board, reply: Reply, begun: Try | None) -> str:
    """The template of what the table asks of the player, if anything. A win has its own panel."""
    if board.state == "won":
        return ""
    if begun and not reply.offers:
        return "table/banners/already_begun.html"
    if board.state == "stuck" or board.only_back_and_forth:
        return "table/banners/stuck.html"
    if reply.offers:
        return "table/banners/offers.html"
    return "table/banners/ready_to_finish.html" if board.can_finish else ""


def _stored_table(
    player: Player, game: Game, reply: Reply, begun: Try | None = None
) -> dict[str, Any]:
    """The board of a game that is stored, or will be at its first move."""
    context = board_context(player, game, reply)
    board: Board = context["board"]
    state = "back_and_forth" if board.only_back_and_forth else board.state
    if state == "won":
        context["win"] = Panel(player, game, _share_address(game))
        context["win_panel"] = "table/win_panel.html"
    if reply.outcome == "moved":
        context["auto_play_words"] = narration.auto_play_words(reply.turn)
    return context | {
        "banner": _banner(board, reply, begun),
        "ending": narration.ending(game, state, with_score=player.settings.counters == "shown"),
        "streak": player.streak,
        "has_other_devices": player.has_other_devices,
        "visiting": game.unstored and bool(player.game),
        "game_origin": origin_of(player, game),
        "visit": game.id or new_game_id() if game.unstored else "",
        "address": addresses.address_of(game),
        "start_address": addresses.public_address(game),
    }


def _surroundings(player: Player, game: Game) -> dict[str, Any]:
    others = [each for each in player.unfinished(_LISTED + 1) if each.game_id != game.id]
    rival, earlier = game.challenge, _earlier_try(player, game)
    return {
        "with_turns": True,
        "earlier_try": earlier,
        "day_is_over": game.day and daily.has_ended_everywhere(date.fromisoformat(game.day)),
        "shelf": others[:_LISTED],
        "more_unfinished": len(others) > _LISTED,
        "left_behind": others[0] if others and not game.turns else None,
        "welcome": player.settings.welcome == "shown" and not player.wins,
        "grades": CHOICES["grade"] if has_grades(game.variant) else CHOICES["grade"][:1],
        "last_grade": player.settings.grade,
        "share_address": _share_address(game),
        "query": naming_query(game),
        "own_address": page_address(game),
        "back_query": back_query(page_address(game)),
        "name": games.deal_name(game.deal_id, game.variant, titled=True),
        "how_to_build": games.how_to_build(game.variant),
        "to_beat": challenges.to_beat(rival) if rival else "",
        "lines_seen": rival and game.unstored and game.helped,
    }


def _earlier_try(player: Player, game: Game) -> Try | None:
    """The try at these cards that was restarted last, while the player is on another."""
    if not (game.number and game.unfinished):
        return None
    restarted = player.entry(addresses.start_address(game)).in_state(State.RESTARTED)
    return next((each for each in reversed(restarted) if each.recordable == game.recordable), None)


def _share_address(game: Game) -> str:
    return reverse("share") + (naming_query(game) or "?" + urlencode({"of": game.id}))
