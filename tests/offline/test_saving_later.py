"""Games that were dealt and played with no server, as the page sends them afterwards."""

import time
from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import Deal
from game.rules import daily
from tests.support.devices import link, make_key
from tests.support.games import EASY_WIN
from tests.support.player import Player
from tests.support.sender import Sender

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("all_easy")]

DAY_MS = 86_400_000
GAMES = {2: EASY_WIN, 3: "1a", 4: EASY_WIN, 5: EASY_WIN, 6: "1a"}


def dealt(player, deal, moves):
    page = Sender(player, f"/deal/{deal}/")
    page.add({"do": "deal"}, legal=False)
    return page.do(moves)


def state(player):
    return player.figures(), player.get("/").piles, len(player.get("/").shelf)


@pytest.mark.parametrize("times", [1, 2])
def test_they_count_as_if_they_had_been_played_online(player, times):
    online = Player()
    for each in online, player:
        each.start("1", "1a")
    for deal, moves in GAMES.items():
        online.start(deal, moves)

    *left, last = [dealt(player, *game) for game in GAMES.items()]
    for _ in range(times):
        for page in left:
            assert page.post(page.batch() | {"aside": 1}).code == 200
        assert last.post(last.batch())["deal"] == "6"
    assert state(player) == state(online)


def test_a_deal_with_no_move_takes_the_table_as_new_game_does(player):
    player.start("1", "1a")
    dealt(player, 2, "").send_all()
    assert (player.get("/")["deal"], len(player.screen.shelf)) == ("2", 1)


@pytest.mark.parametrize(
    ("days_ago", "dated", "streak"), [(7, 7, "1"), (-3, 0, "0"), (9999, 0, "0")]
)
def test_they_are_dated_when_they_were_played_if_that_can_be(player, days_ago, dated, streak):
    link(player, phone := Player())
    lost = dealt(phone, 2, "1a")
    player.start("3", EASY_WIN)
    lost.post(lost.batch() | {"aside": 1, "played": int(time.time() * 1000) - days_ago * DAY_MS})
    waited = timezone.now() - Deal.objects.get(deal_id="2").begun
    assert abs(waited - timedelta(days=dated)) < timedelta(minutes=1)
    assert player.figures()["streak"] == streak


def test_a_daily_that_a_fast_clock_played_too_soon_counts_as_a_plain_deal(player):
    day = daily.utc_today() + timedelta(days=5)
    page = Sender(player, f"/deal/{daily.deal_for(day)}/").do(EASY_WIN)
    fields = page.batch()
    origin = fields["origin"].replace(fields["game"], f"/daily/{day}/")
    answer = page.post(fields | {"game": f"/daily/{day}/", "origin": origin})
    assert (answer["wins"], answer["day"]) == ("1", None)


def test_a_cached_table_whose_cookies_were_cleared_is_told_of_the_key(player):
    kept = player.start("1", "1a").inputs
    assert "type your key" in Player().get("/board/", **kept, opening="/").status


def test_a_cached_table_is_told_what_a_page_would_have_been(player):
    kept = player.get("/deal/7/").inputs
    player.start("1", "1a")
    Player().post(make_key(player), htmx=False)
    answer = player.get("/board/", **kept, opening="/")
    assert (answer["deal"], "Your key has been used" in answer.status) == ("1", True)
    assert player.get("/board/", **kept, opening="/deal/7/")["deal"] == "7"
