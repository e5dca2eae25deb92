"""Finds every message in the Python code and the templates."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from django.utils.translation.template import templatize

from game.language.messages import NOUN

ROOT = Path(__file__).resolve().parents[2]

_CONTEXT = (1, "c")
_CALLS: dict[str, Any] = {
    **dict.fromkeys(("gettext", "Message", "_"), (1,)),
    **dict.fromkeys(("ngettext", "Plural"), (1, 2)),
    **dict.fromkeys(("pgettext", "Label"), (_CONTEXT, 2)),
    "npgettext": (_CONTEXT, 2, 3),
}


def in_the_code() -> Catalog:
    """A catalogue with no translations."""
    found = Catalog()
    for path, code in _sources():
        for calls, context in ((_CALLS, None), ({"Noun": (1,)}, NOUN)):
            for _line, text, notes, own in extract(
                "python", BytesIO(code), calls, ["Translators:"]
            ):
                found.add(text, None, [(path, 0)], auto_comments=notes, context=own or context)
    return found


def _sources() -> Iterator[tuple[str, bytes]]:
    for path in sorted((ROOT / "game").rglob("*.py")):
        yield path.relative_to(ROOT).as_posix(), path.read_bytes()
    for path in sorted((ROOT / "templates").rglob("*.html")):
        # Django blanks out all but the messages, which it writes as calls. Python minds indents.
        lines = templatize(path.read_text(encoding="utf-8")).splitlines()
        yield path.relative_to(ROOT).as_posix(), "\n".join(map(str.strip, lines)).encode()
