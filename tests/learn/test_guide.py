import re

import pytest
from django.template.loader import get_template

from game import rules
from game.learn.lesson import from_a_deal

pytestmark = pytest.mark.django_db


def test_the_guide_begins_with_a_move_and_lists_every_chapter_by_its_heading(player):
    text = player.get("/guide/").text
    chapters = re.findall(r'<section id="(.*?)">\s*<h2>(.*?)</h2>', text)
    assert (chapters[0], len(chapters)) == (
        ("moving", "How to move a card"),
        text.count("<section"),
    )
    assert re.findall('<a href="#(.*?)">(.*?)</a>', text) == chapters


def test_the_picture_of_a_run_has_the_room_that_its_caption_says():
    source = get_template("learn/guide/runs.html").template.source
    position = from_a_deal(*re.search('position_after "(.*?)" "(.*?)"', source).groups())
    assert "move four cards onto another card, but only two into" in " ".join(source.split())
    assert [rules.capacity(position, into_empty_column=each) for each in (False, True)] == [4, 2]
