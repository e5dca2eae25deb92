"""Headers, cookies and logs."""

import logging
import re

import pytest
from django.contrib.sessions.models import Session
from django.db import IntegrityError
from django.test import Client

from game import urls
from tests.support.player import Player
from tests.support.rows import all_rows

pytestmark = pytest.mark.django_db

ROUTES = [f"/{each.pattern}" for each in urls.urlpatterns if "<" not in str(each.pattern)]
PAGES = ["/deal/1/", "/settings/", "/settings/clear/", "/nowhere/"]


@pytest.fixture
def log(caplog, monkeypatch):
    """Holds what the site's own handler would print."""
    (console,) = (each for each in logging.getLogger().handlers if each.name == "console")
    monkeypatch.setattr(caplog.handler, "formatter", console.formatter)
    return caplog


@pytest.mark.parametrize("address", [*PAGES, "/", "/board/", "/move/"])
def test_every_answer_carries_the_guarding_headers(client, address):
    headers = client.get(address).headers
    assert dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; ")) == {
        "default-src": "'self'",
        "img-src": "'self' data:",
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'self'",
        "frame-ancestors": "'none'",
    }
    assert headers["Cache-Control"] == "no-store"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Frame-Options"] == "DENY"
    assert "camera=()" in headers["Permissions-Policy"]
    assert headers["Referrer-Policy"] == "strict-origin"
    for name in ("Cross-Origin-Opener-Policy", "Cross-Origin-Resource-Policy"):
        assert headers[name] == "same-origin"


@pytest.mark.parametrize("address", PAGES)
def test_no_page_holds_inline_script_or_style(player, address):
    page = player.get(address)
    assert not re.search(r"<style|<script(?![^>]* src=)", page.text)
    assert not [name for each in page.elements for name in each if re.match("(hx-)?on|style", name)]


@pytest.mark.parametrize("address", ROUTES)
def test_every_post_needs_the_csrf_token(player, address):
    page = player.start("1", "1a")
    before = all_rows()
    assert player.transport.send("POST", address, page.inputs, {}).code == 403
    assert all_rows() == before


def test_no_cookie_is_open_to_scripts_or_to_other_sites(player):
    player.start("1")
    token = {"X-CSRFToken": player.transport.cookies["csrftoken"].value}
    player.transport.send("POST", "/settings/", {"saving": "off"}, token)
    flags = [(each["httponly"], each["samesite"]) for each in player.transport.cookies.values()]
    assert flags == [(True, "Lax")] * 4


def test_knowing_another_browsers_game_gives_no_hold_on_it(player):
    left = player.start("2", "1a").inputs["game"]
    player.start("1", "1a")
    theirs, stranger = all_rows(), Player()
    assert stranger.get("/board/", **player.screen.inputs)["deal"] != "1"
    assert stranger.post("/undo/", **player.screen.inputs).code == 409
    assert stranger.post("/resume/", resume=left)["outcome"] == "refused"
    assert all_rows() == theirs


def test_a_session_key_of_the_clients_choosing_is_not_adopted(player):
    player.transport.cookies["freecell_session"] = "a" * 32
    player.start("1")
    assert Session.objects.get().pk != "a" * 32


@pytest.mark.parametrize("address", ["/settings", "/deal/%2F%2Felsewhere.example", "/deal/%5Cx"])
def test_no_redirect_leaves_the_site(client, address):
    answer = client.get(address, {"next": "https://elsewhere.example/"})
    assert answer.status_code == 404 or re.match("/[a-z]", answer["Location"])


def test_a_fault_is_logged_with_no_session_key_and_no_forged_line(player, monkeypatch, log):
    player.start("1")
    key = player.transport.cookies["freecell_session"].value

    def fail(*_):
        raise IntegrityError(f"Key (session_key)=({key})\nFORGED\rFORGED\u2028FORGED\x1b[2J")

    monkeypatch.setattr("game.storage.session.backend.SessionStore.renew", fail)
    client = Client(raise_request_exception=False)
    assert client.get("/deal/1/").status_code == 500
    first, *rest = log.text.splitlines()
    assert "Internal Server Error: /deal/1/" in first
    assert "Key (session_key)=([hidden])" in log.text
    assert all(line.startswith("    ") and line.isprintable() for line in rest)


def test_a_refused_request_is_not_logged(client, log):
    assert client.get("/deal/%0AFORGED/").status_code == 404
    assert client.get("/deal/1/?" + "a&" * 2000).status_code == 400
    assert log.text == ""


@pytest.mark.parametrize("path", ["/move/", "/new/", "/undo/", "/redo/", "/restart/", "/hint/"])
def test_a_wrong_method_is_refused_in_words(player, path):
    page = player.get(path)
    assert (page.code, page.headers["Allow"]) == (405, "POST")
    assert "takes only POST" in page.text


def test_a_post_without_its_token_is_refused(player):
    player.start("1")
    assert player.transport.send("POST", "/new/", {}, {}).code == 403
