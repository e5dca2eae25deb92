"""Each game of the family, from its first move to its review, through the routes."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from game import solver
from game.coach.winning_lines import as_turns
from game.formats import links
from game.formats.export import write_board
from game.formats.moves import write_move
from game.review.causes import played_on
from game.rules import deals
from game.rules.variants import NAMED, OFFERED
from tests.support.games import BAKERS, FORECELL, SEAHAVEN, each_game
from tests.support.player import Player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("solver_cache")]

DEAL = "3"
"""It can be won in each of the games."""


def game_of(page):
    return {name: page[name] for name in ("variant", "columns", "cells")}


def winning_moves(variant, deal=DEAL):
    """Without those of auto-play."""
    position, written = deals.deal(deal, variant), []
    for turn in as_turns(position, solver.solve(position, 20_000).line):
        written.append(write_move(position, turn[0]))
        position = played_on(position, turn)
    return " ".join(written)


@each_game()
def test_a_win_travels_by_every_link_and_text(player, variant):
    start = player.start(DEAL, **variant.fields)
    won = player.play(winning_moves(variant))
    assert (won["state"], won["wins"], game_of(won)) == ("won", "1", variant.all_fields)

    share = player.get("/share/")
    challenge = re.search(r"/challenge/\w+/", share.text)[0]
    for link in share.link("/deal/"), share.link("/replay/"), challenge, won.link("/review/"):
        page = Player().get(link)
        assert (game_of(page), page.piles) == (variant.all_fields, start.piles), link
    again = Player().post("/import/", text=player.get("/export/moves/").text)
    assert (game_of(again), again["state"], again["moves"]) == (game_of(won), "won", won["moves"])

    other = Player()
    other.post(
        "/stats/load/", htmx=False, file=io.BytesIO(player.get("/stats/download/").text.encode())
    )
    assert other.get("/stats/games/").link("/stats/deal/") == "/stats" + share.link("/deal/")


@each_game()
def test_a_position_travels_and_is_resumed(player, variant):
    player.start(DEAL, **variant.fields)
    page = player.play(" ".join(winning_moves(variant).split()[:8]))
    link, board = player.get("/share/").link("/position/"), player.get("/export/board/").text
    player.start("1")
    resumed = player.post("/resume/", resume=page.inputs["game"])
    for found in Player().get(link), Player().post("/import/", text=board), resumed:
        assert (game_of(found), found.piles) == (variant.all_fields, page.piles)
    picture = player.transport.client.get(f"/picture/{link.split('/')[2]}.png")
    assert Image.open(io.BytesIO(picture.content)).size == (1200, 630)


def test_a_board_that_is_kept_is_called_by_its_game(player):
    player.post("/import/", text=write_board(deals.deal(DEAL, SEAHAVEN)))
    player.play("1a")
    for page in player.start("1"), player.get("/stats/"):
        assert "Seahaven Towers custom deal" in page.text


@pytest.mark.parametrize("variant", [SEAHAVEN, FORECELL], ids=lambda each: each.key)
def test_hints_alone_win(player, variant):
    page = player.start(DEAL, **variant.fields)
    while page["state"] == "playing":
        card, pile = player.post("/hint/")["hint"].split()
        page = player.post("/move/", card=card, to=pile)
    assert page["state"] == "won"


def test_new_game_and_give_up_keep_the_game(player):
    player.get("/deal/3/", variant="seahaven")
    assert game_of(player.post("/new/?as_before=1")) == SEAHAVEN.all_fields
    assert game_of(player.post("/new/?as_before=1", grade="gentle")) == SEAHAVEN.all_fields
    begun = player.start(DEAL, "1a", variant="bakers").inputs["game"]
    after = player.post("/discard/", htmx=False, discard=begun, **{"from": "table"})
    assert (game_of(after), after["moves"]) == (BAKERS.all_fields, "0")
    assert player.post("/new/")["variant"] == "freecell"


def test_a_refusal_gives_the_games_own_rule(player):
    player.start("1", variant="seahaven")
    said = player.post("/move/", move="12").status
    assert "Only the seven of spades can, as this game builds by suit" in said
    *most, ninth, tenth = (dealt := deals.deal("1", SEAHAVEN)).columns
    with_a_gap = replace(dealt, columns=(*most, ninth + tenth, ()))
    page = player.get(f"/position/{links.write_position_code(with_a_gap)}/")
    assert "column 10, empty, takes only a king" in page.text
    assert "only a king can start" in player.post("/move/", move="110").status
    assert "takes only a king" in player.post("/command/", command="read 10").status


@pytest.mark.parametrize("typed", ["10a", "0a", "10-a", "0 A"])
def test_the_tenth_column_has_two_names(player, typed):
    player.start("1", variant="seahaven")
    assert player.post("/move/", move=typed).piles["a"] == ["9C"]
    assert player.get("/export/moves/").text.split()[-1] == "10a"


def test_f_is_a_cell_only_where_there_is_one(player):
    player.start("1", variant="eight-off")
    assert player.post("/move/", move="1f").piles["f"] == ["6D"]
    player.start("1")
    assert "cannot go home yet" in player.post("/move/", move="1f").status


def test_a_deal_that_is_stuck_at_once_offers_a_winnable_one(player):
    page = player.get("/deal/1/", variant="forecell")
    assert (page["state"], "Bad luck: no card can move" in page.text) == ("stuck", True)
    dealt = player.post(page.link("/new/?winnable"))
    assert (game_of(dealt), player.get("/verdict/").verdict) == (FORECELL.all_fields, "winnable")


def test_a_deal_that_cannot_be_won_says_how_common_that_is(player):
    lost = next(
        n for n in map(str, range(1, 99)) if solver.judge(deals.deal(n, BAKERS)).verdict == "lost"
    )
    player.start(lost, variant="bakers")
    page = player.post("/hint/")
    assert re.search(r"bad luck: in Baker.s Game, about 2\d deals in 100", page.status)
    assert game_of(player.post(page.link("/new/?winnable"))) == BAKERS.all_fields


def test_only_a_named_game_has_grades(player):
    for each in NAMED.values():
        page = player.post("/new/", grade="hard", **each.fields)
        assert 'data-grade="hard"' in player.get("/grade/").text, page.status
    assert player.start(DEAL, columns=10).offered("grade") == ["any"]
    assert 'data-grade=""' in player.get("/grade/").text


def test_help_with_one_game_is_none_with_another_of_the_same_cards(player):
    player.get(f"/deal/{DEAL}/")
    player.post("/hint/")
    assert "data-helped" in player.get(f"/deal/{DEAL}/", cells=6).board
    assert "data-helped" not in player.get(f"/deal/{DEAL}/", variant="bakers").board


def test_records_are_kept_for_each_game(player):
    player.start(DEAL, "1a")
    player.start(DEAL, winning_moves(BAKERS), variant="bakers")
    rates = [
        re.search(r'id="win-rate">(\d+)', player.get("/stats/", **fields).text)[1]
        for fields in ({}, {"variant": "bakers"}, {"variant": "freecell"})
    ]
    assert rates == ["50", "100", "0"]
    assert player.get("/stats/").link("/stats/?variant=bakers")
    assert player.get("/stats/games/", variant="bakers").text.count('class="about"') == 1
    assert player.get("/stats/deals/").link("/deal/4/") == "/deal/4/?variant=bakers"


def test_games_offers_each_with_a_picture_its_rules_and_how_often_it_can_be_won(player):
    page = player.get("/deal/1/")
    assert [fields["variant"] for _, fields in page.presses() if "variant" in fields] == list(NAMED)
    assert page.text.count("Deals that can be won: ") == len(NAMED)
    assert page.text.count('class="game-drawing"') == len(NAMED)
    sizes = [each["formaction"] for each in player.get("/sizes/").having("formaction")]
    assert len(sizes) == len(OFFERED) - len(NAMED) + 1
    assert game_of(player.post(sizes[-1])) == {"variant": "freecell", "columns": "10", "cells": "8"}


@pytest.mark.parametrize("fields", [{"variant": "spider"}, {"columns": 11}, {"cells": 9}])
def test_an_unknown_game_is_refused_and_changes_nothing(player, fields):
    before = player.start("1", "1a")
    answers = [player.post(path, text="5", **fields) for path in ("/new/", "/import/")]
    for page in (*answers, player.get("/deal/1/", **fields), player.get("/stats/", **fields)):
        assert page.code == 400
        assert re.search("seahaven and forecell|6 to 10|0 to 8", page.text)
    assert player.get("/").piles == before.piles
