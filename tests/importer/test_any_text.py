"""Whatever the text, a reader gives a whole table or its own error, and soon."""

import time
from itertools import zip_longest

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from game import rules
from game.formats.errors import Unreadable
from game.formats.export import write_board
from game.formats.links import write_position_code
from game.importer.games import parse_game
from game.importer.text.lines import MAX_BYTES, decode
from game.rules import deals
from tests.importer.forms import as_json, top_line

DEAL = deals.deal("1")
ROWS = list(zip_longest(*DEAL.shift("6S", "1", "7").columns, fillvalue="  "))
SAMPLES = [
    write_board(DEAL) + "6a 6b 6h 6h\n",
    "".join(" ".join(column) + "\n" for column in DEAL.columns),
    "".join(" ".join(row) + "\n" for row in ROWS),
    "1\t2\t3\t4\t5\t6\t7\t8\n" + "".join("\t".join(row) + "\n" for row in ROWS),
    "Foundations: H-K C-K D-Q S-J\nFreecells: - KD\n   KS    QS\n",
    top_line(DEAL.shift("6S", "1", "b")) + "> Move a card from stack 1 to freecell 0\n2H to temp\n",
    f"[code]{as_json(DEAL)}[/code] Any ideas?\n1|1a|6S|f|\n",
    "Solution for game #1:\n1r2r (so far)\nhttps://cards.example/?deal=1:1r\n",
    "#1 Ann\n# cells: 3\n3a 32 7b 3c 37 37v1 b7\n",
    "https://cards.example/deal/617/?cells=2 1a",
    f"https://cards.example/position/{write_position_code(DEAL)}/\n1a",
]
PIECES = st.sampled_from(
    [*"\n\t #:,|-0189ahv♥\0\ud800", "", "--", "10", "KS", "   ", "\n\n", "FC:", "Deck:", "cells:"]
) | st.text(max_size=3)


@st.composite
def mutated(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(PIECES) + text[at + draw(st.sampled_from([0, 0, 1, 3, 30])) :]
    return text


def check(text):
    began, message = time.process_time(), None
    try:
        result = parse_game(text)
    except Unreadable as error:
        message = str(error)
    assert time.process_time() - began < 2
    if message:
        assert message.isprintable()
        assert len(message) < 250
    else:
        position = result.start
        assert position.is_whole()
        for turn in result.turns:
            for move in turn:
                position = rules.apply(position, move)
        assert position == result.position
        assert position.is_whole()


@seed(1)
@settings(max_examples=400)
@given(mutated() | st.text() | st.lists(PIECES).map("".join))
def test_arbitrary_and_mutated_text(text):
    check(text)


@seed(1)
@given(st.binary())
def test_arbitrary_bytes(data):
    try:
        text = decode(data)
    except Unreadable:
        return
    check(text)


@pytest.mark.parametrize(
    "unit", [*"\r\n #9-F", ":\n", "a\n", "KS ", "1 ", "/deal/", "\u0301\u0316", "\ufdfa", "FC:\n"]
)
def test_the_largest_texts_are_not_slow(unit):
    check(unit * (MAX_BYTES // len(unit.encode())))
