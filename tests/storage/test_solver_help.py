"""Help marks the games that its cards came from, by whatever road it was asked for."""

import pytest
from django.conf import settings

from game.play import addresses
from game.play.history import Game
from game.rules import deal_tracing
from game.storage import cookies
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import helped
from tests.support.rows import all_rows

pytestmark = pytest.mark.usefixtures("coach")

WON = played(EASY_DEAL, EASY_WIN)
REPLAY = addresses.replay_address(WON)


def opening(turns):
    return " ".join(EASY_WIN.split()[:turns])


def link(turns):
    return addresses.position_address(played(EASY_DEAL, opening(turns)))


def next_game_is_helped(player):
    player.get(f"/deal/{EASY_DEAL}/")
    return "h" in player.play(opening(1))["origin"].split(":")[2]


@pytest.mark.parametrize("turns", [1, 5], ids=["earlier", "further on"])
@pytest.mark.parametrize("asked", ["/hint/", "/can-i-win/", "/solution/", "/review/"])
def test_help_at_a_link_to_another_position_marks_the_game(player, asked, turns):
    player.start(EASY_DEAL, opening(3))
    tab = player.another_tab()
    tab.get(link(turns))
    tab.post(asked, htmx=False)
    assert helped(player)[0] == [True]
    player.play(EASY_WIN.split()[3])


def test_it_reaches_the_shelf_from_a_move_on_and_marks_no_other_deal(player):
    player.start(EASY_DEAL, opening(3))
    player.start("617", "1a")
    player.get(link(1))
    player.play("3b")
    assert helped(player)[0] == [False, False, False]
    player.post("/hint/")
    assert helped(player)[0] == [True, False, True]


@pytest.mark.parametrize("export", ["board", "moves"])
def test_help_with_an_import_marks_the_game(player, export):
    player.start(EASY_DEAL, opening(3))
    text = player.get(f"/export/{export}/").text
    player.play(EASY_WIN.split()[3])
    player.post("/import/", text=text)
    player.post("/hint/")
    assert helped(player)[0] == [True, True]


def test_rewind_in_a_copy_marks_the_game(player):
    player.start("1", "1a")
    player.post("/import/", text="#1\n1a 2b 3c 4d")
    assert player.post("/rewind/")["outcome"] == "undone"
    assert helped(player)[0] == [True, True]


def test_a_hint_in_one_game_of_a_deal_marks_another(player):
    player.start(EASY_DEAL, opening(1), cells=3)
    player.start(EASY_DEAL, opening(2))
    player.post("/hint/")
    assert helped(player)[0] == [True, True]


def test_a_late_position_marks_only_a_game_that_is_as_far_on(player):
    late = played(EASY_DEAL, opening(29)).position
    assert deal_tracing.came_from(late, WON.start)
    assert not deal_tracing.trace(late)
    player.start(EASY_DEAL, opening(1))
    tab = player.another_tab()
    tab.get(link(29))
    tab.post("/can-i-win/")
    assert helped(player)[0] == [False]
    player.play(" ".join(EASY_WIN.split()[1:28]))
    tab.post("/can-i-win/")
    assert helped(player)[0] == [True]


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
    assert helped(player)[0] == [True]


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
    assert not any(helped(player)[1])


@pytest.mark.parametrize("stored", [True, False], ids=["with a session", "before it"])
def test_the_session_remembers_for_a_device_that_lacks_the_cookie(player, stored):
    if stored:
        player.start("617", "1a")
    player.another_tab().get(REPLAY)
    player.play("2b") if stored else player.start("617", "1a")
    other, name = Player(), settings.SESSION_COOKIE_NAME
    other.transport.cookies[name] = player.transport.cookies[name].value
    assert next_game_is_helped(other)


def test_many_lines_of_one_game_take_one_place_in_the_memory(player):
    player.start(EASY_DEAL, opening(1))
    for turns in range(0, 25, 4):
        cards = Game.laid_out(played(EASY_DEAL, opening(turns)).position)
        player.get(f"/solution/{cards.replay_code()}/")
    assert player.transport.cookies[cookies.HELPED].value == deal_tracing.trace(WON.start)


@pytest.mark.parametrize("value", ["_", "_a", "__..", "_ab_" * 500, "_é"])
def test_a_damaged_memory_marks_nothing(player, value):
    player.transport.cookies[cookies.HELPED] = value
    assert not next_game_is_helped(player)
