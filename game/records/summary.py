"""A deal's entry in short, as a list of deals shows it."""

from collections.abc import Sequence

from game.models import Deal, State
from game.records import words
from game.storage import tries
from game.storage.entry import Entry
from game.storage.player import Player
from game.words import games


class Summary:
    def __init__(self, entry: Entry) -> None:
        self.deal = entry.deal
        latest_first = entry.tries[::-1]
        counted = [each for each in latest_first if each.recordable]
        self.tries = len(counted)
        self.day = next((each.day for each in latest_first if each.day), None)
        self.best = next(iter(entry.wins), None)
        self.best_try = entry.which_try(self.best) if self.best else None
        unfinished = (each for each in counted if each.state == State.UNFINISHED)
        self.to_resume = next((each for each in unfinished if not tries.is_damaged(each)), None)
        self.shown = self.best or self.to_resume or next(iter(counted), None)
        """The try that stands for the deal."""
        ended = (each for each in counted if each.state in (State.WON, State.GIVEN_UP))
        self.rival = next((each.rival for each in ended if each.rival), "")

    @property
    def name(self) -> str:
        if self.day:
            return words.daily_heading(self.day)
        return games.deal_heading(self.deal.deal_id, self.deal.variant)


def summaries(player: Player, deals: Sequence[Deal]) -> list[Summary]:
    entries = player.entries([deal.address for deal in deals])
    return [Summary(entries[deal.address]) for deal in deals]
