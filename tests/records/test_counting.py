from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Deal
from game.records.figures import rate
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import figures, lose
from tests.support.records import made_up, put

pytestmark = pytest.mark.django_db


def test_a_deal_is_played_from_its_first_move_and_lost_only_when_let_go(player):
    player.start("1")
    assert figures(player, "played lost") == ["0", "0"]
    for deal in range(1, 7):
        player.start(deal, "1a")
        player.post("/restart/")
    assert figures(player, "played lost") == ["6", "0"]
    player.post("/new/")
    assert figures(player, "played lost") == ["6", "0"]
    player.post("/discard/", discard=player.get("/").shelf[0])
    assert figures(player, "played lost won") == ["6", "1", "0"]


def test_the_figures(player):
    put(player, made_up("WWHR", [11, 12, 13, 14]))
    lose(player)
    moves = player.start(EASY_DEAL, EASY_WIN)["moves"]
    assert player.figures() == {
        **{"win-rate": "83%", "first-try-rate": "50%", "streak": "1", "best-streak": "2"},
        **{"played": "6", "won": "5", "unhelped": "4", "lost": "1", "open": "0"},
        "fewest-moves": moves,
    }
    assert player.get(player.get("/stats/").link("/replay/"))["deal"] == EASY_DEAL


def test_a_new_player_has_every_figure(player):
    dashes = dict.fromkeys(("win-rate", "first-try-rate", "fewest-moves"), "\N{EN DASH}")
    noughts = dict.fromkeys(
        ("streak", "best-streak", "played", "won", "unhelped", "lost", "open"), "0"
    )
    assert player.figures() == dashes | noughts


@pytest.mark.parametrize(
    ("part", "whole", "shown"),
    [(0, 0, None), (0, 999, 0), (1, 999, 1), (2, 3, 67), (998, 999, 99), (999, 999, 100)],
)
def test_rounding_hides_neither_a_loss_nor_a_win(part, whole, shown):
    assert rate(part, whole) == shown


def test_a_game_with_only_finish_left_is_never_a_loss(player):
    *most, last = EASY_WIN.split()
    player.start(EASY_DEAL, " ".join(most))
    player.post("/settings/", autoplay="off")
    player.play(last)
    player.post("/discard/", discard=player.post("/new/").shelf[0])
    assert (figures(player, "played won lost"), player.get("/")["wins"]) == (["1", "1", "0"], "1")


def test_a_won_game_that_is_undone_and_let_go_stays_one_win(player):
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/restart/")
    player.play("1a")
    player.post("/discard/", discard=player.post("/new/").shelf[0])
    assert (figures(player, "played won lost"), player.get("/")["wins"]) == (["1", "1", "0"], "1")


def test_the_page_costs_the_same_queries_with_many_deals_as_with_ten():
    counts = []
    for deals in (10, 500):
        player = Player()
        put(player, made_up("W" * deals, apart=timedelta()))
        with CaptureQueriesContext(connection) as queries:
            assert figures(player, "best-streak") == [str(deals)]
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 16


def test_past_the_limit_a_game_is_played_but_not_counted(player, monkeypatch):
    monkeypatch.setattr("game.storage.records.MOST_DEALS", 1)
    player.start("1", "1a")
    assert "not counted" in player.start("2", "1a").status
    assert figures(player, "played") == ["1"]


@pytest.mark.usefixtures("coach")
def test_a_deal_keeps_its_start_and_learns_the_solvers_count(player):
    first, *rest = EASY_WIN.split()
    player.start(EASY_DEAL, first)
    begun = Deal.objects.get().begun
    player.play(" ".join(rest))
    deal = Deal.objects.get()
    assert deal.begun == begun < deal.changed
    assert deal.solver_moves is None
    said = player.get("/par/").text
    assert f"takes {Deal.objects.get().solver_moves} moves" in said
