"""Help marks the deals that its cards came from, by whatever road it was asked for."""

import pytest
from django.conf import settings

from game.models import Deal
from game.play import addresses
from game.play.history import Game
from game.rules import deal_tracing
from game.storage import cookies
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import helped_deals, is_helped
from tests.support.rows import all_rows, editing_the_session

pytestmark = pytest.mark.usefixtures("coach")

WON = played(EASY_DEAL, EASY_WIN)
EASY = f"/deal/{EASY_DEAL}/"
REPLAY = addresses.replay_address(WON)


def opening(turns):
    return " ".join(EASY_WIN.split()[:turns])


def link(turns):
    return addresses.position_address(played(EASY_DEAL, opening(turns)))


def next_game_is_helped(player):
    """The board says so before the first move and after it, and the deal's entry agrees."""
    boards = player.get(EASY).board, player.play(opening(1)).board
    (answer,) = {"data-helped" in board for board in boards} | {EASY in helped_deals(player)}
    return answer


@pytest.mark.parametrize("turns", [1, 5], ids=["earlier", "further on"])
@pytest.mark.parametrize("asked", ["/hint/", "/can-i-win/", "/solution/", "/review/"])
def test_help_at_a_link_to_another_position_marks_the_game(player, asked, turns):
    player.start(EASY_DEAL, opening(3))
    tab = player.another_tab()
    tab.get(link(turns))
    tab.post(asked, htmx=False)
    assert (is_helped(player), helped_deals(player)) == (True, {EASY})
    player.play(EASY_WIN.split()[3])


def test_it_reaches_a_game_that_was_left_from_a_move_on_and_marks_no_other_deal(player):
    player.start(EASY_DEAL, opening(3))
    player.start("617", "1a")
    player.get(link(1))
    player.play("3b")
    assert (is_helped(player), helped_deals(player)) == (False, set())
    player.post("/hint/")
    assert helped_deals(player) == {link(1), EASY}


@pytest.mark.parametrize("export", ["board", "moves"])
def test_help_with_an_import_marks_the_game(player, export):
    player.start(EASY_DEAL, opening(3))
    text = player.get(f"/export/{export}/").text
    player.play(EASY_WIN.split()[3])
    player.post("/import/", text=text)
    assert "data-helped" in player.post("/hint/").board
    assert EASY in helped_deals(player)


def test_rewind_in_a_copy_marks_the_game(player):
    player.start("1", "1a")
    player.post("/import/", text="#1\n1a 2b 3c 4d")
    assert player.post("/rewind/")["outcome"] == "undone"
    assert is_helped(player)
    assert "data-helped" in player.post("/resume/", resume=player.get("/").shelf[0]).board


def test_a_hint_in_one_game_of_a_deal_marks_another(player):
    player.start(EASY_DEAL, opening(1), cells=3)
    player.start(EASY_DEAL, opening(2))
    player.post("/hint/")
    assert helped_deals(player) == {EASY, f"{EASY}?cells=3"}
    assert is_helped(player, f"{EASY}?cells=0")


@pytest.mark.parametrize("left", [False, True])
@pytest.mark.parametrize(("turns", "marked"), [(1, set()), (28, {EASY})])
def test_a_late_position_marks_only_a_game_that_is_as_far_on(player, turns, marked, left):
    late = played(EASY_DEAL, opening(29)).position
    assert deal_tracing.came_from(late, WON.start)
    assert not deal_tracing.trace(late)
    player.start(EASY_DEAL, opening(turns))
    if left:
        player.post("/new/")
    player.get(link(29))
    assert "data-helped" in player.post("/can-i-win/").board
    assert helped_deals(player) == marked


ROADS = {
    "hint": lambda player: player.post("/hint/"),
    "verdict": lambda player: player.post("/can-i-win/"),
    "solution": lambda player: player.post("/solution/", htmx=False),
    "review": lambda player: player.get(f"/review/{WON.replay_code()}/"),
    "replay": lambda player: player.get(REPLAY),
}
PLACES = {
    "no session": lambda player: player.get(EASY),
    "a link": lambda player: (player.start("617", "1a"), player.get(EASY)),
    "no move yet": lambda player: player.start(EASY_DEAL),
    "fewer cells": lambda player: player.start(EASY_DEAL, opening(1), cells=3),
    "a position": lambda player: (player.start("617", "1a"), player.get(link(2))),
    "an import": lambda player: player.post("/import/", text=f"#{EASY_DEAL}\n{opening(2)}"),
    "a try": lambda player: player.start(EASY_DEAL, "1a"),
}


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
@pytest.mark.parametrize("road", ROADS.values(), ids=ROADS)
def test_help_by_any_road_at_any_place_is_the_deals_and_adds_no_row(player, road, place):
    def counts():
        return {name: len(rows) for name, rows in all_rows().items()}

    place(player)
    before = counts()
    road(player.another_tab())
    assert counts() == before
    assert player.post("/move/", move="2d").code == 200
    assert "data-helped" in player.start(EASY_DEAL).board
    assert not is_helped(player, "/deal/617/")
    assert next_game_is_helped(player)


@pytest.mark.parametrize("road", ["review", "hint"])
def test_a_win_stays_as_it_was_and_a_shorter_ending_with_help_does_not_replace_it(player, road):
    player.start(EASY_DEAL, f"{opening(2)} ab ba")
    moves = int(player.play(EASY_WIN.removeprefix(opening(2)))["moves"])
    for _ in EASY_WIN.split():
        player.post("/undo/")
    ROADS[road](player.another_tab())
    page = player.play(EASY_WIN.removeprefix(opening(2)))
    assert (page["wins"], page["moves"]) == ("1", str(moves - 2))
    assert list(Deal.objects.values_list("result", "moves")) == [("first", moves)]


def test_help_a_few_moves_into_a_deal_is_remembered_with_no_row(player):
    player.get(link(2))
    player.post("/hint/")
    assert all_rows() == {}
    assert next_game_is_helped(player)


@pytest.mark.parametrize("address", ["/replay/{}/", "/export/moves/?replay={}", "/review/{}/try/"])
def test_anothers_win_is_a_solution(player, address):
    player.get(address.format(WON.replay_code()))
    assert all_rows() == {}
    assert next_game_is_helped(player)


def test_so_is_one_that_is_imported(player):
    player.post("/import/", text=f"https://example.org{REPLAY}")
    assert next_game_is_helped(player)


def test_a_solutions_code_is_no_way_round(player):
    player.start(EASY_DEAL, opening(2))
    other = Player()
    other.get(link(1))
    player.get(other.post("/solution/").headers["HX-Redirect"].replace("solution", "replay"))
    assert (is_helped(player), helped_deals(player)) == (True, {EASY})


def test_a_replay_that_does_not_win_is_no_help(player):
    player.get(addresses.replay_address(played(EASY_DEAL, opening(5))))
    assert not next_game_is_helped(player)


def test_ones_own_win_is_no_help_on_the_table_or_in_the_records(player):
    player.start(EASY_DEAL, EASY_WIN)
    moves = player.get("/export/moves/").text
    player.get(REPLAY)
    player.start("617", "1a")
    player.get(REPLAY)
    assert player.post("/import/", text=moves)["state"] == "won"
    assert not next_game_is_helped(player)
    assert not helped_deals(player)


@pytest.mark.parametrize("stored", [True, False], ids=["with a session", "before it"])
def test_the_session_remembers_for_a_device_that_lacks_the_cookie(player, stored):
    if stored:
        player.start("617", "1a")
    player.another_tab().get(REPLAY)
    player.play("2b") if stored else player.start("617", "1a")
    other, name = Player(), settings.SESSION_COOKIE_NAME
    other.transport.cookies[name] = player.transport.cookies[name].value
    assert next_game_is_helped(other)


def test_many_solutions_of_one_game_push_no_other_deal_out_of_the_memory(player):
    player.start(EASY_DEAL, opening(1))
    for turns in range(0, 25, 4):
        cards = Game.laid_out(played(EASY_DEAL, opening(turns)).position)
        player.get(f"/solution/{cards.replay_code()}/")
    with editing_the_session() as session:
        assert ("seen" in session, helped_deals(player)) == (False, {EASY})


@pytest.mark.parametrize("value", ["_", "_a", "__..", "_ab_" * 500, "_é"])
def test_a_damaged_memory_marks_nothing(player, value):
    player.transport.cookies[cookies.HELPED] = value
    assert not next_game_is_helped(player)
