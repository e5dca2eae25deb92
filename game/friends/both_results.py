"""Both results of a challenge, and both games' charts, for a player who has won or given up.

As with a review, opening the link starts no search: the page then asks with `?work=1`.
"""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import render

from game.formats import links
from game.formats.links import Challenge
from game.friends import own_results, words
from game.friends.challenge import checked
from game.language import gettext
from game.models import Try
from game.play import addresses
from game.play.history import Game
from game.review import progress
from game.review import words as review_words
from game.review.report import Report
from game.sharing import win_message
from game.solver_queue import searches
from game.storage import finished_games, solver_help
from game.storage.entry import Entry
from game.storage.player import Player
from game.table.which_game import try_begun_at
from game.web import crawlers, forms, pages, replays
from game.web.back_links import back_query
from game.web.decorators import player_view
from game.web.reply import Reply, redirect
from game.words import challenges


class Ending(NamedTuple):
    """The player's side of the results."""

    win: Challenge | None = None
    loss: Challenge | None = None
    is_over: bool = True


@player_view("GET", "POST")
def comparison(player: Player, code: str) -> HttpResponse:
    """A POST gives up before any move."""
    request = player.request
    rival, unstored = checked(code)
    entry, begun = player.entry(addresses.start_address(unstored)), try_begun_at(player, unstored)
    # An address that was sent on names its sender's game, which must not end the opener's.
    mine = "" if begun else forms.text(request.GET, "mine", addresses.LONGEST)
    own = _own_ending(entry, rival, mine)
    if not (own.is_over or solver_help.has_had(player, unstored)):
        if begun:
            return redirect(addresses.address_of(unstored), Reply(words.UNFINISHED(), "answered"))
        if request.method != "POST":
            return _ask_to_give_up(player, rival, unstored)
    if request.method == "POST":
        response = redirect(request.path + addresses.results_query(unstored) * (not rival.deal_id))
    else:
        response = _results_page(player, entry, rival, own, begun)
    # The charts show no move, so whoever has won may still try to do better unaided.
    if not own.win:
        solver_help.note(player, unstored)
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _own_ending(entry: Entry, rival: Challenge, code: str) -> Ending:
    """The best win, or else the game in `code`, which has no record, or else the latest loss."""
    mine = links.parse_challenge_code(code) if code else None
    if mine and mine.start != rival.start:
        raise forms.Malformed(gettext("The two games in this link are not of the same deal."))
    if win := own_results.win(entry, rival):
        return Ending(win)
    if mine:
        replay = replays.read(mine.replay)
        return Ending(mine) if replay.game_at(replay.last).position.won else Ending(loss=mine)
    if lost := own_results.loss(entry, rival):
        loss = finished_games.as_sent(entry, lost, rival.day)
        return Ending(loss=loss, is_over=lost.rival == rival.code)
    return Ending(is_over=False)


def _ask_to_give_up(player: Player, rival: Challenge, unstored: Game) -> HttpResponse:
    title, to_beat = challenges.title_of(rival), challenges.to_beat(rival)
    back = addresses.address_of(unstored)
    return pages.page(player, "friends/give_up_first.html", title=title, to_beat=to_beat, back=back)


def _results_page(
    player: Player, entry: Entry, rival: Challenge, own: Ending, begun: Try | None
) -> HttpResponse:
    request = player.request
    played = own.win or (own.loss if own.loss and own.loss.moves else None)
    context = _charts(player, {"own": played, "rival": rival})
    if pages.is_htmx(request):
        return render(request, "friends/update.html", context)

    if own.win:
        message = win_message.message(player, entry, own.win, answering=rival)
    else:
        message = "" if begun else words.concession(played, rival)
    return pages.page(
        player,
        "friends/both_results.html",
        title=challenges.title_of(rival),
        outcome=words.outcome(own.win, rival),
        advantages=own.win and challenges.advantages(own.win, rival),
        rival=rival,
        rival_manner=challenges.manner(rival),
        own=played,
        own_manner=own.win and challenges.manner(own.win),
        won=bool(own.win),
        may_be_own=own_results.may_have_sent(entry, rival),
        begun=begun,
        solver_moves=win_message.solver_moves(player, entry, rival.start),
        message=message,
        back_here_query=back_query(request.path),
        **context,
    )


def _charts(player: Player, games: dict[str, Challenge | None]) -> dict[str, Any]:
    request = player.request
    if not searches.has_solver():
        return {"why_paused": words.NO_SOLVER()}
    works = "work" in request.GET
    if works and (crawlers.is_automatic(request) or not crawlers.keeps_cookies(request)):
        return {"why_paused": review_words.NOT_A_PLAYER}
    found, why_paused = {}, ""
    for name, game in games.items():
        if game:
            found[name], trouble = _review(player, game, works=works)
            why_paused = why_paused or trouble
    # One scale, so that the higher line is the more wasteful game.
    scale = max(report.chart.scale for report in found.values())
    return {
        "reports": found,
        "charts": {name: report.chart._replace(scale=scale) for name, report in found.items()},
        "why_paused": why_paused,
        "in_progress": not all(report.done for report in found.values()),
        "key": review_words.KEY,
    }


def _review(player: Player, game: Challenge, *, works: bool) -> tuple[Report, str]:
    """What has been found, and why no more could be, if a search was refused."""
    found, why_paused = progress.so_far(game.replay), ""
    if found and found.done:
        return found, ""
    replay = replays.read(game.replay)
    if works:
        found, why_paused = progress.work_for(player, game.replay, replay)
    return found or progress.not_begun(game.replay, replay), why_paused
