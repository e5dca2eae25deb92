"""A friend's win, opened from its link: the same cards to play, and the count to beat."""

from dataclasses import replace

from django.http import HttpResponse
from django.urls import reverse

from game.formats import links
from game.formats.links import Challenge
from game.friends import own_results, words
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.storage.game_changes import changing
from game.storage.player import Player
from game.storage.tries import altered
from game.table import rendering
from game.table.which_game import game_at_link, try_begun_at
from game.web import replays
from game.web.decorators import player_view
from game.web.reply import Reply, redirect


def checked(code: str) -> tuple[Challenge, Game]:
    """The challenge and the game that it sets, once the rules have played it through to a win."""
    rival = links.parse_challenge_code(code)
    unstored = addresses.game_against(rival)
    replay = replays.read(rival.replay)
    if not (rival.moves and replay.game_at(replay.last).position.won):
        raise UnknownDeal(words.NOT_WON)
    return rival, unstored


@player_view("GET")
def arrive(player: Player, code: str) -> HttpResponse:
    """The table, but for a player who has nothing left to play for."""
    rival, unstored = checked(code)
    ended = own_results.of_deal(player, rival)
    if on_table := own_results.on_table(player, rival):
        ended.append(on_table)

    for each in ended:
        if each.game.code == code and each.rival != code:
            query = f"?won={each.record_id}" if each.record_id else ""
            return redirect(reverse("share") + query, Reply(words.OWN_LINK, "answered"))
    # A win of the same cards by number leaves the day still to be won.
    wins = (each for each in ended if each.won and not each.game.borrowed)
    over = any(rival.day in (None, win.game.day) for win in wins)
    over = over or any(each.rival == code for each in ended)
    begun = try_begun_at(player, unstored)
    if over and (not begun or begun.win):
        return redirect(reverse("comparison", args=[code]))
    return _table(player, rival, unstored)


@player_view("GET")
def play(player: Player, code: str) -> HttpResponse:
    """Always the table, so that a reload or a way back finds it."""
    return _table(player, *checked(code))


def _table(player: Player, rival: Challenge, unstored: Game) -> HttpResponse:
    # A game of these cards that is under way meets its rival where it lies.
    shown, begun = game_at_link(player, unstored), try_begun_at(player, unstored)
    if not shown.unstored and shown.rival != rival.code:
        player.game = replace(shown, rival=rival.code)
        player.save()
    elif begun and begun.rival != rival.code:
        with changing(player, [begun.address]) as entries:
            entry = entries[begun.address]
            entry.tries = [altered(e, rival=rival.code) if e == begun else e for e in entry.tries]
    return rendering.table_page(
        player,
        game_at_link(player, unstored),
        begun=begun,
        greeting=words.greeting(rival, seen=shown.helped),
        description=words.preview(rival),
    )
