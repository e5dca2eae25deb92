"""How far each page's numbered actions have been dealt with, so that a repeat is recognised.

A sender is one page that sends actions. Its receipt is saved along with their result.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

MOST_SENDERS = 20


class Receipt(NamedTuple):
    done: int = 0
    """The number of the last action dealt with."""
    named: str = ""
    """The ID by which the sender knew the game of its latest moves."""
    held_by: str = ""
    """The ID of the try that has those moves, which may be another."""
    end: str = ""
    """Whether they ended `won`, `restarted` or `refused`, for a sender that never heard."""


class Receipts(NamedTuple):
    """Each is one short text, read only when asked for, as every move loads and saves them all."""

    stored: dict[str, Any]
    """By sender, the latest last."""

    @staticmethod
    def read(stored: Any) -> Receipts:
        return Receipts(stored if isinstance(stored, dict) else {})

    def of(self, sender: str) -> Receipt:
        with suppress(KeyError, AttributeError, ValueError):
            # Version 2 wrote two more values.
            done, named, held_by, *_, end = self.stored[sender].split(",")
            return Receipt(int(done), named, held_by or named, end)
        return Receipt()

    def with_one(self, sender: str, receipt: Receipt) -> Receipts:
        done, named, held_by, end = receipt
        stored = dict(self.stored)
        stored.pop(sender, None)
        stored[sender] = f"{done},{named},{held_by * (held_by != named)},{end}"
        return _latest(stored)

    def with_all(self, others: Receipts) -> Receipts:
        return _latest(self.stored | others.stored)


def _latest(stored: dict[str, Any]) -> Receipts:
    while len(stored) > MOST_SENDERS:
        del stored[next(iter(stored))]
    return Receipts(stored)
