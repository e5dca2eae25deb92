"""Tells a person's request from one that a program makes by itself."""

import re

from django.conf import settings
from django.http import HttpRequest

# Crawlers name themselves so, or give an address at which they are explained.
_CRAWLER = re.compile(r"bot[/;)-]|bot$|crawl|spider|slurp|preview|externalhit|https?://", re.I)


def is_automatic(request: HttpRequest) -> bool:
    """A crawler, a link's preview, or a browser that fetches ahead: nobody will see the answer."""
    purpose = request.headers.get("Sec-Purpose") or request.headers.get("Purpose") or ""
    agent = request.headers.get("User-Agent", "")
    return request.method == "HEAD" or "prefetch" in purpose or bool(_CRAWLER.search(agent))


def keeps_cookies(request: HttpRequest) -> bool:
    """Every page with a form sets this one, and a crawler does not send it back."""
    return settings.CSRF_COOKIE_NAME in request.COOKIES
