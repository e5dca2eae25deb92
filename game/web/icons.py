from functools import cache
from pathlib import Path
from urllib.parse import quote

from django import template
from django.contrib.staticfiles import finders
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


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
