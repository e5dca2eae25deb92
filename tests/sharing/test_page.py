import pytest

from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import unfinished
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


@pytest.mark.parametrize("then", ["/undo/", "/new/", "/settings/clear/"])
@pytest.mark.parametrize("text", ["#617\n83 8a", "board"])
def test_a_share_page_exports_the_game_that_it_shows(player, text, then):
    player.start("1", "1a", cells=3)
    player.post("/import/", text=player.get("/export/board/").text if text == "board" else text)
    player.play("2b")
    page = player.get(player.get("/").link("/share/"))
    expected = {path: player.get(path).text for path in ("/export/board/", "/export/moves/")}
    player.post(then)
    assert {path: player.get(page.link(path)).text for path in expected} == expected


def test_a_tables_share_link_is_for_that_table(player):
    player.start("1", "1a")
    link = player.get("/").link("/share/")
    player.start("2", "1a")
    assert player.get(link).link("/deal/") == "/deal/1/"
    player.post("/discard/", discard=unfinished(player)[1])
    assert player.get(link).link("/deal/") == "/deal/1/"
    player.post("/settings/clear/")
    assert player.get(link).code == 404


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("/", "/deal/1/"),
        ("/deal/2/?cells=2&from=chat", "/deal/2/?cells=2"),
        ("/replay/{}/?step=1", "/replay/{}/"),
        ("/review/{}/", "/review/{}/"),
    ],
)
def test_a_preview_names_the_address_of_its_cards(player, path, named):
    code = played("1", "1a").replay_code()
    player.start("1")
    tags = player.get(path.format(code)).having("property")
    urls = [each["content"] for each in tags if each["property"] == "og:url"]
    assert urls == ["http://testserver" + named.format(code)]
