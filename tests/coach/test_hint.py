import re

import pytest
from cachetools import LRUCache

from game import rules, solver
from game.coach import winning_lines, words
from game.models import Deal
from game.rules import deals
from game.solver_queue import lanes, searches
from tests.support.games import CARD_NAMES, DEAD_END, EASY_DEAL, EASY_WIN, LOST_DEAL
from tests.support.rows import all_rows, editing_the_session
from tests.support.sampling import slow

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("coach")]


def follow(player):
    card, pile = player.screen["hint"].split()
    return player.post("/move/", card=card, to=pile)


def test_a_hint_marks_a_move_says_what_it_achieves_and_does_not_make_it(player):
    start = player.start("617")
    page = player.post("/hint/")
    assert (page.piles, page["moves"]) == (start.piles, "0")
    assert len(page.having("data-hinted")) == 2
    assert re.search(r"After \d+ more moves, the ace of \w+ can go home\. You can win", page.status)
    assert follow(player)["outcome"] == "moved"


@pytest.mark.parametrize("htmx", [True, False])
def test_a_second_press_plays_the_move(player, htmx):
    player.get("/deal/617/")
    card, pile = player.post("/hint/", htmx=htmx)["hint"].split()
    assert all_rows() == {}
    assert card in player.post("/hint/", htmx=htmx).piles[pile]


@pytest.mark.parametrize("autoplay", ["safe", "off"])
@pytest.mark.parametrize(
    ("deal", "moves", "cells"), [(1, "1a 2b", 4), slow(617, "", 4), slow(3, "", 2)]
)
def test_hints_alone_win_from_one_search_in_the_moves_promised(
    player, monkeypatch, autoplay, deal, moves, cells
):
    player.post("/settings/", autoplay=autoplay)
    player.start(deal, moves, cells=cells)
    status, totals = player.post("/hint/").status, set()
    monkeypatch.setattr(solver, "is_ready", lambda: False)
    while "wins the game" not in status:
        totals.add(int(player.screen["moves"]) + int(re.search(r"win in (\d+) moves", status)[1]))
        follow(player)
        player.get("/")
        status = player.post("/hint/").status
    page = follow(player)
    assert (page["state"], {int(page["moves"])}) == ("won", totals)
    assert (player.figures()["won"], player.figures()["unhelped"]) == ("1", "0")


@pytest.mark.parametrize("autoplay", ["safe", "off"])
def test_a_card_that_a_hint_promises_for_home_is_blocked_until_exactly_then(player, autoplay):
    player.post("/settings/", autoplay=autoplay)
    player.start("20")
    statuses, free = {}, {}
    while True:
        page = player.screen
        cards = [each["data-card"] for each in page.having("data-to") if "h" in each["data-to"]]
        cards += [card for suit in "CDHS" for card in page.piles[f"h{suit}"]]
        free[int(page["moves"])] = {CARD_NAMES[card] for card in cards}
        if page["state"] == "won":
            break
        statuses[int(page["moves"])] = player.post("/hint/").status
        follow(player)
    promise = re.compile(r"(?:After (\d+) more moves?,|Then) the (\w+ of \w+) can go home")
    promises = [
        (made, made + 1 + int(found[1] or 0), found[2])
        for made, status in statuses.items()
        if (found := promise.search(status))
    ]
    assert len(promises) > 10
    for made, due, card in promises:
        # Auto-play may carry the counter past the move that was named.
        first = next(moves for moves in free if moves >= made and card in free[moves])
        assert first == next(moves for moves in free if moves >= due)


@pytest.mark.parametrize("route", ["link, then New game", "New game twice", "position link"])
def test_help_is_marked_however_the_player_comes_back_to_the_cards(player, route):
    player.get(f"/deal/{EASY_DEAL}/") if route.startswith("link") else player.start(EASY_DEAL)
    tab = player.another_tab()
    if route == "position link":
        tab.get(tab.get("/share/").link("/position/"))
    tab.post("/solution/")
    if route != "position link":
        player.start(EASY_DEAL)
    player.play(EASY_WIN)
    assert Deal.objects.get().result == "helped"
    assert "with help" in player.start(EASY_DEAL, EASY_WIN).text


def test_help_before_the_first_move_on_a_link_still_counts(player):
    player.get("/deal/617/")
    player.post("/hint/")
    follow(player)
    with editing_the_session() as session:
        assert session["save"]["game"]["helped"]


def test_a_kept_line_that_does_not_win_is_not_trusted(player):
    player.start("1")
    with editing_the_session() as session:
        session["save"]["game"]["plan"] = "6S1a9C2b"
    assert int(re.search(r"win in (\d+) moves", player.post("/hint/").status)[1]) > 60


def test_in_a_lost_position_the_hint_says_so_and_offers_rewind(player):
    player.start("1", DEAD_END)
    page = player.post("/hint/")
    assert (page["hint"], page.verdict, page.link("/rewind/")) == (None, "lost", "/rewind/")
    player.start(LOST_DEAL)
    assert "This deal cannot be won" in player.post("/hint/").status


@pytest.mark.parametrize("obstacle", ["not sure", "not ready", "busy"])
def test_without_a_proof_the_plain_hint_serves_and_promises_nothing(player, monkeypatch, obstacle):
    player.start("617")
    if obstacle == "busy":
        monkeypatch.setattr(searches, "_answers", LRUCache(searches._answers.maxsize))
        monkeypatch.setattr(lanes.QUICK, "most_questions", 0)
    elif obstacle == "not ready":
        monkeypatch.setattr(solver, "is_ready", lambda: False)
    else:
        monkeypatch.setattr(solver, "REQUEST_MAX_STATES", 3)
    status = player.post("/hint/").status
    assert obstacle in status
    assert "may not lead to a win" in status
    assert follow(player)["outcome"] == "moved"
    with editing_the_session() as session:
        assert not session["save"]["game"]["helped"]


@pytest.mark.parametrize("deal", ["1", "20", "617"])
def test_a_hint_never_promises_a_card_that_can_go_home_already(deal):
    position, said = deals.deal(deal), ""
    line = solver.solve(position).line
    for number, move in enumerate(line):
        purpose = winning_lines.purpose(position, line[number:], auto_play=False)
        hint = words.hint(position, move, purpose)
        for card in (each.card for each in rules.legal_moves(position) if each.target == "h"):
            assert f"the {CARD_NAMES[card]} can go home" not in hint
        position, said = position.shift(*move), said + hint
    assert "Then the" in said
    assert "more moves, the" in said


@pytest.mark.parametrize("proved", [True, False])
@pytest.mark.parametrize(
    ("typed", "words"), [(None, "Press Hint again"), ("hint", "Type hint again")]
)
def test_a_hint_says_that_asking_again_plays_it(player, monkeypatch, proved, typed, words):
    monkeypatch.setattr(solver, "is_ready", lambda: proved)
    player.start("617")
    path = "/command/" if typed else "/hint/"
    page = player.post(path, command=typed)
    assert f"{words} to play this move" in page.status
    card, pile = page["hint"].split()
    assert card in player.post(path, command=typed).piles[pile]


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("typed", [None, "hint"])
@pytest.mark.parametrize(("deal", "verdict"), [("617", "winnable"), (LOST_DEAL, "lost")])
def test_a_plain_hint_is_not_played_once_the_solver_knows_better(
    player, monkeypatch, htmx, typed, deal, verdict
):
    def press():
        return player.post("/command/" if typed else "/hint/", command=typed, htmx=htmx)

    start = player.get(f"/deal/{deal}/")
    with monkeypatch.context() as patch:
        patch.setattr(solver, "is_ready", lambda: False)
        assert "may not lead to a win" in press().status
    page = press()
    assert (page.piles, page.verdict) == (start.piles, verdict)
    assert (press()["outcome"] == "moved") is (verdict == "winnable")
