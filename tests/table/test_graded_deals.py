"""Dealing by grade."""

import itertools
import re

import pytest

from game import solver
from game.rules import deals
from game.solver_queue import lanes, searches
from game.storage import rate_limits
from tests.support.games import GRADED, LOST_DEAL
from tests.support.playing import grade_on
from tests.support.rows import all_rows

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("coach")]

AS_BEFORE = "/new/?as_before=1"


@pytest.fixture
def known_shuffles(monkeypatch):
    """A lost deal, which would be fiendish, comes up first, and then one of each grade."""
    drawn = itertools.cycle([LOST_DEAL, *GRADED.values()])
    monkeypatch.setattr(deals, "new_deal_id", lambda: next(drawn))


@pytest.fixture(params=["compiling", "busy", "out of time"])
def obstacle(request, monkeypatch):
    patches = {
        "compiling": (solver, "is_ready", lambda: False),
        "busy": (lanes.QUICK, "most_questions", 0),
        "out of time": (searches, "SECONDS", 0),
    }
    with monkeypatch.context() as patch:
        patch.setattr(*patches[request.param])
        yield patch


def remembered(player):
    return player.get("/stats/download/").text.split('"grade":')[1].split('"')[1]


@pytest.mark.parametrize("grade", GRADED)
def test_a_deal_by_grade_is_an_ordinary_fair_one_that_has_the_grade(player, grade):
    page = player.post("/new/", grade=grade, htmx=grade != "hard")
    deal_id = page["deal"]
    assert (deals.parse_deal_id(deal_id), deal_id[0], page["cells"]) == (deal_id, "F", "4")
    level = {"gentle": "Easy", "normal": "Normal", "hard": "Hard", "fiendish": "Very hard"}[grade]
    assert page.status.strip() == f"New game: deal {deal_id}. Difficulty: {level}. It can be won."
    assert solver.solve(deals.deal(deal_id), shorten=False).line
    assert (grade_on(player.get("/grade/")), remembered(player)) == (grade, grade)


@pytest.mark.usefixtures("known_shuffles")
def test_a_deal_that_cannot_be_won_is_passed_over(player):
    assert player.post("/new/", grade="Fiendish")["deal"] == GRADED["fiendish"]


def ungraded(page):
    return "New game: deal" in page.status and not re.search("Difficulty|can be won", page.status)


@pytest.mark.usefixtures("known_shuffles")
def test_the_button_deals_the_last_grade_until_another_is_chosen(player):
    assert ungraded(player.post(AS_BEFORE, cells=4))
    player.post("/new/", grade="hard")
    for path, fields in [("/new/", {}), (AS_BEFORE, {"cells": 3}), (AS_BEFORE, {"deal": "5"})]:
        assert ungraded(player.post(path, **fields))
    assert player.post(AS_BEFORE, cells=4)["deal"] == GRADED["hard"]
    assert player.post("/new/", grade="any", cells=2)["cells"] == "2"
    assert ungraded(player.post(AS_BEFORE, cells=4))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"grade": "easy"}, "must be gentle, normal, hard, fiendish or any"),
        ({"grade": ["hard", "gentle"]}, "more than once"),
        ({"grade": "hard", "deal": "617"}, "a difficulty or a deal number, not both"),
        ({"grade": "hard", "cells": 3}, "(3 free cells), only for the usual size"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_and_changes_nothing(player, fields, cause):
    player.start("1", "1a")
    before = all_rows()
    page = player.post("/new/", **fields)
    assert (page.code, cause in page.text, all_rows()) == (400, True, before)


def test_when_none_can_be_dealt_the_game_stays_and_there_are_ways_on(player, obstacle):
    before = player.start("1", "1a")
    page = player.post("/new/", grade="gentle", htmx=False)
    assert ("of that difficulty was found" in page.status, page.piles) == (True, before.piles)
    assert player.post(page.link("/new/?ordinary"))["outcome"] == "dealt"
    assert remembered(player) == "gentle"
    obstacle.undo()
    assert "Difficulty: Easy" in player.post(page.link("/new/?grade"), deal="5", cells=1).status


def test_a_grade_asked_for_once_is_not_remembered_even_at_a_second_try(player, obstacle):
    page = player.post("/new/?grade=gentle&once=1", htmx=False)
    obstacle.undo()
    assert "Difficulty: Easy" in player.post(page.link("/new/?grade")).status
    assert remembered(player) == "any"


def test_with_no_solver_an_ordinary_deal_is_dealt_and_none_has_a_grade(player, no_solver):
    page = player.post("/new/", grade="hard")
    assert "no solver, so it cannot say how hard it is or if it can be won" in page.status
    page = player.post(AS_BEFORE, cells=4)
    assert page.status.strip() == f"New game: deal {page['deal']}."
    page = player.get("/grade/")
    assert (grade_on(page), page.having("data-passing")) == ("", [])


def test_both_count_as_searches(player, settings, monkeypatch):
    player.start("1")
    settings.RATE_LIMITS = True
    monkeypatch.setitem(
        rate_limits.LIMITS,
        "search",
        rate_limits.LIMITS["search"]._replace(at_once=0, each_second=1),
    )
    assert (player.post("/new/", grade="hard").code, player.get("/grade/").code) == (429, 429)
