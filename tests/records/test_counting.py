import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models import Record
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.playing import figures, lose

pytestmark = pytest.mark.django_db


def test_a_game_is_played_from_its_first_move_and_lost_only_when_let_go(player):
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
    for result in "WWLW":
        player.start(EASY_DEAL, EASY_WIN) if result == "W" else lose(player)
    moves = player.screen["moves"]
    assert figures(player, "played won win-rate streak best-streak unhelped fewest-moves") == [
        *("4", "3", "75%", "1", "2", "3", moves)
    ]
    page = player.get("/stats/")
    assert f"won in {moves}; won in {moves}; lost in 1; won in {moves}." in page.text
    assert player.get(page.link("/replay/"))["deal"] == EASY_DEAL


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
    player.post("/discard/", discard=player.post("/new/").shelf[0])
    assert (figures(player, "played won lost"), player.get("/")["wins"]) == (["1", "1", "0"], "1")


def test_the_page_costs_the_same_queries_with_10000_games_as_with_ten(player):
    player.start("1")
    common = {"session": Session.objects.get(), "cells": 4, "changed": timezone.now()}
    counts = []
    for numbers in (range(10), range(10, 10_000)):
        Record.objects.bulk_create(
            Record(game_id=n, deal_id=n + 1, result="won", moves=90, **common) for n in numbers
        )
        with CaptureQueriesContext(connection) as queries:
            assert figures(player, "best-streak") == [str(numbers.stop)]
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 6


def test_past_the_limit_a_game_is_played_but_not_counted(player, monkeypatch):
    monkeypatch.setattr("game.storage.game_changes.MOST_RECORDS", 1)
    player.start("1", "1a")
    assert "not counted" in player.start("2", "1a").status
    assert figures(player, "played") == ["1"]


@pytest.mark.usefixtures("coach")
def test_a_record_keeps_its_start_and_learns_the_solvers_count(player):
    first, *rest = EASY_WIN.split()
    player.start(EASY_DEAL, first)
    begun = Record.objects.get().begun
    player.play(" ".join(rest))
    record = Record.objects.get()
    assert record.begun == begun < record.changed
    assert record.solver_moves is None
    said = player.get("/par/").text
    assert f"takes {Record.objects.get().solver_moves} moves" in said
