"""The calendar of daily deals."""

import calendar
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from game.rules import daily
from game.storage import daily_runs
from game.storage.player import Browser
from game.table import rendering
from game.table.pipeline import with_browser
from game.web import forms


class Day(NamedTuple):
    date: date
    won: bool
    begun: bool
    resume: str
    """The ID of its game, if that waits on the shelf."""
    has_come: bool


@require_safe
@with_browser
def month(browser: Browser) -> HttpResponse:
    fields = browser.request.GET
    own_day = forms.day(fields, "today")
    today = own_day if own_day and daily.has_begun(own_day) else daily.utc_today()
    first = (forms.day(fields, "month") or today).replace(day=1)
    if not daily.has_begun(first):
        raise Http404
    following = (first + timedelta(days=31)).replace(day=1)
    dates = [first + timedelta(days=number) for number in range((following - first).days)]
    # A friend's link may have brought a day that has begun only where the friend is.
    ahead = [today + timedelta(days=number) for number in range(3)]
    days, near = _days(browser, dates, today), _days(browser, ahead, today)
    latest = max(day for day in near if near[day].has_come)
    weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
    return rendering.page(
        browser,
        "records/calendar.html",
        today=today,
        this_day=near[today],
        run=daily_runs.standing_run(browser, today),
        month=first,
        weekdays=("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"),
        weeks=[[days.get(day) for day in week] for week in weeks],
        won=sum(day.won for day in days.values()),
        begun=sum(day.begun for day in days.values()),
        earlier=(first - timedelta(days=1)).replace(day=1) if first > daily.FIRST_DAY else None,
        later=following if following <= latest else None,
    )


def _days(browser: Browser, dates: list[date], today: date) -> dict[date, Day]:
    won = browser.records.days_won(dates[0], dates[-1])
    begun = daily_runs.in_progress(browser, dates[0], dates[-1])
    played = won | begun.keys()
    return {
        day: Day(day, day in won, day in begun, begun.get(day, ""), day <= today or day in played)
        for day in dates
    }
