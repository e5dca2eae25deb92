"""Commands, piles and cards are understood in the player's words and in English."""

import pytest

from game.rules.cards import DECK
from game.rules.position import PILES
from game.table import typed_words
from game.web.languages import speaking
from game.words.cards import card_name, pile_name


def test_each_command_is_known_by_both_its_names(code):
    for name, word in typed_words.COMMANDS.items():
        for typed in (name, word(), f" {word().upper()}. "):
            assert typed_words.command(typed_words.tidy(typed)) == (name, ""), typed


def test_whatever_the_game_calls_a_card_or_a_pile_can_be_typed(code):
    for card in DECK:
        spellings = [card, *card_name(card).forms.values()]
        assert {typed_words.card(typed_words.tidy(each)) for each in spellings} == {card}
    for pile in set(PILES) - {"h"}:
        assert typed_words.place(typed_words.tidy(pile_name(pile))) == pile
    for name, word in typed_words.PLACES.items():
        assert typed_words.place(typed_words.tidy(word())) == name


@pytest.mark.parametrize(
    ("language", "typed", "card"),
    [
        ("de", "herz dame", "QH"),
        ("de", "Kreuz B", "JC"),
        ("fr", "dame de coeur", "QH"),
        ("fr", "l'as de pique", "AS"),
        ("es", "7 de treboles", "7C"),
        ("ru", "семерка пик", "7S"),
        ("ja", "ハートの\uff17", "7H"),
        ("zh-hans", "黑桃q", "QS"),
    ],
)
def test_a_card_as_people_type_it(language, typed, card):
    with speaking(language):
        assert typed_words.card(typed_words.tidy(typed)) == card


@pytest.mark.parametrize("path", ["/command/", "/learn/build/"])
def test_every_command_that_help_offers_is_taken(player, code, path):
    player.post("/settings/", language=code)
    player.get("/deal/1/" if path == "/command/" else path)
    words = {name: word() for name, word in typed_words.COMMANDS.items()}
    page = player.post(path, command=words["help"], htmx=False)
    own = "finish" if path == "/command/" else "task"
    assert all(words[name] in page.status for name in ("read", "find", "undo", "hint", own))
    for typed in (f"{words['read']} 2", f"{words['find']} 8h", "moves"):
        assert player.post(path, command=typed, htmx=False)["outcome"] == "answered"


@pytest.mark.parametrize("typed", ["\uff11\uff41", "1\u0430"], ids=["full width", "Cyrillic"])
def test_a_move_from_another_keyboard(player, typed):
    player.start("1")
    assert player.post("/command/", command=typed).piles["a"] == ["6S"]
