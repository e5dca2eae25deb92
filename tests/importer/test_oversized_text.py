"""However a large text is made up, refusing it takes little more memory than holding it."""

import pytest

from game.formats import links
from game.importer.games import parse_game
from game.importer.text.lines import decode
from game.rules import deals
from tests.support.oversized import SIZE, UNITS, peak_of_refusal


@pytest.mark.parametrize("unit", UNITS, ids=ascii)
@pytest.mark.parametrize(
    "read",
    [
        deals.parse_deal_id,
        links.parse_position_code,
        links.parse_replay_code,
        links.parse_challenge_code,
        parse_game,
        decode,
    ],
)
def test_every_reader_measures_its_text_first(read, unit):
    text = unit * SIZE
    assert peak_of_refusal(read, text.encode() if read is decode else text) < SIZE // 10
