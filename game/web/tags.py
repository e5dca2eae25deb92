"""Small parts of the pages around the table."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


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
    address = reverse(names[0]) + str(context["way_back"])
    return {"address": address, "words": words, "current": current, "drawing": icon}
