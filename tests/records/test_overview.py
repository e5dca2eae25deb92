"""The overview, with no script."""

import json
import re
from datetime import timedelta
from html import unescape

import pytest
from django.utils.html import strip_tags

from game.models import Record
from game.records import missing_grades
from game.records.trend import Trend
from game.rules import daily
from game.solver_queue import searches
from game.storage.tally.counts import Week
from game.table.personal_bests import Standing
from tests.support.games import EASY_DEAL, EASY_WIN, LOST_DEAL
from tests.support.player import Player
from tests.support.playing import download, figures, load, lose
from tests.support.records import made_up, on_the_server, records_of
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

FIRST, REST = EASY_WIN.split(maxsplit=1)


def words(page):
    return " ".join(unescape(strip_tags(page.text.replace("</t", " </t"))).split())


def clean(player):
    return tuple(map(int, figures(player, "clean-streak best-clean-streak")))


def test_the_win_rate_is_over_finished_games(player):
    player.start("1", "1a")
    assert figures(player, "win-rate open") == ["–", "1"]  # noqa: RUF001
    player.start("2", "1a")
    player.start(EASY_DEAL, EASY_WIN)
    assert figures(player, "win-rate won lost open played") == ["100%", "1", "0", "2", "3"]


def test_a_game_left_for_another_breaks_the_clean_streak_until_it_is_won(player):
    player.start(EASY_DEAL, EASY_WIN)
    left = player.start(EASY_DEAL, FIRST).inputs["game"]
    assert clean(player) == (1, 1)
    player.post("/new/")
    assert clean(player) == (0, 1)
    player.start(EASY_DEAL, EASY_WIN)
    page = player.get("/stats/")
    assert "Win it without help, and the streak is 3." in words(page)
    (resume,) = [form["action"] for form in page.having("action") if "?resume=" in form["action"]]
    assert player.post(resume, htmx=False).inputs["game"] == left
    assert (clean(player), figures(player, "streak")) == ((1, 1), ["2"])
    player.play(REST)
    assert clean(player) == (3, 3)
    assert not player.get("/stats/").having("data-breaker")


def test_it_says_what_winning_every_game_that_was_left_would_make_the_streak(player):
    records_of(player).put(list(made_up("WULWW")))
    for moves in (FIRST, EASY_WIN, FIRST, FIRST):
        player.start(EASY_DEAL, moves)
    said = words(player.get("/stats/"))
    assert "Win your 3 latest unfinished games without help, and the streak is 6." in said


@pytest.mark.usefixtures("coach")
def test_no_streak_is_promised_through_a_game_that_has_had_help(player):
    player.start(EASY_DEAL, EASY_WIN)
    player.start("3", "1a")
    player.post("/hint/")
    player.get("/daily/2026-03-14/")
    player.play("1a")
    records_of(player).put(list(made_up("W", apart=timedelta())))
    player.start("4")
    said = words(player.get("/stats/"))
    assert "Daily, 14 Mar 2026 breaks it" in said
    assert "Win it without help, and the streak is 2." in said


@pytest.mark.parametrize(
    ("won", "onward"), [([], 25905), ([25905, 25906, 25908], 25907), ([25906], 25905)]
)
def test_a_win_leads_on_to_the_next_number_that_is_not_won(player, won, onward):
    records_of(player).put(list(made_up("W" * len(won), won)))
    assert player.start(EASY_DEAL, EASY_WIN).link("/deal/") == f"/deal/{onward}/"


def test_a_win_does_not_lead_on_to_a_deal_that_cannot_be_won(player, monkeypatch):
    monkeypatch.setattr(daily, "UNWINNABLE", (25905,))
    assert player.start(EASY_DEAL, EASY_WIN).link("/deal/") == "/deal/25906/"


def test_the_standing_has_the_clean_streak(player):
    records_of(player).put(list(made_up("WWWHW")))
    player.start(EASY_DEAL, EASY_WIN)
    stored = on_the_server(player)
    standing = Standing(stored.records, stored.game)
    assert (standing.streak, standing.clean_streak) == (6, 2)


@pytest.mark.parametrize(
    ("results", "streaks", "said"),
    [
        ("WWLW", (1, 2), "Deal 3 broke it: lost on"),
        ("WHWW", (2, 2), "Deal 2 broke it: won with help on"),
        ("WUW", (1, 1), "for another game. It is no longer stored."),
    ],
)
@pytest.mark.parametrize("old", [{}, {"begun": None}])
def test_it_names_the_game_that_broke_the_streak(player, results, streaks, said, old):
    records_of(player).put(list(made_up(results, **old)))
    assert (clean(player), said in words(player.get("/stats/"))) == (streaks, True)


@pytest.mark.usefixtures("coach")
def test_a_hint_is_said_to_cost_the_streak_and_then_does(player):
    player.start(EASY_DEAL, EASY_WIN)
    game = player.start(EASY_DEAL, FIRST).inputs["game"]
    player.post("/hint/")
    assert "The game on the table has had help" in words(player.get("/stats/"))
    player.post("/new/")
    assert "a win cannot mend the streak" in words(player.get("/stats/"))
    player.post("/resume/", resume=game)
    player.play(REST)
    assert (clean(player), figures(player, "streak")) == ((0, 1), ["2"])


def test_two_browsers_games_fall_into_one_order(player):
    other = Player()
    player.start(EASY_DEAL, EASY_WIN)
    lose(other)
    player.start(EASY_DEAL, EASY_WIN)
    assert clean(player) == (2, 2)
    load(player, download(other))
    assert (clean(player), figures(player, "best-streak")) == ((1, 1), ["1"])


def test_results_by_grade_and_by_cells(player):
    records_of(player).put(
        [
            *made_up("WHL", grade="hard"),
            *made_up("WU", name="new"),
            *made_up("L", name="lost", grade=""),
            *made_up("WLLL", name="two", cells=2),
        ]
    )
    said = words(player.get("/stats/"))
    for row in ("Hard 2 1 67% 1", "No win found 0 1 0% 0", "Not known 1 0 100% 1"):
        assert row in said
    assert "4 3 2 60% 2 2 1 3 25% 1" in said
    assert "The grade is not known for 2 games. The solver\u2019s count is not known for 4" in said


def test_the_trend_measures_only_wins_without_help(player):
    weekly = {"apart": timedelta(weeks=1), "solver_moves": 70}
    games = list(made_up("WWW", **weekly))
    for game, moves in zip(games, (100, 90, 68), strict=True):
        game.moves = moves
    games += made_up("HHL", name="h", moves=70, **weekly)
    records_of(player).put([*games, *made_up("W", name="u")])
    page = player.get("/stats/")
    assert "win took 2 moves fewer than the solver. In the weeks before, it took 25" in words(page)
    assert "3 wins here. Left out for help: 2 wins. Left out for want of" in words(page)
    assert re.search(r"oldest first:\s+30; 20; -2\.", page.text)


@pytest.mark.parametrize("extras", [[0], [-7], [3, 41], [-12, 9000], [30_000]])
def test_the_trends_points_and_the_solvers_line_lie_inside_the_chart(extras):
    trend = Trend({7 * n + 1: Week(1, 80 + extra, 80) for n, extra in enumerate(extras)})
    assert all(0 <= point.y <= 100 for point in trend.points + trend.rules)
    assert 0 in [rule.extra for rule in trend.rules]
    assert len(trend.rules) <= 6


@pytest.fixture
def lacking(player, coach, monkeypatch):
    monkeypatch.setattr(missing_grades, "UNASKED", 120)
    monkeypatch.setattr(missing_grades, "ASKED", 120)
    records_of(player).put(list(made_up("WL", [EASY_DEAL, LOST_DEAL])))


@pytest.mark.usefixtures("lacking")
@pytest.mark.parametrize("pressed", [True, False])
def test_what_records_lack_is_filled_in_once(player, pressed):
    assert '<iframe hidden title="Filling in records"' in player.get("/stats/").text
    if pressed:
        assert player.post("/stats/fill/", htmx=False).status == "Filled in 2 records."
    else:
        assert player.get("/stats/fill/").headers["X-Noted"] == "2"
    won, lost = Record.objects.order_by("changed")
    assert (won.grade, lost.grade, lost.solver_moves) == ("gentle", "", None)
    assert player.get("/stats/fill/").headers["X-Noted"] == "0"
    page, other = player.get("/stats/"), Player()
    assert ("/stats/fill/" in page.text, f"solver {won.solver_moves}" in page.text) == (False, True)
    load(other, download(player))
    assert json.loads(download(other))["records"] == json.loads(download(player))["records"]
    player.start(EASY_DEAL, EASY_WIN)
    assert f"takes {won.solver_moves} moves" in player.get("/par/").text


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
    records_of(player).put(list(made_up("W")))
    page = player.get("/stats/")
    assert ("This site has no solver." in page.text, page.having("data-asks")) == (True, [])
    assert player.post("/stats/fill/", htmx=False).status.endswith("This site has no solver.")
