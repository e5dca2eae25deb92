"""A review of a player's own game also covers their other tries, and what they undid."""

import html
import re
from random import Random

import pytest

from game import rules
from game.models import Try
from game.play.history import MOST_UNDONE, Game, lines_tried
from game.review import other_tries
from tests.review.pages import address, review
from tests.support.games import EASY_DEAL, EASY_LOSS, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, load

WIN, LOSS = played(EASY_DEAL, EASY_WIN), played(EASY_DEAL, EASY_LOSS)
DEAD_END = f"Dead end at turn {LOSS.own_moves}"


@pytest.fixture(autouse=True)
def _nothing_known():
    other_tries._found.clear()


def rows(page):
    section = page.text.partition('id="others"')[2].partition("</section>")[0]
    found = re.findall(r'href="(.*?)".*?<span>(.*?)<.*?<b>(.*?)<', section, re.S)
    return [tuple(map(html.unescape, row)) for row in found]


def win_after_a_dead_end(player, way_out):
    player.start(EASY_DEAL, EASY_LOSS)
    while player.post(way_out)["moves"] != "0":
        pass
    player.play(EASY_WIN)


@pytest.mark.parametrize(
    ("way_out", "name"),
    [("/restart/", "Try 1, restarted"), ("/undo/", "Try 1, undone moves")],
)
def test_the_review_of_a_win_leads_to_the_dead_end_before_it_and_back(player, way_out, name):
    win_after_a_dead_end(player, way_out)
    player.post("/new/")
    page = review(player, WIN)
    assert "ran into 1 dead end." in page.text
    assert rows(page) == [(address(LOSS), name, DEAD_END)]
    page = review(player, LOSS)
    assert f"Turn {LOSS.own_moves} lost the game." in page.text
    assert [(link, title) for link, _, title in rows(page)] == [
        (address(WIN), f"{WIN.moves} moves")
    ]


def test_a_try_with_no_dead_end_is_listed_but_an_undone_move_that_kept_the_win_is_not(player):
    player.start(EASY_DEAL, "1a")
    player.post("/restart/")
    player.play("2a")
    player.post("/undo/")
    player.play(EASY_WIN)
    page = review(player, WIN)
    assert rows(page) == [(address(played(EASY_DEAL, "1a")), "Try 1, restarted", "3 moves")]
    assert "dead end" not in page.text


def test_the_game_on_the_table_counts_and_a_dead_end_met_twice_counts_once(player):
    player.start(EASY_DEAL, EASY_LOSS)
    for moves in (EASY_LOSS[-2:], ""):
        player.post("/undo/")
        moves and player.play(moves)
    assert [title for *_, title in rows(review(player, LOSS.undo()))] == [DEAD_END]


@pytest.mark.parametrize("way_out", ["/restart/", "/undo/"])
def test_a_dead_end_is_listed_even_before_another_move_is_made(player, way_out):
    player.start(EASY_DEAL, EASY_LOSS)
    while player.post(way_out)["moves"] != "0":
        pass
    assert [title for *_, title in rows(review(player, Game.dealt(EASY_DEAL)))] == [DEAD_END]


def test_nobody_else_is_shown_them_but_they_travel_in_a_download(player):
    win_after_a_dead_end(player, "/undo/")
    own, other = rows(review(player, WIN)), Player()
    assert rows(review(other, WIN)) == []
    load(other, download(player))
    assert rows(review(other, WIN)) == own != []


@pytest.mark.parametrize("undone", ["junk", "3:7H2c /", "0:KS1h /", "99999:/"])
def test_damaged_undone_moves_cost_nothing_else(player, undone):
    win_after_a_dead_end(player, "/restart/")
    Try.objects.update(undone=undone)
    assert [title for *_, title in rows(review(player, WIN))] == [DEAD_END]


def test_it_says_so_if_there_was_no_time_to_check_them(player, monkeypatch):
    win_after_a_dead_end(player, "/undo/")
    monkeypatch.setattr(other_tries, "dead_ends", lambda _, search: search._stop.set() or ())
    assert "no time to check all your other moves" in review(player, WIN).text


@pytest.mark.parametrize("seed", range(4))
def test_every_line_that_was_replaced_can_be_had_back_as_far_as_there_is_room(seed):
    chance, game, replaced = Random(seed), Game.dealt(str(seed + 1)), []
    for _ in range(200 * 2**seed):
        moves = rules.legal_moves(game.position)
        if game.can_undo and (not moves or chance.random() < 0.45):
            game = game.undo()
        else:
            replaced += [game.turns] * game.can_redo
            game = game.play(chance.choice(moves), auto_play=True)
    *lines, last = lines_tried(game.turns, game.undone)
    assert (lines, last) == (replaced[-len(lines) :], game.turns)
    assert lines == replaced or MOST_UNDONE - 500 < len(game.undone) <= MOST_UNDONE
    assert game.restart().play(game.played_turns()[0][0], auto_play=True).undone == ""
