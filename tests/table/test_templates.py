"""Templates that are filled in quickly must give what Django would."""

import pytest
from django.template import Context, Template
from django.template.loader import render_to_string
from django.utils.html import escape

from game.play.board import Board
from game.play.history import Game
from game.review import tags as review_tags
from game.table import tags as table_tags
from game.web import replays
from game.web.quick_templates import render_quickly
from game.web.reply import Reply
from tests.support.games import EASY_DEAL, EASY_WIN, played

AWKWARD = "\"'><b>&amp; 100%s %(deal_id)s \0"


def render(source, **context):
    return Template("{% load table %}" + source).render(Context(context))


def test_no_quick_template_filters_or_compares_a_value(player, monkeypatch):
    seen = set()

    def checked(template, **values):
        html = render_quickly(template, **values)
        assert html == render_to_string(template, values).strip()
        seen.add(template)
        return html

    for module in (table_tags, review_tags, replays):
        monkeypatch.setattr(module, "render_quickly", checked)
    player.get("/deal/1/?cells=0")
    player.get("/daily/2026-03-14/")
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/undo/", htmx=False)
    player.get(f"/review/{played(EASY_DEAL, EASY_WIN).replay_code()}/?step=3")
    assert len(seen) == 6


def test_marks_and_inputs_are_escaped():
    names = ("start_address", "address", "visit", "auto_play_words", "autoplay", "game_origin")
    context = dict.fromkeys(names, AWKWARD) | {"wins": 0, "with_turns": True}
    game = Game.dealt("1")
    context |= {"game": game, "board": Board.of(game), "reply": Reply(outcome=AWKWARD)}
    html = render("{% board %}", **context)
    assert html.count(escape(AWKWARD)) == 7
    assert "><b>&amp;" not in html
    # Zero and nothing are values too.
    assert ' data-wins="0"' in html
    assert ' data-turns=""' in html


@pytest.mark.parametrize("brief", ["", AWKWARD])
def test_the_status_is_escaped(brief):
    html = render("{% status %}", reply=Reply(AWKWARD, "moved"), brief=brief, ending=AWKWARD)
    assert html.count(escape(AWKWARD)) == (3 if brief else 2)
    assert "<b>" not in html
