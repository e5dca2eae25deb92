"""What a page's module imports, so that the browser can ask for it all at once."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders

register = template.Library()

# Not `import(...)`, which is for what can wait.
_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(.+)";$', re.MULTILINE)


@register.filter
@cache
def imported_modules(module: str) -> list[str]:
    """The static names of its imports, and of theirs in turn."""
    found = set()
    for path in _IMPORT.findall(Path(str(finders.find(module))).read_text(encoding="utf-8")):
        name = posixpath.normpath(posixpath.join(posixpath.dirname(module), path))
        found |= {name, *imported_modules(name)}
    return sorted(found)
