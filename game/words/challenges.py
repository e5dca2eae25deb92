"""What the table, a shared win and both results all say of a game and its rival."""

from datetime import date

from game.formats.links import Challenge
from game.rules.variants import Variant
from game.words import games
from game.words.counting import count, series

DARE = "Can you beat it?"

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def title(deal_id: str, day: date | None, variant: Variant) -> str:
    """As in "FreeCell daily deal, 25 December 2026" or "FreeCell deal 617, 2 cells"."""
    if day:
        return f"{variant.title} daily deal, {day_name(day)}"
    name = games.deal_name(deal_id, variant, titled=True)
    return ", ".join(filter(None, (name, games.size(variant))))


def title_of(game: Challenge) -> str:
    return title(game.deal_id, game.day, game.start.variant)


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10) if number // 10 % 10 != 1 else None
    return f"{number:,}{ending or 'th'}"


def manner(game: Challenge) -> list[str]:
    """As much as is known of "at the second try", "with Undo" and "without help"."""
    which = [f"at the {ordinal(game.which_try)} try"] if game.which_try else []
    undo = [] if game.used_undo is None else ["with Undo" if game.used_undo else "without Undo"]
    return [*which, *undo, _help(game)]


def score(game: Challenge) -> str:
    return ", ".join([count(game.moves, "move"), *manner(game)])


def to_beat(rival: Challenge) -> str:
    """Short enough to stay under the table on a phone."""
    return f"To beat: {count(rival.moves, 'move')}, {_help(rival)}"


def margin(own: Challenge, rival: Challenge) -> str:
    """How two wins compare, and whatever made it easier for the one that is not behind."""
    gap = count(abs(own.moves - rival.moves), "move")
    yours, theirs = _advantages(own, rival, "you", "they"), _advantages(rival, own, "they", "you")
    if own.moves == rival.moves:
        result, buts = f"A tie with your friend, at {count(own.moves, 'move')}.", yours + theirs
    elif own.moves < rival.moves:
        result, buts = f"You beat your friend by {gap}.", yours
    else:
        result, buts = f"Your friend took {gap} fewer.", theirs
    sentences = (
        f"{but[0].upper()}{but[1:]}." if n else f"But {but}." for n, but in enumerate(buts)
    )
    return " ".join([result, *sentences])


def run(days: int) -> str:
    return f"That makes {days:,} days in a row." if days > 1 else ""


def _help(game: Challenge) -> str:
    if game.borrowed:
        return "with borrowed moves and help" if game.helped else "with borrowed moves"
    return "with help" if game.helped else "without help"


def _advantages(game: Challenge, other: Challenge, who: str, who_else: str) -> list[str]:
    found = []
    if game.which_try > max(other.which_try, 1):
        against = f", and {who_else} at the {ordinal(other.which_try)}" if other.which_try else ""
        found.append(f"{who} won at the {ordinal(game.which_try)} try{against}")
    aids = {
        "used Undo": game.used_undo and other.used_undo is False,
        "had help": game.helped and not other.helped,
        "borrowed moves": game.borrowed and not other.borrowed,
    }
    if had := [aid for aid, is_so in aids.items() if is_so]:
        found.append(f"only {who} {series(had)}")
    return found
