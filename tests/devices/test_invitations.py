"""The code by which another device joins."""

import json
import logging
import re
from datetime import timedelta
from unittest.mock import Mock

import pytest
import segno
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import F
from django.test import Client

from freecell_site.logs import SafeFormatter
from game import urls
from game.devices.site_addresses import NEIGHBOURS
from game.language import Message
from game.models import Invitation
from game.storage import devices, invitations, rate_limits
from game.storage.devices import MOST_DEVICES
from tests.support.devices import invite, is_linked, link
from tests.support.games import played
from tests.support.player import Player
from tests.support.rows import all_rows
from tests.support.sampling import partly

pytestmark = pytest.mark.django_db


def code_of(address):
    return address.split("/")[2]


def test_the_page_has_the_address_as_a_picture_and_as_a_code(player):
    page = player.post("/link/", htmx=False)
    address = "http://testserver" + page.link(
        "/link/" + re.search(r'"code"[^>]*>(.)', page.text)[1]
    )
    assert re.fullmatch(r"[0-9A-Z]{5}-[0-9A-Z]{5}", address.split("/")[4])
    (strokes,) = re.findall(r' d="[^"]+"', segno.make_qr(address, error="m").svg_inline())
    assert strokes in page.text


def test_a_code_is_stored_nowhere_and_no_browser_holds_the_sessions_key(player):
    player.start("1", "1a")
    address, phone = invite(player), Player()
    assert code_of(address).replace("-", "") not in str(all_rows()).replace("-", "")
    phone.post(address, htmx=False)
    cookies = {each.transport.cookies["freecell_session"].value for each in (player, phone)}
    assert len(cookies | {Session.objects.get().pk}) == 3


def test_opening_its_address_joins_nothing_and_says_what_would_be_shared(player):
    player.start("1", "1a")
    address, phone = invite(player), Player()
    phone.start("2", "1a")
    before, page = all_rows(), phone.get(address)
    assert "share the same games and records" in page.text
    assert "Your games here are kept" in page.text
    assert page.headers["Referrer-Policy"] == "strict-origin"
    assert Player().get(address).code == 200
    assert all_rows() == before
    assert phone.get("/")["deal"] == "2"


@pytest.mark.parametrize(
    "typing",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", "\u2013") + "\u200b",
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: "".join(chr(ord(char) + 0xFEE0) for char in code),
        lambda code: f"http://192.168.1.20:8000/link/{code}/",
    ],
)
def test_a_code_is_read_as_people_type_it(player, typing, monkeypatch):
    player.start("1")
    monkeypatch.setattr("game.rules.deals.random_symbols", lambda _: "A0B1C2D3E4")
    address = invite(player)
    page = Player().get("/link/", code=typing(code_of(address)))
    assert address in [each["action"] for each in page.having("action")]


def test_a_wrong_a_used_and_an_old_code_each_say_so_and_change_nothing(player):
    old = invite(Player())
    Invitation.objects.update(made=F("made") - timedelta(minutes=10, seconds=1))
    used, stranger = invite(player), Player()
    Player().post(used, htmx=False)
    stranger.start("2", "1a")
    before = all_rows()
    for address, cause in {
        "/link/AAAAA-AAAAA/": "not right",
        used: "has been used",
        old: "more than ten minutes old",
    }.items():
        for page in stranger.get(address), stranger.post(address), Player().post(address):
            assert (page.code, cause in page.text) == (404, True)
        assert cause in stranger.get("/link/", code=code_of(address)).text
    assert all_rows() == before


def test_a_code_is_good_for_all_of_its_ten_minutes(player):
    address = invite(player)
    Invitation.objects.update(made=F("made") - timedelta(minutes=9, seconds=50))
    assert "data-shared" in Player().post(address, htmx=False).board


def saving_off_and_on(player):
    player.post("/settings/", saving="off")
    player.post("/settings/", saving="on")


def cancel_later(player):
    (press,) = [each for each in player.get("/link/").presses() if "cancel" in each[1]]
    assert "cancelled" in player.post(press[0], htmx=False, **press[1]).status
    assert "Cancel the code" not in player.get("/link/").text


@pytest.mark.parametrize("on_another_device", [False, True])
@pytest.mark.parametrize(
    "ending",
    [
        invite,
        lambda player: link(player, Player()),
        lambda player: link(Player(), player),
        saving_off_and_on,
        cancel_later,
    ],
)
def test_only_the_latest_code_works_and_none_comes_back(player, ending, on_another_device):
    player.start("1", "1a")
    other = player
    if on_another_device:
        link(player, other := Player())
    address = invite(player)
    ending(other)
    before, stranger = all_rows(), Player()
    assert [stranger.get(address).code, stranger.post(address).code] == [404, 404]
    assert all_rows() == before


def test_the_page_that_shows_a_code_can_cancel_it(player):
    page = player.post("/link/", htmx=False)
    (press,) = [each for each in page.presses() if "cancel" in each[1]]
    player.post(press[0], htmx=False, **press[1])
    assert not Invitation.objects.exists()


def test_every_device_is_told_once_when_another_joins(player):
    phone, tablet, joined = Player(), Player(), "Another device is now linked"
    player.start("1", "1a")
    assert joined not in link(player, phone).status
    assert joined not in tablet.post(invite(phone), htmx=False).status
    # Neither a page that is fetched ahead nor a move's own message may swallow it.
    phone.transport.send("GET", "/", None, {"Sec-Purpose": "prefetch"})
    watching = {"if": "changed", **player.screen.inputs}
    assert joined in player.get("/board/", **watching).status
    assert player.get("/board/", **{"if": "changed", **player.screen.inputs}).code == 204
    said = phone.post("/move/", htmx=False, **player.screen.inputs, move="2b").status
    assert (joined in said, "cell b" in said.lower()) == (True, True)
    assert not any(joined in each.get("/").status for each in (player, phone, tablet))


@pytest.mark.parametrize("third", partly(1, 3))
def test_no_page_swallows_that_news(player, third):
    code = played("1", "1a").replay_code()
    paths = [f"/{each.pattern}" for each in urls.urlpatterns if "<" not in str(each.pattern)]
    paths += ["/learn/build/", "/deal/2/"]
    paths += [f"/replay/{code}/", f"/review/{code}/", f"/review/{code}/try/"]
    player.start("1", "1a")
    for path in paths[third::3]:
        guest = Player()
        guest.post(invite(player), htmx=False)
        guest.post("/settings/clear/")
        told = [page for page in map(player.get, (path, "/")) if "now linked to your" in page.text]
        assert len(told) == 1, path


def test_a_device_that_joins_and_leaves_at_once_is_still_told_of(player):
    stranger = Player()
    stranger.post(invite(player), htmx=False)
    stranger.post("/devices/leave/")
    assert "Another device is now linked" in player.get("/").status


def test_the_browser_that_made_a_code_does_not_use_it_up(player):
    address = invite(player)
    assert "already has those games" in player.get(address).status
    assert "already has those games" in player.post(address, htmx=False).status
    assert not is_linked(player)
    assert "data-shared" in Player().post(address, htmx=False).board


def test_join_pressed_twice_joins_once_although_the_first_answer_is_lost(player):
    playing = player.start("1", "1a")
    address, phone = invite(player), Player()
    phone.post(address, htmx=False)
    del phone.transport.cookies["freecell_session"]
    assert phone.post(address, htmx=False).piles == playing.piles
    assert player.get("/devices/").text == "2"


def test_guessing_is_stopped_and_right_codes_do_not_count(player, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    address, guesser, most = invite(player), Player(), rate_limits.LIMITS["guess"].at_once
    assert {guesser.get(address).code for _ in range(most + 1)} == {200}
    tries = [guesser.get, guesser.post, lambda wrong: guesser.get("/link/", code=wrong)]
    assert {tries[n % 3](f"/link/AAAAA-{n:05}/").code for n in range(most)} == {404}
    assert {each(address).code for each in tries} == {429}


def test_no_more_devices_than_the_limit(player, monkeypatch):
    for _ in range(MOST_DEVICES - 1):
        link(player, Player())
    page = player.post("/link/")
    assert (page.code, "At most 8 devices" in page.text) == (409, True)
    with monkeypatch.context() as for_now:
        for_now.setattr(devices, "MOST_DEVICES", MOST_DEVICES + 1)
        spare = invite(player)
    page = Player().post(spare)
    assert (page.code, "At most 8 devices" in page.text) == (409, True)


@pytest.mark.parametrize("parting", ["/devices/cut-off/", "/devices/leave/", "/settings/clear/"])
def test_a_code_made_by_a_device_that_has_gone_lets_nobody_in(player, parting):
    lost = Player()
    link(player, lost)
    link(player, Player())
    address = invite(lost)
    (player if "cut" in parting else lost).post(parting, htmx=False)
    assert Player().post(address).code == 404


def test_with_saving_off_a_code_must_be_asked_for_with_saving(player):
    early = invite(player)
    player.post("/settings/", saving="off")
    assert Player().post(early).code == 404
    assert "Saving is off" in player.post("/link/").text
    assert "This is your code" in player.post("/link/", saving="on").text
    assert "Saving is on" in player.get("/settings/data/").text
    assert json.loads(Session.objects.get().session_data).get("_session_expiry") is None


@pytest.mark.parametrize(
    ("host", "neighbours", "shown"),
    [
        ("cards.example.org", ["http://10.0.0.2:8000/"], "http://cards.example.org/link/"),
        ("127.0.0.1:8000", ["http://10.0.0.2:8000/"], "http://10.0.0.2:8000/link/"),
        ("127.0.0.1:8000", [], "freecell --host 0.0.0.0<"),
        ("[::1]:8000", [], "freecell --host 0.0.0.0<"),
        ("localhost:9000", [], 'freecell --host 0.0.0.0 <span class="whole">--port 9000<'),
    ],
)
def test_the_address_is_one_that_a_phone_can_open_or_the_page_says_how(
    client, host, neighbours, shown
):
    text = client.post("/link/", HTTP_HOST=host, **{NEIGHBOURS: lambda: neighbours}).text
    assert shown in text
    assert ("opened only on this computer" in text) == (not neighbours)


def test_no_answer_at_a_codes_address_sends_it_on_as_a_referrer(player, monkeypatch):
    def fail(error):
        with monkeypatch.context() as for_now:
            for_now.setattr(invitations, "find", Mock(side_effect=error))
            return client.get(address)

    address = invite(player)
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    answers = [client.get(address), client.get(address[:-1]), client.get(address + "x/")]
    answers += [client.get("/link/AAAAA-AAAAA/"), client.post(address)]
    answers += map(
        fail,
        [rate_limits.TooOften(Message("Too many."), 1), OperationalError(), ZeroDivisionError()],
    )
    assert [each.status_code for each in answers] == [200, 301, 404, 404, 403, 429, 503, 500]
    assert {each["Referrer-Policy"] for each in answers} == {"strict-origin"}


@pytest.mark.parametrize("path", ["/link/A0B1C-2D3E4/", "/link/a0b1c 2d3e4", "/link/?code=A0B1C"])
def test_the_log_hides_a_code(path):
    record = logging.makeLogRecord({"msg": 'Fault: %s\n"GET %s" 500', "args": (path, path)})
    assert SafeFormatter().format(record) == 'Fault: /link/[hidden]\n    "GET /link/[hidden]" 500'
