"""However a large file is made up, refusing it takes little more memory than holding it."""

import json
import tracemalloc
from contextlib import suppress
from dataclasses import replace

import pytest

from game.downloads import data_file
from game.storage import saves
from tests.releases.old_players import WON
from tests.support.games import played
from tests.support.oversized import SIZE, UNITS, peak_of_refusal
from tests.support.playing import download
from tests.support.sampling import slow

pytestmark = pytest.mark.django_db
GAME = saves.write_game(replace(played("1", "1a 2b"), id="a", revision=1))


def with_each_part(value, text):
    """Copies of a JSON value, in each of which the text stands for one part."""
    yield text
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: each} for each in with_each_part(part, text))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in with_each_part(value[0], text))


@pytest.mark.parametrize("unit", UNITS, ids=ascii)
def test_no_part_of_a_saved_game_is_read_before_it_is_measured(unit):
    assert saves.read_game(GAME).moves == 2
    for spoiled in with_each_part(GAME, unit * SIZE):
        assert peak_of_refusal(saves.read_game, spoiled) < SIZE // 10


def test_a_file_with_an_endless_game_is_refused_before_it_is_parsed():
    deal = {"address": "/deal/1/", "tries": [{"turns": "6S1a " * SIZE}]}
    data = {"format": data_file.FORMAT, "version": saves.VERSION, "settings": {}, "deals": [deal]}
    content = json.dumps(data).encode()
    assert peak_of_refusal(lambda file: data_file.read(file), content) < len(content) // 10


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("unit", ['6S "', slow('\ufdfa"'), slow('\x7f"')], ids=ascii)
def test_no_part_of_a_download_takes_more_than_a_few_times_its_size(player, unit, version):
    """With quotation marks in it, a text is measured only once the file has been parsed."""
    player.start("1", "1a")
    file = json.loads(download(player)) | {"settings": {"felt": "blue"}, "seen": ["_abcdefg"]}
    if version == 2:
        file = {"format": file["format"], "version": 2, "settings": {}, "games": []}
        file |= {"records": [WON], "deals_seen": ["_abcdefg"], "links_helped": ["abcdef01"]}
    for spoiled in (*with_each_part(file, unit * SIZE), *with_each_part(file, [unit * SIZE])):
        content = json.dumps(spoiled, ensure_ascii=False).encode()
        tracemalloc.start()
        with suppress(data_file.BadFile):
            data_file.read(content)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 4 * len(content), content[:600]


def test_an_old_file_cannot_swell_into_countless_tries():
    records = [WON | {"game_id": f"r{n}", "given_up": "a " * 4000} for n in range(100)]
    data = {"format": data_file.FORMAT, "version": 2, "settings": {}, "games": []}
    content = json.dumps(data | {"records": records}).encode()
    assert peak_of_refusal(data_file.read, content) < 4 * len(content)


def test_only_a_file_may_be_large(client):
    form = "application/x-www-form-urlencoded"
    answer = client.post("/stats/load/", "file=" + "%41" * SIZE, content_type=form)
    assert (answer.status_code, "did not understand the request" in answer.text) == (400, True)


def test_a_saved_game_counts_no_more_moves_than_its_turns_could_hold():
    with pytest.raises(saves.MalformedSave):
        saves.read_game(GAME | {"moves": 10**30})
