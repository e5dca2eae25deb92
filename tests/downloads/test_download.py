"""A download holds all that a player has, or says what it lacks."""

import json

import pytest

from game.models import Try
from game.play.history import Game
from game.rules import deal_tracing
from tests.support.devices import link
from tests.support.player import Player
from tests.support.playing import download, is_helped, load, lose, unfinished
from tests.support.records import tries
from tests.support.rows import all_rows, editing_the_session

pytestmark = pytest.mark.django_db


def test_lessons_and_puzzles_travel(player, coach):
    lose(player)
    with editing_the_session() as session:
        session["practice"] = {"version": 1, "puzzles": [], "games": [], "lessons": ["build"]}
    player.post("/learn/find/", htmx=False)
    practice, other = json.loads(download(player))["practice"], Player()
    assert (len(practice["puzzles"]), practice["lessons"]) == (1, ["build"])
    assert "lessons and puzzles" in load(other, download(player)).status
    assert "lessons and puzzles" not in load(other, download(player)).status
    assert json.loads(download(other))["practice"] == practice
    assert "1 finished lesson" in other.get("/settings/data/").text


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize("route", ["/hint/", "/solution/"])
def test_help_that_came_before_any_move_travels(player, coach, route, has_played):
    if has_played:
        player.start("1", "1a")
    player.get("/deal/617/")
    player.post(route, htmx=False)
    other = Player()
    load(other, download(player))
    for deal, helped in ("617", True), ("2", False):
        other.start(deal, "1a")
        assert is_helped(other) == helped


def test_a_deal_seen_won_marks_the_game_in_progress(player):
    player.transport.cookies["freecell_helped"] = deal_tracing.trace(Game.dealt("617").start)
    other = Player()
    other.start("617", "83")
    assert not is_helped(other)
    load(other, download(player))
    assert is_helped(other)


def test_a_full_list_of_deals_seen_does_not_push_out_this_browsers_latest(player):
    ours, *theirs = (deal_tracing.trace(Game.dealt(str(deal)).start) for deal in range(1, 52))
    player.start("617", "83")
    with editing_the_session() as session:
        session["seen"] = [ours]
    load(player, json.dumps(json.loads(download(Player())) | {"seen": theirs}))
    assert ours in json.loads(download(player))["seen"]


def test_an_open_page_leaves_a_damaged_game_for_one_that_can_tell_of_it(player):
    player.start("1", "1a")
    with editing_the_session() as session:
        session["save"]["game"]["columns"] = []
    player.get("/still-open/")
    assert "could not be read" in player.get("/").status


def test_a_file_cannot_swell_the_session(player):
    file = json.loads(download(player))
    for lesson, code in ("x" * 10_000, 200), ("x" * 100_000, 400):
        file["practice"]["lessons"] = [lesson]
        assert load(player, json.dumps(file)).code == code
    assert len(str(all_rows())) < 2000


@pytest.mark.parametrize("turns", ["junk", "KS1a "])
def test_a_game_that_cannot_be_read_is_named_before_the_download_and_at_the_load(player, turns):
    for deal in "123":
        player.start(deal, "1a")
    Try.objects.filter(address="/deal/1/").update(turns=turns)
    assert json.loads(download(player))["damaged_or_newer_games_left_out"] == 1
    page = player.get(player.get("/stats/").link("/stats/download/"))
    assert (page.code, "Content-Disposition" in page.headers) == (409, False)
    assert "1 unfinished game is damaged," in page.text
    other = Player()
    assert load(other, player.get(page.link("/stats/download/")).text).status == (
        "Deals added: 2. Tries added: 2. "
        "1 game was left out of the file, because it could not be read."
    )
    assert len(unfinished(other)) == 2


def test_a_damaged_game_on_the_table_is_named_too(player):
    player.start("1", "1a")
    button = player.get("/stats/").link("/stats/download/")
    with editing_the_session() as session:
        session["save"]["game"]["columns"] = []
    assert "1 unfinished game is damaged," in player.get(button).text
    # What was written down at its first move is still good.
    assert [each.turns for each in tries(player)] == ["6S1a "]


@pytest.mark.parametrize(
    "bring", [lambda here, there: load(here, download(there)), link], ids=["file", "join"]
)
def test_nothing_from_another_browser_marks_a_game_as_helped_or_ends_saving(player, coach, bring):
    other = Player()
    other.post("/settings/", verdict="on", saving="off", autoplay="off")
    player.start("1", "1a")
    bring(player, other)
    settings = json.loads(download(player))["settings"]
    assert [settings[name] for name in ("verdict", "saving", "autoplay")] == ["off", "on", "off"]
    assert player.get("/").having("data-verdicts")[0]["data-verdicts"] == "off"
    player.play("2b")
    assert not is_helped(player)
