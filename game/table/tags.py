"""The board's tags. Each works like an inclusion tag, but is quick enough for every move."""

from datetime import date
from functools import cache, lru_cache
from unicodedata import east_asian_width

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import language
from game.grades import has_grades
from game.language import Name, Noun, gettext, ngettext, pgettext
from game.models import Try
from game.play import addresses
from game.play.board import Board
from game.play.history import Game
from game.rules.variants import USUAL
from game.storage import tries
from game.table import game_list
from game.table.piles import render_piles
from game.web.quick_templates import render_quickly
from game.words import games
from game.words.phrases import noun, phrase

register = template.Library()

_LONG_MESSAGE = 100
"""A wider message may have to scroll, so the keyboard must be able to reach it."""
_DAMAGED = Noun("damaged game")


@register.simple_tag(takes_context=True, name="board")
def playable_board(context: template.Context) -> SafeString:
    """`#board`, with all that the scripts and the next request need to know of the game."""
    board: Board = context["board"]
    game, reply, variant = board.game, context["reply"], board.game.variant
    return render_quickly(
        "table/board.html",
        deal_id=game.deal_id,
        day=game.day,
        variant=variant.name,
        columns=variant.columns,
        cells=variant.cells,
        has_grades=has_grades(variant),
        start_address=context.get("start_address", ""),
        moves=game.moves,
        score=game.score,
        wins=context["wins"],
        state=board.state,
        outcome=reply.outcome,
        hint=board.hint and f"{board.hint.card} {board.hint.target}",
        flying_order="".join([f"{move.card} " for move in reply.turn]),
        auto_play_words=context.get("auto_play_words"),
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        autoplay=context["autoplay"],
        has_other_devices=context.get("has_other_devices"),
        origin=context.get("game_origin", ""),
        cursor=game.cursor,
        with_turns=context["with_turns"],
        turns=game.turns if context["with_turns"] else "",
        win_counts=game.recordable and not game.win,
        helped=game.helped,
        visiting=context.get("visiting"),
        inputs=board_inputs(context),
        held=board.held,
        landed=reply.landed,
        plan=context.get("plan"),
        layout=layout(context),
        win_panel=_win_panel(context),
    )


@register.simple_tag(takes_context=True)
def board_inputs(context: template.Context) -> SafeString:
    game, board, visit = context["game"], context.get("board"), context.get("visit")
    hint = board and context["reply"].hint
    return render_quickly(
        "table/board_inputs.html",
        game=context["address"] if visit else game.id,
        revision=game.revision,
        visit=visit,
        hinted=hint and hint.code,
        unproved=hint and context["has_solver"] and not context["reply"].verdict,
    )


@register.simple_tag(takes_context=True)
def layout(context: template.Context) -> SafeString:
    """The game's name, its counts and its piles, whether it is played or only watched."""
    board: Board = context["board"]
    game, table_name = board.game, context.get("table_name")
    title = games.title_if_unusual(game.variant)
    not_counted = not (game.recordable or board.watched)
    return render_quickly(
        "table/layout.html",
        table_name=table_name,
        title=title,
        name=_short_name(game, is_solution=bool(context.get("solution"))),
        not_counted=not_counted,
        has_long_name=bool(table_name or title or game.day or not_counted),
        grade_address=context.get("grade_address"),
        moves=game.moves,
        score=game.score,
        wins=context["wins"],
        streak=context.get("streak"),
        watched=board.watched,
        capacity=board.capacity,
        has_cells=game.variant.cells > 0,
        **{} if context.get("without_piles") else render_piles(board, context.get("focus") or ""),
    )


@register.simple_tag(takes_context=True)
def status(context: template.Context) -> SafeString:
    """What `#status` holds."""
    reply = context["reply"]
    return render_quickly(
        "table/status.html",
        message=reply.message,
        outcome=reply.outcome,
        is_routine=reply.is_routine,
        may_scroll=not reply.is_routine and _width(reply.message) > _LONG_MESSAGE,
        has_focus=context.get("focus") == "status",
        brief=context["brief"],
        ending=context.get("ending"),
    )


@register.filter
def try_name(kept: Try) -> str:
    return _heading(_noun_for(kept))


@register.filter
def resume_label(kept: Try) -> str:
    return phrase("resume", game=_noun_for(kept))


@register.filter
def moves_made(kept: Try) -> str:
    return ngettext("{count} move", "{count} moves", kept.moves)


@register.simple_tag
def named_games() -> SafeString:
    """The games to choose from, which are the same on every page."""
    return _named_games(language.current())


@cache
def _named_games(_language: str) -> SafeString:
    return render_to_string("table/named_games.html", {"games": game_list.named()})


register.filter("is_damaged", tries.is_damaged)


def _short_name(game: Game, *, is_solution: bool) -> str:
    """A random deal's number is long and says nothing, so it is left to the menu."""
    if game.day:
        return _heading(_daily(game.day))
    if game.deal_id and not game.deal_id.isdigit():
        return gettext("Random deal")
    if is_solution and not game.deal_id:
        return gettext("From your position")
    return _numbered(game.deal_id, language.current())


@lru_cache(maxsize=1024)
def _numbered(deal_id: str, _language: str) -> str:
    return _heading(games.deal_name(deal_id, USUAL))


def _noun_for(kept: Try) -> Name:
    if tries.is_damaged(kept):
        return _DAMAGED()
    if kept.day:
        return _daily(str(kept.day))
    deal_id, variant = addresses.start_at(kept.address)
    return games.with_size(games.deal_name(deal_id, variant), variant)


def _width(text: str) -> int:
    """In letters. A Chinese or Japanese character is as wide as two."""
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)


def _daily(day: str) -> Name:
    return noun("daily", day=language.day_name(date.fromisoformat(day)))


def _heading(name: Name) -> str:
    return pgettext("heading", "{game:Name}", game=name)


def _win_panel(context: template.Context) -> str:
    name = context.get("win_panel")
    return template.Engine.get_default().get_template(name).render(context) if name else ""
