"""Small parts of the pages around the table."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

FELT_EDGES = {"green": "#104632", "blue": "#153c5e", "plum": "#4b2239", "slate": "#30383f"}
"""Each felt's `--felt-edge` in base.css."""


@register.filter
def felt_colour(felt: str) -> str:
    """The colour that a phone gives its own bars, which no stylesheet can set."""
    return FELT_EDGES.get(felt, FELT_EDGES["green"])


@register.simple_tag
@cache
def icon_data() -> str:
    """The icon is so small that carrying it in the page is cheaper than a request."""
    drawing = Path(str(finders.find("icon.svg"))).read_text(encoding="utf-8")
    return "data:image/svg+xml," + quote(drawing.strip())


@register.simple_tag
def icon(name: str) -> SafeString:
    """One of the line drawings in `web/icons.html`."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
def faces(cards: str) -> SafeString:
    """Cards such as "KS QH", only to be looked at. A dash is an empty place."""
    sprite = static("cards.svg")
    face = '<svg class="face" viewBox="0 0 250 350"><use href="{}#c{}"/></svg>'
    drawn = (
        SafeString('<span class="place"></span>')
        if card == "-"
        else format_html(face, sprite, card)
        for card in cards.split()
    )
    return format_html_join("", "{}", zip(drawn))


@register.inclusion_tag("web/navigation_link.html", takes_context=True)
def page_link(context: template.Context, words: str, routes: str, *, icon: str) -> dict[str, Any]:
    """It leads to the first of the `routes`, and is marked as current on any of them."""
    # An error page is rendered with no request.
    request, names = getattr(context, "request", None), routes.split()
    current = request is not None and request.resolver_match.url_name in names
    address = reverse(names[0]) + str(context["back_query"])
    return {"address": address, "words": words, "current": current, "drawing": icon}
