"""A friend's win, opened from its link: the same cards to play, and the count to beat."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.formats import links
from game.formats.links import Challenge
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.storage import finished_games, rate_limits
from game.storage.player import Browser
from game.table import rendering
from game.table.pipeline import with_browser
from game.table.which_game import game_at_link, game_begun_at
from game.web import replays
from game.web.reply import Reply, redirect
from game.words import challenges as words


def checked(request: HttpRequest, code: str) -> tuple[Challenge, Game]:
    """The challenge and the game that it sets, once the rules have played it through to a win."""
    rival = links.parse_challenge_code(code)
    linked = addresses.game_against(rival)
    replay = replays.read(rival.replay, rate_limits.toll(request))
    if not (rival.moves and replay.game_at(replay.last).position.won):
        raise UnknownDeal(words.NOT_WON)
    return rival, linked


@require_safe
@with_browser
def arrive(browser: Browser, code: str) -> HttpResponse:
    """The table, but for a player who has nothing left to play for."""
    rival, linked = checked(browser.request, code)
    ended = finished_games.of_deal(browser, rival)
    if on_table := finished_games.on_table(browser, rival):
        ended.append(on_table)

    for each in ended:
        if each.game.code == code and each.rival != code:
            query = f"?won={each.record_id}" if each.record_id else ""
            return redirect(reverse("share") + query, Reply(words.OWN_LINK, "answered"))
    # A win of the same cards by number leaves the day still to be won.
    wins = (each for each in ended if each.won and not each.game.borrowed)
    over = any(rival.day in (None, win.game.day) for win in wins)
    over = over or any(each.rival == code for each in ended)
    begun = game_begun_at(browser, linked)
    if over and (not begun or begun.counted):
        return redirect(reverse("comparison", args=[code]))
    return _table(browser, rival, linked)


@require_safe
@with_browser
def play(browser: Browser, code: str) -> HttpResponse:
    """Always the table, so that a reload or a way back finds it."""
    return _table(browser, *checked(browser.request, code))


def _table(browser: Browser, rival: Challenge, linked: Game) -> HttpResponse:
    # A game of these cards that is under way meets its rival where it lies.
    shown, begun = game_at_link(browser, linked), game_begun_at(browser, linked)
    held = {game.record_id for game in (shown, begun) if game and not game.linked}
    lines = [each.game for name in held for each in browser.unfinished(record_id=name) if each.game]
    lines += [shown] if not (shown.linked or shown in lines) else []
    met = [replace(line, rival=rival.code) for line in lines if line.rival != rival.code]
    browser.keep_in_place(met)
    return rendering.table_page(
        browser,
        game_at_link(browser, linked),
        begun=begun,
        greeting=words.greeting(rival, seen=browser.has_seen(rival.start)),
        description=words.preview(rival),
    )
