"""How often a random deal of each game can be won, as `scripts.calibrate_grades` measured it."""

import json
from functools import cache
from pathlib import Path

from game.language import pgettext
from game.rules.variants import Variant

FILE = Path(__file__).with_name("win_rates.json")
"""For each game, how many deals were proved winnable, proved lost, and left unknown."""


def of(variant: Variant) -> float | None:
    """The percentage proved winnable. None if it was not measured."""
    counts = _counts().get(variant.key)
    return 100 * counts[0] / sum(counts) if counts else None


def in_words(variant: Variant) -> str:
    """A sample cannot show that all can be won, or that none can."""
    if (rate := of(variant)) is None:
        return ""
    if rate >= 99.5:
        return pgettext("how many deals can be won", "over 99%")
    if rate < 0.5:
        return pgettext("how many deals can be won", "under 1%")
    return pgettext("a percentage", "{number}%", number=round(rate))


@cache
def _counts() -> dict[str, list[int]]:
    return dict(json.loads(FILE.read_text(encoding="utf-8")))
