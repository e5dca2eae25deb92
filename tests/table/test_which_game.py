"""Which game a link puts on the table, and the way back from everywhere."""

import re
from urllib.parse import urljoin, urlsplit

import pytest

from game.solver_queue import winnable_deals
from game.web.back_links import back_query
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import figures
from tests.support.rows import all_rows

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("easy_daily")]

DAILY = "/daily/2026-03-14/"
LINKS = [f"/deal/{EASY_DEAL}/", DAILY]


def offers(page):
    """The game that Continue resumes, if it and Start again are on offer."""
    banner = [e for e in page.having("formaction") if e["formaction"] in ("/resume/", "/afresh/")]
    assert [each["formaction"] for each in banner] in ([], ["/resume/", "/afresh/"])
    return banner[0]["value"] if banner else None


@pytest.fixture(params=["on the table", "left"])
def leave(request, player):
    return lambda: request.param == "left" and player.start("1", "1a")


@pytest.mark.parametrize("link", [*LINKS, "/deal/617/?cells=2", "position"])
def test_a_link_to_a_begun_game_offers_to_continue_it(player, link, leave):
    if link == "position":
        player.start("617", "83")
        link = player.get("/share/").link("/position/")
    start = player.get(link)
    assert offers(start) is None
    begun = player.play("2a")
    expected = start if leave() else begun
    counted, before = player.figures(), all_rows()
    page = player.get(link)
    assert (page.piles, all_rows()) == (expected.piles, before)
    assert "Continue, or start again" in page.status
    assert page.offered("discard") == [offers(page)]
    assert player.post("/resume/", resume=offers(page)).piles == begun.piles
    assert (player.figures(), offers(player.get("/"))) == (counted, None)


@pytest.mark.parametrize("link", LINKS)
def test_starting_afresh_keeps_the_earlier_try_and_counts_the_deal_once(player, link, leave):
    start = player.get(link)
    begun = player.play("2a")
    others = int(bool(leave()))
    player.get(link)
    assert player.post("/afresh/").piles == start.piles == player.get("/").piles
    assert player.play(EASY_WIN)["wins"] == "1"
    assert "won this deal before" not in player.screen.text
    assert figures(player, "played won lost") == [str(1 + others), "1", "0"]
    assert player.post("/resume/", resume=begun.inputs["game"]).piles == begun.piles


@pytest.mark.parametrize("link", LINKS)
def test_a_move_on_the_starting_cards_of_a_daily_that_was_left_is_not_counted_twice(player, link):
    player.get(DAILY)
    player.play("2a")
    player.post("/new/")
    player.get(link)
    assert player.play(EASY_WIN)["day"] == "2026-03-14"
    assert figures(player, "played won") == ["1", "1"]


def test_a_fresh_start_whose_earlier_try_was_given_up_wins_the_deal_at_a_later_try(player):
    earlier = player.start(EASY_DEAL, "2a").inputs["game"]
    player.post("/afresh/")
    player.post("/discard/", discard=earlier)
    player.play(EASY_WIN)
    assert figures(player, "played won lost first-try-rate") == ["1", "1", "0", "0%"]


@pytest.mark.parametrize("link", LINKS)
def test_a_link_to_a_won_game_opens_at_the_start_and_a_second_win_counts(player, link):
    start = player.get(link)
    player.play(EASY_WIN)
    page = player.get(link)
    assert (page.piles, offers(page)) == (start.piles, None)
    assert player.play(EASY_WIN)["wins"] == "2"


@pytest.mark.parametrize("step", [3, len(EASY_WIN.split())])
def test_a_link_is_never_to_a_friends_replay_of_that_deal(player, step, leave):
    friend = Player()
    start = friend.start(EASY_DEAL)
    player.post(friend.play(EASY_WIN).link("/replay/"), step=step)
    leave()
    page = player.get(LINKS[0])
    assert (page.piles, offers(page)) == (start.piles, None)
    assert player.play(EASY_WIN)["wins"] == "1"


def test_nor_is_a_boards_link(player):
    friend = Player()
    friend.start("617", "83")
    start = friend.get(link := friend.get("/share/").link("/position/"))
    friend.play("2a")
    player.post(friend.get("/share/").link("/replay/"))
    assert (player.get(link).piles, offers(player.screen)) == (start.piles, None)


@pytest.mark.usefixtures("coach")
def test_help_at_the_link_of_a_game_that_was_left_marks_that_game(player):
    player.start(EASY_DEAL, EASY_WIN[:2])
    player.post("/new/")
    game = offers(player.get(LINKS[0]))
    player.post("/hint/")
    player.post("/resume/", resume=game)
    player.play(EASY_WIN[3:])
    assert figures(player, "won unhelped") == ["1", "0"]


def test_start_afresh_joins_the_begun_game_even_over_a_new_deal_of_it(player):
    player.start(EASY_DEAL, "2a")
    player.start(EASY_DEAL)
    assert offers(player.get(LINKS[0]))
    player.post("/afresh/")
    player.play("75")
    assert figures(player, "played") == ["1"]


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_a_first_move_repeated_after_its_game_has_ended_is_not_made_again(player, ending):
    player.get(LINKS[0])
    tab = player.another_tab()
    player.play(EASY_WIN if ending == "won" else "75")
    player.post("/discard/", discard=player.screen.inputs["game"])
    player.post("/new/")
    assert tab.post("/move/", move="75").code == 409


@pytest.mark.parametrize("link", ["/deal/617/", "/daily/", DAILY])
def test_a_link_shows_the_way_to_the_game_that_it_hides(player, link):
    playing = player.start("1", "1a")
    game = playing.inputs["game"]
    page = player.get(link)
    assert page.shelf == player.get(page.link("/stats/")).shelf == [game]
    back = player.post("/resume/", resume=game)
    assert (back.piles, back.headers["HX-Replace-Url"]) == (playing.piles, "/")


@pytest.mark.parametrize("link", ["/deal/617/?cells=2", DAILY])
def test_however_far_one_wanders_back_to_the_game_finds_the_linked_deal(player, link):
    player.start(EASY_DEAL, EASY_WIN)
    player.start("1", "1a")
    waiting, seen = [link], set()
    while waiting:
        page = player.get(address := waiting.pop())
        if page.inputs and address != link:
            continue
        links = [each["href"] for each in page.having("href") if "/static/" not in each["href"]]
        if address != link and "<main" in page.text:
            # A replay leads back to its page of Records, which still knows the way.
            to_records = [each for each in links if each.startswith("/stats/")]
            if "back=%2Fstats" in address:
                assert to_records[0].endswith(back_query(link)[1:]), address
            else:
                assert link in links, address
            assert "/" not in links, address
        for form in page.having("action"):
            if form["action"].startswith(("/settings/", "/stats/load/", "/import/")):
                assert "back=" in form["action"], address
        for found in (urljoin(address, each) for each in links if each[0] in "/?"):
            # One of the map's hundreds of deals stands for the others.
            kind = re.sub(r"^/deal/\d+/", "/deal/", urlsplit(found).path), "month=" in found
            if kind not in seen and not found.startswith("/daily/2"):
                seen.add(kind)
                waiting.append(found)
    assert {"/settings/clear/", "/share/", "/import/"} <= {path for path, _ in seen}


def test_after_clear_another_tab_is_told_that_its_game_is_gone(player):
    screen = player.start("1", "1a")
    assert player.get("/board/", **screen.inputs).status == ""
    player.post("/settings/clear/")
    assert "no longer saved" in player.get("/board/", **screen.inputs).status


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("own_game", [True, False])
@pytest.mark.parametrize("form", ["table", "settings"])
def test_finding_no_winnable_deal_leaves_the_table_as_it_is(
    player, coach, monkeypatch, form, own_game, htmx
):
    monkeypatch.setattr(winnable_deals, "winnable_deal", lambda search, cells, grade: None)
    if own_game:
        player.start("1", "1a")
    player.post("/settings/", deals="winnable")
    page, address = player.get("/deal/617/"), "/new/"
    if form == "settings":
        forms = player.get(page.link("/settings/")).having("action")
        (address,) = [each["action"] for each in forms if each["action"].startswith("/new/")]
        player.screen = None
    after = player.post(address, htmx=htmx)
    assert (after.piles, after.status) == (page.piles, "No deal that can be won was found in time.")
