"""Reads the fields of a request. Whatever is wrong with one is said in plain words.

These are functions and not Django forms, whose set-up would cost more than a whole move.
"""

from datetime import date
from typing import NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from game.formats import cards
from game.formats.moves import Dialect, nameable, pile_guide, read_pile
from game.language import Message, either, gettext, ngettext, sentences
from game.play import addresses
from game.rules import variants
from game.rules.cards import SUITS, Card
from game.rules.position import HOME
from game.rules.variants import Variant
from game.storage.saves import GAME_ID

LONGEST_FIELD = 300
ANYWHERE = "auto"
"""As a destination: home if the card may go there, and otherwise the first empty cell."""
BEST = "best"
"""As a destination: the natural move, which one tap plays."""
UNKNOWN_GAME = Message("The request does not say which game it is about. Reload the page.")
INCOMPLETE = Message("Part of that request was missing or wrong. Reload the page and try again.")


class Malformed(ValueError):
    """A request that makes no sense. The message is fit to show to a player."""


class BoardInputs(NamedTuple):
    """The board on the player's screen, as its hidden inputs name it."""

    game: str
    """The ID of a stored game, or the address of an unstored one."""
    revision: int
    visit: str
    """For an unstored game, the ID that its first move will give it."""


def text(fields: QueryDict, name: str, longest: int = LONGEST_FIELD) -> str:
    """A field's one value, or nothing if it is absent."""
    values = fields.getlist(name)
    if len(values) > 1:
        raise Malformed(gettext("The field “{name}” was sent more than once.", name=name))
    if values and len(values[0]) > longest:
        raise Malformed(
            ngettext(
                "The field “{name}” is longer than {count} character.",
                "The field “{name}” is longer than {count} characters.",
                longest,
                name=name,
            )
        )
    return values[0].strip() if values else ""


def board_inputs(fields: QueryDict) -> BoardInputs:
    game, revision = text(fields, "game", addresses.LONGEST), text(fields, "rev")
    if not game or not (revision.isascii() and revision.isdigit()):
        raise Malformed(UNKNOWN_GAME())
    visit = text(fields, "visit")
    if visit and not GAME_ID.fullmatch(visit):
        raise Malformed(UNKNOWN_GAME())
    return BoardInputs(game, int(revision), visit)


def card(fields: QueryDict, name: str) -> Card:
    if found := cards.read_card(text(fields, name)):
        return found
    # Translators: Leave 7H and TS as they are.
    raise Malformed(gettext("The field “{name}” must be a card, such as 7H or TS.", name=name))


def pile(fields: QueryDict, name: str, variant: Variant) -> str:
    """Any foundation means home, since a card can only join its own suit."""
    value = read_pile(text(fields, name).lower())
    if value in (HOME + suit.lower() for suit in SUITS):
        return HOME
    if value in (*nameable(variant).piles, HOME, ANYWHERE, BEST):
        return value
    problem = gettext("The field “{name}” must be a pile.", name=name)
    raise Malformed(sentences(problem, pile_guide(variant)))


def variant(fields: QueryDict) -> Variant:
    """Raises `UnknownVariant`."""
    return variants.read(variant_fields(fields))


def variant_fields(fields: QueryDict) -> dict[str, str]:
    return {name: value for name in variants.FIELDS if (value := text(fields, name))}


def step(fields: QueryDict, last: int, absent: int = 0) -> int:
    """A replay's step. A button's own wins over the slider's, which is sent along with it."""
    value = text(fields, "go") or text(fields, "step") or str(absent)
    return number(value, last, gettext("Choose a turn from 0 to {last}.", last=last))


def number(value: str, most: int, problem: str) -> int:
    if not (value.isascii() and value.isdigit() and int(value) <= most):
        raise Malformed(problem)
    return int(value)


def day(fields: QueryDict, name: str) -> date | None:
    value = text(fields, name)
    try:
        return date.fromisoformat(value) if value else None
    except ValueError:
        problem = gettext("The field “{name}” must be a date, such as 2026-12-25.", name=name)
        raise Malformed(problem) from None


def dialect(fields: QueryDict) -> Dialect | None:
    value = text(fields, "dialect")
    try:
        return Dialect(value) if value else None
    except ValueError:
        # Translators: {names} is a list of English codes, like "explicit, catalogue or modern".
        problem = gettext(
            "The notation must be {names}.", names=either(each.value for each in Dialect)
        )
        raise Malformed(problem) from None


def content(file: "UploadedFile[bytes]") -> bytes:
    """From the start, since a view that is run afresh has read it once already."""
    file.seek(0)
    return bytes(file.read())
