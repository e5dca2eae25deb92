"""Unfinished games: none is given up without the player's word."""

import json

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import ShelvedGame
from game.storage.game_changes import save_game
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.rows import JUNK, all_rows, editing_the_session

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_200_games_are_kept_and_cost_a_move_nothing(player):
    def a_move():
        with CaptureQueriesContext(connection) as queries:
            player.play("2b")
        return len(queries), len(Session.objects.get().session_data)

    player.start("1", "1a")
    alone = a_move()
    for deal in [*range(2, 201), 1]:
        player.start(deal, "1a")
    assert a_move() == alone
    games = unfinished(player)
    assert (len(games), figures(player, "played lost")) == (201, ["201", "0"])
    assert player.get("/").shelf == games[1:6]
    assert player.screen.link("/stats/#unfinished")
    assert player.post("/new/")["outcome"] == "refused"
    assert player.post("/resume/", resume=games[-1])["moves"] == "2"


@pytest.fixture
def full(player, monkeypatch):
    """Deals 1 and 2, an import, a game won and undone, and deal 3 on the table."""
    monkeypatch.setattr("game.storage.player.SHELF_SIZE", 4)
    player.start("1", "1a")
    player.start("2", "1a")
    player.post("/import/", text="#617\n83")
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/undo/")
    player.start("3", "1a")
    return unfinished(player)


def first_move(player, **options):
    player.get("/deal/617/")
    return player.post("/move/", move="8a", **options)


def play_on(player, **options):
    friend = Player()
    friend.start("617", "8a")
    return player.post(friend.get("/share/").link("/replay/"), **options)


STARTS = {
    "new": lambda player, **options: player.post("/new/", deal="617", **options),
    "first move": first_move,
    "import": lambda player, **options: player.post("/import/", text="#617\n8a", **options),
    "play on": play_on,
}


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_at_the_limit_every_start_asks_and_then_leads_on(player, full, start, htmx):
    page = start(player, htmx=htmx)
    if htmx:
        assert page["outcome"] == "refused"
        page = player.get(page.headers["HX-Redirect"])
    assert (unfinished(player), figures(player, "lost")) == (full, ["0"])
    on_table, undone, imported, second, first = full
    assert page.offered("discard") == [imported, undone, first, second, on_table]

    fields = {"from": "room", "back": page.offered("back")[0], "discard": imported}
    asked = player.get("/give-up/", **fields)
    (address,) = [form["action"] for form in asked.having("action")]
    assert player.post(address, htmx=False, **fields)["deal"] == "617"
    assert player.screen["moves"] == ("1" if "replay" in fields["back"] else "0")
    player.get("/")
    assert start(player)["deal"] == "617"
    assert set(full) - set(unfinished(player)) == {imported}


def test_at_the_limit_the_games_can_still_be_played_in_turn(player, full):
    for game in full[::-1]:
        assert player.post("/resume/", resume=game)["outcome"] == "dealt"
    assert sorted(unfinished(player)) == sorted(full)


@pytest.mark.parametrize("shelved", [False, True])
def test_give_up_asks_and_only_discard_acts(player, shelved):
    game = player.start("1", "1a").inputs["game"]
    if shelved:
        player.post("/new/")
    before = all_rows()
    page = player.get("/stats/" if shelved else "/")
    assert game in page.offered("discard")
    assert "/discard/" not in page.text
    assert "counts as a loss" in player.get("/give-up/", discard=game).text
    assert all_rows() == before

    for said in ("Discarded deal 1.", "That game is no longer among your unfinished games."):
        assert player.post("/discard/", discard=game).status == said
        assert (unfinished(player), figures(player, "played lost")) == ([], ["1", "1"])
    assert player.get("/")["deal"] != "1"


def test_giving_up_at_the_table_leads_to_a_fresh_one_and_other_tabs_are_told(player):
    player.start("2", "1a")
    game = player.start("1", "1a").inputs["game"]
    tab = player.another_tab()
    page = player.post("/discard/", discard=game, htmx=False, **{"from": "table"})
    assert (page["deal"][0], page.status, len(page.shelf)) == ("F", "Discarded deal 1.", 1)
    assert "no longer stored" in tab.post("/move/", move="2b").status


@pytest.mark.parametrize("moves", ["", EASY_WIN], ids=["no move", "won"])
def test_there_is_nothing_to_give_up_before_a_move_or_after_a_win(player, moves):
    game = player.start(EASY_DEAL, moves).inputs["game"]
    before = all_rows()
    assert "nothing to give up" in player.get("/give-up/", discard=game, **{"from": "table"}).status
    player.post("/discard/", discard=game)
    assert all_rows() == before


def test_a_game_is_never_both_resumed_and_given_up(player, monkeypatch):
    game = player.start("1", "1a").inputs["game"]
    player.post("/new/")
    tab = player.another_tab()

    def overtaken(stored, resumed):
        patch.undo()
        tab.post("/discard/", discard=game)
        return save_game(stored, resumed)

    with monkeypatch.context() as patch:
        patch.setattr("game.table.pipeline.save_game", overtaken)
        assert player.post("/resume/", resume=game)["outcome"] == "refused"
    assert (unfinished(player), figures(player, "lost")) == ([], ["1"])


def test_an_imported_board_is_kept_before_any_move(player):
    player.start("1", "1a")
    text = player.get("/export/board/").text
    player.post("/import/", text=text.replace("6S - - -", "- 6S - -"))
    board = player.post("/import/", text=text)
    assert (board.piles["a"], "is kept" in board.status) == (["6S"], True)
    assert player.get("/deal/617/").shelf[0] == board.inputs["game"]
    assert len(player.play("8a").shelf) == 3
    assert player.post("/resume/", resume=board.inputs["game"]).piles == board.piles


@pytest.mark.usefixtures("coach")
def test_help_on_the_table_marks_a_branch_that_is_let_go_with_only_finish_left(player):
    *most, last = EASY_WIN.split()
    player.start(EASY_DEAL, " ".join(most))
    player.post("/settings/", autoplay="off")
    nearly = player.play(last).inputs["game"]
    player.post("/afresh/")
    player.post("/can-i-win/")
    player.post("/discard/", discard=nearly)
    assert figures(player, "won unhelped") == ["1", "0"]


def test_a_damaged_turn_is_refused_in_words_and_costs_no_record(player):
    link = player.start("1").link("/share/")
    player.play("1a")
    with editing_the_session() as session:
        session["save"]["game"]["turns"] = "KS1a "
    assert "damaged" in player.get(link).text
    player.post("/undo/")
    assert figures(player, "played") == ["0"]


def test_the_rows_are_the_players_alone_and_go_when_the_data_is_cleared(player):
    game = player.start("1", "1a").inputs["game"]
    player.post("/new/")
    assert unfinished(player) == [game]
    assert Player().post("/discard/", discard=game).status.startswith("That game is no longer")
    player.post("/settings/clear/")
    assert all_rows() == {}


def test_a_damaged_game_is_reported_and_stays_until_it_is_discarded(player):
    game = player.start("1", "1a").inputs["game"]
    player.start("2", "1a")
    sound = json.loads(ShelvedGame.objects.get().saved)
    damages = ["", "{", "[" * 100_000, *map(json.dumps, JUNK)]
    damages += [json.dumps(sound | {name: junk}) for name in sound for junk in [*JUNK, 99]]
    damages.append(json.dumps(sound).replace("6S1a", "6S1b"))
    for damage in damages:
        ShelvedGame.objects.update(saved=damage)
        assert "damaged" in player.post("/resume/", resume=game).status, damage
    player.start("3", "1a")
    for path in ("/", "/stats/", "/deal/1/"):
        assert "Damaged game" in player.get(path).text
    assert load(Player(), download(player)).status.startswith("Added 2 records and 2 un")

    assert player.post("/discard/", discard=game).status == "Discarded the damaged game."
    assert (len(unfinished(player)), figures(player, "played lost")) == (2, ["2", "0"])


def test_an_earlier_download_mends_a_damaged_game(player):
    playing = player.start("1", "1a")
    player.start("2", "1a")
    file = download(player)
    ShelvedGame.objects.update(saved="{")
    load(player, file)
    assert player.post("/resume/", resume=playing.inputs["game"]).piles == playing.piles
