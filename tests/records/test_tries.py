"""One entry for each deal, with any number of tries: what is kept, and what it counts as."""

import pytest

from game.models import Deal, Try
from tests.support.devices import link
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db

TURNS = EASY_WIN.split()
THREE = "win-rate first-try-rate streak"


def turns(start, end=None):
    return " ".join(TURNS[start:end])


def states():
    return list(Try.objects.order_by("changed").values_list("number", "state"))


def give_up(player):
    return player.post("/discard/", discard=unfinished(player)[0], htmx=False)


def earlier_try(page):
    (button,) = [each for each in page.having("formaction") if each.get("name") == "resume"]
    return button["value"]


@pytest.mark.parametrize("scripted", [False, True])
def test_a_slip_onto_restart_and_a_move_lose_nothing(player, scripted):
    before = player.start(EASY_DEAL, turns(0, 20))
    if scripted:
        page = Sender(player).do("restart 1a").send_all()
    else:
        player.post("/restart/")
        page = player.play("1a")
    assert earlier_try(page) == earlier_try(player.get("/"))
    assert player.post("/resume/", resume=earlier_try(page)).piles == before.piles
    assert sorted(states()) == [(1, "unfinished"), (2, "restarted")]
    assert player.play(turns(20))["wins"] == "1"


def test_restart_and_redo_is_still_the_first_try(player):
    player.start(EASY_DEAL, turns(0, 2))
    for path in ("/restart/", "/redo/", "/redo/"):
        player.post(path)
    player.play(turns(2))
    assert figures(player, THREE) == ["100%", "100%", "1"]
    assert list(Try.objects.values_list("number", "undos")) == [(1, 0)]


def test_undo_back_to_the_deal_is_still_the_first_try_and_is_counted(player):
    player.start(EASY_DEAL, "1a 2b")
    player.post("/undo/")
    player.post("/undo/")
    player.play(EASY_WIN)
    assert figures(player, THREE) == ["100%", "100%", "1"]
    assert Try.objects.get().undos == 2


def test_a_second_tap_is_no_undo(player):
    player.start(EASY_DEAL)
    page = Sender(player).do("1a")
    page.add({"do": "undo", "tap": True})
    page.do(EASY_WIN).send_all()
    assert Try.objects.get().undos == 0


AGAIN = {
    "restart": lambda player: player.post("/restart/"),
    "afresh": lambda player: player.post("/afresh/"),
    "dealt again": lambda player: player.start(EASY_DEAL),
    "its link": lambda player: (player.start("1"), player.get(f"/deal/{EASY_DEAL}/")),
    "given up": lambda player: (give_up(player), player.get(f"/deal/{EASY_DEAL}/")),
}


@pytest.mark.parametrize("first", ["1a 2b", turns(0, 2)], ids=["another way", "the same way"])
@pytest.mark.parametrize("again", AGAIN.values(), ids=AGAIN)
def test_a_win_after_any_new_beginning_is_no_first_try(player, again, first):
    player.start(EASY_DEAL, first)
    again(player)
    assert "Your win came on try 2." in player.play(EASY_WIN).text
    assert (figures(player, THREE), unfinished(player)) == (["100%", "0%", "0"], [])
    # A try that is only the beginning of the win is dropped.
    assert len(states()) == (2 if first == "1a 2b" else 1)


def test_a_later_try_that_begins_as_an_earlier_one_did_keeps_its_place(player):
    player.start(EASY_DEAL, turns(0, 10))
    player.post("/restart/")
    playing = player.play(turns(0, 3))
    player.start("1", "1a")
    assert player.post("/resume/", resume=playing.inputs["game"]).piles == playing.piles


@pytest.mark.usefixtures("all_easy")
def test_a_deal_that_is_left_counts_against_and_the_one_on_the_table_does_not(player):
    for deal in range(1, 7):
        player.start(deal, EASY_WIN)
    for deal in range(7, 10):
        player.start(deal, "1a")
    assert figures(player, THREE) == ["75%", "75%", "0"]
    player.post("/new/")
    assert figures(player, f"{THREE} best-streak") == ["67%", "67%", "0", "6"]


@pytest.mark.usefixtures("all_easy")
def test_leaving_says_what_it_does_to_the_streak_and_winning_mends_it(player):
    for deal in (1, 2):
        player.start(deal, EASY_WIN)
    left = player.start(3, turns(0, 2))
    assert '<b id="running-streak">2<' in left.text
    page = player.post("/new/", deal=4)
    assert "Your streak of 2 has ended. To get it back" in page.status
    assert "routine" not in page.text
    player.play(EASY_WIN)
    assert figures(player, THREE) == ["75%", "75%", "1"]
    player.post("/resume/", resume=left.inputs["game"])
    assert "Your longest streak yet" in player.play(turns(2)).text
    assert figures(player, f"{THREE} best-streak") == ["100%", "100%", "4", "4"]


@pytest.mark.usefixtures("coach")
def test_help_belongs_to_the_deal_and_leaves_an_earlier_win_alone(player):
    player.start(EASY_DEAL, EASY_WIN)
    assert "data-helped" not in player.start(EASY_DEAL).board
    assert "data-helped" in player.post("/hint/").board
    assert "data-helped" in player.start(EASY_DEAL).board
    assert "with help" in player.play(EASY_WIN).text
    assert (figures(player, THREE), player.screen["wins"]) == (["100%", "100%", "1"], "2")


@pytest.mark.usefixtures("coach")
def test_repeating_the_moves_of_a_helped_win_is_helped(player):
    player.start(EASY_DEAL, turns(0, 1))
    player.post("/can-i-win/")
    player.play(turns(1))
    page = player.start(EASY_DEAL, EASY_WIN)
    assert ("with help" in page.text, "bests" in page.text) == (True, False)
    assert figures(player, THREE) == ["100%", "0%", "0"]


@pytest.mark.parametrize(("then", "left"), [("", 0), ("1d", 1)])
def test_a_win_that_is_undone_and_left_is_unfinished_only_with_new_moves(player, then, left):
    player.start(EASY_DEAL, EASY_WIN)
    for _ in TURNS[2:]:
        player.post("/undo/")
    if then:
        player.play(then)
    player.post("/new/")
    assert (len(unfinished(player)), figures(player, "open won")) == (left, [str(left), "1"])
    if left:
        player.post("/resume/", resume=unfinished(player)[0])
        player.post("/undo/")
        assert player.play(turns(2))["wins"] == "1"


@pytest.mark.parametrize("detours", [(1, 0), (0, 1)])
def test_a_try_that_is_won_again_counts_once_and_keeps_its_best_ending(player, detours):
    opening = player.start(EASY_DEAL, turns(0, 2))
    for each in detours:
        while player.screen["moves"] != opening["moves"]:
            player.post("/undo/")
        assert player.play("ab ba " * each + turns(2))["wins"] == "1"
    assert (Try.objects.get().moves, Deal.objects.get().moves) == (76, 76)


def test_a_daily_won_on_one_device_and_given_up_on_the_other_is_won(easy_daily):
    phone, laptop = Player(), Player()
    for each, moves in ((laptop, "1a"), (phone, EASY_WIN)):
        each.get("/daily/2026-03-14/")
        each.play(moves)
    link(laptop, phone)
    assert "not a loss, as you have won it" in give_up(laptop).status
    assert figures(phone, f"played won lost {THREE}") == ["1", "1", "0", "100%", "100%", "1"]


def test_giving_up_says_that_it_was_a_loss_and_the_stuck_banner_offers_it(player):
    player.start(EASY_DEAL, EASY_WIN)
    page = player.start("1", DEAD_END)
    assert page["state"] == "stuck"
    assert any(each.get("form") == "give-up" for each in page.elements)
    assert "breaks your streak of 1" in player.get("/give-up/", **{"from": "table"}).text
    said = "You gave up deal 1. That counts as a loss. Your streak of 1 has ended."
    assert give_up(player).status == said


def test_moves_made_offline_for_a_try_that_was_given_up_are_a_try_of_their_own(player):
    player.start(EASY_DEAL, turns(0, 2))
    page = Sender(player).do(turns(2, 5))
    give_up(player)
    player.start("1", "1a")
    answer = page.send_all()
    assert player.post(answer.link("/resume/?"))["moves"] == str(page.game.moves)
    player.play(turns(5))
    assert figures(player, "won first-try-rate") == ["1", "0%"]


def test_one_try_that_goes_two_ways_is_two_and_no_restart(player):
    player.start(EASY_DEAL, turns(0, 2))
    page = Sender(player).do("1d")
    player.play(turns(2, 4))
    page.send_all()
    assert states() == [(1, "unfinished")] * 2
    player.play(turns(4))
    other = Player()
    load(other, download(player))
    assert figures(player, THREE) == figures(other, THREE) == ["100%", "100%", "1"]
