"""Asking for the grade of the game on the table."""

import pytest

from game.formats.export import write_board
from game.models import Deal
from game.rules import deals
from game.solver_queue import lanes
from tests.support.games import EASY_DEAL, EASY_WIN, GRADED, LOST_DEAL
from tests.support.playing import grade_on
from tests.support.rows import all_rows

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("coach")]


def test_a_grade_is_no_help_and_is_noted_in_the_entry(player, monkeypatch):
    monkeypatch.setattr(deals, "new_deal_id", lambda: EASY_DEAL)
    first, rest = EASY_WIN.split(maxsplit=1)
    player.post("/new/", grade="gentle")
    player.get("/grade/")
    assert not Deal.objects.exists()
    player.play(first)
    assert grade_on(player.get("/grade/", of=player.screen["address"])) == "gentle"
    player.play(rest)
    assert list(Deal.objects.values_list("result", "grade", "helped")) == [
        ("first", "gentle", None)
    ]


def test_with_no_script_a_frame_shows_the_grade_and_notes_it(player):
    def frames(page):
        return [each["src"] for each in page.having("src") if each.get("title") == "Difficulty"]

    assert frames(player.get("/deal/617/", cells=3)) == frames(player.start("617", "1a")) == []
    (frame,) = frames(player.get("/"))
    assert grade_on(player.get(frame)) == Deal.objects.get().grade == "fiendish"


@pytest.mark.parametrize(
    ("address", "grade", "shown"),
    [
        ("/deal/617/", "fiendish", "Very hard"),
        ("/deal/1/?cells=3", "", ""),
        (f"/deal/{LOST_DEAL}/", "", ""),
    ],
)
def test_asking_about_a_linked_game_stores_nothing(player, address, grade, shown):
    page = player.get("/grade/", of=address)
    assert (grade_on(page), f">{shown}</span>" in page.text) == (grade, True)
    assert (all_rows(), "freecell_helped" in player.transport.cookies) == ({}, False)


def test_a_pasted_board_has_a_grade_only_if_it_is_a_whole_deal(player):
    deal = deals.deal(GRADED["hard"])
    for board, grade in (deal, "hard"), (deal.shift(deal.columns[0][-1], "1", "a"), ""):
        player.post("/import/", text=write_board(board))
        assert grade_on(player.get("/grade/")) == grade


def test_a_grade_that_must_wait_says_so(player, monkeypatch):
    player.start("1")
    monkeypatch.setattr(lanes.QUICK, "most_questions", 0)
    page = player.get("/grade/")
    assert (grade_on(page), len(page.having("data-passing"))) == ("", 1)


def test_a_crawler_gets_no_grade_and_so_starts_no_search(player):
    page = player.transport.send(
        "GET", "/grade/?of=/deal/617/", None, {"User-Agent": "Googlebot/2"}
    )
    assert grade_on(page) == ""
