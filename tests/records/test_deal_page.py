"""The page of one deal's entry."""

import re
from html import unescape

import pytest

from game.formats import length_guard
from game.models import Deal, Try
from game.records import paging
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import figures, lose
from tests.support.records import words

pytestmark = pytest.mark.django_db

ENTRY = f"/stats/deal/{EASY_DEAL}/"
OPENING = " ".join(EASY_WIN.split()[:5])
SHORTEST = played(EASY_DEAL, EASY_WIN).moves


def links(page, start):
    return [each["href"] for each in page.having("href") if each["href"].startswith(start)]


def restart(player, moves):
    player.post("/restart/")
    return player.play(moves)


@pytest.mark.parametrize("listing", ["/stats/", "/stats/games/"])
@pytest.mark.parametrize("cells", [4, 2])
def test_a_restarted_try_is_one_press_from_each_list_and_can_be_resumed(player, listing, cells):
    before = player.start("1", "1a 2b", cells=cells)
    restart(player, "3a")
    (address,) = set(links(player.get(listing, back="/deal/7/"), "/stats/deal/"))
    page = player.get(address)
    assert "Try 2 · Unfinished · 1 move On the table" in words(page)
    assert "Try 1 · Restarted · 2 moves Undo not used · Without help" in words(page)
    assert page.link("/deal/7/")
    assert player.get(links(page, "/replay/")[1]).code == 200
    assert player.post("/resume/", resume=page.shelf[1]).piles == before.piles


def test_each_try_has_its_own_replay_and_review(player):
    ends = [player.start(EASY_DEAL, "2a 3b").piles, restart(player, "1a").piles]
    player.post("/discard/", discard=player.screen.inputs["game"])
    ends.append(player.start(EASY_DEAL, EASY_WIN).piles)
    page = player.get(ENTRY)
    assert re.findall(r"Try (\d) · (\w+)(?: up)? ·", words(page)) == [
        *(("3", "Won"), ("2", "Given"), ("1", "Restarted"))
    ]
    for kind in ("/replay/", "/review/"):
        for address, turns, end in zip(links(page, kind), (30, 1, 2), ends[::-1], strict=True):
            found = player.transport.client.get(address, follow=True).wsgi_request.path
            assert player.get(found, step=turns).piles == end


@pytest.mark.usefixtures("coach")
def test_it_shows_the_best_win_beside_the_solvers_and_which_wins_had_help(player):
    player.start(EASY_DEAL, "1a")
    player.post("/undo/")
    player.play(EASY_WIN.replace("7a", "7a ab ba", 1))
    player.start(EASY_DEAL)
    player.post("/hint/")
    player.play(EASY_WIN)
    Deal.objects.update(solver_moves=SHORTEST - 1)
    text = words(player.get(ENTRY))
    assert f"your best win {SHORTEST + 2} Try 1 · Without help" in text
    assert f"the solver’s win {SHORTEST - 1} You took 3 moves more than the solver." in text
    assert f"Try 2 · Won · {SHORTEST} moves Undo not used · With help" in text
    assert f"Try 1 · Won · {SHORTEST + 2} moves Your best win" in text
    assert "Your best win · Undo used 1 time · Without help" in text
    assert [player.get(each).code for each in links(player.get(ENTRY), "/share/")] == [200, 200]


def test_it_says_when_a_review_would_count_as_help_and_a_replay_is_none(player):
    lose(player)
    page = player.get("/stats/deal/1/")
    assert "Review (counts as help)" in page.text
    player.get(page.link("/replay/"))
    assert "If you open a review, any later win" in player.get("/stats/deal/1/").text
    player.get(page.link("/review/"))
    text = words(player.get("/stats/deal/1/"))
    assert ("(counts as help)" in text, "You have had help with this deal" in text) == (False, True)


def test_try_again_deals_the_same_cards_with_the_same_cells(player):
    start = player.start("1", cells=3).piles
    player.play("1a")
    ((path, fields),) = [
        press for press in player.get("/stats/deal/1/", cells=3).presses() if "deal" in press[1]
    ]
    player.screen = None
    assert player.post(path, htmx=False, **fields).piles == start


def test_a_daily_deal_is_tried_again_as_that_day(player, easy_daily):
    player.get("/daily/2026-03-14/")
    player.play(EASY_WIN)
    assert player.get(ENTRY).link("/daily/2") == "/daily/2026-03-14/"


def test_a_win_against_a_friend_leads_to_both_results(player):
    friend = Player()
    friend.start(EASY_DEAL, EASY_WIN)
    link = re.search(r"/challenge/\w+/", friend.get(friend.get(ENTRY).link("/share/")).text)[0]
    player.get(link)
    player.play(OPENING)
    assert not player.get(ENTRY).link("/challenge/")
    player.play(EASY_WIN.removeprefix(OPENING))
    assert player.get(ENTRY).link("/challenge/") == f"{link}results/"


def test_a_deal_that_was_never_begun_can_be_played_and_stores_nothing(player):
    assert "no result for this deal yet Play this deal" in words(player.get("/stats/deal/617/"))
    assert not Deal.objects.exists()


def test_imported_moves_are_shown_as_not_counted(player):
    player.post("/import/", text=f"{EASY_DEAL}\n{OPENING}")
    assert "Not counted · Unfinished ·" in words(player.get(ENTRY))
    assert figures(player, "played") == ["0"]


def test_nothing_is_said_of_undo_for_a_try_from_an_earlier_release(player):
    lose(player)
    Try.objects.update(undos=None)
    assert "Undo" not in words(player.get("/stats/deal/1/"))


@pytest.mark.parametrize("state", ["unfinished", "restarted", "given up", "won"])
def test_a_damaged_try_is_listed_with_nothing_to_open(player, state):
    lose(player)
    Try.objects.update(state=state, turns="" if state == "won" else "?")
    assert "Its saved moves are damaged" in player.get("/stats/deal/1/").text
    for page in map(player.get, ("/stats/deal/1/", "/stats/games/")):
        assert (page.code, page.shelf, page.link("/re")) == (200, [], None)


def test_tries_come_in_pages_and_no_list_plays_one_through(player, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    player.start("1", "1a", cells=3)
    for column in "2345":
        restart(player, f"{column}a")
    player.post("/new/")
    monkeypatch.setattr(length_guard, "check", lambda moves: 1 / 0)
    assert [player.get(path).code for path in ("/stats/", "/stats/games/")] == [200, 200]
    address, numbers = "/stats/deal/1/?cells=3", []
    while address:
        page = player.get(address)
        numbers.append(re.findall(r"Try (\d) ·", words(page)))
        address = next((e["href"] for e in page.having("rel") if e["rel"] == "next"), "")
    assert numbers == [["5", "4"], ["3", "2"], ["1"]]


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("link", ["/review/", "/replay/"])
@pytest.mark.parametrize("path", ["/stats/", "/stats/games/?show=lost", "/stats/deal/1/"])
def test_a_review_or_a_replay_leads_back_to_the_page_of_records(player, path, link):
    player.post("/discard/", discard=player.start("1", "1a").inputs["game"])
    page = player.get(unescape(player.get(path).link(link)))
    assert ("Back to my game" not in page.text, unescape(page.link("/stats/"))) == (True, path)
