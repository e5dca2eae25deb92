"""Reads the settings form."""

from django.http import QueryDict

from game.language import either, gettext
from game.play.settings import CHOICES
from game.web.forms import Malformed, text


def _choices(fields: QueryDict) -> dict[str, str]:
    """The settings that were sent. One that is left out stays as it is."""
    chosen = {name: text(fields, name).lower() for name in CHOICES if name in fields}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            raise Malformed(_what_is_allowed(name))
    return chosen


def _what_is_allowed(name: str) -> str:
    allowed = CHOICES[name]
    if allowed[-1].isdigit():
        return gettext(
            "The setting “{name}” must be from 0 to {most}.", name=name, most=allowed[-1]
        )
    # Translators: {values} is a list of English codes, like "safe or off".
    return gettext("The setting “{name}” must be {values}.", name=name, values=either(allowed))


def changed_choices(fields: QueryDict) -> dict[str, str]:
    """Less those that the form was `shown` with, as another tab may have changed them since."""
    shown = text(fields, "shown", longest=1000).split()
    return {
        name: value for name, value in _choices(fields).items() if f"{name}={value}" not in shown
    }
