"""What linked devices share, and what stays each one's own."""

import json

import pytest
from django.contrib.sessions.models import Session

from tests.support.devices import link
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.playing import download

pytestmark = pytest.mark.django_db

OPENING, REST = EASY_WIN[:8], EASY_WIN[9:]


def test_a_move_on_either_shows_on_the_other_and_a_stale_one_is_refused(laptop, phone):
    laptop.start(EASY_DEAL, OPENING)
    link(laptop, phone)
    seen = laptop.screen.inputs
    assert laptop.get("/board/", **seen, **{"if": "changed"}).code == 204
    moved = phone.play(REST[:2])
    assert laptop.get("/board/", **seen, **{"if": "changed"}).piles == moved.piles
    assert laptop.post("/move/", **seen, move="1c").code == 409
    assert laptop.play(REST[3:])["wins"] == phone.get("/")["wins"] == "1"


def test_after_a_game_is_given_up_both_get_the_same_next_one(laptop, phone):
    game = laptop.start("1", "1a").inputs["game"]
    link(laptop, phone)
    phone.post("/discard/", discard=game)
    assert laptop.get("/")["deal"] == phone.get("/")["deal"] != "1"


def test_looks_stay_each_devices_own_and_the_rules_are_shared(laptop, phone):
    laptop.post("/settings/", felt="blue", autoplay="off")
    phone.post("/settings/", theme="dark", autoplay="safe", deals="winnable")
    link(laptop, phone)
    phone.post("/settings/", faces="large")

    def as_expected():
        assert laptop.get("/").look == ("system", "blue", "classic")
        assert phone.get("/").look == phone.get("/nowhere/").look == ("dark", "green", "large")
        for each in laptop, phone:
            settings = json.loads(download(each))["settings"]
            assert (settings["autoplay"], settings["deals"]) == ("off", "winnable")

    as_expected()
    phone.post("/devices/leave/")
    as_expected()


def test_the_looks_of_version_1_do_not_spread(laptop, phone):
    laptop.post("/settings/", sound="off")
    Session.objects.update(session_data=json.dumps({"settings": {"theme": "dark"}}))
    link(laptop, phone)
    assert (laptop.get("/").look[0], phone.get("/").look[0]) == ("dark", "system")


@pytest.mark.parametrize("guest", [0, 1])
@pytest.mark.parametrize("begun", [False, True])
def test_a_solution_seen_on_one_is_help_on_the_other(laptop, phone, guest, begun):
    laptop.start(EASY_DEAL, OPENING) if begun else laptop.start("1")
    phone.get(f"/solution/{played(EASY_DEAL, EASY_WIN).replay_code()}/")
    link(*((laptop, phone) if guest else (phone, laptop)))
    won = laptop.play(REST) if begun else laptop.start(EASY_DEAL, EASY_WIN)
    assert "Won with help" in won.text


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("linked_first", [False, True])
def test_a_hint_before_any_move_is_help_on_the_other(laptop, phone, linked_first):
    laptop.start("1", "1a")
    if linked_first:
        link(laptop, phone)
        phone.get(f"/deal/{EASY_DEAL}/")
    else:
        phone.start(EASY_DEAL)
    phone.post("/hint/")
    if not linked_first:
        link(laptop, phone)
    assert "Won with help" in laptop.start(EASY_DEAL, EASY_WIN).text


def test_joining_does_not_turn_on_verdicts_for_the_other(laptop, phone):
    phone.post("/settings/", verdict="on")
    link(laptop, phone)
    assert json.loads(download(laptop))["settings"]["verdict"] == "off"


def test_a_device_that_only_looks_has_its_cookie_renewed(laptop, phone):
    link(laptop, phone)
    assert "freecell_session" in phone.transport.client.get("/stats/").cookies
