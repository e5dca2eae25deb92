"""What a review adds to the table's markup and to its own."""

from django import template
from django.utils.safestring import SafeString

from game.board import pile_of
from game.review import words
from game.review.frames import Frame
from game.rules import Move

register = template.Library()

for _sentence in (words.title, words.move, words.played, words.remark, words.no_moments):
    register.filter(f"{_sentence.__name__}_words", _sentence)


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
