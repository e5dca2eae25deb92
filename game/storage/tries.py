"""One try as its row holds it: made from a game, made into one, and compared with another."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import date
from functools import lru_cache
from operator import attrgetter

from django.utils import timezone

from game.formats import length_guard, links
from game.formats.errors import Unreadable
from game.models import State, Try
from game.play import addresses
from game.play.history import TURNS, DamagedHistory, Game, count_moves, lines_tried, move_codes
from game.storage.rate_limits import TooOften
from game.storage.saves import new_revision

FIELDS = tuple(
    field.name for field in Try._meta.fields if field.name not in ("id", "logbook", "address")
)
"""All that a try says, whoever it belongs to and whatever its deal."""

_ending = attrgetter("state", "win", "replay", "turns")
_AS_IN_GAME = ("number", "undone", "undos", "win", "rival", "recordable", "borrowed")

content = attrgetter(*(name for name in FIELDS if name != "game_id"))
"""Two rows with the same content are the same try. An ID is only what buttons call one."""


def of_game(game: Game) -> Try:
    """As an unfinished try."""
    return Try(
        address=addresses.start_address(game),
        game_id=game.id,
        changed=timezone.now(),
        turns=game.turns,
        moves=game.moves,
        restarted_at=game.restarted_at,
        plan=game.plan,
        day=date.fromisoformat(game.day) if game.day else None,
        **{name: getattr(game, name) for name in _AS_IN_GAME},
    )


def game_of(kept: Try) -> Game:
    """It is played through by the rules. Raises `DamagedHistory`."""
    try:
        start, turns = addresses.game_at(kept.address), _turns(kept)
    except ValueError as error:
        raise DamagedHistory(str(error)) from error
    traits = {name: getattr(kept, name) for name in _AS_IN_GAME}
    game = replace(start, turns=turns, **traits).redone_to(kept.moves)
    return replace(
        game,
        id=kept.game_id,
        revision=new_revision(),
        day=kept.day.isoformat() if kept.day else "",
        plan=kept.plan,
        restarted_at=kept.restarted_at,
    )


def replay_of(kept: Try) -> str:
    """The code of its replay's link. Raises `DamagedHistory`, or `TooOften` if it is very long."""
    if kept.replay:
        return kept.replay
    length_guard.check(kept.moves)
    return game_of(kept).replay_code()


def lines(kept: Try) -> list[str]:
    """Its turns, after those of each line that it left by Undo. Empty if it is damaged."""
    with suppress(DamagedHistory, Unreadable):
        return lines_tried(_turns(kept), kept.undone)
    return []


def all_moves(kept: Try) -> int:
    """Those that were undone as well."""
    return kept.moves if kept.replay else count_moves(kept.turns)


def is_damaged(kept: Try) -> bool:
    """As far as shows at a glance. Only `game_of` finds a move that is not legal."""
    return not (kept.address and TURNS.fullmatch(kept.turns))


def altered(kept: Try, **changes: object) -> Try:
    """A row is never changed in place, so a try with no primary key is one that must be written."""
    new = copy(kept)
    for name, value in (changes | {"pk": None}).items():
        setattr(new, name, value)
    return new


def covers(one: Try, other: Try) -> bool:
    """Whether `other` is only the beginning of `one`, or an older copy of it, and can go.

    If A covers B and B covers C, then A covers C. That is why merging works in any order.
    """
    if other.state == State.WON:
        same_win = _ending(one) == _ending(other)
        return same_win and one.changed <= other.changed
    if is_damaged(other):
        return one.game_id == other.game_id and not is_damaged(one)
    same_kind = (one.recordable, one.borrowed) == (other.recordable, other.borrowed)
    # After a Restart, a player may well begin as they did before. That is no copy.
    if not same_kind or other.number > one.number or other.day not in (None, one.day):
        return False
    with suppress(DamagedHistory, Unreadable, TooOften):
        longer, shorter = move_codes(_turns(one)), move_codes(_turns(other))
        return longer.startswith(shorter) and (longer != shorter or _rank(one) >= _rank(other))
    return False


def _rank(kept: Try) -> tuple[object, ...]:
    """Of two with the same moves, an ending stands, and otherwise the later one."""
    ended = kept.state == State.WON, kept.state == State.GIVEN_UP
    return kept.number, ended, kept.changed, kept.undos or 0, kept.moves


def _turns(kept: Try) -> str:
    if is_damaged(kept):
        raise DamagedHistory("the turns cannot be read")
    return _turns_in(kept.replay) if kept.replay else kept.turns


@lru_cache(maxsize=128)
def _turns_in(replay: str) -> str:
    return Game.from_transcript(links.parse_replay_code(replay)).turns
