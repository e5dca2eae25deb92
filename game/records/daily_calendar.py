"""The calendar of daily deals."""

import calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404, HttpResponse

from game.language import day_name, listed
from game.records import words
from game.rules import daily
from game.storage.daily_runs import run_through
from game.storage.player import Player
from game.web import forms, pages
from game.web.decorators import player_view


class Day(NamedTuple):
    date: date
    won: bool
    begun: bool
    resume: str
    """The ID of its game, if that is unfinished and not on the table."""
    has_come: bool

    @property
    def spoken(self) -> str:
        marks = [words.WON()] * self.won + [words.UNFINISHED()] * self.begun
        return listed([day_name(self.date), *marks])


@player_view("GET")
def month(player: Player) -> HttpResponse:
    fields = player.request.GET
    own_day = forms.day(fields, "today")
    today = own_day if own_day and daily.has_begun(own_day) else daily.utc_today()
    first = (forms.day(fields, "month") or today).replace(day=1)
    if not daily.has_begun(first):
        raise Http404
    following = (first + timedelta(days=31)).replace(day=1)
    dates = [first + timedelta(days=number) for number in range((following - first).days)]
    # A friend's link may have brought a day that has begun only where the friend is.
    ahead = [today + timedelta(days=number) for number in range(3)]
    days, near = _days(player, dates, today), _days(player, ahead, today)
    latest = max(day for day in near if near[day].has_come)
    weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
    return pages.page(
        player,
        "records/calendar.html",
        today=today,
        this_day=near[today],
        run=standing_run(player, today),
        month=first,
        weekdays=weeks[0],
        weeks=[[days.get(day) for day in week] for week in weeks],
        won=sum(day.won for day in days.values()),
        begun=sum(day.begun for day in days.values()),
        earlier=(first - timedelta(days=1)).replace(day=1) if first > daily.FIRST_DAY else None,
        later=following if following <= latest else None,
    )


def _days(player: Player, dates: list[date], today: date) -> dict[date, Day]:
    won = player.records.days_won(dates[0], dates[-1])
    begun = in_progress(player, dates[0], dates[-1])
    played = won | begun.keys()
    return {
        day: Day(day, day in won, day in begun, begun.get(day, ""), day <= today or day in played)
        for day in dates
    }


def standing_run(player: Player, today: date) -> int:
    """A run stands until a whole day has passed without its win."""
    return run_through(player, today) or run_through(player, today - timedelta(days=1))


def in_progress(player: Player, first: date, last: date) -> dict[date | None, str]:
    """For each such day, the ID of the latest try to resume, or "" if it is on the table."""
    begun = player.left_unfinished.filter(day__range=(first, last), recordable=True).reverse()
    found = dict(begun.values_list("day", "game_id"))
    if (game := player.game) and game.unfinished and game.day:
        found[date.fromisoformat(game.day)] = ""
    return found
