"""The file that Download my data gives: writing it, and checking all of one before any is used."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from game.formats import length_guard
from game.learn import saved_practice
from game.learn.all_lessons import LESSONS
from game.learn.practice import Practice
from game.models import Record, Result
from game.play.history import MAX_TURNS, Game
from game.play.settings import CHOICES, Settings
from game.rules import daily, deal_tracing, deals
from game.rules.position import CELLS
from game.storage import cookies, rate_limits, saves
from game.storage.records import FIELDS, LONGEST_GIVEN_UP, MOST_LOADED_RECORDS
from game.storage.shelf import MOST_LOADED_GAMES
from game.storage.versions import SaveIsNewer, Stored, upgrade

FORMAT = "freecell-data"

_LEFT_OUT = "damaged_or_newer_games_left_out"
_LONGEST_PRACTICE = 20_000
# A string far longer than any game. A closing quotation mark may be followed by any space.
_ENDLESS_TEXT = re.compile(rb'"(?![\s,:\]}\0])[^"]{250000}')
_CODE = re.compile(r"[0-9A-Za-z]{0,8000}")
_GIVEN_UP = re.compile(f"[0-9A-Za-z ]{{1,{LONGEST_GIVEN_UP}}}")
_GRADE = re.compile(r"[a-z]{0,8}")
_TOO_MUCH = (
    f"That file holds too much: the limit is {MOST_LOADED_RECORDS:,} records "
    f"and {MOST_LOADED_GAMES} unfinished games."
)
_NOT_OURS = "That is not a whole file from Download my data."


class BadFile(ValueError):
    """The message is fit to show to a player."""


class Contents(NamedTuple):
    settings: dict[str, str]
    """Only those that the player had set."""
    games: list[Game]
    records: dict[str, Record]
    """By their games' IDs, the oldest first."""
    practice: Practice = Practice()
    deals_seen: Sequence[str] = ()
    links_helped: Sequence[str] = ()
    unreadable: int = 0
    """How many games it lacks, because they were damaged or from a later release."""


def write(contents: Contents) -> str:
    data = {
        "format": FORMAT,
        "version": saves.VERSION,
        "settings": asdict(Settings()) | contents.settings,
        "changed": list(contents.settings),
        "games": [saves.write_game(game) for game in contents.games],
        "records": [
            {name: getattr(record, name) for name in FIELDS} for record in contents.records.values()
        ],
        "practice": saved_practice.write(contents.practice),
        "deals_seen": contents.deals_seen,
        "links_helped": contents.links_helped,
    }
    if contents.unreadable:
        data[_LEFT_OUT] = contents.unreadable
    return json.dumps(data, separators=(",", ":"), default=lambda moment: moment.isoformat())


def read(content: bytes) -> Contents:
    """Raises `BadFile`."""
    data, part = _parse(content), "its list of contents"
    try:
        # The one on the table need not be unfinished.
        if len(data["games"]) > MOST_LOADED_GAMES + 1 or len(data["records"]) > MOST_LOADED_RECORDS:
            raise BadFile(_TOO_MUCH)
        settings, games, records = _read_settings(data), {}, {}
        for number, saved in enumerate(data["games"], start=1):
            part = f"game {number}"
            games[number] = _read_game(saved)
        for number in _games_to_check(games):
            part = f"game {number}"
            with length_guard.lifted():
                _play_through(games[number])
        for number, saved in enumerate(data["records"], start=1):
            part = f"record {number}"
            record = _read_record(saved)
            records[record.game_id] = record
        part = "its lessons and puzzles"
        learnt = _read_practice(data.get("practice"))
        part = "its list of deals with help"
        deals_seen = _read_marks(data.get("deals_seen", []), deal_tracing.is_trace)
        links_helped = _read_marks(data.get("links_helped", []), cookies.is_link_mark)
        part = "its count of missing games"
        if not _is_count(unreadable := data.get(_LEFT_OUT, 0), 2 * MOST_LOADED_RECORDS):
            raise ValueError
    except BadFile:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        raise BadFile(f"That file is damaged: {part} cannot be read.") from None
    each_once = list({game.id: game for game in games.values()}.values())
    return Contents(settings, each_once, records, learnt, deals_seen, links_helped, unreadable)


def _parse(content: bytes) -> Stored:
    """Parsing can take twenty times a text's size in memory, so its parts are counted first."""
    containers = MOST_LOADED_RECORDS + 4 * MOST_LOADED_GAMES + 200
    values = MOST_LOADED_RECORDS * len(FIELDS) + 40 * MOST_LOADED_GAMES + 2000
    if content.count(b"{") + content.count(b"[") > containers or content.count(b",") > values:
        raise BadFile(_TOO_MUCH)
    if _ENDLESS_TEXT.search(content):
        raise BadFile("That file is damaged: one part of it is far longer than any game.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile(_NOT_OURS)
    try:
        return upgrade(data)
    except SaveIsNewer:
        raise BadFile("That file comes from a newer version of FreeCell.") from None
    except saves.MalformedSave:
        raise BadFile(_NOT_OURS) from None


def _read_settings(data: Stored) -> dict[str, str]:
    settings = {**data["settings"]}
    changed = data.get("changed", settings)
    return {
        name: settings[name]
        for name, allowed in CHOICES.items()
        if name in changed and settings.get(name) in allowed
    }


def _read_practice(stored: Any) -> Practice:
    """It goes into the session, which every move reads, so a file must not make that large."""
    if len(json.dumps(stored, ensure_ascii=False)) > _LONGEST_PRACTICE:
        raise ValueError
    learnt = saved_practice.read(stored)
    return learnt._replace(lessons=learnt.lessons & {lesson.slug for lesson in LESSONS})


def _read_marks(stored: Any, is_mark: Callable[[object], bool]) -> list[str]:
    if not (isinstance(stored, list) and all(map(is_mark, stored))):
        raise ValueError
    return stored


def _read_game(saved: Any) -> Game:
    game = saves.read_game(saved)
    if len(game.turns + game.plan) > 6 * MAX_TURNS or len(game.turns.split()) > MAX_TURNS:
        raise ValueError
    return game if game.challenge else replace(game, rival="")


def _games_to_check(games: dict[int, Game]) -> list[int]:
    """As many as one request may play through. The rest are checked as they are played."""
    numbers, moves = [], 0
    for number in sorted(games, key=lambda number: games[number].all_moves):
        if moves + games[number].all_moves > rate_limits.LIMITS["length"].at_once // 2:
            break
        numbers.append(number)
        moves += games[number].all_moves
    length_guard.check(moves)
    return numbers


def _play_through(game: Game) -> None:
    if sum(map(len, game.played_turns())) != game.moves:
        raise ValueError
    while game.can_redo:
        game = game.redo()


def _read_record(saved: Any) -> Record:
    saved = {"rival": None} | saved
    saves.check_lengths(saved.values())
    record = Record(**{name: saved[name] for name in FIELDS})
    record.day = date.fromisoformat(saved["day"]) if saved["day"] is not None else None
    record.changed = _moment(saved["changed"])
    record.begun = _moment(saved["begun"]) if saved["begun"] is not None else None
    if not (
        saves.GAME_ID.fullmatch(record.game_id)
        and _CODE.fullmatch(record.replay)
        and record.deal_id == deals.parse_deal_id(record.deal_id)
        and (record.day is None or record.deal_id == daily.deal_for(record.day))
        and record.result in Result.values
        and type(record.helped) is bool
        and _is_count(record.cells, len(CELLS))
        and _is_count(record.moves, 2 * MAX_TURNS)
        and (record.solver_moves is None or _is_count(record.solver_moves, 2 * MAX_TURNS))
        and (record.given_up is None or _GIVEN_UP.fullmatch(record.given_up))
        and (record.rival is None or (record.rival and _CODE.fullmatch(record.rival)))
        and (record.grade is None or _GRADE.fullmatch(record.grade))
    ):
        raise ValueError
    return record


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)


def _is_count(value: Any, most: int) -> bool:
    return type(value) is int and 0 <= value <= most
