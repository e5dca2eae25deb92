"""Rendering for the few templates that run at every move, or for every turn of a long game.

Django takes microseconds over each variable and each `if`, which would make a move an eighth more
costly. So such a template is rendered once with blanks, and after that they are only filled in.
"""

from functools import lru_cache
from html import escape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game import language

_Value = str | int | None


def render_quickly(template: str, **values: _Value) -> SafeString:
    """As `render_to_string`, for a template that only prints values, or asks `{% if value %}`.

    It must not filter, compare or count by them. A change to it shows once the server is restarted.
    """
    present = tuple([value and True for value in values.values()])
    escaped = {
        name: escape(value) if isinstance(value, str) and type(value) is not SafeString else value
        for name, value in values.items()
    }
    return SafeString(_with_blanks(template, tuple(values), present, language.current()) % escaped)


@lru_cache(maxsize=4096)
def _with_blanks(
    template: str, names: tuple[str, ...], present: tuple[_Value, ...], _language: str
) -> str:
    blanks = {name: each and f"\0({name})s" for name, each in zip(names, present, strict=True)}
    return render_to_string(template, blanks).strip().replace("%", "%%").replace("\0", "%")
