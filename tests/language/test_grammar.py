"""Names take their case, counts their plural, and numbers and dates their language's form."""

from datetime import date

import pytest

from game import language
from game.rules.cards import Card
from game.web.languages import speaking
from game.words.cards import card_name
from game.words.phrases import phrase

QUEEN, JACK, TEN = map(Card, ("QH", "JC", "TH"))


@pytest.mark.parametrize(
    ("code", "moved", "under"),
    [
        ("de", "Die Herz-Dame ", "auf den Kreuz-Buben"),
        ("es", "La reina de corazones ", "sobre la jota de tréboles"),
        ("fr", "La dame de cœur ", "sur le valet de trèfle"),
        ("pt-br", "A dama de copas ", "sobre o valete de paus"),
        ("ru", "Даму червей ", "на валета треф"),
        ("ja", "ハートのクイーンは", "クラブのジャックの上"),
        ("zh-hans", "红桃Q", "梅花J上"),
    ],
)
def test_a_card_takes_the_case_that_its_sentence_needs(code, moved, under):
    with speaking(code):
        names = {"card": card_name(QUEEN), "last": card_name(JACK), "taken": card_name(TEN)}
        said = phrase("does_not_fit", **names)
    assert (said.startswith(moved), under in said) == (True, True), said


def test_each_name_in_a_list_takes_the_case_too():
    with speaking("de"):
        cards = language.either(map(card_name, (JACK, QUEEN)))
        assert (
            language.fill("{cards:Acc}", {"cards": cards}) == "Den Kreuz-Buben oder die Herz-Dame"
        )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("ru", {1: "карта", 2: "карты", 5: "карт", 11: "карт", 21: "карта", 52: "карты"}),
        ("fr", {0: "carte", 1: "carte", 2: "cartes"}),
        ("de", {0: "Karten", 1: "Karte", 21: "Karten"}),
    ],
)
def test_plurals_follow_the_language(code, words):
    with speaking(code):
        said = {count: phrase("finished", count).rstrip(".").split() for count in words}
    assert {count: own[own.index(str(count)) + 1] for count, own in said.items()} == words


@pytest.mark.parametrize(
    ("code", "number", "first", "later"),
    [
        ("en", "12,345", "1 May 2026", "25 May 2026"),
        ("de", "12.345", "1. Mai 2026", "25. Mai 2026"),
        ("fr", "12\u00a0345", "1er mai 2026", "25 mai 2026"),
        ("pt-br", "12.345", "1º de maio de 2026", "25 de maio de 2026"),
        ("ru", "12\u00a0345", "1 мая 2026", "25 мая 2026"),
        ("ja", "12,345", "2026年5月1日", "2026年5月25日"),
    ],
)
def test_numbers_and_dates(code, number, first, later):
    with speaking(code):
        days = [language.day_name(date(2026, 5, day)) for day in (1, 25)]
        assert [language.number(12345), *days] == [number, first, later]


def test_what_fills_a_blank_is_never_read_as_a_blank():
    assert language.gettext("{a} {b}", a="{b}", b="%(x)s") == "{b} %(x)s"
