"""The panel after a win."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from game.models import Deal, Logbook, Result
from game.rules import daily, deals
from tests.support.challenges import (
    FIRST,
    LINK,
    REST,
    SECOND,
    longer,
    undo_to_the_detours,
    words_in,
)
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import lose

pytestmark = pytest.mark.django_db

WON = played(EASY_DEAL, EASY_WIN)
LONGEST, FEWEST = "Your longest streak yet!", "Your fewest moves yet!"


def win(player, deal=EASY_DEAL, detours=0):
    return player.start(deal, longer(detours))


def tally(page):
    return {name: int(n) for name, n in re.findall(r'<dd id="won-(\w+)">(\d+)<', page.text)}


def bests(page):
    return words_in(page, "#own-best, .bests li")


def how(page):
    (words,) = words_in(page, "#won-how")
    return words


def main_button(page):
    (button,) = [each for each in page.elements if each.get("class") == "button primary"]
    return button.get("href") or button["formaction"]


def test_it_tells_the_players_own_moves_from_the_rest(player):
    page = win(player)
    assert tally(page) == {"moves": 76, "own": len(EASY_WIN.split()), "score": 444, "streak": 1}
    assert bests(page) == ["Your first win!"]
    assert player.get(page.link("/share/")).link("/replay/") == page.link("/replay/")


def test_the_one_comparison_is_a_friends_or_else_the_players_best_or_the_solvers(player, coach):
    def compared(page):
        assert (len(words_in(page, "#par")), len(words_in(page, "#won .primary"))) == (1, 1)
        assert words_in(page, "#won > dl dd") == [page["moves"]]
        return [
            name for name in ("margin", "own-best", "par") if words_in(page, f"#comparison #{name}")
        ]

    assert compared(win(player, detours=2)) == ["par"]
    assert compared(win(player, detours=1)) == ["own-best"]
    player.get(f"{LINK}play/")
    page = player.play(EASY_WIN)
    assert (compared(page), bests(page)) == (["margin"], [FEWEST])


def test_review_is_offered_where_there_is_a_solver(player, coach):
    assert win(player).link("/review/") == f"/review/{WON.replay_code()}/"


@pytest.mark.usefixtures("all_easy")
def test_a_best_is_named_only_when_it_is_beaten(player):
    win(player, 2, detours=1)
    assert bests(win(player, 3, detours=2)) == [LONGEST]
    lose(player)
    assert bests(win(player, 4, detours=1)) == []
    page = win(player, 5)
    assert (bests(page), tally(page)["streak"]) == ([FEWEST], 2)
    assert bests(win(player, 6)) == [LONGEST]
    assert bests(win(player, 3, detours=1)) == ["You beat your best for this deal by 2 moves!"]


@pytest.mark.parametrize("before", [0, 2])
@pytest.mark.usefixtures("all_easy", "coach")
def test_a_win_with_help_sets_no_best(player, before):
    for deal in range(before):
        win(player, deal + 1, detours=1)
    player.start(EASY_DEAL)
    player.post("/hint/")
    page = player.play(EASY_WIN)
    assert (bests(page), "streak" in tally(page), how(page)) == ([], False, "Won with help.")


@pytest.mark.usefixtures("all_easy")
def test_a_win_that_mends_only_an_earlier_streak_does_not_make_the_longest(player):
    left = player.start(2, FIRST).inputs["game"]
    lose(player)
    for deal in (3, 4):
        win(player, deal)
    player.post("/resume/", resume=left)
    page = player.play(f"{SECOND} {REST}")
    assert (bests(page), tally(page)["streak"]) == ([], 2)


def with_a_past(results):
    """A player with a deal for each letter, the latest last: won at the First try, or Lost."""
    player = Player()
    player.start(EASY_DEAL, FIRST)
    logbook, now = Logbook.objects.latest("pk"), timezone.now()
    Deal.objects.bulk_create(
        Deal(
            logbook=logbook,
            address=f"/deal/{number}/",
            variant_number=4,
            begun=now - timedelta(hours=number),
            changed=now,
            result=Result.FIRST_TRY if letter == "F" else Result.LOST,
            moves=70 if letter == "F" else None,
        )
        for number, letter in enumerate(reversed(results), start=1)
    )
    Logbook.objects.filter(pk=logbook.pk).update(wins=results.count("F"))
    return player


@pytest.mark.parametrize("since", [1, 498, 499, 600])
@pytest.mark.parametrize(("earlier", "said"), [("FF", [LONGEST]), ("FFF", [])])
def test_an_earlier_streak_counts_however_long_ago_it_was(earlier, said, since):
    assert bests(with_a_past(earlier + "L" * since + "FF").play(f"{SECOND} {REST}")) == said


@pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's steps")
def test_the_panel_costs_no_more_with_many_deals():
    def steps(deals):
        player, taken = with_a_past("FFFFL" * (deals // 5) + "F"), []
        player.play(f"{SECOND} {REST}")
        connection.connection.set_progress_handler(lambda: taken.append(1), 1)
        try:
            assert tally(player.get("/"))["streak"] == 2
        finally:
            connection.connection.set_progress_handler(None, 1)
        return len(taken)

    assert steps(600) + 100 > steps(1800)


def test_it_says_which_try_it_was(player):
    assert how(win(player, detours=2)) == "Won at the first try."
    assert how(win(player, detours=1)) == "Your win came on try 2. You have won this deal before."
    undo_to_the_detours(player)
    assert how(player.play(f"{'ab ba ' * 3}{REST}")) == (
        "Your win came on try 2. You have won this deal before. "
        "Share sends your best win of this deal."
    )


def test_a_shorter_way_found_after_the_win_is_no_record(player):
    win(player)
    win(player, detours=1)
    player.post("/restart/")
    assert bests(player.play(EASY_WIN)) == ["Your best for this deal is 76 moves."]


def test_an_imported_win_has_no_streak_and_sets_no_best(player):
    win(player)
    *most, last = EASY_WIN.split()
    player.post("/import/", text=f"#{EASY_DEAL}\n{' '.join(most)}", dialect="modern")
    page = player.play(last)
    assert (bests(page), "streak" in tally(page)) == (
        ["Your best for this deal is 76 moves."],
        False,
    )


def test_the_main_button_goes_on_to_the_next_number(player):
    assert main_button(win(player)) == f"/deal/{int(EASY_DEAL) + 1}/"


def test_after_a_random_deal_it_deals_another(player, monkeypatch):
    cards = deals.deal(EASY_DEAL)
    monkeypatch.setattr(deals, "deal", lambda *_: cards)
    assert main_button(win(player, deals.new_deal_id())) == "/new/?as_before=1"


@pytest.mark.parametrize("days_ago", [0, 3])
def test_after_a_daily_deal_it_goes_to_the_next_day_that_has_come(player, easy_daily, days_ago):
    day = daily.utc_today() - timedelta(days=days_ago)
    player.get(f"/daily/{day}/")
    onward = f"/daily/{day + timedelta(days=1)}/" if days_ago else "/new/?as_before=1"
    assert main_button(player.play(EASY_WIN)) == onward


def test_a_win_offers_the_next_number_and_says_what_was_won_before(player):
    page = player.start(EASY_DEAL, EASY_WIN)
    assert page.link("/deal/") == f"/deal/{int(EASY_DEAL) + 1}/"
    assert "won this deal before" not in page.text
    assert "won this deal before" in player.start(EASY_DEAL, EASY_WIN).text
