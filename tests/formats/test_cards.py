import pytest

from game.formats.cards import read_card
from game.rules.cards import DECK
from tests.support.games import CARD_NAMES


@pytest.mark.parametrize(
    "text",
    [
        *["TH", "th", "10h", "0H", "10 h", "10♥", "T♡", "10❤\ufe0f", "\uff11\uff10\uff28", "🂺"],
        *["H10", "HT", "♥10", "♥\ufe0f 10", "ten of hearts", "The Ten  of Hearts", "10 of hearts"],
        *["T of hearts", "ten hearts", "ten_of_hearts", "ten-of-hearts", "hearts 10", "ten of ♥"],
    ],
)
def test_a_card_is_written_in_many_ways(text):
    assert read_card(text) == "TH"


def test_every_card_is_read_by_its_code_and_by_its_name():
    for card in DECK:
        assert read_card(card) is read_card(card[::-1]) is read_card(CARD_NAMES[card]) is card
    assert (read_card("1s"), read_card("🂡"), read_card("🃞")) == ("AS", "AS", "KC")


@pytest.mark.parametrize(
    "text", ["", "7", "H", "11H", "7X", "7H7", "²H", "7-h", "tens", "aces", "🂬", "7H 8H"]
)
def test_other_text_is_no_card(text):
    assert read_card(text) is None
