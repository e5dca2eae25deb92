"""What the panel says after a win."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from game.formats import links
from game.formats.links import Challenge
from game.models import Deal, Result, Try
from game.play import addresses
from game.play.history import DamagedHistory, Game
from game.rules import daily, deals
from game.solver_queue.searches import has_solver
from game.storage import daily_runs, finished_games, key_offer, rate_limits
from game.storage.entry import Entry
from game.storage.player import Player
from game.storage.records import Records
from game.words import challenges
from game.words.counting import count

_FIRST_LOOK = 500
"""In deals."""


DEALT_ONCE = "dealt_once"
"""In the session: the deal and grade of the last game whose grade was chosen for it alone."""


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
        day = date.fromisoformat(game.day) if game.day else None
        # A try keeps only its best ending, which this may not be.
        endings = [each for each in entry.wins if each.win == game.win]
        kept = next((each for each in endings if each.moves == game.moves), None)
        helped = entry.is_helped(kept) if kept else game.helped
        self.how = _how(entry.which_try(endings[0]) if endings else 0, helped=helped)
        self.streak = player.streak if game.recordable else 0
        self.bests = _bests(player, entry, kept) if kept and not helped else []
        self.won_before = any(each.win != game.win for each in entry.wins)
        self.onward = _next_day(day) if day else _next_number(player, game)
        """The game that follows this one. With none, the main button deals."""
        deal_id, grade = player.session.get(DEALT_ONCE, ("", ""))
        self.grade_again = grade if deal_id == game.deal_id and has_solver() else ""
        self.days = daily_runs.run_through(player, day) if day else 0
        """The run of daily deals won that this one is part of."""

        best = finished_games.best_win(entry, day)
        self.better = "" if not best or _is_this(best, game) else _name(best, helped=helped)
        """The win that is shared and compared, if it is not this one."""
        self.margin = challenges.margin(best, rival) if best and rival else ""
        if self.margin and self.better:
            self.margin = f"Your best win took {self.better}. {self.margin}"
        self.comparison = reverse("comparison", args=[rival.code]) if rival else ""
        # Nobody sees the board that answers moves which are only passed on.
        self.offers_key = "aside" not in player.request.POST and key_offer.comes_with(player, game)

    @property
    def news(self) -> str:
        """For the ear, which is told of the win before the server has answered."""
        return f"{self.margin} {challenges.run(self.days)}".strip()


def _how(which_try: int, *, helped: bool) -> str:
    """As in Records, only a win without help is said to be at the first try."""
    if which_try > 1 or (which_try and not helped):
        return f"Won at the {challenges.ordinal(which_try)} try{', with help' * helped}."
    return "Won with help." * helped


def _is_this(best: Challenge, game: Game) -> bool:
    return (best.tag, best.moves) == (links.tag_of(game.win), game.moves)


def _name(best: Challenge, *, helped: bool) -> str:
    """A longer win is the best if only it had no help, which must then be said."""
    return count(best.moves, "move") + " without help" * (helped and not best.helped)


def _bests(player: Player, entry: Entry, win: Try) -> list[str]:
    """For a win without help."""
    if player.wins == 1:
        return ["Your first win"]
    others = (each for each in entry.wins if each.win != win.win and not entry.is_helped(each))
    here = next((each.moves for each in others), 0)
    same_game = Records(player.records.id, entry.deal.variant)
    elsewhere = same_game.deals.exclude(address=win.address)
    fewest = [_fewest_moves(elsewhere, each) for each in (Result.FIRST_TRY, Result.WON)]
    bests = []
    if win.moves < min(filter(None, [*fewest, here]), default=0):
        bests.append("Your fewest moves yet")
    elif win.moves < here:
        bests.append(f"Your best at this deal, by {count(here - win.moves, 'move')}")
    if win.changed == entry.deal.won and _makes_longest_streak(player, entry.deal):
        bests.append("Your longest streak yet")
    return bests


def _makes_longest_streak(player: Player, deal: Deal) -> bool:
    """Whether the deal is in the running streak, and no earlier streak was as long."""
    streak, counted = player.streak, player.counted_deals
    if streak < 2 or counted.filter(begun__gte=deal.begun).exclude(result=Result.FIRST_TRY)[:1]:
        return False
    latest_first = counted.order_by("-begun", "-address").values_list("result", flat=True)
    as_long = Result.FIRST_TRY.value * streak
    # Most streaks have been matched lately, so the whole history is seldom read.
    looks = (latest_first[streak:end] for end in (streak + _FIRST_LOOK, None))
    return not any(as_long in "".join(earlier) for earlier in looks)


def _fewest_moves(deals: QuerySet[Deal], result: Result) -> int | None:
    """One step into an index, which it would not be for several results at once."""
    return deals.filter(result=result).order_by("moves").values_list("moves", flat=True).first()


def _next_number(player: Player, game: Game) -> Onward | None:
    if not game.deal_id.isdigit():
        return None
    number = player.records.next_to_win(int(game.deal_id) + 1, game.variant)
    if number > deals.LAST_NUMBER:
        return None
    return Onward(f"Next: deal {number}", addresses.deal_address(str(number), game.variant))


def _next_day(won: date) -> Onward | None:
    day = won + timedelta(days=1)
    if not daily.has_begun_everywhere(day):
        return None
    return Onward(f"Next: {day.day} {day:%B}", reverse("day", args=[day.isoformat()]))
