"""What the panel says after a win."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.urls import reverse

from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules import daily, deals
from game.solver_queue.searches import has_solver
from game.storage import daily_runs, finished_games, rate_limits
from game.storage.player import Player
from game.storage.tally import series
from game.table.personal_bests import Standing, has_won
from game.words import challenges
from game.words.narration import count


class Onward(NamedTuple):
    words: str
    address: str


class Panel:
    def __init__(self, player: Player, game: Game, share: str) -> None:
        self.share, self.replay, self.review, self.helped = share, "", "", game.helped
        # A move is never limited, so past the limit the panel goes without these links.
        with suppress(DamagedHistory, rate_limits.TooOften):
            self.replay = addresses.replay_address(game)
            self.helped = game.helped and finished_games.of_game(player, game).game.helped
            self.review = reverse("review", args=[game.replay_code()]) if has_solver() else ""

        standing, rival = Standing(player.records, game), game.challenge
        self.streak, self.clean_streak = standing.streak, standing.clean_streak
        self.bests = _bests(game, standing)
        self.won_before = bool(game.deal_id and standing.fewest_in_deal)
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


def _bests(game: Game, standing: Standing) -> list[str]:
    if not standing.is_recorded:
        return []
    if not standing.other_wins:
        return ["Your first win"]
    bests = []
    if not game.helped and game.moves < standing.fewest_moves:
        bests.append("Your fewest moves yet")
    elif not game.helped and (saved := standing.fewest_in_deal - game.moves) > 0:
        bests.append(f"Your best at this deal, by {count(saved, 'move')}")
    if standing.is_longest_streak:
        bests.append("Your longest streak yet")
    return bests


def _next_number(player: Player, game: Game) -> Onward | None:
    if not game.deal_id.isdigit():
        return None
    number = series.following(int(game.deal_id))
    if has_won(player.records, str(number), game.cells):
        number = series.beyond(player.records.totals().series, number, game.cells)
    if number > deals.LAST_NUMBER:
        return None
    return Onward(f"Next: deal {number}", addresses.deal_address(str(number), game.cells))


def _next_day(game: Game) -> Onward | None:
    day = date.fromisoformat(game.day) + timedelta(days=1)
    if not daily.has_begun_everywhere(day):
        return None
    return Onward(f"Next: {day.day} {day:%B}", reverse("day", args=[day.isoformat()]))
