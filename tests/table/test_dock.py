"""What the table shows beside the cards, and what it only says."""

import pytest

from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN

pytestmark = pytest.mark.django_db


def has(page, name):
    return any(each.get("id") == name for each in page.elements)


def is_only_spoken(page):
    (message,) = [each for each in page.elements if each.get("id") == "message"]
    return "routine" in message["class"].split()


@pytest.mark.parametrize("htmx", [True, False])
def test_only_what_the_eye_has_seen_goes_unshown(player, coach, htmx):
    player.start("1", DEAD_END)
    for path, fields, routine in (
        ("/undo/", {}, True),
        ("/redo/", {}, True),
        ("/move/", {"move": "12"}, False),
        ("/rewind/", {}, False),
        ("/restart/", {}, False),
        ("/new/", {"grade": "gentle"}, False),
        ("/new/", {"deal": "1"}, True),
        ("/move/", {"move": "1a"}, True),
    ):
        assert is_only_spoken(player.post(path, htmx=htmx, **fields)) == routine, path


def test_the_welcome_outlasts_moves_and_games_but_not_a_win(player):
    player.start("1", "1a")
    player.start(EASY_DEAL)
    assert has(player.get("/"), "welcome")
    player.play(EASY_WIN)
    assert not has(player.post("/new/"), "welcome")
    assert not has(player.get("/deal/1/"), "welcome")


def test_the_last_game_is_one_press_away_until_the_next_is_begun(player):
    player.start("1", "1a")
    assert player.get("/deal/617/").link("/resume/?")
    way_back = player.start("617").link("/resume/?")
    player.play("1a")
    assert not player.get("/").link("/resume/?")
    assert player.post(way_back)["deal"] == "1"


def test_a_hint_leaves_a_ghost_that_is_no_card(player):
    cards = player.start("1").piles
    page = player.post("/hint/")
    assert [each.get("class") for each in page.elements].count("ghost") == 1
    assert page.piles == cards


def offers(page):
    return [words for words in ("Large cards", "Easy deal", "Lessons") if f">{words}<" in page.text]


def test_the_welcome_leaves_out_what_is_chosen_or_cannot_be_dealt(player):
    assert offers(player.get("/deal/1/")) == ["Large cards", "Easy deal", "Lessons"]
    assert offers(player.get("/deal/1/?cells=2")) == ["Large cards", "Lessons"]
    player.post("/settings/", faces="large", grade="gentle")
    assert offers(player.get("/deal/1/")) == ["Lessons"]


def test_with_no_solver_the_welcome_offers_no_easy_deal(player, no_solver):
    assert offers(player.get("/deal/1/")) == ["Large cards", "Lessons"]
