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
from game.table.win_standing import Standing, has_won, standing_of
from game.words import challenges
from game.words.narration import count


class Onward(NamedTuple):
    words: str
    address: str


class Panel(NamedTuple):
    streak: int
    bests: list[str]
    won_before: bool
    onward: Onward | None
    """The game that follows this one. With none, the main button deals."""
    share: str
    replay: str
    review: str
    clean_streak: int = 0
    days: int = 0
    """The run of daily deals won that this one is part of."""
    margin: str = ""
    comparison: str = ""
    helped: bool = False

    @property
    def news(self) -> str:
        """For the ear, which is told of the win before the server has answered."""
        return f"{self.margin} {challenges.run(self.days)}".strip()


def panel_for(player: Player, game: Game, share: str) -> Panel:
    replay, review, helped = "", "", game.helped
    # A move is never limited, so past the limit the panel goes without these links.
    with suppress(DamagedHistory, rate_limits.TooOften):
        replay = addresses.replay_address(game)
        helped = helped and finished_games.of_game(player, game).game.helped
        review = reverse("review", args=[game.replay_code()]) if has_solver() else ""
    standing, rival = standing_of(player.records, game), game.challenge
    return Panel(
        streak=standing.streak,
        bests=_bests(game, standing),
        won_before=bool(game.deal_id and standing.fewest_in_deal),
        onward=_next_day(game) if game.day else _next_number(player, game),
        share=share,
        replay=replay,
        review=review,
        clean_streak=standing.clean_streak if game.recordable else 0,
        days=daily_runs.run_through(player, date.fromisoformat(game.day)) if game.day else 0,
        margin=challenges.panel(game.moves, rival, helped=helped) if rival else "",
        comparison=reverse("comparison", args=[rival.code]) if rival else "",
        helped=helped,
    )


def _bests(game: Game, standing: Standing) -> list[str]:
    if not standing.is_recorded:
        return []
    if not standing.other_wins:
        return ["Your first win"]
    bests = []
    if not game.helped and game.moves < (standing.fewest_moves or 0):
        bests.append("Your fewest moves yet")
    elif not game.helped and (saved := (standing.fewest_in_deal or 0) - game.moves) > 0:
        bests.append(f"Your best at this deal, by {count(saved, 'move')}")
    if standing.streak > standing.earlier_streak:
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
