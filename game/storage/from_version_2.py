"""Turns the games and records of format 2 into the deals and tries of format 3.

Downloads and migration 0008 both use it. So it works on plain values, uses none of the game's
code, and must not change when the format next does.
"""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Any

Plain = dict[str, Any]

_GONE = ("own", "recorded", "counted", "line_of", "copied")
_TICK = timedelta(microseconds=1)
_FIRST_RELEASE = datetime(2026, 12, 25, tzinfo=UTC)
_MOVE, _CARDS = 4, 52


def game(old: Plain) -> Plain:
    begun, was_restarted = bool(old["turns"]), old["cursor"] == 0
    new = {
        "borrowed": False,
        "rival": "",
        "undone": "",
        "recordable": old["own"],
        "number": int(begun),
        "undos": None if begun else 0,
        "restarted_at": _all_moves(old) if was_restarted else 0,
        "win": _record_id(old) if old["counted"] else "",
    }
    return new | {name: value for name, value in old.items() if name not in _GONE}


def deals(games: list[Plain], records: list[Plain]) -> list[Plain]:
    """`games` has the latest first. An open record with no game has no moves, and is left out."""
    in_play = set(map(_record_id, games))
    by_id = {
        each["game_id"]: each | {"changed": _moment(each["changed"])}
        for each in records
        if each["result"] != "open" or each["game_id"] in in_play
    }
    # Version 2 did not say when a game was left or helped, so those come after all that it dated.
    dated = max((each["changed"] for each in by_id.values()), default=_FIRST_RELEASE)
    grouped: dict[str, tuple[list[Plain], list[Plain]]] = defaultdict(lambda: ([], []))
    for place, each in enumerate(reversed(games), start=1):
        if each["turns"] or each["board_code"]:
            grouped[address_of(each)][0].append(each | {"changed": dated + place * _TICK})
    for each in sorted(by_id.values(), key=lambda record: record["changed"]):
        grouped[_deal_address(each["deal_id"], each["cells"])][1].append(each)
    found = (_deal(address, *held, undated=dated + _TICK) for address, held in grouped.items())
    return [deal for deal in found if deal["tries"]]


def address_of(old: Plain) -> str:
    if old["deal_id"]:
        return _deal_address(old["deal_id"], len(old["cells"]))
    return f"/position/{old['board_code']}/"


def _deal(address: str, games: list[Plain], records: list[Plain], undated: datetime) -> Plain:
    ended = [each for each in records if each["result"] != "open"]
    numbers = {each["game_id"]: number for number, each in enumerate(ended, start=1)}
    won = {each["game_id"]: each["moves"] for each in ended if each["result"] == "won"}
    tries = [
        _try_of_game(each, numbers.get(_record_id(each), len(ended) + 1))
        for each in games
        # A won game, even if it was undone, is already there as its record.
        if not (_is_won(each) and won.get(_record_id(each)) == _all_moves(each))
    ]
    taken = {each["game_id"] for each in tries}
    for record in records:
        common = {
            "number": numbers.get(record["game_id"], len(ended) + 1),
            "day": record["day"],
            "rival": record.get("rival") or "",
            "recordable": True,
        }
        tries += [common | each for each in _tries_of_record(record, taken)]

    def moments(*states: str) -> list[datetime]:
        return [each["changed"] for each in tries if each["recordable"] and each["state"] in states]

    helped = [each["changed"] for each in ended if each["helped"]]
    helped += [undated for each in (*records, *games) if each["helped"]]
    begun = [_moment(each["begun"]) if each["begun"] else each["changed"] for each in records]
    deal = {
        "address": address,
        "begun": min(begun + moments("unfinished", "won", "given up"), default=None),
        "won": min(moments("won"), default=None),
        "helped": min(helped, default=None),
        "retried": min(moments("given up"), default=None),
        "grade": _first_known(records, "grade"),
        "solver_moves": _first_known(records, "solver_moves"),
        "tries": [_as_plain(each) for each in tries],
    }
    return _as_plain(deal)


def _try_of_game(old: Plain, number: int) -> Plain:
    new = game(old)
    names = ("turns", "moves", "plan", "undos", "restarted_at", "win", "rival", "changed")
    kept = {name: new[name] for name in (*names, "recordable", "borrowed")}
    kept |= {"game_id": old["id"], "state": "unfinished", "day": old["day"] or None}
    kept["number"] = number if new["recordable"] else new["number"]
    if _is_won(old):
        kept |= {"state": "won", "moves": _all_moves(old), "restarted_at": 0}
    return kept


def _tries_of_record(record: Plain, taken: set[str]) -> list[Plain]:
    """Its ending, if it has one, and each further line that was given up."""
    name, found = record["game_id"], []
    for place, codes in enumerate((record["given_up"] or "").split()):
        # Which of these moves were auto-play was not kept, so each is a turn.
        moves = [codes[at : at + _MOVE] + " " for at in range(0, len(codes), _MOVE)]
        if (record["result"], record["moves"], codes.count("h")) == ("won", len(moves), _CARDS):
            # That is the win itself, undone and then cleared away.
            continue
        line = {"state": "given up", "turns": "".join(moves), "moves": len(moves)}
        # It was not kept whether this came before a win or after it. The win has the benefit.
        line["changed"] = record["changed"] + _TICK
        found.append(line | {"game_id": f"{name[:26]}g{place}"})
    if record["result"] != "open":
        state = {"won": "won", "lost": "given up"}[record["result"]]
        ending = {name: record[name] for name in ("replay", "moves", "changed")} | {"state": state}
        ending["game_id"] = f"{name[:31]}e" if name in taken else name
        found.append(ending | {"win": name if state == "won" else ""})
    return found


def _is_won(old: Plain) -> bool:
    """Whether it is, or has been and would be again after some Redos."""
    at_home = sum(old["home"])
    to_come = old["turns"].count("h", old["cursor"]) if old["counted"] else 0
    return bool(at_home + to_come == _CARDS)


def _all_moves(old: Plain) -> int:
    return len(old["turns"].replace(" ", "")) // _MOVE


def _record_id(old: Plain) -> Any:
    return old.get("line_of") or old["id"]


def _deal_address(deal_id: str, cells: int) -> str:
    # Not an f-string, which would spell out whatever a spoiled file holds in their place.
    return "/deal/" + deal_id + "/" + (f"?cells={cells:d}" if cells != 4 else "")


def _first_known(records: list[Plain], name: str) -> Any:
    return next((each[name] for each in records if each[name] is not None), None)


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)


def _as_plain(values: Plain) -> Plain:
    return {
        name: value.isoformat(timespec="microseconds") if isinstance(value, datetime) else value
        for name, value in values.items()
    }
