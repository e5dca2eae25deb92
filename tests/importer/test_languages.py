"""The player's language changes the words of an error, and nothing that is read or written."""

from contextvars import copy_context

import pytest

from game import language
from game.formats.errors import Unreadable
from game.formats.export import write_board, write_game
from game.importer.games import parse_game
from game.rules import deals
from tests.importer import forms
from tests.support.games import SEAHAVEN

DEAL = deals.deal("1")
GOOD = [
    "Eight Off #617",
    "Game 617 with two free cells",
    "Who can win #1?\nsix of spades to cell\nMove a card from column 2 to cell b",
    forms.rows(DEAL, ": "),
    write_board(DEAL) + "6a 6b",
]
BAD = [
    *["", "hello", "#0", "Klondike #617", "#617 12x4", "#1\n# cells: 1\n# cells: 2"],
    *["#1\n1h", "#1\na1", "#1\n1a 9x", "https://cards.example/position/p1x/"],
    write_board(DEAL).replace("7D", "7H"),
    write_board(deals.deal("1", SEAHAVEN)).partition("#")[0],
]


def outcome(code, text):
    language.activate(code)
    try:
        reading = parse_game(text)
    except Unreadable as error:
        assert str(error)  # noqa: PT017 - some are worded only now
        return type(error), getattr(error, "problem", None)
    export = write_game(reading.deal_id, reading.start, sum(reading.turns, ()))
    return reading, reading.choices, reading.alternatives, reading.skipped, export


@pytest.mark.parametrize("text", GOOD + BAD, ids=lambda text: text[:12])
def test_a_text_comes_to_the_same_in_german(text):
    english, german = (copy_context().run(outcome, code, text) for code in ("en", "de"))
    assert german == english
    assert isinstance(english[0], type) is (text in BAD)
