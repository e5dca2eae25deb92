"""The review's page with no script, and what it does to the records."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.formats.links import parse_replay_code
from game.models import Deal
from game.play import seen_marks
from game.play.history import Game
from game.review import progress
from game.rules import Move
from game.solver_queue import lanes
from game.storage import cookies
from tests.review.games import after, reviewed
from tests.review.pages import address, frames_on, refresh, review
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, LOST_DEAL, played
from tests.support.playing import helped_deals, is_helped
from tests.support.rows import all_rows
from tests.support.sender import Sender

LOST = played("1", DEAD_END)
WON = played(EASY_DEAL, EASY_WIN)
FIRST_MOVE = EASY_WIN.split()[0]


def marked(page, kind):
    places = page.having(f"data-{kind}")
    return {each.get("data-card") or each["data-pile"] for each in places}


def test_it_opens_on_the_losing_turn_with_both_moves_marked(player):
    page, found = review(player, LOST), reviewed(LOST)
    moment = found.moments()[-1]
    for kind, move in (("played", moment.turn[0]), ("better", moment.explanation.line[0])):
        assert marked(page, kind) == {move.card, move.target}
    assert page.piles["1"] == list(moment.before.columns[0])
    assert f"Turn {moment.number}" in page.status
    assert "Better: " in page.status
    assert all_rows() == {}


def test_every_line_on_the_page_wins_and_can_be_stepped_through(player):
    frames, better = frames_on(review(player, LOST))
    position, lines = LOST.start, 0
    for step, frame in enumerate(frames[:-1]):
        if frame["line"] is not None:
            line, lines = better[frame["line"]], lines + 1
            codes = " ".join(each["codes"] for each in line).split()
            assert after(position, map(Move.from_code, codes)).won
            assert review(player, LOST, step=step, ahead=len(line) - 1)["state"] == "won"
            assert review(player, LOST, step=step, ahead=len(line)).code == 400
        position = after(position, map(Move.from_code, frame["codes"].split()))
    assert lines


def test_a_lost_position_offers_a_review_without_the_turns_undone(player):
    player.start("1", "5a")
    player.post("/undo/")
    player.play(DEAD_END)
    assert player.post("/can-i-win/").link("/review/") == "/review/"
    onward = player.post("/review/").headers["HX-Redirect"]
    assert onward == address(LOST)
    assert len(parse_replay_code(onward.split("/")[2]).turns) == 4


def test_an_unfinished_game_is_reviewed_by_its_name(player):
    game = player.start("1", DEAD_END).inputs["game"]
    player.start("2", "1a")
    answer = player.transport.send("GET", f"/review/?of={game}", None, {})
    assert answer.headers["Location"] == address(LOST)
    assert player.get("/review/", of="gone").code == 404


def test_a_script_is_told_what_has_been_found_so_far(player, monkeypatch):
    monkeypatch.setattr(progress, "_BRIEFLY", 0)
    player.get(address(LOST))
    for _ in range(2):
        news = player.transport.send("GET", address(LOST) + "?work=1", None, {"HX-Request": "true"})
        assert news.having("data-working")
        assert "<html" not in news.text
    assert review(player, LOST).having("data-done")


@pytest.mark.parametrize(
    ("method", "query", "headers", "keeps_cookies"),
    [
        ("GET", "", {}, True),
        ("GET", "?work=1", {}, False),
        ("HEAD", "?work=1", {}, True),
        ("GET", "?work=1", {"User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1)"}, True),
        ("GET", "?work=1", {"Sec-Purpose": "prefetch;prerender"}, True),
    ],
)
def test_no_link_and_no_crawler_starts_a_search(player, method, query, headers, keeps_cookies):
    if keeps_cookies:
        player.get(address(WON))
    page = player.transport.send(method, address(LOST) + query, None, headers)
    assert page.code == 200
    assert progress.so_far(LOST.replay_code()) is None
    assert bool(refresh(page)) == (not query)


def test_reviews_that_wait_hold_up_no_hint_and_the_rest_are_turned_away(player, monkeypatch):
    started, release, work = threading.Event(), threading.Event(), progress.Analysis.work

    def slowly(analysis):
        started.set()
        release.wait(60)
        yield from work(analysis)

    monkeypatch.setattr(progress.Analysis, "work", slowly)
    player.start("617")
    with ThreadPoolExecutor(4) as pool:
        try:
            waiting = [pool.submit(progress.work_on, c, LOST.start, [], 0) for c in "abcd"]
            started.wait(60)
            while lanes.REVIEW.requests < len(waiting):
                release.wait(0.001)
            assert "may not lead to a win" not in player.post("/hint/").status
            assert player.screen["hint"]
            assert refresh(player.get(address(LOST), work=1)).startswith("3;")
        finally:
            release.set()
    assert all(each.result() for each in waiting)


def test_with_no_solver_it_says_so_and_marks_nothing(player, no_solver):
    player.start("1", DEAD_END)
    assert "has no solver" in review(player, LOST).text
    assert (is_helped(player), helped_deals(player)) == (False, set())


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (played("1", "3a 32 7b"), "Small slips wasted 1 move."),
        (played(LOST_DEAL, "1a"), "No move is to blame"),
    ],
)
def test_with_no_moment_it_says_how_the_turns_went(player, game, said):
    assert said in review(player, game).text


def test_a_game_with_no_moves_and_bad_addresses(player):
    assert "No move has been made" in review(player, Game.dealt("1")).text
    assert player.get(address(LOST)[:-3] + "/").code == 404
    assert player.get(address(LOST), step=5).code == 400


def test_reviewing_an_unfinished_game_marks_it_wherever_it_lies(player):
    player.start(EASY_DEAL, FIRST_MOVE)
    player.start("617", "1a")
    player.start("1", "1a")
    revision = player.screen.inputs["rev"]
    player.get(address(played(EASY_DEAL, FIRST_MOVE)))
    assert (is_helped(player), helped_deals(player)) == (False, {f"/deal/{EASY_DEAL}/"})
    player.get(address(played("1", "1a")))
    assert (is_helped(player), helped_deals(player)) == (True, {f"/deal/{EASY_DEAL}/", "/deal/1/"})
    assert player.get("/").inputs["rev"] == revision


def test_an_earlier_win_stands_but_the_next_try_is_helped(player):
    player.start(EASY_DEAL, EASY_WIN)
    review(player, WON)
    player.post("/undo/")
    review(player, WON)
    player.post("/redo/")
    assert "with help" not in player.screen.text
    assert "with help" in player.start(EASY_DEAL, EASY_WIN).text
    assert Deal.objects.get().result == "first"


@pytest.mark.parametrize("way", ["new", "link", "batch", "fewer cells"])
def test_a_solution_is_remembered_after_its_game_is_given_up(player, way):
    player.start(EASY_DEAL, FIRST_MOVE)
    game = player.screen.inputs["game"]
    player.another_tab().post("/solution/", htmx=False)
    player.post("/discard/", discard=game)
    for _ in range(2):
        if way in ("link", "batch"):
            player.get(f"/deal/{EASY_DEAL}/")
        else:
            player.start(EASY_DEAL, cells=4 if way == "new" else 3)
        if way == "batch":
            Sender(player, f"/deal/{EASY_DEAL}/").do(FIRST_MOVE).send()
        else:
            player.play(FIRST_MOVE)
        assert is_helped(player)
        player.post("/discard/", discard=player.get("/").inputs["game"])


def test_the_last_fifty_deals_are_remembered_until_the_data_is_cleared(player):
    for deal in range(1, seen_marks.MOST + 2):
        player.get(address(Game.dealt(str(deal))))
    assert all_rows() == {}
    assert player.transport.cookies[cookies.HELPED]["max-age"]
    player.screen = None
    for deal in "12":
        player.start(deal, "1a")
    assert helped_deals(player) == {"/deal/2/"}
    player.post("/settings/clear/")
    player.start("2", "1a")
    assert not is_helped(player)


def test_with_saving_off_the_memory_ends_with_the_browser(player):
    player.post("/settings/", saving="off")
    player.get(address(LOST))
    assert is_helped(player, "/deal/1/")
    lasting = [name for name, each in player.transport.cookies.items() if each["max-age"]]
    assert lasting == [cookies.SAVING]


@pytest.mark.parametrize("page", ["review", "solution"])
def test_lines_from_the_middle_of_ones_own_game_are_help(player, page):
    player.start(EASY_DEAL, FIRST_MOVE)
    elsewhere = Game.laid_out(played(EASY_DEAL, FIRST_MOVE).position)
    player.get(f"/{page}/{elsewhere.replay_code()}/")
    assert is_helped(player)


def test_a_solution_that_is_fetched_ahead_is_help(player):
    player.start(EASY_DEAL, FIRST_MOVE)
    ahead = {"Sec-Purpose": "prefetch;prerender"}
    player.transport.send("GET", f"/solution/{WON.replay_code()}/", None, ahead)
    assert is_helped(player)


def test_the_deals_seen_last_as_long_as_the_games_do(player):
    review(player, WON)
    for saving, lasts in (("off", False), ("on", True)):
        player.post("/settings/", saving=saving)
        assert bool(player.transport.cookies[cookies.HELPED]["max-age"]) == lasts
