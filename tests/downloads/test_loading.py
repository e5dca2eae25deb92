"""Download my data, and load it in another browser."""

import json
import tracemalloc
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from game.downloads import data_file
from game.storage import saves
from game.storage.records import MOST_RECORDS, Records
from game.storage.session.backend import SessionStore
from game.storage.shelf import SHELF_SIZE
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, lose, unfinished
from tests.support.rows import JUNK, all_rows, editing_the_session
from tests.support.sampling import partly

pytestmark = pytest.mark.django_db


@pytest.fixture
def data(player):
    player.post("/settings/", theme="dark")
    player.start(EASY_DEAL, EASY_WIN)
    lose(player)
    player.start("2", "1a")
    player.start("617", "83 8a")
    return player.get("/stats/download/").text


def test_my_data_opens_in_another_browser_and_loading_twice_adds_nothing(player, data):
    other = Player()
    assert load(other, data).status == (
        "Added 4 records and 2 unfinished games. Took 1 setting from the file."
    )
    assert load(other, data).status == "Added 0 records and 0 unfinished games."
    assert other.figures() == player.figures()
    page = other.get("/")
    assert (page.piles, page["wins"], len(page.shelf)) == (player.screen.piles, "1", 1)
    assert 'data-theme="dark"' in page.text
    assert other.post("/undo/")["moves"] == "1"


def test_loading_adds_to_what_is_there_and_pushes_nothing_off(data, monkeypatch):
    other = Player()
    other.start(EASY_DEAL, EASY_WIN)
    for deal in range(1, 6):
        playing = other.start(deal, "1a")
    monkeypatch.setattr("game.storage.shelf.MOST_LOADED_GAMES", 6)
    assert "no room for 1 more" in load(other, data).status
    assert figures(other, "played won lost open") == ["9", "2", "1", "6"]
    assert (other.get("/").piles, other.screen["wins"]) == (playing.piles, "2")
    other.post("/discard/", discard=unfinished(other)[-1])
    assert load(other, data).status == "Added 1 record and 1 unfinished game."


def test_a_bad_file_changes_nothing(data):
    other = Player()
    other.start("1", "1a")
    before = all_rows()
    for text in (
        "",
        data[:-1],
        "[]",
        data.replace('"version":2', '"version":3'),
        data.replace("8a", "8b"),
    ):
        page = load(other, text)
        assert (page.code, "Nothing was changed" in page.text) == (400, True)
    assert all_rows() == before


@pytest.mark.parametrize("third", partly(1, 3))
def test_no_junk_anywhere_in_a_file_causes_a_500(data, third):
    sound = json.loads(data)
    places = [(name,) for name in sound] + [("games", 0, name) for name in sound["games"][0]]
    places += [("records", 0, name) for name in sound["records"][0]] + [("settings", "theme")]
    places += [("practice", name) for name in sound["practice"]]
    other = Player()
    for number, (*parents, name) in enumerate(places):
        for junk in [*JUNK, 10**30, "a" * 33, "\ud800"][(number + third) % 3 :: 3]:
            holder = damaged = json.loads(data)
            for parent in parents:
                holder = holder[parent]
            holder[name] = junk
            try:
                data_file.read(json.dumps(damaged).encode())
            except data_file.BadFile:
                continue
            page = load(other, json.dumps(damaged))
            assert page.code == 200, (parents, name, junk)
            for kept in page.offered("discard"):
                assert other.post("/discard/", discard=kept).code == 200
            other.post("/settings/clear/")


def test_a_game_played_on_elsewhere_comes_back_further_along_and_settings_stand(player, data):
    other = Player()
    load(other, data)
    other.get("/")
    further = other.play("1b")
    player.post("/settings/", theme="light")
    assert "1 unfinished game" in load(player, other.get("/stats/download/").text).status
    assert player.get("/").piles == further.piles
    assert 'data-theme="light"' in player.screen.text

    mine, _ = player.play("2c"), other.play("3c")
    assert "another way" in load(player, other.get("/stats/download/").text).status
    assert player.get("/").piles == mine.piles


@pytest.mark.parametrize("path", ["/stats/load/", "/import/"])
def test_an_upload_that_overlaps_a_move_is_still_read(data, path, monkeypatch):
    other = Player()
    other.start("1")
    tab, moves, save = other.another_tab(), ["1a"], SessionStore.save

    def overtaken(self, *args, **options):
        if moves:
            tab.play(moves.pop())
        save(self, *args, **options)

    monkeypatch.setattr(SessionStore, "save", overtaken)
    file = SimpleUploadedFile("file", (data if "load" in path else "#617").encode())
    assert other.post(path, file=file, rev=None, htmx=False).status.startswith(
        ("Added 4", "Imported")
    )


def full_file(data, records, games=0):
    file = json.loads(data)
    won = next(record for record in file["records"] if record["result"] == "won")
    game = played("617", "83 8a")
    game = replace(game, revision=1, recorded=True)
    file["games"] = [saves.write_game(replace(game, id=f"g{n}")) for n in range(games)]
    file["records"] = [won | {"game_id": f"r{n}"} for n in range(records - games)]
    file["records"] += [won | {"game_id": f"g{n}", "result": "open"} for n in range(games)]
    return json.dumps(file)


@pytest.mark.slow
def test_a_full_browsers_file_loads_into_one_that_has_been_played_in(data):
    other = Player()
    own = other.start("1", "1a")
    said = load(other, full_file(data, MOST_RECORDS, SHELF_SIZE + 1)).status
    assert said.startswith("Added 20,000 records and 201 unfinished games.")
    assert (other.get("/").piles, other.screen["wins"]) == (own.piles, "19799")
    assert load(Player(), download(other)).status.startswith("Added 20,001 records and 202 un")


def test_records_go_in_by_short_transactions_and_a_cut_load_can_be_repeated(data, monkeypatch):
    monkeypatch.setattr("game.downloads.loading._RECORDS_AT_ONCE", 10)
    file, other, add, calls = full_file(data, 35), Player(), Records.add, []
    other.start("1")

    def fail_once(self, records):
        calls.append(len(records))
        if len(calls) == 3:
            raise OperationalError("disk is full")
        return add(self, records)

    monkeypatch.setattr(Records, "add", fail_once)
    assert load(other, file).code == 503
    assert (figures(other, "won"), other.get("/")["wins"]) == (["20"], "20")
    assert load(other, file).status.startswith("Added 15 records")
    assert (max(calls), other.get("/")["wins"]) == (10, "35")


def test_clear_during_a_load_is_not_undone(data, monkeypatch):
    monkeypatch.setattr("game.downloads.loading._RECORDS_AT_ONCE", 10)
    other, before = Player(), all_rows()
    other.start("1")
    monkeypatch.setattr(
        "game.downloads.loading.let_others_write", lambda _: other.post("/settings/clear/")
    )
    load(other, full_file(data, 35))
    assert all_rows() == before


@pytest.mark.parametrize("item", ["{}", "[]", "0.5", '"ab"', '{"a":1}', "[["])
@pytest.mark.parametrize("lead", ["", '{"format":"freecell-data","version":2,"records":'])
def test_a_flood_of_small_values_is_refused_before_it_is_parsed(item, lead):
    content = f"{lead}[{(item + ',') * (3_000_000 // (len(item) + 1))}0]".encode()
    tracemalloc.start()
    try:
        with pytest.raises(data_file.BadFile, match="holds too much"):
            data_file.read(content)
        assert tracemalloc.get_traced_memory()[1] < len(content)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_loads(data, encoding):
    text = json.dumps(json.loads(data), indent=2).replace("\n", "\r\n")
    assert load(Player(), text.encode(encoding)).status.startswith("Added 4 records and 2 un")


def test_what_later_features_need_of_a_record_travels_and_fills_in(data):
    other = Player()
    load(other, data)
    file = json.loads(data)
    for record in file["records"]:
        record |= {"grade": "hard", "solver_moves": 77}
    load(other, json.dumps(file))
    assert json.loads(download(other))["records"] == file["records"]


def test_with_a_newer_save_download_and_load_say_why_not(player, data):
    with editing_the_session() as session:
        session["save"] = {"version": 99}
    before = all_rows()
    for page in (player.get("/stats/download/"), load(player, data)):
        assert (page.code, "Content-Disposition" in page.headers) == (409, False)
        assert "loaded, as your saved game comes from a newer version" in page.text
    assert all_rows() == before
