"""One deal's entry as a download holds it. A field that has its usual value is left out."""

import re
from datetime import UTC, date, datetime
from typing import Any

from game.formats import links
from game.models import Deal, State, Try
from game.play import addresses
from game.play.history import MAX_TURNS, MOST_UNDONE, TURNS, UNDONE
from game.rules import daily, deals
from game.rules.cards import DECK
from game.storage import saves, tries
from game.storage.entry import FROM_THE_SOLVER, MOMENTS, MOST_MISTAKES, Entry

_USUAL_DEAL = dict.fromkeys((*MOMENTS, *FROM_THE_SOLVER))
_USUAL_TRY = {name: getattr(Try(), name) for name in tries.FIELDS}
_CODE = re.compile(r"[0-9A-Za-z]{0,8000}")
_GRADE = re.compile(r"[a-z]{0,8}")
_MISTAKES = re.compile(rf"(?:[0-9A-Za-z ]{{1,120}}+\n?){{0,{MOST_MISTAKES}}}")
_LONGEST_PLAN = 4 * (MAX_TURNS + len(DECK))
_LAST_YEAR = 9000


def write(entry: Entry) -> dict[str, Any]:
    held = [_unusual(each, _USUAL_TRY) for each in entry.tries]
    return {"address": entry.deal.address, **_unusual(entry.deal, _USUAL_DEAL), "tries": held}


def read(saved: Any) -> Entry:
    """Raises ValueError, TypeError and the like, as the value may be anything."""
    saved = _USUAL_DEAL | saved
    saves.check_lengths(saved.values())
    deal = Entry.empty(saved["address"]).deal
    for name in MOMENTS:
        setattr(deal, name, None if saved[name] is None else _moment(saved[name]))
    for name in FROM_THE_SOLVER:
        setattr(deal, name, saved[name])
    if not (
        _is_spelled_right(deal)
        and (deal.grade is None or _GRADE.fullmatch(deal.grade))
        and (deal.solver_moves is None or is_count(deal.solver_moves))
        and (deal.solver_line is None or (_is_line(deal.solver_line) and deal.solver_moves))
        and (deal.mistakes is None or _MISTAKES.fullmatch(deal.mistakes))
        and isinstance(saved["tries"], list)
    ):
        raise ValueError
    return Entry(deal, [_read_try(deal, each) for each in saved["tries"]])


def is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < saves.MOST_COUNTED // 2


def _unusual(row: Deal | Try, usual: dict[str, Any]) -> dict[str, Any]:
    return {name: own for name, value in usual.items() if (own := getattr(row, name)) != value}


def _is_spelled_right(deal: Deal) -> bool:
    if deal.deal_id:
        return deal.address == addresses.deal_address(
            deals.parse_deal_id(deal.deal_id), deal.variant
        )
    code = deal.address.removeprefix("/position/").removesuffix("/")
    return (
        deal.address == f"/position/{links.write_position_code(links.parse_position_code(code))}/"
    )


def _read_try(deal: Deal, saved: Any) -> Try:
    saved = _USUAL_TRY | saved
    saves.check_lengths(saved.values())
    kept = Try(address=deal.address, **{name: saved[name] for name in tries.FIELDS})
    kept.changed = _moment(saved["changed"])
    kept.day = None if saved["day"] is None else date.fromisoformat(saved["day"])
    counts = kept.number, kept.moves, kept.restarted_at, 0 if kept.undos is None else kept.undos
    if not (
        saves.GAME_ID.fullmatch(kept.game_id)
        and kept.state in State.values
        and all(map(is_count, counts))
        and kept.moves <= MAX_TURNS + len(DECK)
        and type(kept.recordable) is type(kept.borrowed) is bool
        and not (kept.recordable and (kept.borrowed or not deal.deal_id))
        and (kept.day is None or deal.deal_id == daily.deal_for(kept.day))
        and (saves.GAME_ID.fullmatch(kept.win) or kept.win == "")
        and (kept.win or kept.state != State.WON or not kept.recordable)
        and _CODE.fullmatch(kept.replay)
        and _CODE.fullmatch(kept.rival)
        and TURNS.fullmatch(kept.turns)
        and kept.turns.count(" ") <= MAX_TURNS + len(DECK)
        and UNDONE.fullmatch(kept.undone)
        and len(kept.undone) <= MOST_UNDONE
        and _is_line(kept.plan)
    ):
        raise ValueError
    return kept


def _is_line(text: str) -> bool:
    return len(text) <= _LONGEST_PLAN and bool(TURNS.fullmatch(text and text + " "))


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text).astimezone(UTC)
    if moment.year > _LAST_YEAR:
        raise ValueError
    return moment
