"""The panel after a win."""

import re
from datetime import timedelta

import pytest

from game.rules import daily, deals
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.playing import lose

pytestmark = pytest.mark.django_db

WON = played(EASY_DEAL, EASY_WIN)


def win(player, deal=EASY_DEAL, detours=0):
    """Each detour passes a card from one cell to another and back, and so adds two moves."""
    first, second, rest = EASY_WIN.split(maxsplit=2)
    return player.start(deal, f"{first} {second} {'ab ba ' * detours}{rest}")


def tally(page):
    return {name: int(n) for name, n in re.findall(r'<dd id="won-(\w+)">(\d+)<', page.text)}


def bests(page):
    return re.findall(r"<li>(Your [^<]*)</li>", page.text)


def main_button(page):
    (button,) = [each for each in page.elements if each.get("class") == "button primary"]
    return button.get("href") or button["formaction"]


def test_it_tells_the_players_own_moves_from_the_rest(player):
    page = win(player)
    assert tally(page) == {"moves": 76, "own": len(EASY_WIN.split()), "score": 444, "streak": 1}
    assert bests(page) == ["Your first win"]
    assert player.get(page.link("/share/")).link("/replay/") == page.link("/replay/")


def test_review_is_offered_where_there_is_a_solver(player, coach):
    assert win(player).link("/review/") == f"/review/{WON.replay_code()}/"


def test_a_best_is_named_only_when_it_is_beaten(player):
    win(player, detours=1)
    assert bests(win(player, detours=2)) == ["Your longest streak yet"]
    lose(player)
    assert bests(win(player, detours=1)) == []
    page = win(player)
    assert (bests(page), tally(page)["streak"]) == (["Your fewest moves yet"], 2)
    assert bests(win(player)) == ["Your longest streak yet"]


def test_a_win_with_help_sets_no_best_for_moves(player, coach):
    assert '<dd id="clean-streak">1<' in win(player, detours=1).text
    player.start(EASY_DEAL)
    player.post("/hint/")
    page = player.play(EASY_WIN)
    assert bests(page) == ["Your longest streak yet"]
    assert "Won with help" in page.text
    assert "Clean streak" not in page.text


def test_a_shorter_way_found_after_the_win_is_no_record(player):
    win(player)
    win(player, detours=1)
    player.post("/restart/")
    assert bests(player.play(EASY_WIN)) == []


def test_an_imported_win_has_no_streak_and_no_moves_of_the_players_own(player):
    win(player)
    *most, last = EASY_WIN.split()
    player.post("/import/", text=f"#{EASY_DEAL}\n{' '.join(most)}", dialect="modern")
    page = player.play(last)
    assert (bests(page), "streak" in tally(page)) == ([], False)
    assert "Your own" not in page.text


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
