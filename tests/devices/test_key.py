"""The lasting key, which brings a player's data to any browser."""

import logging
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone

from freecell_site.logs import SafeFormatter
from game.models import Clock, Device, Invitation
from game.storage import rate_limits
from game.storage.devices import IDLE, MOST_DEVICES
from tests.support.devices import invite, is_linked, link, make_key, with_a_past
from tests.support.games import EASY_WIN
from tests.support.player import Player
from tests.support.playing import entries
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

USED = "Your key has been used"


def bring(key, browser=None):
    browser = browser or Player()
    assert "Your games are here" in browser.post(key, htmx=False).status
    return browser


def works(key):
    return Player().get(key).code == 200


def test_it_brings_everything_to_any_number_of_browsers_however_old_it_is(player):
    playing = with_a_past(player, 10)
    player.post("/settings/", faces="large", felt="plum", autoplay="off")
    key, had = make_key(player), entries(player)
    Invitation.objects.update(made=F("made") - timedelta(days=3000))
    for _ in range(2):
        browser = bring(key)
        assert (entries(browser), browser.screen.piles) == (had, playing.piles)
        assert (browser.screen.look, browser.screen["autoplay"]) == (
            ("system", "plum", "large"),
            "off",
        )


def test_what_the_browser_had_is_merged_and_its_own_choices_stand(player):
    player.start("1", "1a")
    player.post("/settings/", felt="plum", theme="dark")
    browser = Player()
    browser.start("2", "1a")
    browser.post("/settings/", felt="blue")
    bring(make_key(player), browser)
    assert browser.screen.look == ("dark", "blue", "classic")
    assert set(entries(player)) == {"/deal/1/", "/deal/2/"}
    assert player.get("/").look == ("dark", "plum", "classic")


def test_only_its_hash_is_stored_and_opening_its_link_changes_nothing(player):
    key = make_key(player)
    symbols, before = key.split("/")[2].replace("-", ""), all_rows()
    assert len(symbols) == 25
    assert symbols not in str(before).replace("-", "")
    page = Player().get(key)
    assert (page.code, page.headers["Referrer-Policy"]) == (200, "strict-origin")
    assert all_rows() == before


@pytest.mark.parametrize(
    "typing", [str.lower, lambda key: key.replace("-", " "), "https://a.example/key/{}/".format]
)
def test_it_is_read_as_people_type_it_and_is_then_in_no_address(player, typing):
    player.start("1", "1a")
    browser, code = Player(), make_key(player).split("/")[2]
    browser.get("/key/")
    answer = browser.transport.send(
        "POST",
        "/devices/join/",
        {"code": typing(code)},
        {"X-CSRFToken": browser.transport.cookies["csrftoken"].value},
    )
    assert (answer.headers["Location"], browser.get("/")["moves"]) == ("/", "1")


def test_a_slip_is_answered_beside_what_was_typed_and_guessing_is_stopped(player, settings):
    settings.RATE_LIMITS = True
    key, guesser = make_key(player), Player()
    slip = key.split("/")[2][:-1]
    page = guesser.post("/devices/join/", htmx=False, code=slip)
    assert (page.code, "That key is not right" in page.text) == (404, True)
    assert slip in page.offered("code")
    codes = [guesser.get(f"/key/{slip}/").code for _ in range(rate_limits.LIMITS["guess"].at_once)]
    assert (codes[0], codes[-1], guesser.post(key).code) == (404, 429, 429)


def cut_the_others_off(player):
    link(player, Player())
    assert "key no longer works" in player.post("/devices/cut-off/", htmx=False).status


def run_out(player):
    Clock.objects.update_or_create(pk=1, defaults={"seen": timezone.now(), "doubt": timedelta()})
    Session.objects.exclude(invitation=None).update(expire_date=timezone.now())


@pytest.mark.parametrize(
    "ending",
    [
        make_key,
        cut_the_others_off,
        run_out,
        lambda player: player.post("/settings/clear/"),
        lambda player: player.post("/settings/", saving="off"),
    ],
)
def test_what_ends_it(player, ending):
    key, browser = make_key(player), Player()
    browser.start("2", "1a")
    ending(player)
    assert (works(key), browser.post(key).code, browser.get("/")["deal"]) == (False, 404, "2")


def another_device_leaves(player):
    link(player, phone := Player())
    phone.post("/devices/leave/")


@pytest.mark.parametrize(
    "event",
    [
        invite,
        another_device_leaves,
        lambda player: player.post("/link/", cancel=""),
        lambda player: link(Player(), player),
        lambda player: bring(make_key(Player()), player),
    ],
)
def test_what_does_not(player, event):
    player.start("1", "1a")
    key = make_key(player)
    event(player)
    assert "/deal/1/" in entries(bring(key))


def test_every_other_device_is_told_once_that_it_was_used(player):
    link(player, phone := Player())
    newcomer = bring(make_key(player))
    for told in True, False:
        assert [USED in each.get("/").status for each in (player, phone)] == [told, told]
    assert USED not in newcomer.get("/").status


def test_cleared_cookies_never_use_up_the_places(player):
    player.start("1", "1a")
    key = make_key(player)
    first = bring(key)
    for _ in range(MOST_DEVICES):
        player.get("/still-open/")
        bring(key)
    assert (Device.objects.count(), is_linked(player)) == (MOST_DEVICES, True)
    assert "unlinked to make room for another" in first.get("/").status
    assert bring(key, first).screen["moves"] == "1"


def test_a_short_code_takes_only_the_place_of_a_device_that_has_long_been_away(player):
    key = make_key(player)
    for _ in range(MOST_DEVICES - 1):
        bring(key)
    assert player.post("/link/").code == 409
    Device.objects.update(seen=F("seen") - IDLE)
    link(player, phone := Player())
    assert (Device.objects.count(), is_linked(player), is_linked(phone)) == (8, True, True)


@pytest.mark.parametrize("path", ["/key/", "/link/"])
def test_our_own_form_shows_it_once_on_a_page_that_back_can_return_to(player, path):
    page = player.post(path, htmx=False, redirect="")
    assert works(re.search(f"{path}[0-9A-Z-]+/", page.text)[0])
    assert 'id="code"' not in player.get("/link/").text


@pytest.mark.parametrize(("password", "said"), [(None, "by hand"), ("other", "of its own")])
def test_it_is_shown_again_after_a_password_manager_has_had_it(player, password, said):
    code = make_key(player).split("/")[2]
    page = player.post("/devices/keep-key/", htmx=False, code=code, password=password or code)
    assert (said in page.status, code in page.text, page.offered("password")) == (True, True, [])


@pytest.mark.usefixtures("all_easy")
@pytest.mark.parametrize(("has_one", "offered_at"), [(False, [3]), (True, [])])
def test_it_is_offered_once_after_the_third_win(player, has_one, offered_at):
    if has_one:
        make_key(player)
    wins = [deal for deal in (1, 2, 3, 4) if "key-offer" in player.start(deal, EASY_WIN).text]
    assert wins == offered_at


def test_records_and_settings_lead_to_it(player):
    assert "Played here before?" in player.get("/stats/").text
    with_a_past(player, 10)
    assert "Make a key" in player.get("/stats/").text
    assert "Make my key" in player.get("/link/").text
    make_key(player)
    assert "Make a key" not in player.get("/stats/").text
    assert "You made your key on" in player.get("/link/").text


def test_the_log_hides_it():
    record = logging.makeLogRecord({"msg": "Fault: /key/A0B1C-2D3E4-A0B1C-2D3E4-A0B1C/"})
    assert SafeFormatter().format(record) == "Fault: /key/[hidden]"
