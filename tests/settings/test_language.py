"""The player's own language is used from the moment that it is chosen, brought or cleared."""

import re
from gettext import NullTranslations

import pytest

from game.language import ENGLISH, LANGUAGES, messages
from game.play.settings import OWN_LETTERS
from game.storage import rate_limits
from tests.support.devices import make_key
from tests.support.player import Player

pytestmark = pytest.mark.django_db


class Marked(NullTranslations):
    """Stands in for a catalogue, so that no test depends on a translation's wording."""

    def __init__(self, code):
        super().__init__()
        self.code = code

    def gettext(self, message):
        return message if self.code == ENGLISH else f"[{self.code}] {message}"

    def pgettext(self, context, message):
        return "A B D K" if (self.code, context) == ("de", OWN_LETTERS.context) else message


@pytest.fixture(autouse=True)
def marked(monkeypatch):
    monkeypatch.setattr(messages, "catalogue", Marked)


def test_each_language_has_a_button_in_its_own_name_behind_the_globe(player):
    page = player.get(player.get("/guide/").link("/settings/#language"))
    buttons = {e["value"]: e.get("lang") for e in page.elements if e.get("name") == "language"}
    assert buttons == {"auto": None} | {code: code for code in LANGUAGES}
    assert all(f">{name}</button>" in page.text for name in LANGUAGES.values())


def test_the_answer_to_a_new_language_is_in_that_language(player):
    page = player.post("/settings/", htmx=False, language="de")
    assert (page.having("lang")[0]["lang"], page.status) == ("de", "[de] Settings saved.")
    assert player.post("/settings/", language="auto").text == "Settings saved."


@pytest.mark.parametrize(("code", "offered"), [("de", True), ("es", False)])
def test_corner_letters_are_offered_only_where_they_differ(player, code, offered):
    page = player.post("/settings/", htmx=False, language=code)
    assert ('name="letters"' in page.text, "A B D K" in page.text) == (offered, offered)


def test_clearing_answers_in_the_browsers_language(player):
    player.post("/settings/", language="de")
    assert player.post("/settings/clear/", htmx=False).status.startswith("Your saved data")


def test_a_key_answers_in_the_language_that_it_brings(player):
    player.post("/settings/", language="de")
    assert "[de] Your games are here." in Player().post(make_key(player), htmx=False).status


def test_errors_are_in_the_chosen_language_even_where_no_player_is_loaded(
    player, monkeypatch, settings
):
    settings.RATE_LIMITS = True
    player.post("/settings/", language="de")
    picture = re.search(r"/picture/\w+\.png", player.get("/deal/1/").text)[0]
    limit = rate_limits.LIMITS["picture"]._replace(at_once=0)
    monkeypatch.setitem(rate_limits.LIMITS, "picture", limit)
    pages = [player.get(path) for path in ("/nowhere/", "/deal/1/x.", "/move/", picture)]
    pages.append(player.transport.send("POST", "/undo/", {}, {}))
    assert [page.code for page in pages] == [404, 404, 405, 429, 403]
    assert all('class="lead">[de] ' in page.text for page in pages)
