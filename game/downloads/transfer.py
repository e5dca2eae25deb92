"""Download my data, and load it in another browser."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.downloads import data_file
from game.downloads.data_file import FORMAT as FORMAT
from game.downloads.data_file import BadFile as BadFile
from game.models import Record
from game.play.history import Game
from game.play.settings import CHOICES, brought
from game.storage import cookies, help_marks, rate_limits
from game.storage.database.reading import snapshot
from game.storage.merging import Copy, united
from game.storage.player import Browser, Trouble
from game.storage.records import Result
from game.storage.versions import SaveIsNewer


class Loaded(NamedTuple):
    records: int
    games: int
    left_out: int
    """Unfinished games for which there was no room."""
    differing: int
    """Games that have gone another way in this browser, of which both lines are kept."""


@dataclass
class Changes:
    """What a file did to a browser."""

    records: int = 0
    games: int = 0
    left_out: int = 0
    forked: list[Game] = field(default_factory=list)
    """Lines that joined another of the same game."""
    ended: list[Game] = field(default_factory=list)
    """Lines that the other browser has won or given up."""
    outlasting: list[Game] = field(default_factory=list)
    """Lines that stay although their game was won there, as they have moves of their own."""
    helped: list[Game] = field(default_factory=list)
    practice: bool = False
    """That there is news of lessons or puzzles."""
    settings_taken: int = 0
    settings_kept: int = 0


def download(browser: Browser) -> data_file.Contents:
    """All as it was at one moment. Raises `SaveIsNewer` if none of the games can be read."""
    just_cleared = browser.trouble is Trouble.CLEARED
    with snapshot():
        browser = browser.afresh()
        if browser.trouble is Trouble.NEWER:
            raise SaveIsNewer
        shelved = browser.shelved.latest()
        records = {each.game_id: each for each in browser.records.rows.order_by("changed", "pk")}
    games = [game for game in (browser.game, *(each.game for each in shelved)) if game]
    damaged = [each.record_id for each in shelved if not each.game]
    # Elsewhere these would count as unfinished for ever, with no game to finish.
    gameless = {name for name, record in records.items() if record.result == Result.OPEN}
    gameless -= {game.record_id for game in games}
    cleared = max(len(gameless.difference(damaged)), just_cleared)
    chosen = browser.choices.in_force
    return data_file.Contents(
        {name: getattr(browser.preferences, name) for name in CHOICES if name in chosen},
        games,
        {name: record for name, record in records.items() if name not in gameless},
        browser.practice,
        help_marks.to_pass_on(browser),
        cookies.links_helped(browser.request),
        len(damaged) + cleared,
    )


def load(browser: Browser, content: bytes) -> Loaded:
    """Kept for programs written against the first release. Raises `BadFile`."""
    changes = merge(browser, data_file.read(content, rate_limits.toll(browser.request)))
    return Loaded(changes.records, changes.games, changes.left_out, len(changes.forked))


def merge(browser: Browser, file: data_file.Contents, *, live: bool = False) -> Changes:
    """Doing it again changes nothing, so a load that was cut short can simply be repeated.

    What is `live` comes straight from a browser that keeps no copy.
    """
    if browser.trouble is Trouble.NEWER:
        raise SaveIsNewer
    known = set(browser.records.rows.values_list("game_id", flat=True))
    if len(known | file.records.keys()) > data_file.MOST_LOADED_RECORDS:
        most = data_file.MOST_LOADED_RECORDS
        raise BadFile(f"That would pass the limit of {most:,} records for a browser.")

    changes = Changes()
    # Devices that have parted share the ID of a game that neither had yet moved in.
    played = {*file.records, *(game.record_id for game in file.games if game.turns)}
    held = {
        game.id: game
        for game in browser.games()
        if game.turns or game.unfinished or game.record_id in played
    }
    _unite_settings(browser, file.settings, changes)
    lines, settled = _unite_games(browser, held, file, changes, live=live)
    with_games = {game.record_id for game in (*held.values(), *file.games)}
    changes.records += browser.take_in(
        [record for name, record in file.records.items() if name not in with_games],
        _table_first(browser.game, held, lines),
        browser.preferences,
        ended=[game.id for game in changes.ended],
        settled=settled,
    )
    if not browser.is_stored:
        # It was cleared meanwhile, and must stay so.
        return changes
    changes.helped += help_marks.note_merged(browser, file.deals_seen)
    before = browser.practice
    if (practice := before.united_with(file.practice)) != before:
        changes.practice = True
        browser.keep_practice(practice)
    return changes


def _unite_games(
    browser: Browser,
    held: dict[str, Game],
    file: data_file.Contents,
    changes: Changes,
    *,
    live: bool,
) -> tuple[dict[str, Game], list[Record]]:
    """Every line that the browser is to hold, and the records of those games."""
    ours, theirs = _by_record(held.values()), _by_record(file.games)
    names = list(dict.fromkeys([*ours, *theirs]))
    records, toll = browser.records.find(names), rate_limits.toll(browser.request)
    room = data_file.MOST_LOADED_GAMES - len(browser.unfinished())
    taken_ids = {browser.game.id, *held} if browser.game else set(held)
    lines: dict[str, Game] = {}
    settled = []
    for name in names:
        here = Copy(ours[name], records.get(name))
        # Only a made-up file gives one game the ID of another.
        foreign = taken_ids - {line.id for line in here.lines}
        offered = [game for game in theirs[name] if game.id not in foreign]
        both, left_out = united(here, Copy(offered, file.records.get(name), live), room, toll)
        room -= len(both.lines) - len(here.lines)
        changes.left_out += left_out
        if left_out and not both.lines:
            # Its record must wait too, so that the game can be loaded once there is room.
            both = both._replace(record=here.record)
        _note(changes, here, both)
        lines |= {line.id: line for line in both.lines}
        settled += [both.record] if both.record else []
    return lines, settled


def _note(changes: Changes, before: Copy, after: Copy) -> None:
    was, now = {line.id: line for line in before.lines}, {line.id: line for line in after.lines}
    changes.ended += [line for line in before.lines if line.id not in now]
    for line in after.lines:
        earlier = was.get(line.id)
        changes.games += not earlier or earlier.turns != line.turns
        if not earlier and was.keys() & now.keys():
            changes.forked.append(line)
        elif earlier and line.counted and not earlier.counted:
            changes.outlasting.append(line)
        elif earlier and line.helped and not earlier.helped:
            changes.helped.append(line)
    if after.record:
        changes.records += not before.record or before.result != after.result


def _table_first(current: Game | None, held: dict[str, Game], lines: dict[str, Game]) -> list[Game]:
    """The game in progress stays on the table. Failing one, the file's first new game takes it."""
    new = [line for line in lines.values() if line.id not in held]
    if current and current.id in lines:
        first = lines[current.id]
    elif new:
        first = new[0]
    elif current and current.id not in held:
        first = current
    elif lines:
        first = next(iter(lines.values()))
    else:
        return []
    return [first, *(line for line in lines.values() if line.id != first.id)]


def _unite_settings(browser: Browser, theirs: dict[str, str], changes: Changes) -> None:
    """Choices made in this browser stand."""
    own, chosen = browser.preferences, browser.choices.chosen
    wanted = {name: value for name, value in brought(theirs).items() if value != getattr(own, name)}
    taken = {name: value for name, value in wanted.items() if name not in chosen}
    changes.settings_taken, changes.settings_kept = len(taken), len(wanted) - len(taken)
    browser.adopt(taken)


def _by_record(games: Iterable[Game]) -> dict[str, list[Game]]:
    lines = defaultdict(list)
    for game in games:
        lines[game.record_id].append(game)
    return lines
