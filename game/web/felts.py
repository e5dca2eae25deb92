"""The colour that a phone gives its own bars, which no stylesheet can set."""

from django import template

register = template.Library()

EDGES = {"green": "#104632", "blue": "#153c5e", "plum": "#4b2239", "slate": "#30383f"}
"""Each felt's `--felt-edge` in base.css."""


@register.filter
def felt_colour(felt: str) -> str:
    return EDGES.get(felt, EDGES["green"])
