import re
import secrets
from datetime import date, timedelta

import pytest
from django.db import connection
from django.utils import timezone

from game.models import Logbook, Try
from game.rules import daily
from game.storage import daily_runs
from tests.support.games import EASY_WIN
from tests.support.records import on_the_server
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def test_today_is_utcs_and_the_page_says_so(player):
    page = player.get("/daily/")
    (today,) = [each["data-today"] for each in page.having("data-today")]
    assert page["deal"] == daily.deal_for(date.fromisoformat(today))
    assert "midnight UTC" in page.text
    assert all_rows() == {}


def test_a_win_counts_for_the_day_that_it_was_dealt_for(player, easy_daily):
    player.get("/daily/2026-03-14/")
    player.play(EASY_WIN)
    calendar = player.get("/daily/calendar/", month="2026-03-01")
    won = [each["href"] for each in calendar.having("href") if each.get("class") == "day won"]
    assert won == ["/daily/2026-03-14/"]
    assert calendar.link("/daily/2026-03-31/")


@pytest.mark.parametrize("day", ["9999-12-31", "2019-12-31", "2026-02-30"])
def test_a_day_that_has_not_come_has_no_deal(player, day):
    assert player.get(f"/daily/{day}/").code == 404


def win(player, day):
    player.get(f"/daily/{day}/")
    return int(re.search(r'id="won-days">(\d+)<', player.play(EASY_WIN).text)[1])


def add_wins(days):
    facts = {"logbook": Logbook.objects.get(), "state": "won", "changed": timezone.now()}
    Try.objects.bulk_create(Try(game_id=secrets.token_hex(6), day=day, **facts) for day in days)


def marked(calendar, mark):
    return [
        each for each in calendar.elements if {"day", mark} <= set(each.get("class", "").split())
    ]


def test_every_link_carries_the_day(player):
    page = player.get("/daily/2026-12-25/")
    assert page["address"] == page.link("/daily/2") == "/daily/2026-12-25/"
    assert 'content="FreeCell daily deal, 25 December 2026"' in page.text
    assert player.play("1a")["address"] == "/daily/2026-12-25/"
    share = player.get("/share/")
    assert (share.link("/daily/2"), share.link("/deal/")) == ("/daily/2026-12-25/", None)
    today = player.get("/daily/")
    assert f'"og:url" content="http://testserver/daily/{today["day"]}/"' in today.text


@pytest.mark.parametrize(("rest", "day"), [("", "2026-12-25"), ("\n1a", None)])
def test_import_reads_a_dailys_link(player, rest, day):
    page = player.post("/import/", text=f"https://cards.example/daily/2026-12-25/{rest}")
    assert (page["deal"], page["day"], page["moves"] == "0") == ("438947", day, not rest)


def test_the_run_counts_each_day_once_and_a_missed_day_can_be_made_up(player, easy_daily):
    assert [win(player, f"2026-03-0{day}") for day in (1, 2, 2, 4)] == [1, 2, 2, 1]
    add_wins([date(2026, 2, 28) - timedelta(days=back) for back in range(100)])
    assert win(player, "2026-03-03") == 104
    assert (
        player.screen.having("data-news")[0]["data-news"]
        == "You have won the daily deal 104 days in a row."
    )
    for today, run in {"04": 104, "05": 104, "06": 0}.items():
        calendar = player.get("/daily/calendar/", today=f"2026-03-{today}")
        assert sum(int(each["data-days"]) for each in calendar.having("data-days")) == run


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's own steps")
def test_the_run_costs_the_same_among_many_other_games(player, easy_daily):
    win(player, "2026-03-14")
    stored = on_the_server(player)

    def steps():
        taken = []
        connection.connection.set_progress_handler(lambda: taken.append(1), 1)
        assert daily_runs.run_through(stored, date(2026, 3, 14)) == 1
        connection.connection.set_progress_handler(None, 1)
        return len(taken)

    few = min(steps(), steps())
    add_wins([None] * 300 + [date(2024, 1, 1) + timedelta(days=n) for n in range(300)])
    assert steps() <= few + 10


def test_a_day_in_progress_is_marked_and_leads_back_to_its_game(player):
    begun = {}
    for day in ("2026-03-13", "2026-03-14"):
        player.get(f"/daily/{day}/")
        begun[day] = player.play("1a")
    calendar = player.get("/daily/calendar/", month="2026-03-01")
    left, on_table = marked(calendar, "begun")
    assert calendar.text.count("March 2026, Unfinished") == 2
    assert player.get(on_table["href"]).piles == begun["2026-03-14"].piles
    player.screen = None
    resumed = player.post("/resume/", htmx=False, resume=left["value"])
    assert resumed.piles == begun["2026-03-13"].piles
    player.post("/discard/", discard=left["value"])
    assert len(marked(player.get("/daily/calendar/", month="2026-03-01"), "begun")) == 1


def test_a_day_won_ahead_of_ones_own_date_is_in_the_calendar(player, easy_daily):
    before = player.get("/daily/calendar/", today="2026-03-31")
    assert not before.link("?month=2026-04")
    win(player, "2026-04-01")
    onward = player.get("/daily/calendar/", today="2026-03-31").link("?month=2026-04")
    april = player.get(f"/daily/calendar/{onward}")
    assert [each["href"] for each in marked(april, "won")] == ["/daily/2026-04-01/"]
    assert len(marked(april, "to-come")) == 29
