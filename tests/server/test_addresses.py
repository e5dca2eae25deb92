"""Reached from a phone on the same network, or from the web through an HTTPS proxy."""

import re
import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from freecell_site.server import announce
from tests.support.player import OverHttp, Player
from tests.support.server import Server, prepared

PROXIED = {
    "Host": "cards.example",
    "Origin": "https://cards.example",
    "X-Forwarded-Proto": "https",
}


class Via(OverHttp):
    """Goes to loopback, with the headers of a request that came another way."""

    def __init__(self, server, headers):
        super().__init__(server.address)
        self.headers = headers

    def send(self, method, path, fields, headers):
        return super().send(method, path, fields, self.headers | headers)


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    urls = "https://cards.example, https://www.cards.example/"
    folder = tmp_path_factory.mktemp("data")
    with Server(prepared(folder), FREECELL_PUBLIC_URL=urls, FREECELL_SOLVER="off") as server:
        yield server


def test_a_phone_plays_under_any_name_for_this_machine(instance):
    with instance("--host", "0.0.0.0") as server:
        for name in ("192.0.2.7", "laptop.local"):
            host = f"{name}:{server.port}"
            phone = Player(Via(server, {"Host": host, "Origin": f"http://{host}"}))
            assert f"http://{host}/deal/1/" in phone.get("/deal/1/").text
            assert phone.play("1a")["moves"] == "1"
            assert not any(cookie["secure"] for cookie in phone.transport.cookies.values())

            phone.transport.headers["Origin"] = "http://elsewhere.example"
            assert phone.post("/undo/").code == 403

        server.process.terminate()
        printed = re.findall(rf"http://([\d.]+):{server.port}/", server.process.stdout.read())
        assert printed == announce.network_addresses()


def test_only_addresses_that_a_neighbour_can_use_are_offered(monkeypatch):
    interfaces = {
        "loopback": ("127.0.0.1", True),
        "wireless": ("192.0.2.7", True),
        "unplugged": ("192.0.2.8", False),
        "unconfigured": ("169.254.3.4", True),
        "loopback 6": ("::1", True),
        "wireless 6": ("2001:db8::7", True),
        "unconfigured 6": ("fe80::7%wireless", True),
    }
    addresses = {
        name: [
            SimpleNamespace(
                family=socket.AF_INET6 if "6" in name else socket.AF_INET, address=address
            )
        ]
        for name, (address, _) in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=up) for name, (_, up) in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    offered = {ip: announce.for_neighbours(ip, 80) for ip in ("0.0.0.0", "::", "::1")}
    assert offered == {
        "0.0.0.0": ["http://192.0.2.7:80/"],
        "::": ["http://192.0.2.7:80/", "http://[2001:db8::7]:80/"],
        "::1": [],
    }


def test_addresses_are_found_without_psutil_too(monkeypatch):
    usual = announce.network_addresses()
    monkeypatch.setitem(sys.modules, "psutil", None)
    found = announce.network_addresses()
    assert set(found) >= set(usual)
    assert "127.0.0.1" not in found


def test_behind_an_https_proxy_every_cookie_is_secure(public):
    player = Player(Via(public, PROXIED))
    page = player.get("/deal/1/")
    assert "https://cards.example/deal/1/" in page.text
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    player.play("1a")
    token = {"X-CSRFToken": player.transport.cookies["csrftoken"].value}
    player.transport.send("POST", "/settings/", {"saving": "off"}, token)
    assert [bool(cookie["secure"]) for cookie in player.transport.cookies.values()] == [True] * 4


def test_a_public_site_answers_only_to_its_own_names_and_over_https(public):
    def get(path, **headers):
        return Via(public, PROXIED | headers).send("GET", path, None, {})

    assert get("/settings/", Host="www.cards.example").code == 200
    assert "not set up for that address" in get("/settings/", Host="elsewhere.example").text
    plain = get("/settings/", **{"X-Forwarded-Proto": "http"})
    assert (plain.code, plain.headers["Location"]) == (301, "https://cards.example/settings/")
    assert public.log == ""


def test_a_load_balancer_may_ask_for_health_by_address(public):
    assert public.player().transport.send("GET", "/healthz/", None, {}).code == 200
