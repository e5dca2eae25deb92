import json

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models import Record
from game.storage import browser
from game.storage.sessions import SessionStore
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.rows import all_rows
from tests.web.test_saves import JUNK


def figures(player, names):
    shown = player.figures()
    return [shown[name] for name in names.split()]


def lose(player):
    player.start("1", "1a")
    player.post("/discard/", discard=player.post("/new/").shelf[0])


def load(player, text):
    return player.post(
        "/stats/load/", file=SimpleUploadedFile("data.json", text.encode()), htmx=False
    )


def test_a_game_is_played_from_its_first_move_and_lost_only_when_let_go(player):
    player.start("1")
    assert figures(player, "played lost") == ["0", "0"]
    for deal in range(1, 7):
        player.start(deal, "1a")
        player.post("/restart/")
    assert figures(player, "played lost") == ["6", "0"]
    player.post("/new/")
    assert figures(player, "played lost") == ["6", "1"]
    player.post("/discard/", discard=player.get("/").shelf[0])
    assert figures(player, "played lost won") == ["6", "2", "0"]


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
    monkeypatch.setattr(browser, "MOST_RECORDS", 1)
    player.start("1", "1a")
    assert "not counted" in player.start("2", "1a").status
    assert figures(player, "played") == ["1"]


@pytest.fixture
def data(player):
    player.post("/settings/", theme="dark")
    player.start(EASY_DEAL, EASY_WIN)
    lose(player)
    player.start("2", "1a")
    player.start("617", "83 8a")
    return player.get("/stats/download/").text


def test_my_data_opens_in_another_browser_and_loading_twice_adds_nothing(player, data):
    other = Player()
    assert load(other, data).status == "Added 4 records and 2 unfinished games."
    assert load(other, data).status == "Added 0 records and 0 unfinished games."
    assert other.figures() == player.figures()
    page = other.get("/")
    assert (page.piles, page["wins"], len(page.shelf)) == (player.screen.piles, "1", 1)
    assert 'data-theme="dark"' in page.text
    assert other.post("/undo/")["moves"] == "1"


def test_loading_adds_to_what_is_there_and_pushes_nothing_off(data):
    other = Player()
    other.start(EASY_DEAL, EASY_WIN)
    for deal in range(1, 6):
        playing = other.start(deal, "1a")
    assert "no room for 1 more" in load(other, data).status
    assert figures(other, "played won lost") == ["10", "2", "1"]
    assert (other.get("/").piles, other.screen["wins"]) == (playing.piles, "2")


def test_a_bad_file_changes_nothing(data):
    other = Player()
    other.start("1", "1a")
    before = all_rows()
    for text in (
        "",
        data[:-1],
        "[]",
        data.replace('"version":1', '"version":2'),
        data.replace("8a", "8b"),
    ):
        page = load(other, text)
        assert (page.code, "Nothing was changed" in page.text) == (400, True)
    assert all_rows() == before


def test_no_junk_anywhere_in_a_file_causes_a_500(data):
    sound = json.loads(data)
    places = [(name,) for name in sound] + [("games", 0, name) for name in sound["games"][0]]
    places += [("records", 0, name) for name in sound["records"][0]] + [("settings", "theme")]
    other = Player()
    for *parents, name in places:
        for junk in [*JUNK, 10**30, "a" * 33, "\ud800"]:
            holder = damaged = json.loads(data)
            for parent in parents:
                holder = holder[parent]
            holder[name] = junk
            page = load(other, json.dumps(damaged))
            assert page.code in (200, 400), (parents, name, junk)
            if page.code == 200:
                for kept in other.get("/").shelf + other.post("/new/").shelf:
                    assert other.post("/discard/", discard=kept).code == 200
                other.post("/settings/clear/")


def test_a_game_played_on_elsewhere_comes_back_further_along_and_settings_stand(player, data):
    other = Player()
    load(other, data)
    other.get("/")
    further = other.play("1b")
    player.post("/settings/", theme="light")
    assert "1 unfinished game" in load(player, other.get("/stats/download/").text).status
    assert player.get("/").piles == further.piles
    assert 'data-theme="light"' in player.screen.text

    mine, _ = player.play("2c"), other.play("3c")
    assert "another way" in load(player, other.get("/stats/download/").text).status
    assert player.get("/").piles == mine.piles


@pytest.mark.parametrize("path", ["/stats/load/", "/import/"])
def test_an_upload_that_overlaps_a_move_is_still_read(data, path, monkeypatch):
    other = Player()
    other.start("1")
    tab, moves, save = other.another_tab(), ["1a"], SessionStore.save

    def overtaken(self, *args, **options):
        if moves:
            tab.play(moves.pop())
        save(self, *args, **options)

    monkeypatch.setattr(SessionStore, "save", overtaken)
    file = SimpleUploadedFile("file", (data if "load" in path else "#617").encode())
    assert other.post(path, file=file, rev=None, htmx=False).status.startswith(
        ("Added 4", "Imported")
    )


def test_a_game_that_is_already_won_gives_up_its_place_before_any_other(player):
    for deal in range(1, 6):
        player.start(deal, "1a")
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/undo/")
    player.post("/new/")
    assert figures(player, "won lost") == ["1", "0"]
