"""Sessions go when their time is up, and not because the clock is wrong."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from game.storage.session.sweep import sweep
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

DECADE = 3650


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = timezone.now()

        def jump(self, days=0, hours=0):
            self.now += timedelta(days=days, hours=hours)

        def run(self, hours, workers=1):
            for _ in range(hours):
                self.jump(hours=1)
                for _ in range(workers):
                    sweep(timedelta(hours=1))

    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


def start_the_site():
    sweep(timedelta())


def playing(saving="on"):
    player = Player()
    player.post("/settings/", saving=saving)
    player.start("1", "1a")
    return player


def has_a_game(player):
    return player.get("/")["moves"] != "0"


def test_a_game_outlasts_a_year_away_and_each_visit_grants_another(player, clock):
    game = player.start("1", "1a 2b")
    for _ in range(2):
        for _ in range(37):
            clock.jump(10)
            sweep()
        player.transport.cookies["freecell_session"]["max-age"] = 1
        assert player.get("/").piles == game.piles
        assert player.transport.cookies["freecell_session"]["max-age"] > 370 * 86400
    assert player.post("/undo/")["moves"] == "1"


def test_an_expired_session_opens_no_more_and_goes_with_all_its_rows(player, clock):
    player.start(EASY_DEAL, EASY_WIN)
    for _ in range(19):
        clock.jump(21)
        sweep()
    clock.jump(2)
    assert player.get("/")["wins"] == "0"
    sweep()
    assert list(all_rows()) == ["Clock"]


@pytest.mark.parametrize("saving", ["on", "off"])
def test_requests_with_the_clock_behind_bring_no_end_nearer(clock, saving):
    start_the_site()
    player = playing(saving)
    expires = Session.objects.get().expire_date
    clock.jump(-DECADE)
    # A new cookie would replace this one, and its comment with it.
    player.transport.cookies["freecell_session"]["comment"] = "dated by the right clock"
    player.get("/")
    assert player.transport.cookies["freecell_session"]["comment"]
    player.play("2b")
    assert player.transport.cookies["freecell_session"]["comment"]
    assert Session.objects.get().expire_date == expires
    newcomer = playing(saving)
    clock.jump(DECADE)
    sweep()
    assert has_a_game(player)
    assert has_a_game(newcomer)


def test_turning_saving_off_shortens_a_session(clock):
    player = playing()
    player.post("/settings/", saving="off")
    clock.run(24)
    assert not Session.objects.exists()


def test_a_start_with_the_clock_ahead_takes_only_those_with_saving_off(clock):
    early, late, unsaved = playing(), playing(), playing("off")
    start_the_site()
    clock.jump(DECADE)
    assert has_a_game(early), "a request may come before the first sweep"
    assert not has_a_game(unsaved)
    start_the_site()
    call_command("clearsessions")
    assert Session.objects.count() == 2
    assert has_a_game(late)


def test_the_week_is_one_of_running_whatever_the_workers_and_restarts(clock):
    playing()
    start_the_site()
    clock.jump(DECADE)
    for hours in (80, 80, 7):
        start_the_site()
        clock.run(hours, workers=3)
        clock.jump(20)
    start_the_site()
    assert Session.objects.exists()
    clock.run(1)
    assert not Session.objects.exists()


def test_a_clock_that_is_put_right_leaves_all_as_it_should_be(clock):
    away, visitor = playing(), playing()
    start_the_site()
    clock.jump(DECADE)
    start_the_site()
    visitor.play("2b")
    playing("off")
    clock.jump(-DECADE)
    start_the_site()
    clock.run(24)
    assert Session.objects.count() == 2
    assert has_a_game(away)

    clock.jump(7)
    sweep()
    visitor.transport.cookies["freecell_session"]["max-age"] = 1
    assert has_a_game(visitor)
    assert visitor.transport.cookies["freecell_session"]["max-age"] > 370 * 86400
    for _ in range(20):
        clock.jump(20)
        sweep()
    assert not has_a_game(away)


def test_a_start_with_the_clock_behind_costs_no_game(clock):
    unsaved = playing("off")
    start_the_site()
    clock.jump(-DECADE)
    start_the_site()
    newcomer = playing()
    clock.jump(DECADE)
    sweep()
    assert has_a_game(unsaved)
    assert has_a_game(newcomer)


@pytest.mark.parametrize("path", ["/", "/settings/", "/stats/", "/learn/build/", "/nowhere/"])
def test_with_saving_off_a_page_without_scripts_keeps_the_games_while_it_is_open(clock, path):
    start_the_site()
    player = playing("off")
    (frame,) = [each for each in player.get(path).having("src") if "hidden" in each]
    for _ in range(30):
        clock.run(1)
        assert int(player.get(frame["src"]).headers["Refresh"]) <= 3600
    assert has_a_game(player)
    clock.run(20)
    assert Session.objects.exists()
    clock.run(3)
    assert not Session.objects.exists()
