from django import template
from django.utils.safestring import SafeString

from game.review.frames import Frame
from game.web.quick_templates import render_quickly

register = template.Library()

TURNS_LISTED = 100
"""The page's script adds the rest from the frames, so a long game's page stays small."""


@register.simple_tag
def listed_steps(step: int, last: int) -> range:
    """The steps whose turns are listed with this one."""
    first = max(min(step, last - 1), 0) // TURNS_LISTED * TURNS_LISTED
    return range(first, min(first + TURNS_LISTED, last))


@register.simple_tag
def turn_rows(frames: list[Frame], steps: range, current: int, back_field: str) -> SafeString:
    rows = (_row(frames[step], step, step == current, back_field) for step in steps)
    return SafeString("".join(rows))


def _row(frame: Frame, step: int, is_current: bool, back_field: str) -> str:
    return render_quickly(
        "review/turn_row.html",
        step=step,
        number=step + 1,
        is_current=is_current,
        back_field=back_field,
        kind=frame.kind,
        verdict=frame.verdict,
        wasted=frame.wasted,
        move_words=frame.move_words,
        title=frame.title,
    )
