"""Limits on how often, and whose address they go by."""

import ipaddress

import pytest
from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.urls import path

from game import urls
from game.storage import rate_limits
from tests.support.games import EASY_DEAL, EASY_WIN


def limited(request):
    rate_limits.check(request, "session")
    return HttpResponse(f"{request.scheme} {request.META['REMOTE_ADDR']}")


urlpatterns = [path("limited/", limited), *urls.urlpatterns]
pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


class Clock:
    now = 0.0


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.RATE_LIMITS, clock = True, Clock()
    monkeypatch.setattr(rate_limits, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def proxied(settings):
    settings.PROXIES = [ipaddress.ip_network("127.0.0.1"), ipaddress.ip_network("10.1.0.0/16")]
    settings.MIDDLEWARE = ["freecell_site.proxy.forwarded", *settings.MIDDLEWARE]
    return Client()


def allowed(address, kind="session", tries=1):
    """How many of the tries pass."""
    request = RequestFactory().get("/", REMOTE_ADDR=address)
    for passed in range(tries):
        try:
            rate_limits.check(request, kind)
        except rate_limits.TooOften:
            return passed
    return tries


def test_too_often_gets_a_plain_429_that_says_truly_when_to_return(client, clock):
    assert allowed("127.0.0.1", tries=1000) == 200
    page = client.get("/limited/")
    assert (page.status_code, page["Retry-After"]) == (429, "2")
    assert "Too many new players have come from your network" in page.text
    clock.now += 1
    assert client.get("/limited/", headers={"HX-Request": "true"}).text.endswith("in 1 second.")
    clock.now += 1
    assert client.get("/limited/").status_code == 200


def test_waiting_saves_up_no_more_than_one_allowance(clock):
    allowed("192.0.2.1")
    clock.now += 86400
    assert allowed("192.0.2.1", tries=1000) == 200


def test_a_classroom_behind_one_address_is_never_limited(clock):
    assert allowed("192.0.2.1", "session", 3 * 40) == 3 * 40
    for tick in range(1200):
        assert allowed("192.0.2.1", "search", 40) == 40
        if tick % 60 == 0:
            assert allowed("192.0.2.1", "import", 40) == 40
        clock.now += 0.5


def test_moves_go_on_when_every_allowance_is_spent(player):
    player.start(EASY_DEAL)
    for kind, limit in rate_limits.LIMITS.items():
        assert allowed("127.0.0.1", kind, limit.at_once + 1) <= limit.at_once
    assert player.play(EASY_WIN)["state"] == "won"


@pytest.mark.parametrize(
    ("spent", "other", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_allowance_belongs_to_an_address_or_an_ipv6_network(spent, other, shared):
    allowed(spent, tries=1000)
    assert allowed(other) == (0 if shared else 1)
    assert allowed(spent, "search") == 1


def test_memory_is_bounded_and_forgets_the_idle_first(monkeypatch):
    assert rate_limits._allowances.maxsize == rate_limits.MOST_COUNTED
    monkeypatch.setattr(rate_limits, "_allowances", type(rate_limits._allowances)(10))
    allowed("198.51.100.1", tries=1000)
    for last in range(100):
        allowed(f"192.0.2.{last}")
        assert allowed("198.51.100.1") == 0
    assert len(rate_limits._allowances) == 10


def test_the_limits_can_be_turned_off(settings):
    settings.RATE_LIMITS = False
    assert allowed("192.0.2.1", tries=1000) == 1000


@pytest.mark.parametrize(
    ("peer", "chain", "seen"),
    [
        ("127.0.0.1", "192.0.2.1", "https 192.0.2.1"),
        ("::ffff:127.0.0.1", "2001:db8::1", "https 2001:db8::1"),
        ("127.0.0.1", "192.0.2.1, 10.1.2.3", "https 192.0.2.1"),
        ("127.0.0.1", "198.51.100.1, 10.1.2.3, 192.0.2.1", "https 192.0.2.1"),
        ("127.0.0.1", "198.51.100.1, unknown", "https 127.0.0.1"),
        ("127.0.0.1", "", "https 127.0.0.1"),
        ("192.0.2.1", "198.51.100.1", "http 192.0.2.1"),
    ],
)
def test_only_what_our_own_proxies_wrote_is_believed(proxied, peer, chain, seen):
    headers = {"X-Forwarded-For": chain, "X-Forwarded-Proto": "https"}
    assert proxied.get("/limited/", REMOTE_ADDR=peer, headers=headers).text == seen


def test_with_no_proxy_set_the_forwarding_headers_mean_nothing(client):
    headers = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
    assert client.get("/limited/", headers=headers).text == "http 127.0.0.1"
