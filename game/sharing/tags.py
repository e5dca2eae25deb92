from django import template
from django.urls import reverse

from game.formats import links
from game.rules.position import Position

register = template.Library()


@register.filter
def picture(position: Position) -> str:
    """The address of a position's picture."""
    return reverse("picture", args=[links.write_position_code(position)])
