"""Download my data, and Load. Their forms are on the Records page, which shows any problem."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.downloads import data_file
from game.language import Message, gettext, ngettext, sentences
from game.learn import saved_practice
from game.play import seen_marks
from game.play.settings import CHOICES, brought
from game.records.overview import overview_page
from game.storage import limits, merging, rate_limits, solver_help
from game.storage.database.reading import snapshot
from game.storage.entry import Entry
from game.storage.player import Player, Problem
from game.storage.records import Records
from game.storage.versions import SaveIsNewer
from game.web import forms, pages
from game.web.back_links import with_back_query
from game.web.decorators import player_view, with_player
from game.web.reply import Reply, redirect

_NEWER = Message(
    "Your saved game comes from a newer version of FreeCell. Update FreeCell, then try again."
)
_NO_FILE = Message("Choose one file that you saved with “Download my data”.")


@player_view("GET")
def download(player: Player) -> HttpResponse:
    asks = "ask" in player.request.GET
    if asks and player.session.revoked and not player.is_stored:
        # The page says why there is nothing to download.
        return overview_page(player, code=409)
    try:
        contents = _contents(player)
    except SaveIsNewer:
        return overview_page(player, sentences(gettext("Nothing was downloaded."), _NEWER()), 409)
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
        held = player.entries()
        for logbook in player.session.joining:
            # A device has joined since this request began.
            for address, theirs in Records(logbook).entries().items():
                held.setdefault(address, Entry.empty(address)).merge(theirs)
    entries = sorted((each for each in held.values() if each.tries), key=attrgetter("deal.changed"))
    damaged = data_file.damaged(entries)
    for entry in entries:
        entry.tries = [each for each in entry.tries if each not in damaged]
    chosen = player.saved_settings.in_force
    return data_file.Contents(
        {name: getattr(player.settings, name) for name in CHOICES if name in chosen},
        [entry for entry in entries if entry.tries],
        saved_practice.load(player),
        player.seen,
        len(damaged) + just_cleared,
    )


@require_POST
def load(request: HttpRequest) -> HttpResponse:
    """The file is read once, however often a move in another tab makes the merge start again."""
    rate_limits.check(request, "import")
    files = request.FILES.getlist("file")
    if len(files) != 1:
        return _refuse(request, _NO_FILE)
    try:
        return _merge(request, data_file.read(forms.content(files[0])))
    except data_file.BadFile as error:
        return _refuse(request, error.problem)
    except SaveIsNewer:
        return _refuse(request, _NEWER, code=409)


@with_player
def _merge(player: Player, file: data_file.Contents) -> HttpResponse:
    """Doing it again changes nothing, so a load that was cut short can simply be repeated."""
    player.check_may_change_games()
    if not limits.has_room(str(player.session.row_key), file.entries):
        raise data_file.BadFile(data_file.NO_ROOM)
    others = _take_all_but_the_deals(player, file)
    added = merging.add_entries(player, file.entries)
    # The session has been read again since it was saved, and a new one's cookie is still to send.
    player.session.modified = player.is_stored

    said = sentences(*_what_was_added(added), *others, _what_is_missing(file.unreadable))
    return redirect(with_back_query(player.request, reverse("stats")), Reply(said))


def _what_was_added(added: merging.Added) -> Iterator[str]:
    yield gettext(
        "Deals added: {deals}. Tries added: {tries}.", deals=added.deals, tries=added.tries
    )
    if added.left_out:
        yield ngettext(
            "There is no room for {count} more unfinished game. "
            "Finish or give up some games, then load the file again.",
            "There is no room for {count} more unfinished games. "
            "Finish or give up some games, then load the file again.",
            added.left_out,
        )


def _what_is_missing(games: int) -> str:
    if not games:
        return ""
    return ngettext(
        "{count} game was left out of the file, because it could not be read.",
        "{count} games were left out of the file, because they could not be read.",
        games,
    )


def _take_all_but_the_deals(player: Player, file: data_file.Contents) -> list[str]:
    """Returns what to tell the player. A setting that they have chosen here stays."""
    own, chosen = player.settings, player.saved_settings.chosen
    wanted = {name: v for name, v in brought(file.settings).items() if v != getattr(own, name)}
    taken = {name: value for name, value in wanted.items() if name not in chosen}
    player.saved_settings = player.saved_settings.with_loaded(taken)
    player.settings = own.updated(taken)
    player.newly_seen = seen_marks.mixed(list(file.seen), player.seen)
    if player.game and solver_help.has_had(player, player.game):
        player.game = replace(player.game, helped=True)
    practice = saved_practice.load(player)
    united = practice.united_with(file.practice)
    saved_practice.save(player, united)

    said = [gettext("Added your progress in lessons and puzzles.")] * (united != practice)
    if taken:
        said.append(
            ngettext(
                "Copied {count} setting from the file.",
                "Copied {count} settings from the file.",
                len(taken),
            )
        )
    if kept := len(wanted) - len(taken):
        said.append(
            ngettext(
                "Kept {count} setting that you chose here.",
                "Kept {count} settings that you chose here.",
                kept,
            )
        )
    return said


@with_player
def _refuse(player: Player, problem: Callable[[], str], code: int = 400) -> HttpResponse:
    said = sentences(problem(), gettext("Nothing was changed."))
    return overview_page(player, code=code, file_problem=said)
