"""Unfinished games: none is given up without the player's word."""

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Deal, Try
from game.play.addresses import position_address
from game.rules import deals
from game.storage import records
from game.storage.game_changes import save_game
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, unfinished
from tests.support.records import tries
from tests.support.rows import all_rows, editing_the_session
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db

GAVE_UP = "You gave up deal 1. That counts as a loss."


@pytest.mark.slow
def test_200_games_are_kept_and_cost_a_move_nothing(player):
    def a_move():
        with CaptureQueriesContext(connection) as queries:
            player.play("2b")
        return len(queries), len(Session.objects.get().session_data)

    player.start("1", "1a")
    alone = a_move()
    player.start("3", "1a")
    beside_one = a_move()
    player.post("/settings/clear/")
    player.start("1", "1a 2b")
    for deal in [2, *range(4, 202), 3]:
        player.start(deal, "1a")
    assert a_move() == beside_one
    assert beside_one[0] == alone[0] == 2
    games = [each.game_id for each in reversed(tries(player))]
    assert (len(games), figures(player, "played lost")) == (201, ["201", "0"])
    assert player.get("/").shelf == games[1:6]
    assert player.screen.link("/stats/#unfinished")
    assert player.post("/new/")["outcome"] == "refused"
    assert player.post("/resume/", resume=games[-1])["moves"] == "2"


@pytest.fixture
def full(player, monkeypatch):
    """Deals 1 and 2, an import, a later try at a deal that is won, and deal 3 on the table."""
    monkeypatch.setattr("game.storage.player.MOST_UNFINISHED", 4)
    monkeypatch.setattr(records, "MOST_UNFINISHED", 4)
    player.start("1", "1a")
    player.start("2", "1a")
    player.post("/import/", text="#617\n83")
    player.start(EASY_DEAL, EASY_WIN)
    player.start(EASY_DEAL, "1a")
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
    on_table, won_before, imported, second, first = full
    assert page.offered("discard") == [imported, won_before, first, second, on_table]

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


def test_at_the_limit_a_game_can_still_be_restarted_and_taken_up_again(player, full):
    player.post("/restart/")
    assert set(player.play("2a").offered("resume")) == set(full)
    assert player.post("/resume/", resume=full[0])["turns"] == played("3", "1a").turns
    assert unfinished(player) == full


NOT_COUNTED = {
    "board": lambda player: (player.get(position_address(played("1", "1a"))), player.play("2b")),
    "import": lambda player: player.post("/import/", text="#1\n1a 2b"),
}


@pytest.mark.parametrize("start", NOT_COUNTED.values(), ids=NOT_COUNTED)
def test_restart_on_a_board_or_an_import_keeps_its_moves_and_counts_nothing(player, start):
    start(player)
    before = player.screen
    player.post("/restart/")
    after = player.play("3c")
    assert [each.state for each in tries(player)] == ["restarted", "unfinished"]
    assert before.inputs["game"] in after.offered("resume")
    assert player.post("/resume/", resume=before.inputs["game"]).piles == before.piles
    assert player.post("/resume/", resume=after.inputs["game"]).piles == after.piles
    assert figures(player, "played") == ["0"]
    for game in unfinished(player):
        player.post("/discard/", discard=game)
    assert all_rows().keys() == {"Session", "Logbook"}


@pytest.fixture
def streak(player, monkeypatch):
    """Deal 1 was left, 2 and 3 were won, and 4 is under way. All have the easy cards."""
    cards = deals._numbered_order(int(EASY_DEAL))
    monkeypatch.setattr(deals, "_numbered_order", lambda number: list(cards))
    oldest = player.start(1, "1a").inputs["game"]
    for deal in (2, 3):
        player.start(deal, EASY_WIN)
    player.start(4, "1a")
    return oldest


LEAVING = STARTS | {
    "resume": lambda player, **options: player.post(
        "/resume/", resume=player.get("/").shelf[0], **options
    ),
    "batch": lambda player, **options: Sender(player, "/deal/617/").do("8a 7b").send(told=False),
}


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("way", LEAVING)
def test_every_way_of_leaving_a_deal_shows_what_it_does_to_the_streak(player, streak, way, htmx):
    page = LEAVING[way](player, htmx=htmx)
    assert "Your streak of 2 has ended. To get it back, resume that deal" in page.status
    (message,) = [each for each in page.having("id") if each["id"] == "message"]
    assert not {"routine", "unseen"} & set(message["class"].split())
    # The script shows only a notice once the player has moved again.
    assert (page["outcome"] == "notice") == (way == "batch")


def test_giving_up_warns_only_of_a_streak_that_it_would_break(player, streak):
    on_table = player.screen.inputs["game"]
    assert "breaks your streak of 2" in player.get("/give-up/", discard=on_table).text
    assert "streak" not in player.get("/give-up/", discard=streak).text
    player.post("/undo/")
    player.play(EASY_WIN)
    player.post("/resume/", resume=streak)
    assert "streak" not in player.get("/give-up/", discard=streak).text
    assert player.post("/discard/", discard=streak).status == GAVE_UP
    assert figures(player, "streak") == ["3"]


@pytest.mark.parametrize("left", [False, True])
def test_give_up_asks_and_only_discard_acts(player, left):
    game = player.start("1", "1a").inputs["game"]
    if left:
        player.post("/new/")
    before = all_rows()
    page = player.get("/stats/" if left else "/")
    assert game in page.offered("discard")
    assert "/discard/" not in page.text
    assert "counts as a loss" in player.get("/give-up/", discard=game).text
    assert all_rows() == before

    for said in (GAVE_UP, "That game is no longer among your unfinished games."):
        assert player.post("/discard/", discard=game).status == said
        assert (unfinished(player), figures(player, "played lost")) == ([], ["1", "1"])
    assert player.get("/")["deal"] != "1"


def test_giving_up_at_the_table_leads_to_a_fresh_one_and_other_tabs_are_told(player):
    player.start("2", "1a")
    game = player.start("1", "1a").inputs["game"]
    tab = player.another_tab()
    page = player.post("/discard/", discard=game, htmx=False, **{"from": "table"})
    assert (page["deal"][0], page.status, len(page.shelf)) == ("F", GAVE_UP, 1)
    assert "no longer saved" in tab.post("/move/", move="2b").status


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
def test_help_on_the_table_marks_a_try_that_is_given_up_with_only_finish_left(player):
    *most, last = EASY_WIN.split()
    player.start(EASY_DEAL, " ".join(most))
    player.post("/settings/", autoplay="off")
    nearly = player.play(last).inputs["game"]
    player.post("/afresh/")
    player.post("/can-i-win/")
    player.post("/discard/", discard=nearly)
    assert Deal.objects.get().result == "helped"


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
    for damage in ("6S1b6 ", "KS1a ", "6S2a ", "XXXX ", " ", "6S1a", "{", "[" * 100_000):
        Try.objects.filter(game_id=game).update(turns=damage)
        assert "damaged" in player.post("/resume/", resume=game).status, damage
        assert "This game is damaged" in player.get("/give-up/", discard=game).text
    player.start("3", "1a")
    for path in ("/", "/stats/", "/deal/1/"):
        assert "damaged game" in player.get(path).text.lower()
    other = Player()
    load(other, download(player))
    assert [each.address for each in tries(other)] == ["/deal/2/", "/deal/3/"]

    assert player.post("/discard/", discard=game).status == "The damaged game has been discarded."
    assert (len(unfinished(player)), figures(player, "played lost")) == (2, ["2", "0"])


def test_an_earlier_download_mends_a_damaged_game(player):
    playing = player.start("1", "1a")
    player.start("2", "1a")
    file = download(player)
    Try.objects.filter(address="/deal/1/").update(turns="{")
    load(player, file)
    assert player.post("/resume/", resume=playing.inputs["game"]).piles == playing.piles
