"""The daily deal: the same for everyone on a date, on every installation, for ever."""

import hashlib
from datetime import UTC, date, datetime, timedelta

from game.language import day_name, gettext
from game.rules.variants import USUAL, Variant

FIRST_DAY = date(2020, 1, 1)
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)

_NUMBERS = 1_000_000
_EARLIEST_ZONE = timedelta(hours=14)
_LATEST_ZONE = timedelta(hours=-12)


def deal_for(day: date) -> str:
    digest = hashlib.sha256(f"freecell-daily:{day.isoformat()}".encode("ascii")).digest()
    return str(winnable_number(int.from_bytes(digest) % (_NUMBERS - len(UNWINNABLE))))


def winnable_number(index: int) -> int:
    """Counts from 0 through the winnable deals of the first million."""
    number = index + 1
    for unwinnable in UNWINNABLE:
        number += number >= unwinnable
    return number


def known_lost(variant: Variant) -> tuple[int, ...]:
    """The numbered deals that are known not to be winnable. Fewer cells never help."""
    is_no_easier = variant.with_cells(USUAL.cells) == USUAL and variant.cells <= USUAL.cells
    return UNWINNABLE if is_no_easier else ()


def utc_today() -> date:
    return datetime.now(UTC).date()


def has_begun(day: date) -> bool:
    """Whether the day has begun anywhere, since the server does not know the player's zone."""
    return FIRST_DAY <= day <= (datetime.now(UTC) + _EARLIEST_ZONE).date()


def no_deal_for(day: date) -> str:
    return gettext(
        "There is no daily deal for {day}. Choose a day from {first} to today.",
        day=day_name(day),
        first=day_name(FIRST_DAY),
    )


def has_begun_everywhere(day: date) -> bool:
    return day <= (datetime.now(UTC) + _LATEST_ZONE).date()


def has_ended_everywhere(day: date) -> bool:
    return has_begun_everywhere(day + timedelta(days=1))
