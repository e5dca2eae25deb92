import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def test_three_links_show_a_visitor_the_deal_the_position_and_the_replay(player):
    start = player.start("617", cells=3)
    now = player.play("83 8a")
    links = player.get("/share/")
    visitor = Player()
    theirs = visitor.start("1", "1a")
    before = all_rows()
    assert visitor.get(links.link("/deal/")).piles == start.piles
    assert visitor.get(links.link("/position/")).piles == now.piles
    assert visitor.get(links.link("/replay/")).piles == start.piles
    assert visitor.get(links.link("/replay/"), step=2).piles == now.piles
    assert (visitor.get("/").piles, all_rows()) == (theirs.piles, before)


def test_a_linked_deal_can_be_shared_before_any_move(player):
    page = player.get("/deal/617/")
    assert player.get(page.link("/share/")).link("/deal/") == "/deal/617/"
    assert '<meta property="og:title" content="FreeCell deal 617">' in page.text
    assert all_rows() == {}


def test_a_first_move_takes_up_a_position_link(player):
    player.start("617", "8a")
    visitor = Player()
    visitor.get(player.get("/share/").link("/position/"))
    assert visitor.play("a3").piles == player.play("a3").piles == visitor.get("/").piles


def test_playing_on_from_a_replay_is_not_ones_own_win(player):
    link = player.start(EASY_DEAL, EASY_WIN).link("/replay/")
    assert len(link) < 300
    visitor = Player()
    assert visitor.post(link, step=1).piles == Player().start(EASY_DEAL, "75").piles
    assert visitor.post("/undo/")["moves"] == "0"
    page = visitor.play(EASY_WIN)
    assert (page["state"], page["wins"]) == ("won", "0")


@pytest.mark.parametrize("kind", ["/position/", "/replay/"])
def test_a_damaged_link_gets_a_clear_message(player, kind):
    player.start("617", "8a")
    link = player.get("/share/").link(kind)
    for damaged in (link[:-3] + "/", link[:14] + link[15:], kind + "é/"):
        page = player.get(damaged)
        assert (page.code, "damaged" in page.text) == (404, True)


def test_a_win_offers_the_next_number_and_says_what_was_won_before(player):
    page = player.start(EASY_DEAL, EASY_WIN)
    assert page.link("/deal/") == f"/deal/{int(EASY_DEAL) + 1}/"
    assert "won this deal before" not in page.text
    assert "won this deal before" in player.start(EASY_DEAL, EASY_WIN).text


@pytest.mark.parametrize("cells", range(5))
def test_the_number_of_cells_is_kept_in_saves_and_links(player, cells):
    player.start("617", cells=cells)
    player.play("83")
    for page in (player.get("/"), player.post("/restart/"), Player().get(player.screen["address"])):
        assert sum(pile in "abcd" for pile in page.piles) == cells
    assert player.post("/new/", cells=5).code == 400
