"""No ID brings an imported board back, so it is kept even before its first move."""

import pytest

from tests.support.playing import unfinished

pytestmark = pytest.mark.django_db


@pytest.fixture
def boards(player):
    """Two positions from the middle of a game, which leave nothing stored."""
    texts = []
    for deal in "12":
        player.start(deal, "1a")
        texts.append(player.get("/export/board/").text)
    player.post("/settings/clear/", htmx=False)
    player.get("/")
    return texts


@pytest.mark.parametrize("way", ["board", "deal", "moves", "new", "link"])
def test_it_is_kept_whatever_takes_the_table(player, boards, way):
    first = player.post("/import/", text=boards[0])
    if way == "new":
        player.post("/new/")
    elif way == "link":
        player.get("/deal/5/")
        player.play("1a")
    else:
        text = {"board": boards[1], "deal": "#617", "moves": "#617\n83"}[way]
        assert "Your unfinished game is kept" in player.post("/import/", text=text).status
    assert player.post("/resume/", resume=first.inputs["game"]).piles == first.piles


def test_importing_it_again_makes_no_second_copy(player, boards):
    first = player.post("/import/", text=boards[0])
    for text in boards[0], boards[1], boards[0]:
        page = player.post("/import/", text=text)
    assert (page.piles, len(unfinished(player))) == (first.piles, 2)
