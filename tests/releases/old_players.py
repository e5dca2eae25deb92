"""A player for each kind of thing that format 2 could hold, and what each must become."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

from game.play.history import Game, move_codes
from game.rules import daily
from game.storage import saves
from tests.support.challenges import link_to, longer
from tests.support.games import EASY_DEAL, EASY_WIN, played

EASY = f"/deal/{EASY_DEAL}/"
WIN, LONGER = played(EASY_DEAL, EASY_WIN), played(EASY_DEAL, longer())
# With no auto-play, each has as many moves as are written here.
BEGUN, OTHER_WAY = played(EASY_DEAL, "75 7h", False), played(EASY_DEAL, "1a", False)
ONE, TWO = played("1", "1a 2b"), played("2", "1a", False)
BOARD = Game.laid_out(ONE.position)
BOARD_ADDRESS = f"/position/{BOARD.board_code}/"
DAY = date(2026, 12, 25)
DAILY = replace(played(daily.deal_for(DAY), "2a", False), day=DAY.isoformat())
RIVAL = link_to().split("/")[2]


class Old(NamedTuple):
    becomes: dict[str, Any]
    """For each address, its result and then its tries, as number, state and moves."""
    records: Any = ()
    table: Any = None
    shelf: Any = ()
    """The latest first."""
    streak: int = 0


def game(played_so, name, **fields):
    saved = saves.write_game(replace(played_so, id=name, revision=3))
    own = saved.pop("recordable")
    for newer in ("number", "undos", "restarted_at", "win"):
        del saved[newer]
    flags = {"own": own, "recorded": own, "counted": False, "line_of": "", "copied": False}
    return saved | flags | fields


def record(played_so, name, result, minute=0, **fields):
    begun = datetime(2026, 12, 26, tzinfo=UTC) + timedelta(minutes=minute)
    has_ended = result != "open"
    return {
        "game_id": name,
        "deal_id": played_so.deal_id,
        "cells": played_so.variant.cells,
        "day": played_so.day or None,
        "result": result,
        "helped": False,
        "moves": played_so.moves,
        "replay": played_so.replay_code() if has_ended else "",
        "changed": (begun + timedelta(seconds=30 * has_ended)).isoformat(),
        "begun": begun.isoformat(),
        **dict.fromkeys(("grade", "solver_moves", "given_up", "rival")),
    } | fields


def codes(*games):
    return " ".join(move_codes(each.turns) for each in games)


WON = record(WIN, "a", "won")
OPEN = record(BEGUN, "a", "open")
FIRST_TRY = {EASY: ["first", (1, "won", 76)]}

OLD_PLAYERS = {
    "a win": Old(FIRST_TRY, [WON | {"grade": "gentle", "solver_moves": 73}], streak=1),
    "a win with no start": Old(FIRST_TRY, [WON | {"begun": None}], streak=1),
    "a win with no replay": Old(FIRST_TRY, [WON | {"replay": ""}], streak=1),
    "a win on the table": Old(FIRST_TRY, [WON], game(WIN, "a", counted=True), streak=1),
    "a loss and then a win": Old(
        {EASY: ["won", (1, "given up", 2), (2, "won", 76)]},
        [record(BEGUN, "a", "lost"), record(WIN, "b", "won", 1)],
    ),
    "a win and then a loss, and a game on the table": Old(
        {EASY: ["first", (1, "won", 76), (2, "given up", 2), (3, "unfinished", 1)]},
        [WON, record(BEGUN, "b", "lost", 1), record(OTHER_WAY, "c", "open", 2)],
        game(OTHER_WAY, "c"),
        streak=1,
    ),
    "three wins by the same moves": Old(
        {EASY: ["first", (1, "won", 76), (2, "won", 76), (3, "won", 76)]},
        [WON, WON | {"game_id": "b"}, record(WIN, "c", "won", 1)],
        streak=1,
    ),
    "two lines": Old(
        {EASY: ["open", (1, "unfinished", 1), (1, "unfinished", 2)]},
        [OPEN],
        game(OTHER_WAY, "b", line_of="a"),
        [game(BEGUN, "a")],
    ),
    "a line with no move yet": Old(
        {EASY: ["open", (1, "unfinished", 2)]},
        [OPEN],
        game(Game.dealt(EASY_DEAL), "b", line_of="a", recorded=False),
        [game(BEGUN, "a")],
    ),
    "a line left over from a win": Old(
        {EASY: ["first", (1, "unfinished", 1), (1, "won", 76)]},
        [WON],
        shelf=[game(OTHER_WAY, "a", counted=True)],
        streak=1,
    ),
    "a line given up, and one in play": Old(
        {EASY: ["open", (1, "given up", 1), (1, "unfinished", 2)]},
        [OPEN | {"given_up": codes(OTHER_WAY)}],
        game(BEGUN, "a"),
    ),
    "lines given up beside a win": Old(
        {EASY: ["first", (1, "given up", 1), (1, "given up", 2), (1, "won", 76)]},
        [WON | {"given_up": codes(OTHER_WAY, BEGUN)}],
        streak=1,
    ),
    "a loss with moves to redo": Old(
        {EASY: ["lost", (1, "given up", 1), (1, "given up", 2)]},
        [record(BEGUN.undo(), "a", "lost", given_up=codes(BEGUN))],
    ),
    "a restarted game": Old(
        {EASY: ["open", (1, "unfinished", 0)]}, [OPEN], game(BEGUN.restart(), "a")
    ),
    "a win undone": Old(FIRST_TRY, [WON], game(WIN.undo(), "a", counted=True), streak=1),
    "a win undone and left": Old(
        FIRST_TRY, [WON], shelf=[game(WIN.undo(), "a", counted=True)], streak=1
    ),
    "a win undone and discarded": Old(FIRST_TRY, [WON | {"given_up": codes(WIN)}], streak=1),
    "a win undone and played another way": Old(
        {EASY: ["first", (1, "unfinished", 1), (1, "won", 76)]},
        [WON],
        game(OTHER_WAY, "a", counted=True),
        streak=1,
    ),
    "a game won again": Old(
        {EASY: ["first", (1, "won", 76), (1, "won", 78)]},
        [record(LONGER, "a", "won")],
        game(WIN, "a", counted=True),
        streak=1,
    ),
    "a win with help, and one after it": Old(
        {EASY: ["helped", (1, "won", 78), (2, "won", 76)]},
        [record(LONGER, "a", "won", helped=True), record(WIN, "b", "won", 1)],
    ),
    "help in a loss before a win": Old(
        {EASY: ["helped", (1, "given up", 2), (2, "won", 76)]},
        [record(BEGUN, "a", "lost", helped=True), record(WIN, "b", "won", 1)],
    ),
    "help in a win after a win": Old(
        {EASY: ["first", (1, "won", 78), (2, "won", 76)]},
        [record(LONGER, "a", "won"), record(WIN, "b", "won", 1, helped=True)],
        streak=1,
    ),
    "help after a win, on its table": Old(
        FIRST_TRY, [WON], game(WIN.undo(), "a", counted=True, helped=True), streak=1
    ),
    "help on the table": Old(
        {EASY: ["open", (1, "unfinished", 2)]}, [OPEN], game(BEGUN, "a", helped=True)
    ),
    "help on the shelf": Old(
        {EASY: ["open", (1, "unfinished", 2)]}, [OPEN], shelf=[game(BEGUN, "a", helped=True)]
    ),
    "help in an open record": Old(
        {EASY: ["open", (1, "unfinished", 2)]}, [OPEN | {"helped": True}], shelf=[game(BEGUN, "a")]
    ),
    "rivals": Old(
        {EASY: ["first", (1, "won", 76), (2, "unfinished", 2)]},
        [WON | {"rival": RIVAL}, record(BEGUN, "b", "open", 1)],
        shelf=[game(BEGUN, "b", rival=RIVAL)],
        streak=1,
    ),
    "dailies": Old(
        {f"/deal/{DAILY.deal_id}/": ["open", (1, "given up", 1), (2, "unfinished", 1)]},
        [
            record(played(DAILY.deal_id, "1a", False), "a", "lost", day=DAILY.day),
            record(DAILY, "b", "open", 1),
        ],
        shelf=[game(DAILY, "b")],
    ),
    "fewer cells": Old(
        {
            "/deal/2/?cells=1": ["lost", (1, "given up", 1)],
            "/deal/2/": ["lost", (1, "given up", 1)],
        },
        [record(TWO, "a", "lost", cells=1), record(TWO, "b", "lost", 1)],
    ),
    "a board": Old({BOARD_ADDRESS: ["", (0, "unfinished", 0)]}, shelf=[game(BOARD, "a")]),
    "an import beside a win": Old(
        {EASY: ["first", (1, "unfinished", 2), (1, "won", 76)]},
        [WON],
        game(BEGUN, "b", own=False, recorded=False, borrowed=True),
        streak=1,
    ),
    "an open record with no game": Old(
        FIRST_TRY | {BOARD_ADDRESS: ["", (0, "unfinished", 0)]},
        [WON, record(ONE, "b", "open", 1)],
        shelf=[game(BOARD, "c")],
        streak=1,
    ),
    "a streak that the table's deal does not break": Old(
        FIRST_TRY
        | {"/deal/1/": ["open", (1, "unfinished", 2)], "/deal/2/": ["lost", (1, "given up", 1)]},
        [record(TWO, "c", "lost", -1), WON, record(ONE, "b", "open", 1)],
        game(ONE, "b"),
        streak=1,
    ),
    "a streak that a deal left unfinished breaks": Old(
        FIRST_TRY | {"/deal/1/": ["open", (1, "unfinished", 2)]},
        [WON, record(ONE, "b", "open", 1)],
        shelf=[game(ONE, "b")],
    ),
}
