"""The pages of deals, and the map of numbered deals."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest

from game.records import deal_map, paging
from game.rules import daily
from game.rules.deals import LAST_NUMBER
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import lose, unfinished
from tests.support.records import made_up, put

pytestmark = pytest.mark.django_db

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


def deals_on(page):
    return [int(n) for n in re.findall(r'class="about">\s*<a [^>]*>Deal (\d+)</a>', page.text)]


def pager(page, word):
    found = re.search(f'href="([^"]*)"[^>]*>{word}</a>', page.text)
    return found and found[1].replace("&amp;", "&")


def walk(player, page, word):
    pages = [deals_on(page)]
    while address := pager(page, word):
        page = player.get(address)
        pages.append(deals_on(page))
    return pages


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 3)


@pytest.mark.usefixtures("short_pages")
@pytest.mark.parametrize("dates", [{}, {"apart": timedelta()}], ids=["apart", "at one moment"])
def test_every_deal_is_on_one_page_whichever_way_they_are_turned(player, dates):
    put(player, made_up("WLWRHWWLW", **dates))
    pages, first = [[9, 8, 7], [6, 5, 4], [3, 2, 1]], player.get("/stats/games/", back="/deal/7/")
    assert walk(player, first, "Older") == pages
    assert walk(player, player.get(pager(first, "Oldest")), "Newer") == pages[::-1]
    assert walk(player, player.get("/stats/games/", show="won"), "Older") == [
        [9, 7, 6],
        [5, 4, 3],
        [1],
    ]
    assert player.get(pager(first, "Older")).link("/deal/7/")


@pytest.mark.usefixtures("short_pages")
def test_a_day_leads_to_its_deals_in_the_players_own_zone(player):
    put(player, made_up("W" * 8, apart=timedelta(hours=6), until=NOON + timedelta(hours=42)))

    def first_on(day, **more):
        return deals_on(player.get("/stats/games/", day=day, **more))[0]

    assert (first_on("2026-03-10"), first_on("2026-03-10", behind=480)) == (2, 4)
    assert (first_on("1990-01-01"), first_on("2090-01-01")) == (3, 8)
    page = player.get("/stats/games/")
    assert '<time datetime="2026-03-12T06:00:00+00:00">12 Mar 2026<' in page.text


def test_a_lost_game_and_an_unfinished_one_have_their_reviews(player):
    lose(player)
    player.start("2", "1a")
    player.post("/afresh/")
    player.play("2a")
    player.post("/new/")
    for show, deal in (("lost", "1"), ("open", "2")):
        page = player.get("/stats/games/", show=show)
        assert deals_on(page) == [int(deal)]
        assert player.get(page.link("/replay/"))["deal"] == deal
        assert "Review (counts as help)" in page.text
        assert player.get(page.link("/review/"))["deal"] == deal
    assert player.post(page.link("/resume/"), htmx=False)["deal"] == "2"


def test_a_win_can_be_shared_and_a_friends_challenge_found_again(player):
    player.start(EASY_DEAL, EASY_WIN)
    shared = player.get(player.get("/stats/games/").link("/share/?won="))
    link = re.search(r"/challenge/\w+/", shared.text)[0]
    friend = Player()
    friend.get(link)
    friend.play(EASY_WIN)
    assert friend.get(friend.get("/stats/").link(f"{link}results/")).code == 200


def test_many_unfinished_games_are_all_named(player):
    for deal in range(1, 10):
        player.start(deal, "1a", cells=3)
    assert len(set(unfinished(player))) == len(unfinished(player)) == 9
    assert ">Deal 1 (3 free cells)<" in player.get("/stats/").text


@pytest.mark.parametrize(
    ("address", "code", "cause"),
    [
        ("games/?show=best", 400, "won, lost or open"),
        ("games/?before=12", 400, "a page of your deals"),
        (f"games/?after={'9' * 18}_1", 400, "a page of your deals"),
        ("games/?day=9999-12-31", 400, "That date cannot be used"),
        ("games/?day=2026-01-01&behind=x", 400, "minutes"),
        ("deals/?deal=F1WFZ-A4ZWF-TBGBD", 400, "with no letters"),
        ("deals/?deal=0", 404, "numbers run from 1"),
        ("deal/0/", 404, "numbers run from 1"),
        ("deal/1/?cells=9", 400, "from 0 to 8"),
        ("deal/1/?page=2", 400, "The last is page 1."),
        ("deal/1/?page=x", 400, "The last is page 1."),
        ("deals/?cells=9", 400, "from 0 to 8"),
    ],
)
def test_a_bad_address_is_told_why(player, address, code, cause):
    page = player.get(f"/stats/{address}")
    assert (page.code, cause in page.text) == (code, True)


def offers(player):
    return re.findall(r'href="/deal/([^"]*)"[^>]*>Continue with', player.get("/stats/").text)


@pytest.mark.parametrize(
    ("won", "offered"),
    [
        ([1], ["2/"]),
        ([1, 2, 3], ["4/"]),
        ([3, 1, 2, 617], ["4/"]),
        ([617], []),
        ([617, 9000, "F1WFZ-A4ZWF-TBGBD"], []),
        ([1000, 1001], ["1002/"]),
        ([1, 2, 1000, 1001], ["1002/", "3/"]),
        ([1, 2, 3, 5], ["6/", "4/"]),
        ([1, 2, 3, 5, 6, 4], ["7/"]),
        ([1, 3, 5, 7, 9], ["10/", "2/", "8/"]),
        ([11980, 11981], ["11983/"]),
        ([11981, 11983], ["11984/"]),
        ([LAST_NUMBER - 1, LAST_NUMBER], []),
        ([1, 2, *range(100, 9000, 100)], ["3/"]),
        ([500, 501, *range(1000, 16_000, 100)], ["502/"]),
    ],
)
def test_where_to_continue(player, won, offered):
    put(player, made_up("W" * len(won), won))
    assert offers(player) == offered


def test_neither_a_daily_deal_nor_other_cells_move_the_place(player):
    day = date(2026, 3, 10)
    number = int(daily.deal_for(day))
    put(player, made_up("WW", [number - 3, number - 2]))
    put(player, made_up("W", [number], day=day))
    assert offers(player) == [f"{number - 1}/"]
    put(player, made_up("WWW", cells=2))
    assert offers(player) == ["4/?cells=2", f"{number - 1}/"]
    put(player, made_up("W", [number - 1]))
    assert offers(player) == ["4/?cells=2", f"{number + 1}/"]


def test_winning_a_deal_again_does_not_move_the_place(player):
    number = int(EASY_DEAL)
    put(player, made_up("WWW", [number - 1, number, number + 1]))
    player.start(EASY_DEAL, EASY_WIN)
    assert offers(player) == [f"{number + 2}/"]


def marks(page):
    tiles = [each for each in page.having("aria-label") if each.get("rel") == "nofollow"]
    return [" ".join(tile["aria-label"].split()) for tile in tiles]


def test_the_map_opens_where_play_is_and_gives_each_deals_result(player):
    put(player, made_up("RWHUL", range(11901, 11906)), made_up("L", [11906], cells=3))
    page = player.get("/stats/deals/")
    assert marks(page)[:6] == [
        *("11901, Won", "11902, Won", "11903, Won with help", "11904, Unfinished"),
        *("11905, Lost", "11906"),
    ]
    assert (len(marks(page)), marks(page)[81]) == (100, "11982, Cannot be won")
    assert [e["href"] for e in page.elements if e.get("aria-current") == "step"] == ["/deal/11904/"]
    fewer = player.get("/stats/deals/", deal="#11,950", cells=3)
    assert (marks(fewer)[5], fewer.link("/deal/11906/")) == ("11906, Lost", "/deal/11906/?cells=3")
    assert marks(player.get(page.link("/stats/deals/?deal=12")))[0] == "12001"


def test_the_map_goes_on_past_wins_of_long_ago(player, monkeypatch):
    monkeypatch.setattr(deal_map, "_LATEST_WINS", 2)
    put(player, made_up("WWWW", [100, 101, 98, 99]))
    page = player.get("/stats/deals/")
    assert (marks(page)[0], "Continue with deal 102" in page.text) == ("101, Won", True)


def test_the_map_stops_at_both_ends(player):
    first, last = player.get("/stats/deals/"), player.get("/stats/deals/", deal=LAST_NUMBER)
    assert (marks(first)[0], "Previous deals" in first.text) == ("1", False)
    assert (marks(last)[-1], "Next deals" in last.text) == (str(LAST_NUMBER), False)
