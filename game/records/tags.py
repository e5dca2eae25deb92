"""Small parts of the Records pages."""

from collections.abc import Iterable
from datetime import date

from django import template
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from game.language import gettext, listed, pgettext
from game.models import Deal
from game.play import addresses
from game.records import words
from game.records.trend import Chart
from game.web import back_links
from game.words import games

register = template.Library()
register.filter(words.against_solver)
register.filter(words.continue_with)
register.filter(words.difficulty_of)
register.filter(words.moves)
register.filter(words.not_solved_yet)
register.filter(words.percent)
register.filter(words.result_name)
register.filter(words.short_date)
register.filter(words.signed)
register.filter(words.state_name)

_UNFINISHED = """<li><b id="game-{0}" class="about">{1}</b><span class="actions">
<button class="button" form="resuming" name="resume" value="{0}" aria-describedby="game-{0}">\
{2}</button>
<button class="button quiet" name="discard" value="{0}" aria-describedby="game-{0}">{3}</button>
</span></li>"""


@register.filter
def read_aloud(chart: Chart) -> str:
    if not chart.points:
        return gettext("Nothing to show yet.")
    # Translators: A chart, for a screen reader. {figures} is like "50%, 67%, 80%".
    return gettext(
        "By week, oldest first: {figures}.", figures=listed(p.text for p in chart.points)
    )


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
    buttons = pgettext("button", "Resume"), pgettext("button", "Give up")
    named = ((game_id, _name(address, day), *buttons) for game_id, address, day in kept)
    return format_html_join("", _UNFINISHED, named)


def _name(address: str, day: date | None) -> str:
    if not address:
        return gettext("Damaged game")
    return words.daily_heading(day) if day else games.deal_heading(*addresses.start_at(address))


@register.simple_tag(takes_context=True)
def back_to_records(context: template.RequestContext) -> str:
    """The query by which a review or a replay leads back to this page."""
    here = context.request.get_full_path()
    return back_links.back_query(here if back_links.back_label(here) else reverse("stats"))
