"""What the panel says after a win.

It shows the moves, one comparison and one main button. The rest waits under Details.
"""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from game.formats import links
from game.formats.links import Challenge
from game.language import day_name, gettext, ngettext, pgettext, sentences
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
        self.streak = player.streak if game.recordable else 0
        self.onward = _next_day(day) if day else _next_number(player, game)
        """The game that follows this one. With none, the main button deals."""
        deal_id, grade = player.session.get(DEALT_ONCE, ("", ""))
        self.grade_again = grade if deal_id == game.deal_id and has_solver() else ""
        self.days = daily_runs.run_through(player, day) if day else 0
        """The run of daily deals won that this one is part of."""

        best = finished_games.best_win(entry, day)
        better = _better_win(best, helped=helped) if best and not _is_this(best, game) else ""
        record = _record(player, entry, kept) if kept and not helped else ""
        self.own_best = record or better
        """The comparison where there is no `margin`. With neither, it is the solver's count."""
        self.bests = _bests(player, entry, kept) if kept and not helped else []
        self.margin = self.advantages = ""
        if best and rival:
            self.margin = sentences(better, challenges.margin(best, rival))
            self.advantages = challenges.advantages(best, rival)
            self.bests += [record] if record else []
        self.both_results = reverse("comparison", args=[rival.code]) if rival else ""

        won_before = not self.margin and any(each.win != game.win for each in entry.wins)
        self.how = sentences(
            _which_try(entry.which_try(endings[0]) if endings else 0, helped=helped),
            gettext("Won with help.") if helped else "",
            "" if game.recordable else gettext("This win is not counted in your records."),
            gettext("You have won this deal before.") if won_before else "",
            # Translators: Share is the button.
            gettext("Share sends your best win of this deal.") if better else "",
        )
        # Nobody sees the board that answers moves which are only passed on.
        self.offers_key = "aside" not in player.request.POST and key_offer.comes_with(player, game)

    @property
    def news(self) -> str:
        """For the ear, which is told of the win before the server has answered."""
        run = ngettext(
            "You have won the daily deal {count} day in a row.",
            "You have won the daily deal {count} days in a row.",
            self.days,
        )
        return sentences(self.margin, self.advantages, run if self.days > 1 else "")


def _which_try(number: int, *, helped: bool) -> str:
    """As in Records, only a win without help is said to be at the first try."""
    if number > 1:
        return gettext("Your win came on try {number}.", number=number)
    return gettext("Won at the first try.") if number and not helped else ""


def _is_this(best: Challenge, game: Game) -> bool:
    return (best.tag, best.moves) == (links.tag_of(game.win), game.moves)


def _better_win(best: Challenge, *, helped: bool) -> str:
    """The win that is shared and compared in place of this one.

    A longer win is the best if only it had no help, which must then be said.
    """
    if helped and not best.helped:
        return ngettext(
            "Your best without help is {count} move.",
            "Your best without help is {count} moves.",
            best.moves,
        )
    return ngettext(
        "Your best for this deal is {count} move.",
        "Your best for this deal is {count} moves.",
        best.moves,
    )


def _record(player: Player, entry: Entry, win: Try) -> str:
    """For a win without help, if it took fewer moves than the player's earlier ones."""
    others = (each for each in entry.wins if each.win != win.win and not entry.is_helped(each))
    here = next((each.moves for each in others), 0)
    same_game = Records(player.records.id, entry.deal.variant)
    elsewhere = same_game.deals.exclude(address=win.address)
    fewest = [_fewest_moves(elsewhere, each) for each in (Result.FIRST_TRY, Result.WON)]
    if win.moves < min(filter(None, [*fewest, here]), default=0):
        return gettext("Your fewest moves yet!")
    if win.moves < here:
        return ngettext(
            "You beat your best for this deal by {count} move!",
            "You beat your best for this deal by {count} moves!",
            here - win.moves,
        )
    return ""


def _bests(player: Player, entry: Entry, win: Try) -> list[str]:
    """For a win without help."""
    if player.wins == 1:
        return [gettext("Your first win!")]
    if win.changed == entry.deal.won and _makes_longest_streak(player, entry.deal):
        return [gettext("Your longest streak yet!")]
    return []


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
    words = pgettext("button", "Next: deal {deal}", deal=str(number))
    return Onward(words, addresses.deal_address(str(number), game.variant))


def _next_day(won: date) -> Onward | None:
    day = won + timedelta(days=1)
    if not daily.has_begun_everywhere(day):
        return None
    # Translators: It leads to the daily deal of that date.
    words = pgettext("button", "Next: {day}", day=day_name(day))
    return Onward(words, reverse("day", args=[day.isoformat()]))
