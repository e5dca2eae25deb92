"""The tags that stand in for slower template code must give what it would."""

import pytest
from django.template import Context, Template, TemplateDoesNotExist, TemplateSyntaxError

from game.play.board import Board
from game.play.history import Game
from game.web.reply import Reply

pytestmark = pytest.mark.django_db

AWKWARD = "\"'><b>&amp;"


def render(source, **context):
    return Template("{% load inline table %}" + source).render(Context(context))


def test_inline_gives_what_include_gives():
    context = {"reply": Reply(AWKWARD, "moved"), "brief": "", "ending": AWKWARD, "focus": "status"}
    inlined = render('{% inline "table/status.html" %}', **context)
    assert inlined == render('{% include "table/status.html" %}', **context)
    assert "&lt;b&gt;" in inlined


@pytest.mark.parametrize(
    ("rest", "error"),
    [
        ("", TemplateSyntaxError),
        ("name", TemplateSyntaxError),
        ('"table/status.html" with a=1', TemplateSyntaxError),
        ('"missing.html"', TemplateDoesNotExist),
    ],
)
def test_inline_refuses_anything_but_a_template_that_exists(rest, error):
    with pytest.raises(error):
        render("{% inline " + rest + " %}")


def test_marks_and_inputs_are_escaped():
    game = Game.dealt("1")
    names = ("start_address", "address", "visit", "then", "autoplay", "game_origin")
    context = dict.fromkeys(names, AWKWARD) | {"wins": 0, "with_turns": True}
    context |= {"game": game, "board": Board.of(game), "reply": Reply(outcome=AWKWARD)}
    html = render("<div{% board_marks %}>{% board_inputs %}</div>", **context)
    assert html.count("&quot;&#x27;&gt;&lt;b&gt;&amp;amp;") == 7
    assert "<b>" not in html
    # Zero and nothing are values too.
    assert ' data-wins="0"' in html
    assert ' data-turns=""' in html
