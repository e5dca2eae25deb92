"""The overview, with no script."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest

from game.models import Deal, Try
from game.records import missing_grades
from game.records.trend import Trend
from game.records.weeks import Week
from game.rules import daily
from game.solver_queue import searches
from tests.support.games import EASY_DEAL, EASY_WIN, LOST_DEAL, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, lose
from tests.support.records import made_up, put, words
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

FIRST, REST = EASY_WIN.split(maxsplit=1)


def streaks(player):
    return tuple(map(int, figures(player, "streak best-streak")))


def said(player, path="/stats/"):
    return words(player.get(path))


def mend(page):
    """Where the button beside the deal that breaks the streak posts."""
    buttons = [e for e in page.having("formaction") if e["aria-describedby"] == "breaker"]
    return buttons[0]["formaction"] if buttons else None


def test_the_rates_are_over_every_deal_begun_but_the_one_on_the_table(player):
    player.start("1", "1a")
    assert figures(player, "win-rate open") == ["–", "1"]  # noqa: RUF001
    player.start("2", "1a")
    player.start(EASY_DEAL, EASY_WIN)
    assert figures(player, "win-rate won lost open played") == ["33%", "1", "0", "2", "3"]
    player.start("3", "1a")
    assert figures(player, "win-rate first-try-rate played") == ["33%", "33%", "4"]
    assert "33% 1 of 3 deals. How often you win." in said(player)


def test_a_deal_left_for_another_breaks_the_streak_until_it_is_won(player):
    put(player, made_up("W"))
    left = player.start(EASY_DEAL, FIRST).inputs["game"]
    assert streaks(player) == (1, 1)
    assert "Win the deal on the table, and your streak will be 2." in said(player)
    player.post("/new/")
    assert streaks(player) == (0, 1)
    put(player, made_up("W", [2]))
    page = player.get("/stats/")
    assert "Win it with no help or restart, and your streak will be 3." in words(page)
    assert player.post(mend(page), htmx=False).inputs["game"] == left
    assert streaks(player) == (2, 2)
    player.play(REST)
    assert streaks(player) == (3, 3)
    assert not player.get("/stats/").having("data-breaker")


def test_it_says_what_winning_every_deal_that_was_left_would_make_the_streak(player):
    put(player, made_up("WULWWUWU"))
    player.start(EASY_DEAL, FIRST)
    promise = "Win it and 2 other unfinished deals with no help or restart"
    cause = "Deal 8 · You left this deal unfinished, which breaks your streak."
    assert f"{cause} {promise}, and your streak will be 6." in said(player)


@pytest.mark.usefixtures("coach")
def test_no_streak_is_promised_through_a_deal_that_has_had_help(player):
    player.start(EASY_DEAL, EASY_WIN)
    player.start("3", "1a")
    player.post("/hint/")
    player.get("/daily/2026-03-14/")
    player.play("1a")
    put(player, made_up("W"))
    player.start("4")
    assert "Daily deal 14 March 2026 · You left this deal unfinished" in said(player)
    assert "Win it with no help or restart, and your streak will be 2." in said(player)
    player.start("5", "1a")
    promise = "Win it and the deal on the table with no help or restart, and your streak will be 3."
    assert promise in said(player)
    player.post("/hint/")
    assert "You can still win it at the first try. You had help with the deal" in said(player)


def test_no_mending_is_offered_after_a_restart(player):
    player.start("1", "1a")
    player.post("/restart/")
    player.play("2a")
    assert "Your first try at the deal on the table is over" in said(player)
    player.post("/new/")
    page = player.get("/stats/")
    assert ("first try is over, so winning it will not" in words(page), mend(page)) == (True, None)


def test_no_mending_is_offered_for_a_damaged_try(player):
    put(player, made_up("WUW"))
    Try.objects.filter(state="unfinished").update(turns="?")
    page = player.get("/stats/")
    assert ("Its saved moves are damaged." in words(page), mend(page)) == (True, None)
    player.post("/discard/", discard=page.offered("discard")[0])
    assert streaks(player) == (2, 2)


@pytest.mark.parametrize(
    ("won", "onward"), [([], 25905), ([25905, 25906, 25908], 25907), ([25906], 25905)]
)
def test_a_win_leads_on_to_the_next_number_that_is_not_won(player, won, onward):
    put(player, made_up("W" * len(won), won))
    assert player.start(EASY_DEAL, EASY_WIN).link("/deal/") == f"/deal/{onward}/"


def test_a_win_does_not_lead_on_to_a_deal_that_cannot_be_won(player, monkeypatch):
    monkeypatch.setattr(daily, "UNWINNABLE", (25905,))
    assert player.start(EASY_DEAL, EASY_WIN).link("/deal/") == "/deal/25906/"


@pytest.mark.parametrize(
    ("results", "lengths", "sentence"),
    [
        ("WWLW", (1, 2), "Deal 3 · You lost this deal, which ended your streak."),
        ("WHWW", (2, 2), "Deal 2 · You won this deal with help, which ended your streak."),
        ("WRW", (1, 1), "Deal 2 · You needed more than one try to win this deal, which ended"),
        ("WWL", (0, 2), "Deal 3 · You lost this deal, which ended your streak."),
    ],
)
@pytest.mark.parametrize("dates", [{}, {"apart": timedelta()}], ids=["apart", "at one moment"])
def test_it_names_the_deal_that_broke_the_streak(player, results, lengths, sentence, dates):
    put(player, made_up(results, **dates))
    assert (streaks(player), sentence in said(player)) == (lengths, True)
    assert ("This is your best streak yet." in said(player)) == (results == "WHWW")


@pytest.mark.usefixtures("coach")
def test_a_hint_is_said_to_cost_the_streak_and_then_does(player):
    put(player, made_up("W"))
    game = player.start(EASY_DEAL, FIRST).inputs["game"]
    player.post("/hint/")
    assert "You had help with the deal on the table" in said(player)
    player.post("/new/")
    assert "You had help with it, so winning it will not bring your streak back" in said(player)
    player.post("/resume/", resume=game)
    player.play(REST)
    assert (streaks(player), figures(player, "win-rate")) == ((0, 1), ["100%"])


def test_two_browsers_deals_fall_into_one_order(player):
    other = Player()
    put(player, made_up("W", [2]))
    lose(other)
    player.start(EASY_DEAL, EASY_WIN)
    assert streaks(player) == (2, 2)
    load(player, download(other))
    assert streaks(player) == (1, 1)


def test_the_load_form_is_folded_only_until_it_is_wanted(player):
    def is_open(page):
        return "<details open>" in page.text

    assert is_open(player.get("/stats/"))
    player.start("1", "1a")
    assert (is_open(player.get("/stats/")), is_open(load(player, "no data"))) == (False, True)


def test_results_by_grade_and_by_game(player):
    put(player, made_up("WHL", grade="hard"), made_up("WU", [4, 5]))
    put(player, made_up("L", [6], grade=""), made_up("WLLL", cells=2))
    player.start("7", "1a")
    text = said(player, "/stats/results/")
    for row in ("Hard 3 2 67% 33%", "No solution found 1 0 0% 0%", "Not known 2 1 50% 50%"):
        assert row in text
    assert "FreeCell 6 3 50% 33% FreeCell (2 free cells) 4 1 25% 25%" in text
    assert "The difficulty of 3 deals is not known yet." in text
    assert "number of moves is not known yet for 4 deals that you won." in text


def test_a_grade_that_this_release_does_not_know_has_no_name(player):
    put(player, made_up("W", grade="odd"))
    assert "Not known 1 1" in said(player, "/stats/results/")
    assert [player.get(f"/stats/{page}/").code for page in ("games", "deal/1")] == [200, 200]


def test_the_trend_has_the_first_try_rate_and_measures_only_wins_without_help(player):
    monday = datetime(2026, 3, 16, tzinfo=UTC)
    sunday, long_ago = monday - timedelta(microseconds=1), monday - timedelta(weeks=60)
    put(player, made_up("W", until=long_ago, moves=100, solver_moves=70))
    put(player, made_up("WRHL", [2, 3, 4, 5], until=sunday, solver_moves=70))
    put(player, made_up("W", [6], until=monday, moves=68, solver_moves=70))
    put(player, made_up("WL", [7, 8], until=monday + timedelta(days=6)))
    put(player, made_up("H", [9], until=monday + timedelta(days=7)))
    player.start("10", "1a")
    page = player.get("/stats/")
    charts = re.findall(r"oldest first:\s+([^\"]*)\"", page.text)
    assert charts == ["100%, 25%, 67%, 0%.", "+30, +20, \N{MINUS SIGN}2."]
    assert "is not known yet for 1 deal that you won." in words(page)
    rows = "16 Mar 2026 3 67% 68 70 \N{MINUS SIGN}2 9 Mar 2026 4 25% 90 70 +20 20 Jan 2025 1"
    assert rows in said(player, "/stats/results/")


def test_the_trend_is_of_the_latest_weeks(player):
    put(player, made_up("LL" + "W" * 12, apart=timedelta(weeks=2)))
    assert re.search(r"oldest first:\s+(100%, ){11}100%\.", player.get("/stats/").text)


@pytest.mark.parametrize("extras", [[0], [-7], [3, 41], [-12, 9000], [30_000]])
def test_the_trends_points_and_the_solvers_line_lie_inside_the_chart(extras):
    chart = Trend([Week(date.min, 1, 1, 1, 80 + extra, 80, 0) for extra in extras]).extra
    assert all(0 <= float(point.y[:-1]) <= 100 for point in chart.points + chart.rules)
    assert 0 in [rule.value for rule in chart.rules]
    assert len(chart.rules) <= 4


@pytest.fixture
def lacking(player, coach, monkeypatch):
    monkeypatch.setattr(missing_grades, "UNASKED", 120)
    monkeypatch.setattr(missing_grades, "ASKED", 120)
    put(player, made_up("WL", [EASY_DEAL, LOST_DEAL], moves=played(EASY_DEAL, EASY_WIN).moves))


@pytest.mark.usefixtures("lacking")
@pytest.mark.parametrize("pressed", [True, False])
def test_what_deals_lack_is_filled_in_once(player, pressed):
    for path in ("/stats/", "/stats/results/"):
        assert '<iframe hidden title="Updating your records"' in player.get(path).text
    if pressed:
        assert player.post("/stats/fill/", htmx=False).status == "Updated 2 deals."
    else:
        assert player.get("/stats/fill/").headers["X-Noted"] == "2"
    won, lost = Deal.objects.order_by("changed")
    assert (won.grade, lost.grade, lost.solver_moves) == ("gentle", "", None)
    assert player.get("/stats/fill/").headers["X-Noted"] == "0"
    page, other = player.get("/stats/"), Player()
    assert ("/stats/fill/" in page.text, f"Solver: {won.solver_moves}" in page.text) == (
        False,
        True,
    )
    assert "/stats/fill/" not in player.get("/stats/results/").text
    assert load(other, download(player)).code == 200
    assert json.loads(download(other))["deals"] == json.loads(download(player))["deals"]
    player.start(EASY_DEAL, EASY_WIN)
    assert f"takes {won.solver_moves} moves" in player.get("/par/").text


@pytest.mark.usefixtures("lacking")
def test_a_deals_page_fills_in_that_deal_alone(player):
    (asking,) = player.get(f"/stats/deal/{EASY_DEAL}/").having("data-asks")
    assert player.get(asking["data-asks"]).headers["X-Noted"] == "1"
    assert not player.get(asking["data-page"]).having("data-asks")
    assert Deal.objects.get(deal_id=LOST_DEAL).grade is None


@pytest.mark.usefixtures("lacking")
def test_neither_the_page_nor_a_crawler_starts_a_search(player, monkeypatch):
    monkeypatch.setattr(searches, "search", lambda **_: 1 / 0)
    before, client = all_rows(), player.transport.client
    assert player.get("/stats/").code == 200
    for headers in ({"User-Agent": "Googlebot/2.1"}, {"Sec-Purpose": "prefetch"}):
        assert client.get("/stats/fill/", headers=headers).status_code == 204
    assert (Player().get("/stats/fill/").code, all_rows()) == (204, before)


@pytest.mark.usefixtures("lacking")
def test_a_request_stops_at_its_time_and_notes_nothing_that_was_cut_short(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(searches, "SECONDS", 0)
        assert player.get("/stats/fill/").headers["X-Noted"] == "0"
    monkeypatch.setattr(missing_grades, "UNASKED", 0)
    assert [player.get("/stats/fill/").headers["X-Noted"] for _ in range(4)] == list("1110")


@pytest.mark.usefixtures("no_solver")
def test_with_no_solver_it_says_so_and_offers_nothing(player):
    put(player, made_up("W"))
    assert not player.get("/stats/").having("data-asks")
    for page in map(player.get, ("/stats/results/", "/stats/deal/1/")):
        assert ("This site has no solver." in page.text, page.having("data-asks")) == (True, [])
    assert player.post("/stats/fill/", htmx=False).status.endswith("This site has no solver.")
