"""One setting on the settings page."""

from typing import Any

from django import template

from game.preferences import CHOICES, Preferences

register = template.Library()


@register.inclusion_tag("settings/choice.html")
def choice(
    preferences: Preferences, name: str, label: str, help: str = "", **words: str
) -> dict[str, Any]:
    """`words` names any option whose own value would not be clear enough."""
    return {
        "name": name,
        "label": label,
        "help": help,
        "chosen": getattr(preferences, name),
        "options": [(value, words.get(value, value.capitalize())) for value in CHOICES[name]],
    }
