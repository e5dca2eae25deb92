"""One setting on the settings page."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.play.settings import CHOICES, Settings

register = template.Library()


def choice(
    settings: Settings, name: str, label: str, help: str = "", **words: str
) -> dict[str, Any]:
    """`words` names any option whose own value would not be clear enough."""
    return {
        "name": name,
        "label": label,
        "help": help,
        "chosen": getattr(settings, name),
        "options": [(value, words.get(value, value.capitalize())) for value in CHOICES[name]],
    }


@register.simple_block_tag(name="choice")
def choice_with_help(
    content: SafeString, settings: Settings, name: str, label: str, **words: str
) -> SafeString:
    """What the tag encloses is the setting's help."""
    context = choice(settings, name, label, content, **words)
    return SafeString(render_to_string("settings/choice.html", context))
