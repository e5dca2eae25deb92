"""Returning to an earlier try, starting a deal afresh, and giving a try up."""

from contextlib import suppress

from django.http import HttpResponse
from django.urls import reverse

from game import rules
from game.formats import length_guard
from game.language import Message, gettext, sentences
from game.models import State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.storage import game_changes, records, tries
from game.storage.database.reading import borrowed_connection
from game.storage.entry import RESUMABLE
from game.storage.player import Player
from game.table import pipeline, words
from game.table.pipeline import Table
from game.table.which_game import current_or_fresh, game_to_stay_on
from game.web import forms, pages
from game.web.back_links import back_address, page_address, with_back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect, refused
from game.words import narration

_GONE = Message("That game is no longer among your unfinished games.")
_DAMAGED = Message(
    "That game is damaged, and cannot be opened. It stays in Records until you discard it."
)


@player_view("POST")
def resume(player: Player) -> HttpResponse:
    shown, wanted = game_to_stay_on(player), _named(player, "resume")
    if player.game and player.game.id == wanted:
        shown, outcome = player.game, "answered" if shown.id == wanted else "dealt"
        reply = Reply(narration.resumed(shown), outcome)
    elif not ((found := player.find(wanted)) and found.state in RESUMABLE):
        reply = refused(gettext("That game can no longer be resumed."))
    elif game := _opened(player, found):
        reply = Reply(narration.resumed(game), "dealt", game)
    else:
        reply = refused(_DAMAGED())
    return pipeline.answer(player, shown, reply, other_game=True)


def afresh(table: Table) -> Reply:
    game = table.game.next_try() if table.game.turns else table.game
    message = gettext(
        "You have started {game} again. Your earlier moves are kept too.",
        game=narration.game_name(game),
    )
    return Reply(message, "dealt", game)


@player_view("GET")
def give_up(player: Player) -> HttpResponse:
    """Asks first. Only `discard` acts."""
    fields = player.request.GET
    asker, shown = forms.text(fields, "from"), game_to_stay_on(player)
    found = _unfinished(player, forms.text(fields, "discard") or shown.id * (asker == "table"))
    if not found:
        if asker == "table" and shown.challenge:
            return redirect(reverse("comparison", args=[shown.rival]))
        nothing = gettext("You have not started this game, so there is nothing to give up.")
        return redirect(
            _page_of(asker, player), Reply(nothing if asker == "table" else _GONE(), "answered")
        )
    game, entry = _opened(player, found), player.entry(found.address)
    others = [each for each in entry.in_state(State.UNFINISHED) if each.game_id != found.game_id]
    return pages.page(
        player,
        "table/unfinished/give_up.html",
        kept=found,
        is_damaged=not game,
        is_as_good_as_won=game and rules.finishing_moves(game.position),
        deal=entry.deal,
        has_other_tries=any(each.recordable == found.recordable for each in others),
        streak=_streak_at_stake(player, found),
        asker=asker,
        cancel=_page_of(asker, player),
    )


@player_view("POST")
def discard(player: Player) -> HttpResponse:
    found = _unfinished(player, _named(player, "discard"))
    game, streak = _opened(player, found) if found else None, player.streak
    if not found:
        message = _GONE()
    elif game:
        entry = game_changes.give_up(player, game)
        message = words.gave_up(game, entry.deal, words.streak_fell(streak, player.streak))
    else:
        game_changes.discard_damaged(player, found.address, found.game_id)
        message = gettext("The damaged game has been discarded.")
    asker = forms.text(player.request.POST, "from")
    if asker == "table" and game and (onward := _results(player, game)):
        return redirect(onward, Reply(message, "answered"))
    if asker == "room" and not player.games_to_give_up:
        message = sentences(message, gettext("There is room for a new game now."))
    return redirect(_page_of(asker, player, game), Reply(message, "answered"))


@player_view("GET")
def make_room(player: Player) -> HttpResponse:
    if not (too_many := player.games_to_give_up):
        return redirect(back_address(player.request))
    games = player.unfinished()[::-1]
    unwon = player.records.deals.filter(address__in={each.address for each in games}, won=None)
    at_stake = set(unwon.values_list("address", flat=True))
    costly = [each for each in games if each.recordable and each.address in at_stake]
    return pages.page(
        player,
        "table/unfinished/make_room.html",
        most=records.MOST_UNFINISHED,
        too_many=too_many,
        free=[each for each in games if each not in costly],
        costly=costly,
        current=player.game,
    )


def _opened(player: Player, kept: Try) -> Game | None:
    """None if it is damaged."""
    if player.game and player.game.id == kept.game_id:
        return player.game
    length_guard.check(kept.moves)
    with suppress(DamagedHistory):
        return tries.game_of(kept)
    return None


def _streak_at_stake(player: Player, kept: Try) -> int:
    """A deal that is off the table, or was begun before the streak, cannot break it."""
    with borrowed_connection():
        breaks = kept.address == player.table_address and player.records.streak("") < player.streak
    return player.streak if breaks else 0


def _results(player: Player, game: Game) -> str:
    """Where a game against a rival leads: to any try that is left, and then to both results."""
    if not game.challenge:
        return ""
    if player.entry(addresses.start_address(game)).in_state(State.UNFINISHED):
        return reverse("challenge_table", args=[game.rival])
    # It has been given up, so this must not be refused.
    with length_guard.lifted():
        return addresses.results_address(game)


def _named(player: Player, field: str) -> str:
    """By a button's value, or by an offer's address."""
    request = player.request
    if wanted := forms.text(request.POST, field) or forms.text(request.GET, field):
        return wanted
    raise forms.Malformed(gettext("The field “{name}” must name an unfinished game.", name=field))


def _unfinished(player: Player, game_id: str) -> Try | None:
    found = player.find(game_id)
    return found if found and found.state == State.UNFINISHED else None


def _page_of(asker: str, player: Player, given_up: Game | None = None) -> str:
    """Where the player pressed Give up, and goes on afterwards."""
    request, back = player.request, back_address(player.request)
    if asker == "room" and player.games_to_give_up:
        return with_back_query(request, reverse("make_room"))
    if asker in ("room", "table"):
        return page_address(current_or_fresh(player, given_up)) if back == "/" else back
    return with_back_query(request, reverse("stats"))
