"""The header by which the scripts know an answer for the game's own."""

import re

import pytest

from game import urls
from tests.support.sender import Sender
from tests.support.server import ROOT

pytestmark = pytest.mark.django_db

HEADER = "X-FreeCell"
ROUTES = [f"/{each.pattern}" for each in urls.urlpatterns if "<" not in str(each.pattern)]


def test_every_route_marks_its_answer(player):
    assert [route for route in ROUTES if HEADER not in player.get(route).headers] == []


def test_so_is_each_answer_to_a_batch(player):
    sender = Sender(player, "/deal/1/").do("1a")
    first, outdated = sender.batch(), sender.batch(told=False) | {"sender": "other"}
    pages = [sender.post(fields) for fields in (first, outdated, first | {"actions": "?"})]
    assert [page.code for page in pages if HEADER in page.headers] == [200, 409, 400]


@pytest.mark.django_db
def test_and_the_refusal_of_an_old_token(client):
    client.handler.enforce_csrf_checks = True
    answer = client.post("/actions/")
    assert (answer.status_code, HEADER in answer) == (403, True)


@pytest.mark.parametrize(
    ("path", "on_the_way", "status"),
    [
        ("/game/actions/", {}, 404),
        ("/actions/", {"HTTP_HOST": "not a name"}, 400),
        ("/actions/", {"HTTP_TRANSFER_ENCODING": "chunked"}, 411),
        ("/actions/", {"CONTENT_LENGTH": "many"}, 400),
    ],
)
def test_a_request_that_a_proxy_mangled_is_refused_unmarked(client, path, on_the_way, status):
    answer = client.post(path, HTTP_HX_REQUEST="true", **on_the_way)
    assert (answer.status_code, HEADER in answer) == (status, False)


def test_scripts_ask_only_through_the_one_that_checks_it():
    asking = re.compile(r"\b(fetch|XMLHttpRequest|EventSource|ajax)\(")
    scripts = (ROOT / "static" / "js").rglob("*.js")
    found = {each.name for each in scripts if asking.search(each.read_text(encoding="utf-8"))}
    assert found == {"connection.js", "service-worker.js"}
