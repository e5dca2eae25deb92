"""Puzzles, through their pages. `test_proofs` checks what is said."""

from datetime import timedelta

import pytest

from game.formats import links
from game.learn import own_puzzles, practice, puzzle_views, stock
from game.learn.puzzle import Puzzle, prove
from game.learn.themes import THEMES
from game.review.analysis import Analysis
from game.review.findings import Kind
from game.rules import daily
from game.solver import Verdict
from game.solver_queue import searches
from tests.support.games import EASY_DEAL, EASY_LOSS, EASY_WIN, played
from tests.support.playing import is_helped
from tests.support.rows import all_rows, editing_the_session

LOST_DEAL, LOST_BY = "2", "2a 3b 4c 5d"
BLUNDER = "23", "1a 3b 5c 7d"
"""Most other moves would have kept the win."""
CORNERED = "1", "2a 4b 6c 8d 58"
"""There were few to choose from."""


def here(player):
    return next(each["action"] for each in player.screen.elements if each.get("id") == "table")


def ask(player, query=""):
    """Presses "Start a puzzle". Returns the address of the puzzle."""
    player.post(f"/learn/find/{query}", htmx=False)
    return here(player)


def send(player, **fields):
    return player.post(here(player), htmx=False, **fields)


def lose(player, deal=LOST_DEAL, moves=LOST_BY):
    game = player.start(deal, moves).inputs["game"]
    player.post("/discard/", discard=game)


def own(deal=LOST_DEAL, moves=LOST_BY):
    """The address of the puzzle that is the position before the last move."""
    return f"/learn/find/{links.write_position_code(played(deal, moves).undo().position)}/"


def solve(player, search):
    """Plays the proof's own moves in the puzzle on screen. Returns the address that has them."""
    address = here(player)
    position = links.parse_position_code(address.split("/")[3])
    with editing_the_session() as data:
        entries = puzzle_views.saved_practice.read(data["practice"]).entries
    proof = prove(next(each for each, _ in entries if each.position == position), search)
    address += "&" if "?" in address else "?"
    address += "played=" + "".join(move.code for turn in proof.way for move in turn)
    assert player.post(address, htmx=False).having("data-done")
    return address


@pytest.fixture
def tomorrow(monkeypatch):
    day = daily.utc_today() + timedelta(days=1)
    return lambda: monkeypatch.setattr(daily, "utc_today", lambda: day)


@pytest.mark.parametrize("game", [(LOST_DEAL, LOST_BY), BLUNDER, CORNERED])
def test_a_lost_game_gives_the_true_position_of_the_reviews_losing_turn(player, search, game):
    lost = played(*game)
    (losing,) = Analysis(lost.start, lost.played_turns()).finish().of_kind(Kind.LOSING)
    lose(player, *game)
    figures = player.figures()
    assert ask(player) == f"/learn/find/{Puzzle(losing.before, None).code}/"
    assert f"Deal {game[0]}, turn {losing.number}. You " in player.screen.text
    assert "Find a better move. " in player.screen.text
    solve(player, search)
    assert is_helped(player, f"/deal/{game[0]}/")
    ask(player)
    assert "That move lost" not in player.screen.text
    assert player.figures() == figures


@pytest.mark.parametrize("way_out", ["/restart/", "/undo/"])
def test_a_dead_end_on_the_way_to_a_win_gives_a_puzzle(player, search, way_out):
    player.start(EASY_DEAL, EASY_LOSS)
    while player.post(way_out)["moves"] != "0":
        pass
    assert player.play(EASY_WIN)["state"] == "won"
    assert ask(player) == own(EASY_DEAL, EASY_LOSS)
    assert player.get("/")["wins"] == "1"


def test_a_deal_gives_one_once_it_is_left_lost_but_not_while_it_is_in_play(player, search):
    game_id = player.start(LOST_DEAL, LOST_BY).inputs["game"]
    assert ask(player) != own()
    send(player, do="hint")
    player.get("/")
    player.post("/undo/")
    player.post("/new/")
    assert ask(player) != own()
    send(player, do="hint")
    assert not is_helped(player, f"/deal/{LOST_DEAL}/")
    player.get("/")
    player.post("/resume/", resume=game_id)
    player.post("/redo/")
    player.post("/new/")
    assert ask(player) == own()


def test_a_deal_that_is_being_tried_again_gives_no_puzzle_until_that_ends(player, search):
    lose(player)
    retry = player.start(LOST_DEAL, LOST_BY[:2]).inputs["game"]
    player.post(ask(player), do="hint")
    assert "h" not in player.get("/")["origin"].split(":")[2]
    player.post("/discard/", discard=retry)
    assert ask(player) == own()


def test_a_deal_that_has_had_help_already_does_not_wait(player, search):
    player.start(LOST_DEAL, LOST_BY)
    player.post("/rewind/")
    assert ask(player) == own()


def test_a_wrong_move_stays_to_be_watched_and_is_then_tried_again(player, search):
    lose(player, *BLUNDER)
    ask(player)
    start = player.screen.piles
    assert send(player, do="watch")["outcome"] == send(player, do="retry")["outcome"] == "refused"
    page = send(player, command=BLUNDER[1][-2:])
    assert " in the last free cell. You can no longer win. " in page.status
    assert "another day" in page.status
    watched = 0
    while 'value="watch"' in page.text:
        page, watched = send(player, do="watch"), watched + 1
        assert page.status.startswith("This is how the game could go on.") == (watched == 1)
    assert (watched > 0, "no hint" in send(player, do="hint").status) == (True, True)
    assert send(player, do="retry").piles == start


def test_a_second_hint_plays_the_move_and_a_solved_one_can_be_played_on(player, search):
    ask(player)
    for _ in range(4):
        page = send(player, do="hint")
    assert page.having("data-done")
    onward = player.get(page.link("/review/"))
    assert (onward.piles, onward.link("/learn/")) == (page.piles, "/learn/#find")
    assert player.post(here(player), do="hint")["outcome"] == "hint"


def test_a_move_that_cannot_be_judged_is_taken_back_and_is_no_miss(player, search, monkeypatch):
    lose(player)
    address = ask(player)
    before = all_rows()
    monkeypatch.setattr(searches.Search, "verdict", lambda *_: Verdict.UNKNOWN)
    page = player.post(address, command=LOST_BY[-2:])
    assert (page["outcome"], page["moves"], all_rows()) == ("refused", "0", before)
    assert "could not check that move" in page.status


@pytest.mark.parametrize("misses", [True, False])
def test_only_a_missed_one_comes_back_and_not_the_same_day(player, search, tomorrow, misses):
    lose(player)
    address = ask(player)
    assert ask(player) == address
    if misses:
        player.post(address, command=LOST_BY[-2:])
        player.get(address)
    solved = solve(player, search)
    assert ask(player) != address
    assert player.get(solved).having("data-done")
    tomorrow()
    assert (ask(player) == address) == misses


def test_they_get_harder_with_success_and_easier_after_a_miss(player, search):
    def takes():
        ask(player)
        return player.screen.text.partition("You can do it in ")[2][0]

    for moves in "2" * practice.STEPS + "3" * practice.STEPS:
        assert takes() == moves
        solve(player, search)
    assert "level 3 of 4" in player.another_tab().get("/learn/").text
    assert takes() == "4"
    send(player, do="hint")
    assert takes() == "3"


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_that_is_asked_for_lasts_and_gives_no_puzzle_twice(player, search, theme):
    ask(player)
    onward, seen = f"/learn/find/?theme={theme}", set()
    for _ in range(2):
        assert f"<h1>{THEMES[theme].name()}</h1>" in player.post(onward, htmx=False).text
        seen.add(here(player))
        solve(player, search)
        onward = player.screen.having("action")[0]["action"]
    assert len(seen) == 2


def test_a_level_repeats_nothing_until_all_of_it_has_been_set():
    whole = stock.puzzles(1, None, 0)
    assert len({stock.puzzles(1, None, taken)[0] for taken in range(len(whole))}) == len(whole)


def test_an_unknown_theme_is_refused_with_those_that_there_are(player, search):
    page = player.post("/learn/find/?theme=luck", htmx=False)
    assert (page.code, "cell, column, bury" in page.text) == (400, True)


def test_a_game_that_there_was_no_time_for_is_named_and_comes_back(
    player, search, monkeypatch, tomorrow
):
    lose(player)
    with monkeypatch.context() as patch:
        patch.setattr(own_puzzles, "dead_ends", lambda _, search: search._stop.set() or ())
        for is_told in (True, False):
            address = ask(player)
            told = f"out of time to make a puzzle from deal {LOST_DEAL}" in player.screen.status
            assert told == is_told
            player.post(address, do="hint")
    tomorrow()
    for _ in range(2):
        player.post(ask(player), do="hint")
    assert ask(player) == own()


def test_a_puzzle_as_format_2_stored_it_is_still_set_and_can_be_solved(player, search):
    player.start("1", "6a")
    stored = {"position": own().split("/")[3], "keeping": [], "deal": LOST_DEAL, "turn": 5}
    stored |= {"early": True, "changed": 2, "due": "2026-12-01"}
    with editing_the_session() as data:
        data["practice"] = {"version": 1, "puzzles": [stored], "games": [], "lessons": []}
    assert (ask(player), "That move lost" in player.screen.text) == (own(), False)
    solve(player, search)


def test_they_are_listed_in_settings_and_cleared(player, search):
    address = ask(player)
    assert "Your puzzle level, and 1 puzzle." in player.get("/settings/data/").text
    player.post("/settings/clear/")
    assert "no longer saved" in player.get(address).status
    assert player.post(address, do="hint").headers["HX-Redirect"] == "/learn/"
    assert all_rows() == {}


@pytest.mark.parametrize("field", ["position", "trap", "deal", "turn", "due"])
@pytest.mark.parametrize("value", ["x", ["KS1h"], {"a": 1}])
def test_a_damaged_one_is_dropped_and_costs_no_game(player, search, field, value):
    lose(player)
    player.start("1", "6a")
    address = ask(player)
    with editing_the_session() as data:
        data["practice"]["puzzles"][0][field] = value
    assert "no longer saved" in player.get(address).status
    assert player.get("/")["deal"] == "1"


def test_a_crawler_starts_no_search(player, monkeypatch):
    monkeypatch.setattr(searches, "search", lambda **_: 1 / 0)
    player.transport.client.defaults["HTTP_USER_AGENT"] = "ExampleBot/1.0"
    assert "in a browser" in player.post("/learn/find/", htmx=False).status
    assert all_rows() == {}


def test_with_no_solver_each_page_says_so(player, search, request):
    address = ask(player)
    request.getfixturevalue("no_solver")
    for page in player.post("/learn/find/", htmx=False), player.get(address):
        assert "without its solver" in page.status
        assert page.having("data-no-solver")
    assert player.get("/learn/habits/").having("data-no-solver")


def test_one_that_cannot_be_proved_in_time_gives_way_to_the_next(player, search, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(puzzle_views, "prove", lambda *_: None)
        assert "in time" in player.post("/learn/find/", htmx=False).status
    ask(player)
    text = player.get("/learn/").text
    assert "1 puzzle is waiting for you today." in text
    assert "1 puzzle will come back another day." in text
