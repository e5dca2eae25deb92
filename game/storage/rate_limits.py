"""How often one address may ask for what is costly. Each worker counts by itself, in memory."""

import ipaddress
import math
import threading
from time import monotonic
from typing import Literal, NamedTuple

from cachetools import LRUCache
from django.conf import settings
from django.http import HttpRequest

Kind = Literal["search", "import", "session", "length", "picture", "invitation", "guess"]


class Limit(NamedTuple):
    what: str
    at_once: int
    each_second: float


# Sized for 40 players behind one address, each making two moves a second with a search after each.
LIMITS: dict[Kind, Limit] = {
    "search": Limit("searches", at_once=800, each_second=80),
    "import": Limit("imports", at_once=200, each_second=2),
    "session": Limit("new players", at_once=200, each_second=0.5),
    "picture": Limit("pictures", at_once=200, each_second=5),
    # Each join may end in a copy of all of a player's records.
    "invitation": Limit("codes for other devices", at_once=60, each_second=0.1),
    "guess": Limit("wrong codes", at_once=20, each_second=0.1),
    # In moves played through, so twenty of the longest games at once.
    "length": Limit("very long games", at_once=100_000, each_second=1000),
}
ORDINARY_MOVES = 300
"""A game of no more moves than this, auto-play's included, is never counted for its length."""
MOST_COUNTED = 20_000

# What each address had left of its allowance, and when.
_allowances: LRUCache[tuple[Kind, str], tuple[float, float]] = LRUCache(MOST_COUNTED)
_lock = threading.Lock()


class TooOften(Exception):
    def __init__(self, cause: str, seconds: int) -> None:
        wait = "a second" if seconds == 1 else f"{seconds} seconds"
        super().__init__(f"{cause} Try again in {wait}.")
        self.seconds = seconds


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
        cause = f"Too many {limit.what} have come from your network."
        raise TooOften(cause, math.ceil((cost - left) / limit.each_second))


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
