"""Turns a game and a reply into the board partial, or into a whole page."""

from dataclasses import replace
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from game.grades import is_measurable
from game.play import addresses
from game.play.board import Board
from game.play.history import Game
from game.play.settings import CHOICES
from game.solver_queue.searches import has_solver
from game.storage import cookies
from game.storage.device_news import News, take_news
from game.storage.player import Browser, Trouble, new_game_id
from game.storage.records import MOST_RECORDS
from game.table.batches.origin import origin_of
from game.table.win_panel import panel_for
from game.web import reply as replies
from game.web.back_links import came_from as came_from
from game.web.back_links import leads_to_results
from game.web.back_links import page_address as page_address
from game.web.back_links import way_back as way_back
from game.web.crawlers import is_automatic
from game.web.reply import Reply
from game.words import challenges, narration

_LISTED = 5
"""Unfinished games in the table's sheet. Records has them all."""
_BLANKS = {"focus": "", "other_game": False}
"""A template takes several times as long over a name that is missing."""

NOTICES = {
    Trouble.CLEARED: "Your saved game could not be read, so it was cleared. Your wins are kept.",
    Trouble.NEWER: (
        "Your saved game comes from a newer version of FreeCell and has been left untouched. "
        "To play, update FreeCell, or clear your saved data in Settings."
    ),
    Trouble.RECORDS_FULL: (
        f"This game is not counted, as a browser keeps at most {MOST_RECORDS:,} records. "
        "Download your data and clear it to start afresh."
    ),
}


_DEVICE_NEWS = {
    News.JOINED: (
        "Another device has joined your games. If it is not yours, cut it off in Settings."
    ),
    News.PARTED: (
        "This browser is no longer linked to your other devices. "
        "It keeps a full copy of your games."
    ),
    News.CUT_OFF: (
        "Another device has cut this browser off. It is no longer linked, and your shared games "
        "are gone from it. To get them back, join again with a new code."
    ),
    News.CLEARED: (
        "Another device has cleared the saved data on every device. "
        "This browser is no longer linked."
    ),
}


def is_htmx(request: HttpRequest) -> bool:
    # `request.htmx` would first copy out every header.
    return request.META.get("HTTP_HX_REQUEST") == "true"


def notice(browser: Browser) -> Reply | None:
    return Reply(NOTICES[browser.trouble], "notice") if browser.trouble else None


def device_news(browser: Browser) -> Reply | None:
    """It is told once, so not where nobody will see the answer."""
    news = [] if is_automatic(browser.request) else take_news(browser.session)
    return Reply(" ".join(_DEVICE_NEWS[each] for each in news), "notice") if news else None


def naming_query(game: Game) -> str:
    """What a link adds to be about this game. The browser's own needs nothing."""
    return "?" + urlencode({"game": addresses.address_of(game), "rev": 0}) if game.linked else ""


def page(browser: Browser, template: str, /, *, code: int = 200, **context: Any) -> HttpResponse:
    """A whole page in the player's own theme. Each visit lengthens the life of what is saved."""
    request = browser.request
    if "reply" not in context:
        context["reply"] = _news(browser)
    context["back"] = context.get("back") or came_from(request)
    context["back_to_results"] = leads_to_results(context["back"])
    context.setdefault("way_back", way_back(context["back"]))
    context |= {"preferences": browser.preferences, "origin": request.build_absolute_uri("/")[:-1]}
    context["has_solver"] = has_solver()
    response = render(request, template, context, status=code)
    replies.mark_shown(request, response)
    browser.renew()
    if browser.preferences.saving == "off":
        cookies.remember_saving(request, response, "off")
    return response


def fragment(browser: Browser, template: str, **context: Any) -> HttpResponse:
    """An answer that takes a search, which the table fetches or, with no script, frames."""
    context |= {"preferences": browser.preferences, "fragment": template}
    whole = not is_htmx(browser.request)
    response = HttpResponse(render_to_string("web/framed.html" if whole else template, context))
    response["X-Frame-Options"] = "SAMEORIGIN"
    return response


def table_page(browser: Browser, game: Game, **context: Any) -> HttpResponse:
    reply = _news(browser)
    if not reply.message:
        begun = context.get("begun")
        if message := narration.begun(begun) if begun else context.get("greeting"):
            reply = Reply(message, "answered")
    day = date.fromisoformat(game.day) if game.day else None
    context["title"] = challenges.title(game.deal_id, day, game.cells)
    context |= _table(browser, game, reply, context.get("begun")) | _surroundings(browser, game)
    context["focus"] = focus_of(reply)
    context["graded"] = has_solver() and is_measurable(game.start)
    return page(browser, "table/page.html", **context, whole_page=True)


def board_partial(
    browser: Browser, game: Game, reply: Reply, *, status: int = 200, other_game: bool = False
) -> HttpResponse:
    """`other_game` brings along the parts of the page that change only with the game."""
    context = _BLANKS | _table(browser, game, reply)
    # The script asks for them only where it cannot know them, so a long game's move costs no more.
    context["with_turns"] = "recall" in browser.request.POST
    if other_game:
        context |= {"other_game": True, **_surroundings(browser, game)}
    response = HttpResponse(render_to_string("table/answer.html", context), status=status)
    if other_game:
        response["HX-Replace-Url"] = page_address(game)
    return response


def _news(browser: Browser) -> Reply:
    reply = notice(browser) or replies.waiting(browser.request)
    if news := device_news(browser):
        message = f"{news.message} {reply.message}".rstrip()
        return replace(reply, message=message, outcome="notice", brief="", plain=False)
    return reply


def focus_of(reply: Reply) -> str:
    """A live region is silent as its page loads, so the message must come with the focus."""
    pressed = {"hint": "hint", "undone": "undo", "redone": "redo"}.get(reply.outcome)
    return reply.focus or pressed or ("status" if reply.message else "")


def _banner(board: Board, reply: Reply, begun: Game | None) -> str:
    """The template of what the table asks of the player, if anything. A win has its own panel."""
    if board.state == "won":
        return ""
    if begun and not reply.offers:
        return "table/begun.html"
    if board.state == "stuck" or board.only_shuttles:
        return "table/stuck.html"
    if reply.offers:
        return "table/offered.html"
    return "table/ready.html" if board.can_finish else ""


def _table(browser: Browser, game: Game, reply: Reply, begun: Game | None = None) -> dict[str, Any]:
    board = Board.of(game, held=reply.held, hint=reply.hint)
    state = "shuttling" if board.only_shuttles else board.state
    ending = narration.ending(game, state, with_score=browser.preferences.counters == "shown")
    context = {
        "game": game,
        "board": board,
        "reply": reply,
        "banner": _banner(board, reply, begun),
        "ending": ending,
        "brief": reply.brief if browser.preferences.speech == "brief" else "",
        "then": narration.auto_play_words(reply.turn) if reply.outcome == "moved" else "",
        "has_solver": has_solver(),
        "wins": browser.wins,
        "autoplay": browser.preferences.autoplay,
        "is_shared": browser.is_shared,
        "game_origin": origin_of(browser, game),
        "visit": game.id or new_game_id() if game.linked else "",
        "address": addresses.address_of(game),
        "start_address": addresses.public_address(game),
        "win": None,
    }
    if state == "won":
        context["win"] = panel_for(browser, game, _share_address(game))
    return context


def _surroundings(browser: Browser, game: Game) -> dict[str, Any]:
    others = [each for each in browser.unfinished(_LISTED + 1) if each.game_id != game.id]
    rival = game.challenge
    return {
        "with_turns": True,
        "shelf": others[:_LISTED],
        "more_shelved": len(others) > _LISTED,
        "left_behind": others[0].game if others and not game.turns else None,
        "welcome": browser.preferences.welcome == "shown" and not browser.wins,
        "grades": CHOICES["grade"],
        "last_grade": browser.preferences.grade,
        "share_address": _share_address(game),
        "query": naming_query(game),
        "way_back": way_back(page_address(game)),
        "name": narration.game_name(game),
        "to_beat": challenges.to_beat(rival) if rival else "",
        "lines_seen": rival and game.linked and browser.has_seen(rival.start),
    }


def _share_address(game: Game) -> str:
    return reverse("share") + (naming_query(game) or "?" + urlencode({"of": game.id}))
