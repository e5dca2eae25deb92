"""Download my data, and Load. Their forms are on the Records page, which shows any problem."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.downloads import data_file, loading
from game.learn import saved_practice
from game.models import Result
from game.play.history import Game
from game.play.settings import CHOICES
from game.records.overview import overview_page
from game.storage import cookies, help_marks, rate_limits
from game.storage.database.reading import snapshot
from game.storage.player import Player, Problem
from game.storage.versions import SaveIsNewer
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view, with_player
from game.web.reply import Reply, redirect
from game.words.narration import count, game_name, series

_MOST_NAMED = 3
_NEWER = "your saved game comes from a newer version of FreeCell. Update FreeCell, then try again."


@player_view("GET")
def download(player: Player) -> HttpResponse:
    asks = "ask" in player.request.GET
    if asks and player.session.revoked and not player.is_stored:
        # The page says why there is nothing to download.
        return overview_page(player, code=409)
    try:
        contents = _contents(player)
    except SaveIsNewer:
        return overview_page(player, f"Nothing was downloaded, as {_NEWER}", code=409)
    if contents.unreadable and asks:
        return pages.page(player, "downloads/incomplete.html", code=409, lacks=contents.unreadable)
    headers = {"Content-Disposition": 'attachment; filename="freecell-data.json"'}
    return HttpResponse(data_file.write(contents), content_type="application/json", headers=headers)


def _contents(player: Player) -> data_file.Contents:
    """All of the player's data, as it was at one moment. Raises `SaveIsNewer`."""
    just_cleared = player.problem is Problem.DAMAGED_SAVE
    with snapshot():
        player = player.reloaded()
        player.check_may_change_games()
        shelved = player.shelf.latest()
        records = {each.game_id: each for each in player.records.rows.order_by("changed", "pk")}
    games = [game for game in (player.game, *(each.game for each in shelved)) if game]
    damaged = [each.record_id for each in shelved if not each.game]
    # Elsewhere these would count as unfinished for ever, with no game to finish.
    gameless = {name for name, record in records.items() if record.result == Result.OPEN}
    gameless -= {game.record_id for game in games}
    cleared = max(len(gameless.difference(damaged)), just_cleared)
    chosen = player.saved_settings.in_force
    return data_file.Contents(
        {name: getattr(player.settings, name) for name in CHOICES if name in chosen},
        games,
        {name: record for name, record in records.items() if name not in gameless},
        saved_practice.load(player),
        help_marks.to_pass_on(player),
        cookies.links_helped(player.request),
        len(damaged) + cleared,
    )


@require_POST
def load(request: HttpRequest) -> HttpResponse:
    """The file is read once, however often a move in another tab makes the merge start again."""
    rate_limits.check(request, "import")
    files = request.FILES.getlist("file")
    if len(files) != 1:
        return _refuse(request, "Choose one file that Download my data gave you.")
    try:
        return _merge(request, data_file.read(forms.content(files[0])))
    except data_file.BadFile as error:
        return _refuse(request, f"{error} Nothing was changed.")
    except SaveIsNewer:
        return _refuse(request, f"Nothing was loaded, as {_NEWER}", code=409)


@with_player
def _merge(player: Player, file: data_file.Contents) -> HttpResponse:
    message = _report(loading.merge(player, file))
    if file.unreadable:
        message += f" The file lacks {count(file.unreadable, 'game')} that could not be read."
    response = redirect(with_back_query(player.request, reverse("stats")), Reply(message))
    if file.links_helped:
        cookies.remember_links(player.request, response, file.links_helped)
    return response


@with_player
def _refuse(player: Player, problem: str, code: int = 400) -> HttpResponse:
    return overview_page(player, problem, code)


def _report(changes: loading.Changes) -> str:
    records, games = count(changes.records, "record"), count(changes.games, "unfinished game")
    said = [f"Added {records} and {games}."]
    if changes.forked:
        said.append(f"Both lines of {_names(changes.forked)} are kept, as play went another way.")
    if changes.ended:
        said.append(f"No longer unfinished, having ended there: {_names(changes.ended)}.")
    if changes.outlasting:
        said.append(f"Won there, but your other moves are kept: {_names(changes.outlasting)}.")
    if changes.helped:
        said.append(f"Marked as helped: {_names(changes.helped)}.")
    if changes.left_out:
        said.append(f"There is no room for {changes.left_out} more: discard some, and load again.")
    if changes.practice:
        said.append("Added its lessons and puzzles.")
    if changes.settings_taken:
        said.append(f"Took {count(changes.settings_taken, 'setting')} from the file.")
    if changes.settings_kept:
        said.append(f"Kept {count(changes.settings_kept, 'setting')} as you chose here.")
    return " ".join(said)


def _names(games: list[Game]) -> str:
    names = list(dict.fromkeys(map(game_name, games)))
    if more := names[_MOST_NAMED:]:
        names[_MOST_NAMED:] = [f"{len(more)} more"]
    return series(names)
