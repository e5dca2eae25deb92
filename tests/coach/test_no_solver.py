"""With no solver, every route says so, and none invites the player to ask again."""

import re

import pytest

from game.solver_queue import compiling
from game.storage import rate_limits
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_solver")]

RETRY = re.compile(r"in a moment|busy|not ready|again in|data-passing", re.IGNORECASE)


@pytest.fixture(autouse=True)
def _no_searches_left(settings, monkeypatch):
    """A 429 would be an invitation too."""
    settings.RATE_LIMITS = True
    monkeypatch.setitem(
        rate_limits.LIMITS,
        "search",
        rate_limits.LIMITS["search"]._replace(at_once=0, each_second=1),
    )


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("asked", ["/can-i-win/", "/rewind/", "/solution/", "verdict", "rewind"])
def test_what_takes_a_search_is_declined_for_good(player, asked, htmx):
    before = player.start("617", "8a")
    route, typed = (asked, None) if asked.startswith("/") else ("/command/", asked)
    page = player.post(route, command=typed, htmx=htmx)
    assert (page.code, page["outcome"], page.piles) == (200, "unable", before.piles)
    assert "This site has no solver" in page.status
    assert not RETRY.search(page.status)


@pytest.mark.parametrize(("route", "typed"), [("/hint/", None), ("/command/", "hint")])
def test_a_hint_is_still_a_legal_move(player, route, typed):
    player.start("617")
    page = player.post(route, command=typed)
    assert "This site has no solver. This move is legal" in page.status
    card, pile = page["hint"].split()
    assert player.post("/move/", card=card, to=pile)["outcome"] == "moved"


def test_the_answers_that_the_page_fetches_are_final(player):
    player.start(EASY_DEAL)
    verdict = player.get("/verdict/")
    player.play(EASY_WIN)
    par = player.get("/par/")
    assert (verdict.verdict, "This site has no solver" in par.text) == ("unknown", True)
    assert not RETRY.search(verdict.text + par.text)


@pytest.mark.parametrize("route", ["/hint/", "/can-i-win/"])
def test_a_stuck_game_is_still_known_to_be_lost_but_rewind_is_not_offered(player, route):
    player.start("1", DEAD_END)
    page = player.post(route)
    assert (page.verdict, "Rewind" in page.status) == ("lost", False)


def test_asking_for_a_winnable_deal_gives_an_ordinary_one_and_says_so(player):
    player.post("/settings/", deals="winnable")
    page = player.post("/new/")
    assert page["outcome"] == "dealt"
    assert "This site has no solver, so it cannot say" in page.status
    assert "proved" not in player.start("617").status


NEEDS_IT = re.compile(r'"/(can-i-win|rewind|solution|verdict|par)/|name="(verdict|deals)"')


@pytest.mark.parametrize(("deal", "moves"), [("1", "1a"), ("1", DEAD_END), (EASY_DEAL, EASY_WIN)])
def test_no_page_offers_what_needs_it_whatever_the_settings(player, monkeypatch, deal, moves):
    player.post("/settings/", verdict="on")
    answer = player.start(deal, moves)
    assert not NEEDS_IT.search(answer.text)
    for path in ("/", "/settings/", "/guide/"):
        page = player.get(path)
        assert "runs without its solver" in page.text
        assert not NEEDS_IT.search(page.text)
        assert page.having("data-verdicts")[0]["data-verdicts"] == "off"

    monkeypatch.setattr(compiling, "_expected", True)
    assert all(NEEDS_IT.search(player.get(path).text) for path in ("/", "/settings/"))


def test_help_lists_only_what_works(player):
    player.start("1")
    assert player.post("/command/", command="help").status.endswith("restart or hint.")
