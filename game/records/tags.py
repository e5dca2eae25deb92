"""Small parts of the Records pages."""

from datetime import date, datetime

from django import template
from django.utils.dates import MONTHS_3

from game.models import Record
from game.play import addresses
from game.storage.tally.series import Series
from game.words.narration import count

register = template.Library()
register.filter("count", count)


@register.filter
def timestamp(moment: datetime) -> str:
    """From this, `records.js` turns a day in UTC into the player's own."""
    return moment.isoformat(timespec="seconds")


@register.filter
def named(record: Record) -> str:
    return f"Daily, {short_date(record.day)}" if record.day else f"Deal {record.deal_id}"


@register.filter
def short_date(day: date) -> str:
    return f"{day.day} {MONTHS_3[day.month].title()} {day.year}"


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


@register.filter
def against_solver(extra: int) -> str:
    if not extra:
        return "as many moves as the solver"
    return f"{count(abs(extra), 'move')} {'more' if extra > 0 else 'fewer'} than the solver"


@register.filter
def onward_address(series: Series) -> str:
    return addresses.deal_address(str(series.onward), series.cells)


@register.filter
def game_name(address: str) -> str:
    """The name of an unfinished game, from its address alone."""
    if not (found := addresses.deal_at(address)):
        return "Custom board" if address else "Damaged game"
    deal_id, cells = found
    return f"Deal {deal_id}" + (f", with {count(cells, 'cell')}" if "?" in address else "")
