"""What the pages around the table have in common, and the error page."""

import pytest
from django.db import OperationalError

from game.storage.session.backend import SessionStore
from game.web import pages
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

LOOK = ("dark", "plum", "large")


@pytest.fixture
def stylish(player):
    player.post("/settings/", theme="dark", felt="plum", faces="large")
    return player


def database_is_down(*_, **__):
    raise OperationalError("unable to open database file")


@pytest.mark.parametrize(
    "path", ["/daily/calendar/", "/stats/", "/learn/", "/guide/", "/settings/"]
)
def test_the_navigation_marks_the_page_and_keeps_the_way_back(player, path):
    page = player.get(path, back="/deal/617/")
    marked = {each["href"] for each in page.elements if each.get("aria-current") == "page"}
    assert marked == {f"{path}?back=%2Fdeal%2F617%2F"}
    assert page.link("/deal/617/")


def test_an_error_page_offers_a_game_and_stores_nothing(player):
    page = player.get("/nowhere/")
    assert (page.code, player.get(page.link("/deal/"))["moves"]) == (404, "0")
    assert all_rows() == {}


def test_an_error_page_keeps_the_players_look(stylish):
    before = all_rows()
    pages = [stylish.get(path) for path in ("/nowhere/", "/deal/0/", "/move/", "/deal/1/?cells=9")]
    assert [(page.code, page.look) for page in pages] == [(n, LOOK) for n in (404, 404, 405, 400)]
    assert all_rows() == before


def test_it_keeps_the_look_if_the_database_fails_after_giving_it(stylish, monkeypatch):
    monkeypatch.setattr(pages, "page", database_is_down)
    page = stylish.get("/guide/")
    assert (page.code, page.look) == (503, LOOK)


@pytest.mark.parametrize(("path", "code"), [("/guide/", 503), ("/nowhere/", 404)])
def test_with_no_database_it_tries_once_and_takes_the_usual_look(stylish, monkeypatch, path, code):
    tries = []
    monkeypatch.setattr(SessionStore, "_open", lambda _: database_is_down(tries.append(1)))
    page = stylish.get(path)
    assert (page.code, page.look, len(tries)) == (code, ("system", "green", "classic"), 1)
