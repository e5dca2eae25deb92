"""What is stored opens again, and what is damaged does no harm."""

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import OperationalError

from game.storage.records import Records
from game.storage.session.backend import Conflict, SessionStore
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.rows import JUNK, all_rows, editing_the_session
from tests.support.sampling import partly

pytestmark = pytest.mark.django_db


def test_a_new_secret_key_loses_no_game(player, settings):
    playing = player.start("1", "1a")
    settings.SECRET_KEY = "another key"
    assert player.get("/").piles == playing.piles


def test_djangos_change_of_key_is_refused_as_it_would_delete_the_records(player):
    player.start(EASY_DEAL, EASY_WIN)
    before = all_rows()
    with pytest.raises(NotImplementedError):
        SessionStore(Session.objects.get().pk).cycle_key()
    assert all_rows() == before


def test_a_session_that_changed_since_it_was_read_is_not_overwritten(player):
    player.start("1")
    slow = SessionStore(Session.objects.get().pk)
    slow["note"] = "late"
    player.play("1a")
    with pytest.raises(Conflict):
        slow.save()
    assert player.get("/")["moves"] == "1"


def test_a_winning_move_is_saved_with_its_win_or_not_at_all(player, monkeypatch):
    *most, last = EASY_WIN.split()
    player.start(EASY_DEAL, " ".join(most))
    before = all_rows()

    def fail(*args, **kwargs):
        raise OperationalError("disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Records, "streak", fail)
        assert player.post("/move/", move=last).code == 503
    assert all_rows() == before
    assert player.play(last)["wins"] == "1"


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save["game"]["columns"].pop(),
        lambda save: save["game"]["cells"].__setitem__(1, "6S"),
        lambda save: save["game"]["cells"].__setitem__(0, "-"),
        lambda save: save["game"]["home"].__setitem__(0, 1),
        lambda save: save["game"].update(cursor=3),
        lambda save: save["game"].update(deal_id="0"),
        lambda save: save.update(version="1"),
        lambda save: save.clear(),
    ],
)
def test_a_malformed_save_is_cleared_with_a_notice_and_the_wins_stay(player, damage):
    player.start(EASY_DEAL, EASY_WIN)
    player.start("1", "1a")
    with editing_the_session() as session:
        damage(session["save"])
    page = player.get("/")
    assert "could not be read" in page.status
    assert (page["deal"][0], page["wins"]) == ("F", "1")
    assert player.get("/").status == ""


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000], ids=len)
def test_an_unreadable_row_is_cleared_too(player, text):
    player.start(EASY_DEAL, EASY_WIN)
    Session.objects.update(session_data=text)
    page = player.post("/undo/")
    assert "could not be read" in page.status
    assert page["wins"] == "1"


@pytest.mark.parametrize("third", partly(1, 3))
def test_no_junk_anywhere_in_the_session_causes_a_500(player, third):
    player.post("/settings/", theme="dark")
    player.start("2", "1a")
    screen = player.start("1", "1a")
    with editing_the_session() as session:
        save = session["save"]
        places = [(name,) for name in session] + [("save", name) for name in save]
        places += [("save", "game", name) for name in save["game"]] + [("save", "shelf")]
        places += [("devices", "1"), ("devices", "1", "chosen")]
    sound = Session.objects.get().session_data
    for number, (*parents, name) in enumerate(places):
        for junk in JUNK[(number + third) % 3 :: 3]:
            Session.objects.update(session_data=sound)
            with editing_the_session() as holder:
                for parent in parents:
                    holder = holder[parent]
                holder[name] = junk
            player.screen = screen
            assert player.post("/undo/").code in (200, 409), (parents, name, junk)
            assert player.get("/").code == 200, (parents, name, junk)


def test_a_damaged_turn_clears_only_that_game(player):
    player.start("2", "1a")
    player.start("1", "1a")
    with editing_the_session() as session:
        session["save"]["game"]["turns"] = "KS1a "
    page = player.post("/undo/")
    assert "could not be read" in page.status
    assert len(page.shelf) == 1


def test_a_save_from_a_newer_version_is_left_untouched(player):
    player.start("1", "1a")
    with editing_the_session() as session:
        session["save"] = {"version": 99, "shape": "unknown"}
    before = all_rows()
    for page in (player.get("/"), player.post("/move/", move="1a"), player.post("/new/")):
        assert "newer version" in page.status
    assert all_rows() == before


def test_a_newer_save_is_left_untouched_when_the_records_are_full_too(player, monkeypatch):
    player.start("1", "1a")
    with editing_the_session() as session:
        session["save"] = {"version": 99, "shape": "unknown"}
    before = all_rows()
    monkeypatch.setattr("game.storage.records.MOST_DEALS", 1)
    player.get("/deal/2/")
    assert "newer version" in player.post("/move/", move="1a").status
    assert all_rows() == before


def test_the_migrations_match_the_models():
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


@pytest.mark.parametrize("path", ["/stats/", "/settings/", "/guide/", "/deal/2/"])
def test_whichever_page_clears_a_malformed_save_says_so(player, path):
    player.start("1", "1a")
    Session.objects.update(session_data="{")
    assert "could not be read" in player.get(path).status
