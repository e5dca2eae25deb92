"""Which language a page is in."""

import re

import pytest

from game.language import LANGUAGES
from tests.support.challenges import shared
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player

pytestmark = pytest.mark.django_db


def browser_in(accepted):
    player = Player()
    player.transport.client.defaults["HTTP_ACCEPT_LANGUAGE"] = accepted
    return player


def spoken(page):
    code = re.search('<html lang="([^"]+)"', page.text)[1]
    assert page.headers["Content-Language"] == code
    return code


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        *(("de-CH,de;q=0.9", "de"), ("es-MX", "es"), ("pt-PT", "pt-br"), ("zh-CN", "zh-hans")),
        *(("nl,fr;q=0.8,en;q=0.5", "fr"), ("nl", "en"), ("", "en"), ("../x;q=,,", "en")),
    ],
)
def test_the_first_page_is_in_the_browsers_language_and_loads_no_other(accepted, code):
    page = browser_in(accepted).get("/deal/1/")
    assert spoken(page) == code
    assert set(re.findall(r"/js/words/([\w-]+)", page.text)) == {code}


def test_the_setting_overrules_the_browser_until_it_is_taken_back():
    player = browser_in("de")
    assert spoken(player.post("/settings/", language="ja", htmx=False)) == "ja"
    paths = ("/", "/guide/", "/stats/", "/deal/0/", "/nowhere/", "/learn/build/", "/link/")
    assert {path: spoken(player.get(path)) for path in paths} == dict.fromkeys(paths, "ja")
    assert spoken(player.post("/settings/", language="auto", htmx=False)) == "de"


def test_another_sites_language_cookie_is_ignored():
    player = browser_in("de")
    player.transport.cookies["django_language"] = "fr"
    assert spoken(player.get("/deal/1/")) == "de"


def test_each_language_is_offered_in_its_own_name(code):
    page = browser_in(code).get("/settings/")
    assert all(f">{name}</button>" in page.text for name in LANGUAGES.values())


@pytest.mark.usefixtures("no_solver")
def test_nothing_that_one_player_is_told_reaches_the_next_in_their_language():
    def said(code):
        player = browser_in(code)
        pages = [player.get("/deal/1/"), player.post("/move/", move="1a")]
        pages += [player.post("/move/", move="2a"), player.post("/hint/")]
        pages += map(player.get, ("/", "/sizes/", "/guide/", "/learn/", "/stats/", "/settings/"))
        return "".join(page.text for page in pages).replace(LANGUAGES["ru"], "")

    cyrillic = [bool(re.search("[\u0410-\u044f]", said(code))) for code in ("ru", "de", "en")]
    assert cyrillic == [True, False, False]


@pytest.mark.usefixtures("no_solver")
def test_a_shared_result_is_in_the_senders_language_and_its_link_in_none():
    sender = browser_in("de")
    sender.start(EASY_DEAL, EASY_WIN)
    *words, link = shared(sender)
    assert "76 Zügen" in " ".join(words)
    sender.post("/settings/", language="en")
    sender.get("/")
    assert shared(sender)[-1] == link
    greeted = browser_in("fr").get(link.removeprefix("http://testserver"))
    assert (spoken(greeted), "76 coups" in " ".join(greeted.status.split())) == ("fr", True)
