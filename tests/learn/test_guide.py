import re

import pytest

pytestmark = pytest.mark.django_db


def test_the_guide_begins_with_a_move_and_lists_every_chapter(player):
    text = player.get("/guide/").text
    assert re.search("<h2>(.*?)</h2>", text)[1] == "How to move a card"
    assert re.findall('<a href="#(.*?)"', text) == re.findall('<section id="(.*?)"', text)
