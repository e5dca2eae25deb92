"""What the panel says after a win."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from game.models import Deal, Result, State, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules import daily, deals
from game.solver_queue.searches import has_solver
from game.storage import daily_runs, rate_limits
from game.storage.entry import Entry
from game.storage.player import Player
from game.words import challenges
from game.words.narration import count


class Onward(NamedTuple):
    words: str
    address: str


class Panel:
    def __init__(self, player: Player, game: Game, share: str) -> None:
        self.share, self.replay, self.review = share, "", ""
        # A move is never limited, so past the limit the panel goes without these links.
        with suppress(DamagedHistory, rate_limits.TooOften):
            self.replay = addresses.replay_address(game)
            self.review = reverse("review", args=[game.replay_code()]) if has_solver() else ""

        entry, rival = player.entry(addresses.start_address(game)), game.challenge
        endings = (each for each in entry.in_state(State.WON) if each.win == game.win)
        kept = next((each for each in endings if each.moves == game.moves), None)
        self.helped = entry.is_helped(kept) if kept else game.helped
        self.which_try = entry.which_try(kept) if kept and kept.recordable else 0
        self.streak = player.streak if game.recordable else 0
        self.bests = _bests(player, entry, kept) if kept and kept.recordable else []
        self.won_before = any(each.win != game.win for each in entry.wins)
        self.onward = _next_day(game) if game.day else _next_number(player, game)
        """The game that follows this one. With none, the main button deals."""
        self.days = daily_runs.run_through(player, date.fromisoformat(game.day)) if game.day else 0
        """The run of daily deals won that this one is part of."""
        self.margin = challenges.panel(game.moves, rival, helped=self.helped) if rival else ""
        self.comparison = reverse("comparison", args=[rival.code]) if rival else ""

    @property
    def news(self) -> str:
        """For the ear, which is told of the win before the server has answered."""
        return f"{self.margin} {challenges.run(self.days)}".strip()


def _bests(player: Player, entry: Entry, win: Try) -> list[str]:
    if player.wins == 1:
        return ["Your first win"]
    bests, here = [], [each.moves for each in entry.wins if each is not win]
    if not entry.is_helped(win):
        elsewhere = player.records.deals.exclude(address=win.address)
        fewest = [_fewest_moves(elsewhere, each) for each in (Result.FIRST_TRY, Result.WON)]
        if win.moves < min(filter(None, [*fewest, *here[:1]]), default=0):
            bests.append("Your fewest moves yet")
        elif here and win.moves < here[0]:
            bests.append(f"Your best at this deal, by {count(here[0] - win.moves, 'move')}")
    if player.streak > 1 and entry.deal.result == Result.FIRST_TRY and not here:
        *earlier, latest = player.records.streaks(player.table_address)
        if latest > max(earlier, default=0):
            bests.append("Your longest streak yet")
    return bests


def _fewest_moves(deals: QuerySet[Deal], result: Result) -> int | None:
    """One step into an index, which it would not be for several results at once."""
    return deals.filter(result=result).order_by("moves").values_list("moves", flat=True).first()


def _next_number(player: Player, game: Game) -> Onward | None:
    if not game.deal_id.isdigit():
        return None
    number = player.records.next_to_win(int(game.deal_id) + 1, game.cells)
    if number > deals.LAST_NUMBER:
        return None
    return Onward(f"Next: deal {number}", addresses.deal_address(str(number), game.cells))


def _next_day(game: Game) -> Onward | None:
    day = date.fromisoformat(game.day) + timedelta(days=1)
    if not daily.has_begun_everywhere(day):
        return None
    return Onward(f"Next: {day.day} {day:%B}", reverse("day", args=[day.isoformat()]))
