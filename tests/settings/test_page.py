import json
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from game.play.settings import CHOICES, SHARED
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import download
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db


def lasting_cookies(player):
    return {name: c.value for name, c in player.transport.cookies.items() if c["max-age"]}


def test_the_form_offers_every_setting(player):
    elements = player.get("/settings/").elements + player.get("/settings/data/").elements
    # English has no corner letters but the usual ones.
    assert CHOICES.keys() - {element.get("name") for element in elements} == {"letters"}


@pytest.mark.parametrize("saving", ["on", "off"])
def test_the_saving_button_is_answered_beside_it(player, saving):
    page = player.post("/settings/", htmx=False, saving=saving, **{"from": "data"})
    assert page.status.startswith(f"Saving is now {saving}.")
    assert 'id="message"' in page.text.partition('name="saving"')[2].partition("</section>")[0]


def test_the_pages_under_settings_are_one_press_away(player):
    page = player.get("/settings/")
    for path in ("/link/", "/settings/data/", "/privacy/"):
        assert player.get(page.link(path)).code == 200
    assert all_rows() == {}


def test_each_setting_of_this_device_reaches_the_stylesheets(player):
    chosen = {name: options[-1] for name, options in CHOICES.items()}
    player.post("/settings/", **chosen)
    root = player.get("/guide/").having("lang")[0]
    on_the_page = {name: root[f"data-{name}"] for name in CHOICES if f"data-{name}" in root}
    assert on_the_page == {name: chosen[name] for name in CHOICES.keys() - SHARED}


def test_with_auto_play_off_nothing_moves_by_itself(player):
    assert player.post("/settings/", autoplay="off", htmx=False).status == "Settings saved."
    player.post("/settings/", theme="dark")
    assert player.start("1", "6a 6b").piles["hC"] == []


def test_a_bad_value_is_named_and_nothing_is_saved(player):
    page = player.post("/settings/", theme="dark", autoplay="eager")
    assert (page.code, page.text) == (400, "The setting “autoplay” must be safe or off.")
    assert all_rows() == {}


def test_with_saving_off_only_the_choice_outlasts_the_browser(player):
    player.start("1", "1a")
    player.post("/settings/", saving="off")
    for _ in range(2):
        assert lasting_cookies(player) == {"freecell_saving": "off"}
        latest = Session.objects.latest("expire_date").expire_date
        assert latest < timezone.now() + timedelta(hours=23)
        del player.transport.cookies["freecell_session"]
        player.get("/")
        player.play("1a")


def test_saving_can_be_turned_on_again(player):
    player.post("/settings/", saving="off")
    player.start("1", "1a")
    player.post("/settings/", saving="on")
    assert list(lasting_cookies(player)) == ["freecell_session"]
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=366)


@pytest.mark.parametrize("route", ["/settings/clear/", "/devices/clear/"])
def test_clearing_leaves_saving_off_and_says_so(player, route):
    player.post("/settings/", saving="off")
    player.start("1", "1a")
    assert "Saving is still off" in player.post(route, htmx=False).status
    player.start("2", "1a")
    assert lasting_cookies(player) == {"freecell_saving": "off"}
    assert Session.objects.get().expire_date < timezone.now() + timedelta(hours=23)


def test_no_button_in_settings_undoes_a_choice_made_in_another_tab(player):
    player.start("1", "1a")
    offered = [*player.get("/settings/").presses(), *player.get("/settings/data/").presses()]
    elsewhere = {"sound": "off", "volume": "7", "felt": "plum", "autoplay": "off"}
    presses = [(action, fields) for action, fields in offered if action == "/settings/"]
    assert {name for _, fields in presses for name in fields} >= {"saving", "leave", "language"}
    for action, fields in presses:
        player.post("/settings/", **elsewhere)
        player.post(action, htmx=False, **fields)
        assert json.loads(download(player))["settings"].items() >= elsewhere.items()


def test_without_javascript_the_form_saves_what_was_changed_on_it(player):
    fields = next(fields for _, fields in player.get("/settings/").presses() if "felt" in fields)
    player.post("/settings/", theme="dark")
    player.post("/settings/", htmx=False, **fields | {"felt": "blue"})
    assert player.get("/guide/").look == ("dark", "blue", "classic")


def test_clearing_deletes_all_of_mine_and_none_of_theirs(player):
    Player().start(EASY_DEAL, EASY_WIN)
    theirs = all_rows()
    player.post("/settings/", saving="off")
    player.start(EASY_DEAL, EASY_WIN)
    player.start("1", "1a")
    assert "deal 1," in player.get("/settings/data/").text
    assert "1 win." in player.get("/settings/clear/").text
    assert all_rows() != theirs

    assert "cleared" in player.post("/settings/clear/", htmx=False).status
    assert all_rows() == theirs
    assert set(player.transport.cookies) == {"csrftoken", "freecell_saving"}
    assert player.post("/undo/").code == 409
    assert all_rows() == theirs


def test_a_late_request_does_not_undo_a_later_choice(player):
    (form,) = player.get("/settings/").having("data-sender")
    page = {"sender": form["data-sender"], "visit": form["data-sender"]}
    player.post("/settings/", number=2, felt="slate", theme="dark", **page)
    # The first was sent before any answer had brought the cookie.
    del player.transport.cookies["freecell_session"]
    assert player.post("/settings/", number=1, felt="blue", **page).code == 200
    assert player.get("/guide/").look == ("dark", "slate", "classic")
    assert Session.objects.count() == 1
    assert player.post("/settings/", number="next", felt="blue", **page).code == 400


def test_going_back_to_the_game_stores_only_a_change(player):
    address = "/settings/?back=/deal/617/"
    assert player.post(address, htmx=False, leave=1, felt="green")["deal"] == "617"
    assert all_rows() == {}
    assert player.post(address, htmx=False, leave=1, felt="blue").look[1] == "blue"


def test_a_mistyped_deal_id_is_answered_beside_its_field(player):
    form = {"htmx": False, "cells": 2, "from": "settings"}
    page = player.post("/new/", deal='6"17x', **form)
    (field,) = page.having("aria-invalid")
    assert (page.code, field["name"], field["value"]) == (404, "deal", '6"17x')
    problem = f'id="{field["aria-describedby"]}" class="problem" role="alert">'
    assert problem + "That is not a deal number." in page.text
    assert "<option selected>2</option>" in page.text
    assert all_rows() == {}
    page = player.post("/new/", deal="617", **form)
    assert (page["deal"], "b" in page.piles, "c" in page.piles) == ("617", True, False)
