"""How often one address may ask for what is costly. Each worker counts by itself, in memory."""

import ipaddress
import math
import threading
from time import monotonic
from typing import Literal, NamedTuple

from cachetools import LRUCache
from django.conf import settings
from django.http import HttpRequest

from game.language import Message, ngettext, sentences

Kind = Literal["search", "import", "session", "length", "picture", "invitation", "guess"]


class Limit(NamedTuple):
    cause: Message
    at_once: int
    each_second: float


# Sized for 40 players behind one address, each making two moves a second with a search after each.
LIMITS: dict[Kind, Limit] = {
    "search": Limit(
        Message("Too many requests for the solver have come from your network."),
        at_once=800,
        each_second=80,
    ),
    "import": Limit(
        Message("Too many imports have come from your network."), at_once=200, each_second=2
    ),
    "session": Limit(
        Message("Too many new players have come from your network."), at_once=200, each_second=0.5
    ),
    "picture": Limit(
        Message("Too many pictures have been asked for from your network."),
        at_once=200,
        each_second=5,
    ),
    # Each join may end in a copy of all of a player's records.
    "invitation": Limit(
        Message("Too many keys and codes have been made from your network."),
        at_once=60,
        each_second=0.1,
    ),
    "guess": Limit(
        Message("Too many wrong codes have come from your network."), at_once=20, each_second=0.1
    ),
    # In moves played through, so twenty of the longest games at once.
    "length": Limit(
        Message("Too many very long games have come from your network."),
        at_once=100_000,
        each_second=1000,
    ),
}
ORDINARY_MOVES = 300
"""A game of no more moves than this, auto-play's included, is never counted for its length."""
MOST_COUNTED = 20_000

# What each address had left of its allowance, and when.
_allowances: LRUCache[tuple[Kind, str], tuple[float, float]] = LRUCache(MOST_COUNTED)
_lock = threading.Lock()


class TooOften(Exception):
    """It is put in words only when shown, as the player's language may not be known before."""

    def __init__(self, cause: Message, seconds: int) -> None:
        self.cause, self.seconds = cause, seconds

    def __str__(self) -> str:
        wait = ngettext(
            "Try again in {count} second.", "Try again in {count} seconds.", self.seconds
        )
        return sentences(self.cause(), wait)


def check(request: HttpRequest, kind: Kind, cost: int = 1) -> None:
    """Count so many more of this kind, or raise `TooOften`. A refusal is not counted."""
    if not settings.RATE_LIMITS:
        return
    limit, key = LIMITS[kind], (kind, _network(request.META.get("REMOTE_ADDR", "")))
    with _lock:
        now = monotonic()
        left, then = _allowances.get(key, (limit.at_once, now))
        left = min(limit.at_once, left + (now - then) * limit.each_second)
        _allowances[key] = (left - cost if left >= cost else left, now)
    if left < cost:
        raise TooOften(limit.cause, math.ceil((cost - left) / limit.each_second))


def give_back(request: HttpRequest, kind: Kind) -> None:
    """For one that had to be counted before it was known to be harmless."""
    check(request, kind, cost=-1)


def _network(client: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    return str(address.ipv4_mapped or address.packed[:8].hex())
