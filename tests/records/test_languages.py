"""Dates and figures follow the player's language, and what a browser or a script reads does not."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from game import language
from game.downloads import data_file
from game.language import LANGUAGES
from tests.support.playing import download, figures, load
from tests.support.records import made_up, put

pytestmark = pytest.mark.django_db


def test_in_every_language_the_figures_come_first_and_the_file_is_the_same(player):
    put(player, made_up("LWW", apart=timedelta(weeks=1), solver_moves=70))
    drawings, files = set(), set()
    for code in LANGUAGES:
        player.post("/settings/", language=code)
        shown = figures(player, "win-rate first-try-rate streak")
        assert [re.match(r"\d*", each)[0] for each in shown] == ["67", "67", "2"]
        drawings.add(tuple(re.findall(r"<(?:circle|line) [^>]*>", player.get("/stats/").text)))
        files.add(download(player).replace(f'"language":"{code}"', ""))
    assert (len(drawings), len(files)) == (1, 1)


def test_dates_months_and_weekdays(player):
    put(player, made_up("W", until=datetime(2026, 3, 12, tzinfo=UTC)))
    player.post("/settings/", language="de")
    assert ">12.03.2026</time>" in player.get("/stats/games/").text
    calendar = player.get("/daily/calendar/", month="2026-03-01").text
    assert (">März 2026<" in calendar, ">Mittwoch<" in calendar) == (True, True)


def test_a_bad_file_is_refused_in_the_chosen_language_and_not_the_browsers(player, monkeypatch):
    monkeypatch.setattr(data_file, "_NOT_OURS", lambda: f"[{language.current()}]")
    player.post("/settings/", language="fr")
    assert "[fr]" in load(player, "no data").text
