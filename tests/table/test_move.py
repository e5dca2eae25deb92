import pytest

from game.play.history import MAX_TURNS
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN
from tests.support.rows import all_rows, editing_the_session

pytestmark = pytest.mark.django_db


def test_a_move_answers_with_the_board_and_one_sentence(player):
    player.start("1", "6a")
    page = player.post("/move/", card="2C", to="b")
    assert "<html" not in page.text
    assert (page["deal"], page["moves"], page["score"], page["state"]) == (
        "1",
        "5",
        "25",
        "playing",
    )
    assert (page.piles["hC"], page.piles["6"]) == (["AC", "2C"], ["7H", "QC"])
    assert page.status == (
        "Two of clubs to cell b. Then the ace of clubs, ace of spades and two of clubs went home."
    )


def test_without_htmx_the_page_shows_the_message_once(player):
    player.start("1")
    page = player.post("/move/", card="6S", to="2", htmx=False)
    assert "<html" in page.text
    assert page["outcome"] == "refused"
    assert "cannot go on the nine of clubs" in page.status
    assert player.get("/").status == ""


@pytest.mark.parametrize("fields", [{"card": "JD", "to": "a"}, {"move": "a1"}, {"move": "1h"}])
def test_a_refused_move_costs_nothing(player, fields):
    player.start("1")
    before = all_rows()
    page = player.post("/move/", **fields)
    assert (page.code, page["outcome"], page["moves"]) == (200, "refused", "0")
    assert page.status
    assert all_rows() == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "“card” must be a card"),
        ({"card": "1X", "to": "a"}, "“card” must be a card"),
        ({"card": "6S"}, "“to” must be a pile. The columns are 1 to 8"),
        ({"card": "6S", "to": "9"}, "“to” must be a pile. The columns are 1 to 8"),
        ({"card": ["6S", "9C"], "to": "a"}, "more than once"),
        ({"card": "6S", "to": "a", "move": "1a"}, "not both"),
        ({"move": "zz"}, "where the card is and then where it goes"),
        ({"move": "1a" * 200}, "longer"),
        ({"move": "1a", "rev": None}, "which game"),
        ({"move": "1a", "rev": "²"}, "which game"),
        ({"move": "1a", "rev": "0", "game": "//example.org/"}, "which game"),
    ],
)
def test_a_malformed_move_is_named_and_changes_nothing(player, fields, cause):
    player.start("1")
    before = all_rows()
    page = player.post("/move/", **fields)
    assert page.code == 400
    assert cause in page.text
    assert all_rows() == before


@pytest.mark.parametrize("card", ["tc", "10C", " 10♣\ufe0f", "ten of clubs"])
def test_a_card_is_read_as_people_type_it(player, card):
    player.start("1")
    assert player.post("/move/", card=card, to="A").piles["a"] == ["TC"]


def test_a_stale_tab_gets_the_current_board_and_moves_nothing(player):
    player.start("1")
    tab = player.another_tab()
    player.play("1a")
    page = tab.post("/move/", move="2b")
    assert (page.code, page.piles["a"], page.piles["b"]) == (409, ["6S"], [])
    assert tab.play("2b")["moves"] == "2"


def test_undoing_back_to_the_same_position_does_not_revive_an_old_request(player):
    player.start("1")
    tab = player.another_tab()
    player.play("1a")
    player.post("/undo/")
    assert tab.post("/move/", move="1a").code == 409


def test_stuck_is_announced_with_the_ways_out(player):
    page = player.start("1", DEAD_END)
    assert page["state"] == "stuck"
    assert "stuck" in page.status
    ways = {each["formaction"] for each in page.having("formaction")}
    assert {"/undo/", "/restart/", "/new/?as_before=1"} <= ways
    assert player.post("/undo/")["state"] == "playing"


def test_a_try_counts_one_win_however_often_it_is_won(player):
    page = player.start(EASY_DEAL, EASY_WIN)
    assert (page["state"], page["wins"]) == ("won", "1")
    assert "You won" in page.status
    assert player.get("/")["state"] == "won"
    player.post("/undo/")
    assert player.play(EASY_WIN.split()[-1])["wins"] == "1"
    player.post("/restart/")
    for _ in EASY_WIN.split():
        page = player.post("/redo/")
    assert (page["state"], page["wins"]) == ("won", "1")
    player.post("/restart/")
    assert player.play(EASY_WIN)["wins"] == "2"
    assert player.start(EASY_DEAL, EASY_WIN)["wins"] == "3"


@pytest.mark.parametrize(("name", "autoplay"), [("modern", "safe"), ("explicit", "off")])
def test_published_solutions_win_through_the_routes(player, shared_data, name, autoplay):
    player.post("/settings/", autoplay=autoplay)
    text = (shared_data / "solutions" / f"{name}.txt").read_text()
    for solution in text.split("#")[1:4]:
        title, _, moves = solution.partition("\n")
        player.start(title.split()[0])
        for move in moves.split():
            # Typed moves are read as modern, where a plain one would carry a whole run.
            single = name == "explicit" and player.screen.piles.get(move[1:]) == []
            player.play(move + "v1" * single)
        assert player.screen["state"] == "won"
    assert player.screen["wins"] == "3"


def test_a_full_game_takes_no_more_turns_but_can_be_undone(player):
    player.start("1", "1a ab")
    with editing_the_session() as session:
        game = session["save"]["game"]
        game["turns"] += "6Sba 6Sab " * (MAX_TURNS // 2 - 1)
        game |= {"cursor": len(game["turns"]), "moves": MAX_TURNS}
    assert "limit of 5,000 turns" in player.post("/move/", move="ba").status
    assert player.post("/undo/")["moves"] == "4999"
    assert player.post("/restart/")["moves"] == "0"


def test_best_builds_where_auto_fills_a_cell(player):
    player.start("25904")
    assert player.post("/move/", card="4S", to="auto").piles["a"] == ["4S"]
    player.post("/undo/")
    assert player.post("/move/", card="4S", to="best").piles["5"][-2:] == ["5D", "4S"]


@pytest.mark.parametrize(
    ("card", "cause"), [("JD", "covered"), ("AC", "is home"), ("3D", "nowhere to go")]
)
def test_best_says_why_a_card_cannot_move(player, card, cause):
    player.start("1", "6a 6b")
    before = all_rows()
    page = player.post("/move/", card=card, to="best")
    assert (page.code, page["outcome"]) == (200, "refused")
    assert cause in page.status
    assert all_rows() == before
