"""However a player learns that a game is lost, a way on is offered, and it leads somewhere."""

import html
import re
from urllib.parse import urlencode

import pytest
from cachetools import LRUCache

from game import solver
from game.play import addresses
from game.play.history import Game
from game.rules import deals
from game.solver import Answer, Verdict
from game.solver_queue import lanes, searches
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, LOST_DEAL

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("coach")]


def custom(deal, cells):
    return addresses.address_of(Game.laid_out(deals.deal(deal, cells=cells)))


# An address, and the moves made there.
STUCK = {
    "stuck by play": ("/deal/1/", DEAD_END),
    "stuck from the start": ("/deal/1/?cells=0", ""),
    "a board stuck from the start": (custom("23", 0), ""),
}
LOST = STUCK | {
    "lost by play": ("/deal/617/", "1a 2b 3c 5d"),
    "a deal": (f"/deal/{LOST_DEAL}/", ""),
    "a deal, after a move": (f"/deal/{LOST_DEAL}/", "1a"),
    "fewer cells": ("/deal/617/?cells=2", ""),
    "fewer cells, after a move": ("/deal/617/?cells=2", "1a"),
    "a board": (custom("617", 2), ""),
    "a board, after a move": (custom("617", 2), "1a"),
}
ASKING = {
    "Hint": lambda player: player.post("/hint/"),
    "Can I still win?": lambda player: player.post("/can-i-win/", htmx=False),
    "Show solution": lambda player: player.post("/solution/"),
    "typed hint": lambda player: player.post("/command/", command="hint", htmx=False),
    "typed verdict": lambda player: player.post("/command/", command="verdict"),
    "standing verdict": lambda player: player.transport.send(
        "GET", f"/verdict/?{urlencode(player.screen.inputs)}", None, {"HX-Request": "true"}
    ),
}
REWINDING = {
    "Rewind": lambda player: player.post("/rewind/"),
    "typed rewind": lambda player: player.post("/command/", command="rewind"),
}


def sit_down(player, address, moves=""):
    player.get(address)
    return player.play(moves) if moves else player.screen


def offers(page):
    """The words on each of the banner's buttons, and where it posts."""
    banner = re.search(r'<div id="(stuck|offers)".*?</div>(?!\s*<button)', page.text, re.DOTALL)
    buttons = re.findall(r'formaction="([^"]+)"[^>]*>([^<]+)<', banner[0] if banner else "")
    return {words: html.unescape(address) for address, words in buttons}


def table(page):
    return page.piles, page["cells"]


def press_each(player, game, offered):
    """The boards before and after each offer, pressed in a fresh copy of the game."""
    assert offered
    for words, address in offered.items():
        player.post("/settings/clear/")
        before = sit_down(player, *game)
        after = player.post(address)
        assert after.code == 200
        yield words, before, after


@pytest.mark.parametrize("game", LOST)
def test_however_a_loss_is_told_each_offer_leads_to_cards_that_can_be_won(player, game):
    sit_down(player, *LOST[game])
    asking = ASKING if "by play" in game else ASKING | REWINDING
    told = {name: ask(player) for name, ask in asking.items()}
    offered = offers(told["standing verdict"])
    for name, page in told.items():
        assert page.verdict == "lost", name
        assert offered.items() <= offers(page).items(), name
        assert offers(page).keys() - offered.keys() <= {"Undo"}, name
    # A review is the one offer that leaves the table, and it needs a move to blame.
    assert offered.pop("Review", None) == ("/review/" if "by play" in game else None)
    for words, before, after in press_each(player, LOST[game], offered):
        assert table(after) != table(before), words
        assert player.post("/can-i-win/").verdict == "winnable", words


@pytest.mark.parametrize("obstacle", [None, "no solver", "not ready", "busy"])
@pytest.mark.parametrize("game", STUCK)
def test_in_a_stuck_game_each_button_changes_the_cards_or_offers_what_does(
    player, request, monkeypatch, game, obstacle
):
    if obstacle == "no solver":
        request.getfixturevalue("no_solver")
    elif obstacle == "not ready":
        monkeypatch.setattr(solver, "is_ready", lambda: False)
    elif obstacle == "busy":
        monkeypatch.setattr(searches, "_answers", LRUCache(searches._answers.maxsize))
        monkeypatch.setattr(lanes.QUICK, "most_questions", 0)
    banner = offers(sit_down(player, *STUCK[game]))
    hinted = offers(player.post("/hint/"))
    assert hinted == offers(player.post("/can-i-win/"))
    assert hinted.keys() - {"Undo"}
    for words, before, after in press_each(player, STUCK[game], banner | hinted):
        if table(after) == table(before):
            assert obstacle == "busy" or words not in hinted, words
            after = player.post(next(iter(offers(after).values())))
        assert table(after) != table(before), words


@pytest.mark.parametrize("asked", [None, "/hint/"])
def test_a_deal_that_is_stuck_from_the_start_offers_no_way_back(player, asked):
    page = player.get("/deal/1/?cells=0")
    page = player.post(asked) if asked else page
    assert page["state"] == "stuck"
    assert not offers(page).keys() & {"Undo", "Restart", "Rewind"}
    assert "Undo" not in page.status


@pytest.mark.parametrize("moves", ["", "1a"])
def test_with_too_few_cells_it_says_so_and_offers_the_fewest_that_win(player, moves):
    sit_down(player, "/deal/617/?cells=2", moves)
    page = player.post("/can-i-win/")
    assert "cannot be won with 2 free cells" in page.status
    assert "It can be won with 4 free cells. Fewer are not enough." in page.status
    page = player.post(offers(page)["Play with 4 free cells"])
    assert (page["deal"], page["cells"], page["moves"]) == ("617", "4", "0")


def test_the_fewest_cells_are_those_published(player, shared_data):
    for line in (shared_data / "fewest-cells.txt").read_text().splitlines()[:12]:
        deal, fewest = line.split()
        player.get(f"/deal/{deal}/?cells=0")
        page = player.post("/can-i-win/")
        assert f"/new/?deal={deal}&cells={fewest}" in offers(page).values()
        assert "Fewer are not enough." in page.status


def test_a_board_keeps_its_cards_when_it_is_given_more_cells(player):
    before = sit_down(player, custom("1", 1))
    player.play("1a")
    page = player.post(offers(player.post("/hint/"))["Play with 3 free cells"])
    assert page.piles == before.piles | {"b": [], "c": []}
    assert "Undo" not in page.status


def test_more_cells_are_not_offered_where_they_are_proved_no_help(player):
    player.get(f"/deal/{LOST_DEAL}/?cells=2")
    page = player.post("/can-i-win/")
    assert "Not even 4 free cells" in page.status
    assert list(offers(page).values()) == ["/new/?winnable=1&cells=2"]


def doubt(monkeypatch, doubted):
    solve = solver.solve

    def unsure(position, *args, **options):
        unknown = Answer(Verdict.UNKNOWN, (), 0)
        return unknown if doubted(position) else solve(position, *args, **options)

    monkeypatch.setattr(solver, "solve", unsure)
    monkeypatch.setattr(searches, "_answers", LRUCache(searches._answers.maxsize))


@pytest.mark.parametrize(
    ("unsure_of", "words", "offer"),
    [
        ({3}, "with 4 free cells. The solver is not sure whether fewer", "Play with 4 free cells"),
        ({2}, "with 3 free cells. The solver is not sure whether fewer", "Play with 3 free cells"),
        ({3, 4}, "not sure whether more free cells", "Try with 4 free cells"),
    ],
)
def test_no_number_is_called_the_fewest_unless_one_less_is_proved_lost(
    player, monkeypatch, unsure_of, words, offer
):
    doubt(monkeypatch, lambda position: len(position.cells) in unsure_of)
    player.get("/deal/1/?cells=1")
    page = player.post("/can-i-win/")
    assert (words in page.status, "not enough" in page.status) == (True, False)
    assert offer in offers(page)


@pytest.mark.parametrize("asked", ["/can-i-win/", "/rewind/"])
def test_rewind_is_not_offered_unless_the_deal_is_proved_winnable(player, monkeypatch, asked):
    stuck = sit_down(player, "/deal/1/", DEAD_END)
    doubt(monkeypatch, lambda position: None in position.cells)
    page = player.post(asked)
    assert "deal cannot" not in page.status
    assert ("Rewind" in offers(page), "Restart" in offers(page)) == (False, True)
    assert page.piles == stuck.piles


@pytest.mark.parametrize(
    "game", ["stuck by play", "a deal", "fewer cells, after a move", "a board"]
)
def test_without_javascript_the_standing_verdict_holds_a_whole_form(player, game):
    before = sit_down(player, *LOST[game])
    frame = player.get("/verdict/", **before.inputs)
    (form,) = frame.having("action")
    fields = {each["name"]: each["value"] for each in frame.having("value")}
    assert (frame.verdict, form["target"]) == ("lost", "_top")
    answer = player.transport.send("POST", form["action"], fields, {})
    assert table(player.get(answer.headers["Location"])) != table(before)
    assert player.post("/can-i-win/").verdict == "winnable"


@pytest.mark.parametrize("path", ["/verdict/", "/par/"])
def test_without_javascript_a_frame_asks_again_until_the_solver_is_ready(player, monkeypatch, path):
    player.start(EASY_DEAL, EASY_WIN if path == "/par/" else "")
    with monkeypatch.context() as patch:
        patch.setattr(solver, "is_ready", lambda: False)
        assert player.get(path).having("http-equiv")[0]["http-equiv"] == "refresh"
    assert not player.get(path).having("http-equiv")
