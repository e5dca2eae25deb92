"""Whatever is sent to any route, the answer is never a 500, and a refusal changes nothing."""

import json
import re
from urllib.parse import quote, urljoin

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import solver
from game.play import addresses
from game.play.settings import CHOICES
from game.urls import urlpatterns
from tests.support.games import played
from tests.support.player import Player
from tests.support.rows import all_rows
from tests.support.sampling import slow
from tests.support.sender import Sender

pytestmark = pytest.mark.django_db

ROUTES = ["/" + str(route.pattern) for route in urlpatterns]
FIELDS = [
    *(
        "card",
        "to",
        "move",
        "deal",
        "cells",
        "variant",
        "columns",
        "answer",
        "game",
        "rev",
        "text",
        "dialect",
        "command",
    ),
    *("pick", "pile", "held", "hinted", "resume", "discard", "step", "go", "back", "month"),
    *("today", "visit", "file", "ordinary", "winnable", "from", "of", "replay", *CHOICES),
    *("origin", "sender", "first", "actions", "turns", "cursor", "played", "do", "won", "mine"),
    *("code", "if"),
    *("show", "before", "after", "oldest", "day", "behind"),
    *("better", "plan", "ahead"),
]
# With the fields that they do not use ignored, these are sound requests, and do what they say.
EFFECTS = {
    "/undo/": lambda page: (page["deal"], page["moves"]) == ("1", "0"),
    "/restart/": lambda page: (page["deal"], page["moves"]) == ("1", "0"),
    "/new/": lambda page: len(page.shelf) == 1,
    "/afresh/": lambda page: (page["deal"], page["moves"], len(page.shelf)) == ("1", "0", 1),
    "/settings/clear/": lambda page: page.inputs["rev"] == "0",
    "/devices/clear/": lambda page: page.inputs["rev"] == "0",
}

odd = st.sampled_from(
    ["", "\0", "6S\0", "é♥", "²", "٣x", "-1", "9" * 5000, "x" * 70_000, "%", "\r\n"]
)
junk = odd | st.text(
    st.characters(min_codepoint=0x2700, exclude_categories=["Cs"], max_codepoint=0x2BFF), min_size=1
)
fields = st.dictionaries(st.sampled_from(FIELDS), junk | st.lists(junk, min_size=2, max_size=3))
seeded = settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
few_then_all = pytest.mark.parametrize("examples", [3, slow(8)])


def table(player):
    page = player.get("/")
    return page.piles, page.inputs


@few_then_all
def test_odd_fields_on_every_route(examples):
    @settings(max_examples=examples)
    @given(fields=fields, part=odd.filter(bool), htmx=st.booleans())
    def check(fields, part, htmx):
        player = None
        for route in ROUTES:
            if player is None:
                player = Player()
                player.start("1", "1a")
                before, screen = table(player), player.screen
            path = re.sub("<.*>", lambda _: quote(part[:5000], safe=""), route)
            assert player.transport.client.get(path, fields).status_code < 500, route
            player.screen = screen
            code = player.post(path, htmx=htmx, **fields).code
            assert code < 500, route
            if table(player) != before:
                assert code == 200, route
                assert EFFECTS[route](player.screen), route
                player = None

    check()


@seeded
@given(value=junk, told=st.booleans())
def test_an_odd_value_anywhere_in_a_sound_batch(value, told):
    player = Player()
    player.start("1", "1a")
    page, before = Sender(player).do("2b"), all_rows()
    batch, (action,) = page.batch(told=told), page.actions
    changes = [{name: value} for name in batch if not (told and name in ("rev", "turns"))]
    changes += [{"actions": json.dumps([action | {key: value}])} for key in action]
    for change in changes:
        assert page.post(batch | change).code in (400, 409, 413), change
    assert all_rows() == before


@few_then_all
def test_tampered_cookies_on_every_route(examples):
    @settings(max_examples=examples)
    @given(value=junk | st.text("abc:.-_0", min_size=8, max_size=40))
    def check(value):
        owner = Player()
        owner.start("1", "1a")
        before = table(owner)
        names = ["freecell_session", "freecell_reply", "freecell_saving", "freecell_helped"]
        for route in ROUTES:
            stranger, path = Player(), re.sub("<.*>", "1", route)
            stranger.get("/deal/1/")
            for send in (stranger.get, stranger.post):
                for name in names:
                    stranger.transport.cookies[name] = quote(value[:3000])
                stranger.screen = owner.screen
                assert send(path).code < 500, route
        assert table(owner) == before

    check()


def test_a_crawler_that_follows_every_link_stores_nothing_and_starts_no_search(player, monkeypatch):
    monkeypatch.setattr(solver, "is_ready", lambda: 1 / 0)
    waiting, seen = ["/", addresses.replay_address(played("1", "6a 6b"))], set()
    while waiting:
        path = waiting.pop()
        # One day, one month and one deal stand for the others.
        kind = re.sub(r"\d{4}-\d\d-\d\d|F[-\w]{16}|(?<=/)[pr]1\w+|(?<=deal[=/])\d+", "*", path)
        if kind in seen:
            continue
        seen.add(kind)
        page = player.get(path)
        assert page.code == 200, path
        links = [
            each["href"]
            for each in page.having("href")
            if "rel" not in each or each["rel"] == "nofollow"
        ]
        waiting += [urljoin(path, link) for link in links if not link.startswith(("#", "/static/"))]
    assert len(seen) > 15
    assert all_rows() == {}
