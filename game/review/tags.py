"""What a review adds to the table's markup and to its own."""

from html import escape

from django import template
from django.utils.safestring import SafeString

from game.play.board import pile_of
from game.review.frames import Frame
from game.rules import Move

register = template.Library()

TURNS_LISTED = 100
"""The page's script adds the rest from the frames, so a long game's page stays small."""


@register.simple_tag(takes_context=True)
def marked_layout(context: template.Context, frame: Frame) -> SafeString:
    """The table, with the card and the destination of the played and the better move marked."""
    html: str = template.Engine.get_default().get_template("table/layout.html").render(context)
    for name, code in (("played", frame.played), ("better", frame.better)):
        if code:
            card, _, target = Move.from_code(code)
            for place in (f'data-card="{card}"', f'data-pile="{pile_of(card, target)}"'):
                html = html.replace(place, f"{place} data-{name}")
    return SafeString(html)


@register.simple_tag
def listed_steps(step: int, last: int) -> range:
    """The steps whose turns are listed with this one."""
    first = max(min(step, last - 1), 0) // TURNS_LISTED * TURNS_LISTED
    return range(first, min(first + TURNS_LISTED, last))


@register.simple_tag
def turn_rows(frames: list[Frame], steps: range, current: int, back_field: str) -> SafeString:
    """In a template, this loop would be most of a page's cost."""
    back = escape(back_field)
    return SafeString("".join(_row(frames[step], step, step == current, back) for step in steps))


def _row(frame: Frame, step: int, current: bool, back: str) -> str:
    marks = f'data-kind="{frame.kind}" data-verdict="{frame.verdict}" data-wasted="{frame.wasted}"'
    marks += ' aria-current="step"' * current
    return (
        f'<li><a id="turn-{step + 1}" href="?step={step}{back}#stage" data-step="{step}" {marks}>'
        f'<span class="number">{step + 1}</span> <span>{escape(frame.move_words)}</span>'
        f" <b>{escape(frame.title)}</b></a></li>"
    )
