"""Returning to an unfinished game, starting it afresh, and giving it up."""

from contextlib import suppress

from django.http import HttpResponse
from django.urls import reverse

from game.formats import length_guard
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.storage.game_changes import discard_damaged, discard_game
from game.storage.help_marks import with_earlier_help, with_help_at_its_link
from game.storage.player import Player
from game.storage.shelf import SHELF_SIZE, Shelved
from game.table import pipeline
from game.table.pipeline import Table
from game.table.which_game import current_or_fresh, game_begun_at, game_to_stay_on
from game.web import forms, pages
from game.web.back_links import back_address, page_address, with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect, refused
from game.words import narration

_GONE = "That game is no longer among your unfinished games."
_DAMAGED = "That game is damaged, and cannot be opened. It stays in Records until you discard it."


@player_view("POST")
def resume(player: Player) -> HttpResponse:
    shown, wanted = game_to_stay_on(player), _named(player, "resume")
    if player.game and player.game.id == wanted:
        shown, outcome = player.game, "answered" if shown.id == wanted else "dealt"
        reply = Reply(narration.resumed(shown), outcome)
    elif not (found := player.shelf.get(wanted)):
        reply = refused("That game is no longer stored.")
    elif found.game:
        reply = Reply(
            narration.resumed(found.game), "dealt", with_help_at_its_link(player, found.game)
        )
    else:
        reply = refused(_DAMAGED)
    return pipeline.answer(player, shown, reply, other_game=True)


def afresh(table: Table) -> Reply:
    player, game = table.player, table.game
    # An unstored game is a fresh branch already.
    if not game.unstored and (begun := game if game.turns else game_begun_at(player, game)):
        game = with_earlier_help(player, begun.new_branch())
    message = f"Started {narration.game_name(game)} afresh. Your earlier moves are kept too."
    return Reply(message, "dealt", game)


@player_view("GET")
def give_up(player: Player) -> HttpResponse:
    """Asks first. Only `discard` acts."""
    fields = player.request.GET
    wanted, asker = forms.text(fields, "discard"), forms.text(fields, "from")
    found = _unfinished(player, wanted)
    if not found:
        if asker == "table" and (shown := game_to_stay_on(player)).challenge:
            return redirect(reverse("comparison", args=[shown.rival]))
        nothing = "No game is under way here, so there is nothing to give up."
        return redirect(
            _page_of(asker, player), Reply(nothing if asker == "table" else _GONE, "answered")
        )
    branches = [each for each in player.unfinished(record_id=found.record_id) if each.game]
    cancel, other_branches = _page_of(asker, player), len(branches) > 1
    return pages.page(
        player,
        "table/unfinished/give_up.html",
        kept=found,
        asker=asker,
        other_branches=other_branches,
        cancel=cancel,
    )


@player_view("POST")
def discard(player: Player) -> HttpResponse:
    found = _unfinished(player, _named(player, "discard"))
    if not found:
        message = _GONE
    elif found.game:
        discard_game(player, found.game)
        message = f"Discarded {narration.game_name(found.game)}."
    else:
        discard_damaged(player, found)
        message = "Discarded the damaged game."
    asker = forms.text(player.request.POST, "from")
    if asker == "table" and found and found.game and (onward := _results(player, found.game)):
        return redirect(onward)
    if asker == "room" and not player.games_to_give_up:
        message += " There is room for a new game now."
    return redirect(_page_of(asker, player), Reply(message, "answered"))


@player_view("GET")
def make_room(player: Player) -> HttpResponse:
    if not (too_many := player.games_to_give_up):
        return redirect(back_address(player.request))
    games = player.unfinished()[::-1]
    branches = [each.record_id for each in games if each.game]
    costly = [
        g for g in games if g.game and g.game.costs_a_loss and branches.count(g.record_id) == 1
    ]
    return pages.page(
        player,
        "table/unfinished/make_room.html",
        most=SHELF_SIZE,
        too_many=too_many,
        free=[each for each in games if each not in costly],
        costly=costly,
        current=player.game,
    )


def _results(player: Player, game: Game) -> str:
    """Where a game against a rival leads: to any branch that is left, and then to both results."""
    if game.challenge and player.unfinished(record_id=game.record_id):
        return reverse("challenge_table", args=[game.rival])
    if game.challenge:
        # Giving up is never refused.
        with suppress(DamagedHistory), length_guard.lifted():
            return addresses.results_address(game)
    return ""


def _named(player: Player, field: str) -> str:
    """By a button's value, or by an offer's address."""
    request = player.request
    if wanted := forms.text(request.POST, field) or forms.text(request.GET, field):
        return wanted
    raise forms.Malformed(f"The field “{field}” must name an unfinished game.")


def _unfinished(player: Player, game_id: str) -> Shelved | None:
    found = player.find(game_id)
    return None if found and found.game and not found.game.unfinished else found


def _page_of(asker: str, player: Player) -> str:
    """Where the player pressed Give up, and goes on afterwards."""
    request, back = player.request, back_address(player.request)
    if asker == "room" and player.games_to_give_up:
        return with_back_query(request, reverse("make_room"))
    if asker in ("room", "table"):
        return page_address(current_or_fresh(player)) if back == "/" else back
    return with_back_query(request, reverse("stats"))
