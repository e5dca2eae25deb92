"""The tags and filters that any page may use."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString

from game import language
from game.play.settings import DIFFICULTIES
from game.rules import variants
from game.words import games

register = template.Library()
register.filter("number", language.number)
register.filter("day_name", language.day_name)
register.filter("deal_name", games.deal_name)
register.filter("deal_heading", games.deal_heading)
register.filter("variant_name", games.name)

FELT_EDGES = {"green": "#104632", "blue": "#153c5e", "plum": "#4b2239", "slate": "#30383f"}
"""Each felt's `--felt-edge` in base.css."""
_SIZE_LABELS = {
    "columns": language.Label("how many", "Columns"),
    "cells": language.Label("how many", "Free cells"),
}
# Not `import(...)`, which is for what can wait.
_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(.+)";$', re.MULTILINE)


@register.filter
def difficulty(grade: str) -> str:
    return DIFFICULTIES[grade]()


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
@cache
def icon(name: str) -> SafeString:
    """One of the line drawings in `web/icons.html`."""
    return SafeString(render_to_string("web/icon.html", {"name": name}).strip())


@register.simple_tag
def words_address() -> str:
    """The phrases that the scripts need, in the player's language."""
    return static(f"js/words/{language.current()}.js")


@register.simple_tag
def worker_address() -> str:
    """A worker keeps its pages in one language, so each language has its own."""
    return reverse("worker", query={"language": language.current()}) if settings.OFFLINE else ""


@register.inclusion_tag("web/navigation_link.html", takes_context=True)
def page_link(context: template.Context, words: str, routes: str, *, icon: str) -> dict[str, Any]:
    """It leads to the first of the `routes`, and is current on any. `words` come translated."""
    # An error page is rendered with no request.
    request, names = getattr(context, "request", None), routes.split()
    current = request is not None and request.resolver_match.url_name in names
    address = reverse(names[0]) + str(context["back_query"])
    return {"address": address, "words": words, "current": current, "drawing": icon}


@register.inclusion_tag("web/game_fields.html")
def game_fields(chosen: Mapping[str, str], unsaid: str = "") -> dict[str, Any]:
    """The three lists that choose a game. `unsaid` is the words for leaving it open."""
    return {
        "games": variants.NAMED.values(),
        "name": chosen.get("variant"),
        "sizes": [
            (name, _SIZE_LABELS[name], list(map(str, each)), chosen.get(name))
            for name, each in variants.SIZES.items()
        ],
        "unsaid": unsaid,
    }


@register.filter
@cache
def imported_modules(module: str) -> list[str]:
    """What a module imports, and what those do, so that the browser can ask for all at once."""
    found = set()
    for path in _IMPORT.findall(Path(str(finders.find(module))).read_text(encoding="utf-8")):
        name = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
        found |= {name, *imported_modules(name)}
    return sorted(found)
