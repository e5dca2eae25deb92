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
    branch: str = ""
    """The ID of the branch that has those moves. It differs from `named` after a fork."""
    record: str = ""
    """The ID that all branches of that game share."""
    revision: int = 0
    """That branch's revision once it had the moves, or 0 if it had them already."""
    end: str = ""
    """Whether they ended `won` or `refused`, for a sender that never heard."""


class Receipts(NamedTuple):
    """Each is one short text, read only when asked for, as every move loads and saves them all."""

    stored: dict[str, Any]
    """By sender, the latest last."""

    @staticmethod
    def read(stored: Any) -> Receipts:
        return Receipts(stored if isinstance(stored, dict) else {})

    def of(self, sender: str) -> Receipt:
        with suppress(KeyError, AttributeError, ValueError):
            done, named, branch, record, revision, end = self.stored[sender].split(",")
            return Receipt(int(done), named, branch or named, record or named, int(revision), end)
        return Receipt()

    def with_one(self, sender: str, receipt: Receipt) -> Receipts:
        done, named, branch, record, revision, end = receipt
        branch, record = ("" if each == named else each for each in (branch, record))
        stored = dict(self.stored)
        stored.pop(sender, None)
        stored[sender] = f"{done},{named},{branch},{record},{revision},{end}"
        return _latest(stored)

    def with_all(self, others: Receipts) -> Receipts:
        return _latest(self.stored | others.stored)


def _latest(stored: dict[str, Any]) -> Receipts:
    while len(stored) > MOST_SENDERS:
        del stored[next(iter(stored))]
    return Receipts(stored)
