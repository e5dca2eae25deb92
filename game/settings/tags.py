from typing import Any

from django import template

from game.play.settings import DECLARED

register = template.Library()


@register.inclusion_tag("settings/choices.html", takes_context=True)
def choices(context: template.Context, section: str) -> dict[str, Any]:
    """The controls of one section of the settings page."""
    listed = [
        (name, declared, getattr(context["settings"], name))
        for name, declared in DECLARED.items()
        if declared.section == section and (context["has_solver"] or not declared.needs_solver)
    ]
    return {"listed": listed}
