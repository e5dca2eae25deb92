"""What the service worker caches, and the stock of deals."""

import json
import re
from datetime import timedelta

import pytest

from game.grades import Grade, grade
from game.offline import stock
from game.play import addresses
from game.rules import daily
from tests.support.devices import with_a_past
from tests.support.page import Page
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def refill(player, **held):
    return json.loads(player.get("/offline/stock/", **held).text)


def boards(sent):
    return [Page(200, each["markup"], {}) for each in sent]


@pytest.mark.parametrize(
    "path", ["/offline/", "/offline/table/", "/offline/guide/", "/service-worker.js"]
)
def test_what_is_cached_is_the_same_for_everyone_and_reads_nothing(
    player, path, settings, django_assert_num_queries
):
    settings.OFFLINE = True
    with_a_past(player, 10)
    player.post("/settings/", felt="plum")
    with django_assert_num_queries(0):
        page = player.another_tab().get(path)
    assert (page.code, page.text) == (200, Player().get(path).text)
    assert "csrfmiddlewaretoken" not in page.text


def test_the_worker_lists_every_module_that_its_pages_can_import(player, settings):
    settings.OFFLINE = True
    listed = json.loads(re.search("{.*}", player.get("/service-worker.js").text)[0])["files"]
    (static,) = settings.STATICFILES_DIRS
    files = {(static / name.removeprefix("/static/")).resolve() for name in listed}
    for script in (each for each in files if each.suffix == ".js" and each.exists()):
        for imported in re.findall(r'"(\.\.?/[^"]+\.js)"', script.read_text()):
            assert (script.parent / imported).resolve() in files, script


def test_a_worker_that_is_turned_off_is_replaced_by_one_that_leaves(player, settings):
    settings.OFFLINE = False
    script = player.get("/service-worker.js").text
    assert ("unregister" in script, '"fetch"' in script) == (True, False)
    assert "service-worker" not in player.get("/deal/1/").text


@pytest.mark.parametrize("game", [{}, {"variant": "eight-off"}, {"columns": "10", "cells": "0"}])
def test_each_deal_in_the_stock_is_the_board_of_its_link_and_nothing_is_stored(player, game):
    sent = refill(player, **game)
    assert (len({each["deal"] for each in boards(sent["deals"])}), all_rows()) == (stock.SIZE, {})
    for each, board in zip(sent["deals"][:2], boards(sent["deals"]), strict=False):
        linked = player.get(f"/deal/{board['deal']}/", **game)
        assert (each["piles"], board["origin"]) == (linked.piles, linked["origin"])


def test_only_what_is_lacking_is_sent(player):
    held = {name: refill(player)[name] for name in ("kind", "week")}
    more = refill(player, **held, held=stock.SIZE - 3)
    assert (len(more["deals"]), "dailies" in more, more["full"]) == (3, False, True)
    assert len(refill(player, **held, held=stock.SIZE, cells=2)["deals"]) == stock.SIZE


@pytest.mark.usefixtures("coach")
def test_the_deals_are_of_the_players_grade(player):
    player.post("/settings/", grade="gentle")
    deals = [addresses.game_at(each["address"]) for each in boards(refill(player)["deals"])]
    assert [grade(each.position) for each in deals] == [Grade.GENTLE] * stock.SIZE


def test_the_dailies_cover_a_week_in_every_time_zone_and_one_that_was_begun_goes_on(player):
    today = daily.utc_today()
    player.get(f"/daily/{today}/")
    player.play("1a")
    week = refill(player)["week"]
    player.start("1")
    days = {each["day"]: each for each in boards(refill(player, week=week)["dailies"])}
    for day in (today + timedelta(days=ahead) for ahead in range(-1, 9)):
        assert days[str(day)]["deal"] == daily.deal_for(day)
        assert bool(days[str(day)]["turns"]) == (day == today)
