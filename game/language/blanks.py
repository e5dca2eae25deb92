"""Fills the blanks of a translated sentence. `words.js` does the same in the browser.

`{card}` takes a name as it would stand on a label. `{card:acc}` takes the form that the catalogue
calls acc, and `{card:Acc}` gives that form a capital. The label's own form is called name.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from game.language.catalogues import catalogue, current

BLANK = re.compile(r"\{(\w+)(?::(\w+))?\}")
PLAIN_FORM = "name"


class Name(str):
    """What something is called, with the other forms that a language's grammar needs."""

    forms: Mapping[str, str]

    @staticmethod
    def of(forms: Mapping[str, str]) -> Name:
        name = Name(forms[PLAIN_FORM])
        name.forms = forms
        return name


def fill(text: str, blanks: Mapping[str, object]) -> str:
    return BLANK.sub(lambda blank: _written(blanks[blank[1]], blank[2] or PLAIN_FORM), text)


def in_form(value: object, form: str) -> str:
    return value.forms.get(form, value) if isinstance(value, Name) else str(value)


def number(value: int) -> str:
    if -1000 < value < 1000:
        return str(value)
    return f"{value:,}".replace(",", thousands())


def thousands() -> str:
    return catalogue(current()).pgettext("between the thousands of a number", ",")


def _written(value: object, form: str) -> str:
    words = number(value) if isinstance(value, int) else in_form(value, form.lower())
    return words[:1].upper() + words[1:] if form.istitle() else words
