"""How often one address may ask for what is costly. Each worker counts by itself, in memory."""

import ipaddress
import math
import threading
from collections import OrderedDict
from time import monotonic
from typing import Literal, NamedTuple

from django.conf import settings
from django.http import HttpRequest

Kind = Literal["search", "import", "session"]


class Limit(NamedTuple):
    what: str
    at_once: int
    each_second: float


# Sized for 40 players behind one address, each making two moves a second with a search after each.
LIMITS: dict[Kind, Limit] = {
    "search": Limit("searches", at_once=800, each_second=80),
    "import": Limit("imports", at_once=200, each_second=2),
    "session": Limit("new players", at_once=200, each_second=0.5),
}
MOST_COUNTED = 20_000

# What each address had left of its allowance, and when; the longest idle comes first.
_allowances: OrderedDict[tuple[Kind, str], tuple[float, float]] = OrderedDict()
_lock = threading.Lock()


class TooOften(Exception):
    def __init__(self, what: str, seconds: int) -> None:
        wait = "a second" if seconds == 1 else f"{seconds} seconds"
        super().__init__(f"Too many {what} have come from your network. Try again in {wait}.")
        self.seconds = seconds


def check(request: HttpRequest, kind: Kind) -> None:
    """Count one more of this kind, or raise `TooOften`. A refusal is not counted."""
    if not settings.RATE_LIMITS:
        return
    limit, key = LIMITS[kind], (kind, _network(request.META.get("REMOTE_ADDR", "")))
    with _lock:
        now = monotonic()
        left, then = _allowances.pop(key, (limit.at_once, now))
        left = min(limit.at_once, left + (now - then) * limit.each_second)
        _allowances[key] = (left - 1 if left >= 1 else left, now)
        if len(_allowances) > MOST_COUNTED:
            _allowances.popitem(last=False)
    if left < 1:
        raise TooOften(limit.what, math.ceil((1 - left) / limit.each_second))


def _network(client: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    return str(address.ipv4_mapped or address.packed[:8].hex())
