"""Small parts of the Records pages."""

from collections.abc import Iterable
from datetime import date

from django import template
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from game.models import Deal
from game.play import addresses
from game.web import back_links
from game.words import games
from game.words.counting import count

register = template.Library()
register.filter("count", count)

_UNFINISHED = """<li><b id="game-{0}" class="about">{1}</b><span class="actions">
<button class="button" form="resuming" name="resume" value="{0}" aria-describedby="game-{0}">\
Resume</button>
<button class="button quiet" name="discard" value="{0}" aria-describedby="game-{0}">Give up</button>
</span></li>"""


@register.filter
def percent(rate: int | None) -> str:
    return "\N{EN DASH}" if rate is None else f"{rate}%"


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


@register.filter
def against_solver(deal: Deal) -> str:
    if not (extra := (deal.moves or 0) - (deal.solver_moves or 0)):
        return "just as many"
    return f"{abs(extra)} {'more' if extra > 0 else 'fewer'}"


@register.filter
def short_number(number: int) -> str:
    """A tile of the map has room for only the end of a long one."""
    return str(number) if number < 100_000 else str(number)[-3:]


@register.filter
def entry_address(deal: Deal, back_query: str) -> str:
    query = addresses.query_of(deal.variant)
    query += back_query.replace("?", "&") if query else back_query
    return reverse("entry", args=[deal.deal_id]) + query


@register.simple_tag
def unfinished_by_name(kept: Iterable[tuple[str, str, date | None]]) -> SafeString:
    """There may be 200, over which a template would take as long as over the rest of the page."""
    named = ((game_id, _name(address, day)) for game_id, address, day in kept)
    return format_html_join("", _UNFINISHED, named)


def _name(address: str, day: date | None) -> str:
    if not address:
        return "Damaged game"
    return f"Daily {day}" if day else games.deal_heading(*addresses.start_at(address))


@register.simple_tag(takes_context=True)
def back_to_records(context: template.RequestContext) -> str:
    """The query by which a review or a replay leads back to this page."""
    here = context.request.get_full_path()
    return back_links.back_query(here if back_links.back_label(here) else reverse("stats"))
