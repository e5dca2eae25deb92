"""Small parts of the Records pages."""

from collections.abc import Iterable
from datetime import date, datetime

from django import template
from django.utils.dates import MONTHS_3
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.models import Record
from game.play import addresses
from game.storage.tally.series import Series
from game.words.narration import count

register = template.Library()
register.filter("count", count)

_BRIEF_GAME = (
    '<li><b id="game-{0}" class="about">{1}</b><span class="actions">'
    '<button class="button" form="resuming" name="resume" value="{0}"'
    ' aria-describedby="game-{0}">Resume</button>'
    '<button class="button quiet" name="discard" value="{0}"'
    ' aria-describedby="game-{0}">Give up</button></span></li>'
)


@register.filter
def dated(moment: datetime) -> SafeString:
    """Its day in UTC, which `records.js` turns into the player's own."""
    exact = moment.isoformat(timespec="seconds")
    return format_html('<time datetime="{}">{}</time>', exact, _day(moment))


@register.filter
def named(record: Record) -> str:
    return f"Daily, {_day(record.day)}" if record.day else f"Deal {record.deal_id}"


def _day(day: date) -> str:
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


@register.simple_tag
def brief_games(games: Iterable[tuple[str, str]]) -> SafeString:
    """From each one's ID and address. A template would be slow over a full shelf."""
    rows = ((game_id, _name_at(address)) for game_id, address in games)
    return format_html_join("\n", _BRIEF_GAME, rows)


def _name_at(address: str) -> str:
    if not (found := addresses.deal_at(address)):
        return "Custom board" if address else "Damaged game"
    deal_id, cells = found
    return f"Deal {deal_id}" + (f", with {count(cells, 'cell')}" if "?" in address else "")
