"""Reads the settings form."""

from django.http import QueryDict

from game.play.settings import CHOICES
from game.web.forms import Malformed, text


def _choices(fields: QueryDict) -> dict[str, str]:
    """The settings that were sent. One that is left out stays as it is."""
    chosen = {name: text(fields, name).lower() for name in CHOICES if name in fields}
    for name, value in chosen.items():
        allowed = CHOICES[name]
        if value not in allowed:
            listed = " or ".join(allowed) if len(allowed) < 9 else f"{allowed[0]} to {allowed[-1]}"
            raise Malformed(f"The setting “{name}” must be {listed}.")
    return chosen


def changed_choices(fields: QueryDict) -> dict[str, str]:
    """Less those that the form was `shown` with, as another tab may have changed them since."""
    shown = text(fields, "shown", longest=1000).split()
    return {
        name: value for name, value in _choices(fields).items() if f"{name}={value}" not in shown
    }
