"""A review is kept for everyone who asks, so it must not carry one player's language to another."""

import re

import pytest

from game import language
from game.review import words
from tests.review.long_games import long_win
from tests.review.pages import review
from tests.support.games import DEAD_END, played

LOST = played("1", DEAD_END)


@pytest.fixture(autouse=True)
def _headline_names_its_language(monkeypatch):
    monkeypatch.setattr(words, "headline", lambda _: f"Written in {language.current()}.")


def test_the_same_review_in_two_languages_shares_no_words(player):
    for code in ("de", "en", "de"):
        player.post("/settings/", language=code)
        assert f"Written in {code}." in review(player, LOST).text


def test_nor_does_a_long_game_that_waits_for_its_review(player):
    for code in ("de", "en"):
        player.post("/settings/", language=code)
        assert f"Written in {code}." in player.get(f"/review/{long_win(400)[0]}/").text


def test_the_chart_has_no_decimal_commas(player):
    player.post("/settings/", language="de")
    page = review(player, played("1", "3a 32 7b"), step=1)
    measures = re.findall(r' (?:x|y|x1|x2)="(.*?)%"', page.text)
    assert "33.33" in measures
    assert "," not in "".join(measures)
