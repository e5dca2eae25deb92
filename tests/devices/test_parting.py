"""Leaving, cutting off, clearing and Saving off."""

import json

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError

from game.models import Device, Logbook
from game.play.history import Game
from game.rules import deal_tracing
from game.storage import logbook_copies
from game.storage.session.backend import Conflict, SessionStore
from tests.support.devices import is_linked, link, with_a_past
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import is_helped
from tests.support.records import held
from tests.support.rows import all_rows
from tests.support.sampling import slow
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("actor", [0, 1])
def test_after_leaving_each_has_a_full_copy_and_plays_alone(laptop, phone, actor):
    with_a_past(laptop, 10)
    laptop.start("13", "1a")
    link(laptop, phone)
    before = held(laptop), laptop.figures(), laptop.get("/").piles, laptop.screen.shelf
    one, other = (laptop, phone) if actor else (phone, laptop)
    assert "full copy" in one.post("/devices/leave/", htmx=False).status
    assert "no longer linked" in other.get("/").status
    assert "no longer linked" not in other.get("/").status + one.get("/").status
    for each in one, other:
        assert (held(each), each.figures(), each.get("/").piles, each.screen.shelf) == before
    one.start(EASY_DEAL, EASY_WIN)
    assert (one.get("/")["wins"], other.get("/")["wins"]) == ("2", "1")
    assert (Session.objects.count(), Device.objects.count()) == (2, 0)


@pytest.fixture
def while_copying(laptop, phone, monkeypatch):
    """A list of things to do, one after each part of the copy that a leaving device takes."""
    with_a_past(laptop, 10)
    link(laptop, phone)
    waiting = []
    monkeypatch.setattr(logbook_copies, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(logbook_copies, "let_others_write", lambda _: waiting and waiting.pop()())
    return waiting


@pytest.mark.parametrize("deed", ["move", "win", "give up"])
def test_what_another_device_does_during_the_copy_is_in_it(laptop, phone, while_copying, deed):
    deeds = {
        "move": lambda: laptop.play("2b"),
        "win": lambda: laptop.start(EASY_DEAL, EASY_WIN),
        "give up": lambda: laptop.post("/discard/", discard=laptop.screen.shelf[0]),
    }
    before = held(laptop)
    while_copying.append(deeds[deed])
    phone.post("/devices/leave/")
    assert held(phone) == held(laptop) != before
    assert (phone.figures(), phone.get("/")["wins"]) == (laptop.figures(), laptop.get("/")["wins"])
    assert (Session.objects.count(), Logbook.objects.count()) == (2, 2)


@pytest.mark.parametrize("route", ["/devices/cut-off/", "/devices/clear/"])
def test_a_device_that_is_cut_off_during_the_copy_gets_none(laptop, phone, while_copying, route):
    while_copying.append(lambda: laptop.post(route))
    phone.post("/devices/leave/")
    assert (held(phone), Logbook.objects.count()) == (([], []), "cut" in route)


def test_a_fault_during_the_copy_changes_nothing(phone, while_copying):
    def fail():
        raise OperationalError("disk is full")

    before = all_rows()
    while_copying.append(fail)
    assert (phone.post("/devices/leave/").code, all_rows()) == (503, before)


@pytest.mark.parametrize("actor", [0, 1])
def test_a_device_that_cuts_the_others_off_keeps_everything(laptop, phone, actor):
    with_a_past(laptop, 10)
    link(laptop, phone)
    one = (laptop, phone)[actor]
    before = held(one), one.figures(), one.get("/").piles, one.screen.shelf
    assert "no longer have your games" in one.post("/devices/cut-off/", htmx=False).status
    assert (held(one), one.figures(), one.get("/").piles, one.screen.shelf) == before
    assert not is_linked(one)


@pytest.mark.parametrize(
    "first",
    [
        "/",
        *map(
            slow, ["/settings/", "/stats/download/", "/stats/download/?ask=1", "/board/?if=changed"]
        ),
    ],
)
@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("/devices/cut-off/", "has unlinked this one"),
        ("/devices/clear/", "was cleared from another device"),
    ],
)
def test_the_others_keep_nothing_and_are_told_why(laptop, phone, route, said, first):
    with_a_past(laptop, 10)
    link(laptop, phone)
    phone.post("/settings/", felt="plum")
    helped = deal_tracing.trace(Game.dealt("617").start)
    phone.transport.cookies["freecell_helped"] = helped
    laptop.post(route)
    pages = [phone.get(first), phone.get("/"), phone.get("/")]
    assert [said in page.status for page in pages].count(True) == 1
    assert helped not in pages[0].text
    assert set(phone.transport.cookies) <= {"csrftoken"}
    assert (held(phone), phone.get("/")["wins"], phone.screen.look[1]) == (([], []), "0", "green")
    phone.start("617", "83")
    assert not is_helped(phone)
    assert Session.objects.count() == 1 + ("cut" in route)


def test_a_device_that_was_cut_off_can_join_again_unwarned_or_go_on_in_an_old_tab(laptop, phone):
    settings_page = {"sender": "tab", "visit": "tab"}
    phone.post("/settings/", number=1, felt="blue", **settings_page)
    laptop.start("1", "1a")
    link(laptop, phone)
    laptop.post("/devices/cut-off/")
    assert phone.post("/settings/", number=2, felt="plum", **settings_page).code == 200
    page = link(laptop, phone)
    assert (page["moves"], page.look[1], "unlinked this" in page.status) == ("1", "plum", False)


def test_of_three_one_may_leave_and_two_go_on_or_one_may_cut_off_both(laptop, phone):
    tablet = Player()
    laptop.start("1", "1a")
    link(laptop, phone)
    link(phone, tablet)
    laptop.post("/devices/leave/")
    assert list(map(is_linked, (laptop, phone, tablet))) == [False, True, True]
    assert phone.play("2b").piles == tablet.get("/").piles != laptop.get("/").piles
    link(phone, laptop)
    tablet.post("/devices/cut-off/")
    assert [each.get("/")["moves"] for each in (laptop, phone, tablet)] == ["0", "0", "2"]
    assert (Session.objects.count(), Device.objects.count()) == (1, 0)


@pytest.mark.parametrize("actor", [0, 1])
def test_clear_saved_data_is_for_this_browser_alone(laptop, phone, actor):
    with_a_past(laptop, 10)
    link(laptop, phone)
    one, other = (laptop, phone) if actor else (phone, laptop)
    one.post("/settings/", felt="plum")
    before, cookie = held(other), one.transport.cookies["freecell_session"].value
    assert "Your other devices keep theirs" in one.post("/settings/clear/", htmx=False).status
    assert (held(one), held(other)) == (([], []), before)
    assert "plum" not in str(all_rows())
    one.transport.cookies["freecell_session"] = cookie
    assert held(one) == ([], [])


def test_clearing_every_device_asks_first_and_leaves_nothing(laptop, phone):
    with_a_past(laptop, 10)
    link(laptop, phone)
    before = all_rows()
    assert "1 other device" in phone.get(phone.get("/settings/data/").link("/devices/clear/")).text
    assert all_rows() == before
    phone.post("/devices/clear/")
    (untold,) = all_rows().pop("Session")
    assert (list(all_rows()), json.loads(untold["session_data"]).keys()) == (
        ["Session"],
        {"revoked", "rows"},
    )
    assert laptop.get("/")["wins"] == "0"
    assert all_rows() == {}


def test_saving_off_leaves_the_link_and_ends_only_this_browsers_copy(laptop, phone):
    with_a_past(laptop, 10)
    link(laptop, phone)
    before = held(laptop)
    phone.post("/settings/", saving="off")
    assert held(phone) == held(laptop) == before
    assert not is_linked(phone)
    lives = [each.transport.cookies["freecell_session"]["max-age"] for each in (laptop, phone)]
    assert [bool(life) for life in lives] == [True, False]
    assert Session.objects.filter(session_data__contains='"_session_expiry":0').count() == 1


@pytest.mark.parametrize(
    ("path", "fields"), [("/settings/clear/", {}), ("/settings/", {"saving": "off"})]
)
def test_the_last_copy_does_not_go_on_a_promise_that_there_is_another(laptop, phone, path, fields):
    laptop.start("1", "1a")
    link(laptop, phone)
    asking = "/settings/data/" if "saving" in fields else path
    assert laptop.get(asking).text.count('name="others_keep"') == 1
    phone.post("/settings/clear/")
    assert "only copy" in laptop.post(path, htmx=False, others_keep="", **fields).status
    assert laptop.get("/")["moves"] == "1"
    assert "Saving is on" in laptop.get("/settings/data/").text


def test_moves_that_waited_through_a_join_and_a_parting_find_their_game(laptop, phone):
    laptop.start("1", "1a")
    phone.start("2", "1a")
    waiting = Sender(phone).do("2b")
    link(laptop, phone)
    waiting.send_all()
    assert ("2", waiting.game.turns) in held(laptop)[0]
    waiting.do("3c")
    laptop.post("/devices/leave/")
    waiting.send_all()
    assert ("2", waiting.game.turns) in held(phone)[0]
    assert ("2", waiting.game.turns) not in held(laptop)[0]


@pytest.mark.parametrize("route", ["/devices/cut-off/", "/devices/clear/"])
def test_waiting_moves_do_not_bring_a_game_back_to_a_device_that_lost_it(laptop, phone, route):
    laptop.start("1", "1a")
    link(laptop, phone)
    waiting = Sender(phone).do("2b")
    laptop.post(route)
    waiting.send_all()
    assert held(phone) == ([], [])


@pytest.mark.parametrize("route", ["/devices/cut-off/", "/devices/clear/"])
def test_a_request_under_way_cannot_write_after_its_device_was_cut_off(laptop, phone, route):
    link(laptop, phone)
    slow = SessionStore(phone.transport.cookies["freecell_session"].value)
    slow["note"] = "late"
    laptop.post(route)
    with pytest.raises(Conflict):
        slow.save()
