"""A friend's win, opened from its link: the same cards to play, and the count to beat."""

from dataclasses import replace

from django.http import HttpResponse
from django.urls import reverse

from game.formats import links
from game.formats.links import Challenge
from game.friends import own_results, words
from game.models import Try
from game.play import addresses
from game.play.history import Game
from game.rules.deals import UnknownDeal
from game.storage.entry import RESUMABLE, Entry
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
        raise UnknownDeal(words.NOT_WON())
    return rival, unstored


@player_view("GET")
def arrive(player: Player, code: str) -> HttpResponse:
    """The table, but for a player who already has a result to compare."""
    rival, unstored = checked(code)
    entry = _stored_entry(player, unstored)
    if own := own_results.sent_from(entry, rival):
        address = reverse("share", query={"won": own.game_id})
        return redirect(address, Reply(words.OWN_LINK(), "answered"))
    begun, loss = _meet(player, unstored), own_results.loss(entry, rival)
    if own_results.win(entry, rival) or (loss and loss.rival == code and not begun):
        return redirect(reverse("comparison", args=[code]))
    return _table(player, rival, unstored, begun)


@player_view("GET")
def play(player: Player, code: str) -> HttpResponse:
    """Always the table, so that a reload or a way back finds it."""
    rival, unstored = checked(code)
    return _table(player, rival, unstored, _meet(player, unstored))


def _meet(player: Player, unstored: Game) -> Try | None:
    """Give the link's rival to the try that it leads to, and to those that can take its place.

    Returns that try. No revision changes, so every tab can play on.
    """
    shown, begun = game_at_link(player, unstored), try_begun_at(player, unstored)
    code, before, changed = unstored.rival, player.game, []
    if not shown.unstored:
        player.game = replace(shown, rival=code)
    if begun:
        entry = _stored_entry(player, unstored)
        for place, each in enumerate(entry.tries):
            alike = (each.day, each.borrowed) == (begun.day, begun.borrowed)
            if alike and each.state in RESUMABLE and each.rival != code:
                entry.tries[place], changed = altered(each, rival=code), [entry]
    if changed or player.game != before:
        player.save_entries(changed)
    return begun


def _stored_entry(player: Player, game: Game) -> Entry:
    """Not brought up to date with the table, which could merge a try away or change its ID."""
    (entry,) = player.records.entries([addresses.start_address(game)]).values()
    return entry


def _table(player: Player, rival: Challenge, unstored: Game, begun: Try | None) -> HttpResponse:
    shown = game_at_link(player, unstored)
    greeting, preview = words.greeting(rival, seen=shown.helped), words.preview(rival)
    return rendering.table_page(player, shown, begun=begun, greeting=greeting, description=preview)
