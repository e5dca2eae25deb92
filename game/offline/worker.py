"""The service worker's script, with the list of what it must cache for this release."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.offline import pages
from game.solver_queue.searches import has_solver

_STATIC_FILE = re.compile(rf'"({settings.STATIC_URL}[^"#]+)')


@require_safe
def script(request: HttpRequest) -> HttpResponse:
    """Only a script that differs replaces a worker, so withdrawing one takes a script too."""
    language = pages.asked_language(request)
    text = (
        _for_this_release(has_solver(), language) if settings.OFFLINE else _source("withdrawn.js")
    )
    return HttpResponse(text, content_type="text/javascript; charset=utf-8")


@cache
def _for_this_release(with_solver: bool, language: str) -> str:
    markup = "".join(pages.rendered(route, with_solver, language) for route in pages.TEMPLATES)
    # No page names the table's modules that are loaded on demand.
    modules = Path(str(finders.find("js/table"))).glob("*.js")
    files = {*_STATIC_FILE.findall(markup), *(static(f"js/table/{each.name}") for each in modules)}
    listed = {"files": sorted(files), "pages": {name: reverse(name) for name in pages.TEMPLATES}}
    # The files' names hold hashes of their own.
    name = hashlib.sha256(f"{listed}{markup}".encode()).hexdigest()[:16]
    release = listed | {"name": name, "language": language}
    return f"const RELEASE = {json.dumps(release)};\n{_source('service-worker.js')}"


def _source(name: str) -> str:
    return Path(str(finders.find(f"js/worker/{name}"))).read_text(encoding="utf-8")
