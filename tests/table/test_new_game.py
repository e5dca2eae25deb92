"""Deal links, New game, and the games that they replace."""

import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def test_a_first_visit_shows_a_fair_deal_and_stores_nothing(player):
    page = player.get("/")
    assert page["deal"].startswith("F")
    assert Player().get(f"/deal/{page['deal'].lower()}/").piles == page.piles
    for action in ("/undo/", "/redo/", "/restart/", "/hint/"):
        assert player.post(action).piles == page.piles
    assert player.post("/move/", move="a1", htmx=False).piles == page.piles
    assert all_rows() == {}


def test_opening_a_link_leaves_the_game_in_progress_alone(player):
    playing = player.start("1", "1a")
    before = all_rows()
    assert player.get("/deal/617/")["deal"] == "617"
    assert player.post("/undo/")["deal"] == "617"
    assert all_rows() == before
    assert player.get("/").piles == player.get("/deal/1/").piles == playing.piles


def test_a_first_move_on_a_link_keeps_the_replaced_game_one_click_away(player):
    playing = player.start("1", "1a 2b")
    player.get("/deal/617/")
    page = player.play("8a")
    assert page.headers["HX-Replace-Url"] == "/"
    back = player.post("/resume/", resume=page.shelf[0])
    assert back.piles == playing.piles
    assert player.post("/undo/")["moves"] == "1"
    assert player.post("/resume/", resume=back.shelf[0]).piles == page.piles


def test_a_first_move_sent_twice_is_made_once(player):
    player.get("/deal/1/")
    tab = player.another_tab()
    player.play("1a")
    again = tab.post("/move/", move="1a")
    assert (again.code, again["moves"], again.shelf) == (409, "1", [])


def test_a_game_that_is_won_or_has_no_moves_displaces_none(player):
    player.start("1", "1a")
    player.start(EASY_DEAL, EASY_WIN)
    for _ in range(6):
        page = player.post("/new/")
    assert len(page.shelf) == 1


def test_a_restarted_game_is_still_unfinished(player):
    player.start("1", "1a")
    player.post("/restart/")
    assert len(player.post("/new/").shelf) == 1


def test_another_browser_cannot_resume_my_game(player):
    player.start("1", "1a")
    (mine,) = player.post("/new/").shelf
    assert Player().post("/resume/", resume=mine)["outcome"] == "refused"


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("0", "no such deal: numbers run"),
        ("-1", "no such deal: numbers run"),
        ("8589934592", "no such deal: numbers run"),
        ("nonsense", "not a deal number"),
        ("617.5", "not a deal number"),
        ("F0123-45678-9ABC", "has 14 letters and digits"),
        ("F0123-45678-9ABC3", "is mistyped"),
    ],
)
def test_an_unknown_deal_is_a_404_that_changes_nothing(player, deal, cause):
    player.start("1", "1a")
    before = all_rows()
    for page in (
        player.get(f"/deal/{deal}/"),
        player.post("/new/", deal=deal),
        player.post("/new/", deal=deal, htmx=False, **{"from": "settings"}),
    ):
        assert page.code == 404
        assert cause in page.text
    assert all_rows() == before


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2026-13-01", "not a date"), ("2019-12-31", "no daily deal for 31 December 2019")],
)
def test_a_day_with_no_deal_is_answered_with_its_cause(player, day, cause):
    link = f"/daily/{day}/"
    pages = player.get(link), player.post("/import/", text=f"https://cards.example{link}")
    assert [(page.code, cause in page.text) for page in pages] == [(404, True), (400, True)]


def test_a_link_typed_as_the_deal_id_keeps_its_cells(player):
    page = player.post("/new/", deal="https://cards.example/deal/617/?cells=2", cells=4)
    assert (page["deal"], [pile for pile in page.piles if pile in "abcd"]) == ("617", ["a", "b"])


def test_a_first_move_repeated_after_another_game_began_is_not_made_again(player):
    player.get("/deal/1/")
    tab = player.another_tab()
    player.play("1a")
    player.post("/new/")
    assert tab.post("/move/", move="1a").code == 409


def test_a_first_move_whose_answer_was_lost_finds_its_session_until_play_goes_on(player):
    page = player.get("/deal/1/")
    for expected in (200, 409, 409):
        player.transport.cookies.pop("freecell_session", None)
        player.screen = page
        assert player.post("/move/", move="1a").code == expected
    assert len(all_rows()["Session"]) == 1
    player.play("2b")
    del player.transport.cookies["freecell_session"]
    player.screen = page
    assert player.play("1a")["moves"] == "1"


@pytest.mark.parametrize(
    ("path", "fields"), [("/new/", {}), ("/import/", {"text": "#617\n83"}), ("replay", {})]
)
def test_a_repeated_start_loses_no_unfinished_game(player, path, fields):
    player.start("1", "1a")
    path = player.get("/share/").link("/replay/") if path == "replay" else path
    screen = player.start("2", "1a")
    for _ in range(3):
        player.screen = screen if path == "/new/" else None
        page = player.post(path, **fields)
    assert (page.code, len(page.shelf)) == (409 if path == "/new/" else 200, 2)


def test_a_reply_waits_for_its_own_page(player):
    page = player.start("617")
    token = {"X-CSRFToken": player.transport.cookies["csrftoken"].value}
    player.transport.send("POST", "/hint/", page.inputs, token)
    assert player.get("/deal/1/")["hint"] is None
    assert player.get("/")["hint"]


def test_an_offer_deals_what_its_address_says(player):
    page = player.post("/new/?deal=617&cells=3", deal="1", cells=2)
    assert (page["deal"], page["cells"]) == ("617", "3")


@pytest.mark.parametrize("cells", range(5))
def test_the_number_of_cells_is_kept_in_saves_and_links(player, cells):
    player.start("617", cells=cells)
    player.play("83")
    for page in (player.get("/"), player.post("/restart/"), Player().get(player.screen["address"])):
        assert sum(pile in "abcd" for pile in page.piles) == cells
    assert player.post("/new/", cells=9).code == 400
