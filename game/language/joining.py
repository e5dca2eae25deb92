"""Lists, dates and runs of sentences, each with its language's own words and marks between."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from game.language.blanks import PLAIN_FORM, Name, in_form
from game.language.messages import Label

NEXT = Label("list", "{first}, {second}")
AND = Label("list", "{first} and {second}")
OR = Label("list", "{first} or {second}")
THEN = Label("two whole sentences", "{first} {second}")

_DATE = Label("date", "{day} {month} {year}")
# Translators: The same, unless your language writes the first differently, as French does 1er.
_FIRST_OF_A_MONTH = Label("date on the first of a month", "{day} {month} {year}")
_MONTHS = (
    Label("in a date", "January"),
    Label("in a date", "February"),
    Label("in a date", "March"),
    Label("in a date", "April"),
    Label("in a date", "May"),
    Label("in a date", "June"),
    Label("in a date", "July"),
    Label("in a date", "August"),
    Label("in a date", "September"),
    Label("in a date", "October"),
    Label("in a date", "November"),
    Label("in a date", "December"),
)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined([part for part in parts if part], THEN, THEN)


def listed(items: Iterable[str]) -> Name:
    """As in "a, b, c"."""
    return _in_every_form(list(items), NEXT)


def series(items: Iterable[str]) -> Name:
    """As in "a, b and c"."""
    return _in_every_form(list(items), AND)


def either(items: Iterable[str]) -> Name:
    """As in "a, b or c"."""
    return _in_every_form(list(items), OR)


def day_name(day: date) -> str:
    """As in "25 December 2026"."""
    written = _FIRST_OF_A_MONTH if day.day == 1 else _DATE
    return written(day=day.day, month=_MONTHS[day.month - 1](), year=str(day.year))


def _in_every_form(items: list[str], last: Label) -> Name:
    forms = {form for item in items if isinstance(item, Name) for form in item.forms}
    each = {form: [in_form(item, form) for item in items] for form in forms | {PLAIN_FORM}}
    return Name.of({form: _joined(words, NEXT, last) for form, words in each.items()})


def _joined(items: list[str], between: Label, last: Label) -> str:
    if len(items) < 2:
        return "".join(items)
    most = reduce(lambda first, second: between(first=first, second=second), items[:-1])
    return last(first=most, second=items[-1])
