"""Download my data, and load it in another browser."""

import json
import tracemalloc

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from game.downloads import data_file
from game.models import Try
from game.storage import records, tries
from game.storage.records import MOST_DEALS, MOST_TRIES, MOST_UNFINISHED, Records
from game.storage.session.backend import SessionStore
from tests.releases.old_players import BEGUN, OPEN, WON, game
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, entries, figures, load, lose, unfinished
from tests.support.rows import JUNK, all_rows, editing_the_session
from tests.support.sampling import partly, slow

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
        "Deals added: 4. Tries added: 4. Copied 1 setting from the file."
    )
    assert load(other, data).status == "Deals added: 0. Tries added: 0."
    assert other.figures() == player.figures()
    page = other.get("/")
    assert (page.piles, page["wins"], len(page.shelf)) == (player.screen.piles, "1", 1)
    assert 'data-theme="dark"' in page.text
    assert other.post("/undo/")["moves"] == "1"


def test_loading_adds_to_what_is_there_and_pushes_nothing_off(data, monkeypatch):
    other = Player()
    other.start(EASY_DEAL, EASY_WIN)
    for deal in range(11, 16):
        playing = other.start(deal, "1a")
    monkeypatch.setattr(records, "MOST_UNFINISHED", 5)
    assert "no room for 1 more" in load(other, data).status
    assert (figures(other, "played won"), len(unfinished(other))) == (["8", "1"], 6)
    assert (other.get("/").piles, other.screen["wins"]) == (playing.piles, "2")
    other.post("/discard/", discard=unfinished(other)[-1])
    assert load(other, data).status == "Deals added: 1. Tries added: 1."


def test_a_file_of_ended_games_opens_in_a_new_browser(player):
    player.start(EASY_DEAL, EASY_WIN)
    other = Player()
    load(other, download(player))
    assert other.get("/")["wins"] == "1"


def test_only_a_game_that_the_file_brought_takes_the_table(player):
    player.start(EASY_DEAL, EASY_WIN)
    other = Player()
    other.start("1", "1a")
    dealt = other.start("2")
    load(other, download(player))
    assert other.get("/").inputs == dealt.inputs


def test_copies_of_one_game_cannot_pass_the_limit_of_unfinished_ones(player, monkeypatch):
    player.start("1", "1a")
    file = json.loads(download(player))
    (kept,) = file["deals"][0]["tries"]
    ways = [played("1", f"1a {column}b") for column in "12345"]
    file["deals"][0]["tries"] = [kept | {"turns": way.turns, "moves": way.moves} for way in ways]
    monkeypatch.setattr(records, "MOST_UNFINISHED", 3)
    assert "no room for 2 more" in load(player, json.dumps(file)).status
    assert len(unfinished(player)) == 3


@pytest.mark.parametrize("limit", ["MOST_DEALS", "MOST_TRIES"])
def test_a_file_with_no_room_changes_nothing_but_what_is_there_needs_none(
    player, data, monkeypatch, limit
):
    other = Player()
    other.start("3", "1a")
    other.start("4", "1a")
    before = all_rows()
    monkeypatch.setattr(records, limit, 4)
    page = load(other, data)
    assert (page.code, "Records has room for" in page.text, all_rows()) == (400, True, before)
    # A board is not counted, and can still be played when the records are full.
    for move in ("1b", "2c"):
        player.play(move)
        player.post("/import/", text=player.get("/export/board/").text)
    assert load(player, download(player)).status == "Deals added: 0. Tries added: 0."


ALL_FIELDS = {name: getattr(Try(), name) for name in tries.FIELDS}
OLD = {"format": "freecell-data", "version": 2, "settings": {}, "games": [game(BEGUN, "a")]}
OLD |= {"records": [OPEN | {"given_up": "AD1a"}, WON | {"game_id": "b"}]}


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(data):
    other, old = Player(), json.dumps(OLD)
    other.start("1", "1a")
    before = all_rows()
    for text, cause in (
        ("", "file is incomplete"),
        (data[:-1], "file is incomplete"),
        ("[]", "file is incomplete"),
        (data.replace('"version":3', '"version":4'), "newer version"),
        (data.replace('"version":3', '"version":"3"'), "That file is damaged."),
        (data.replace('"deals":[', '"seals":['), "That file is damaged."),
        (data.replace('"won",', '"drawn",'), "damaged at entry 1 in its list of deals"),
        (data.replace("8a", "7a"), "An unfinished game in that file is damaged"),
        (old.replace('"won"', '"drawn"'), "That file is damaged."),
        (old.replace("4S75", "4S76"), "An unfinished game in that file is damaged"),
    ):
        page = load(other, text)
        assert (page.code, cause in page.text, "Nothing was changed" in page.text) == (400, 1, 1)
    assert all_rows() == before


def places_in(value, *parents):
    """The path to each part of a JSON value. Of the settings, one stands for all."""
    if isinstance(value, dict | list) and parents[-1:] != ("changed",):
        names = list(value) if isinstance(value, dict) else range(len(value))
        for name in names[:1] if parents == ("settings",) else names:
            yield (*parents, name)
            yield from places_in(value[name], *parents, name)


@pytest.mark.parametrize("version", [slow(2), 3])
@pytest.mark.parametrize("third", partly(1, 3))
def test_no_junk_anywhere_in_a_file_causes_a_500(data, third, version):
    sound = json.loads(data)
    for deal in sound["deals"]:
        deal |= {"helped": None, "grade": "hard", "solver_moves": 77}
        deal["tries"][0] = ALL_FIELDS | deal["tries"][0]
    sound["deals"] = sound["deals"][::3]
    data = json.dumps(OLD if version == 2 else sound)
    places = list(places_in(json.loads(data)))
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
    assert (
        "Deals added: 0. Tries added: 1." in load(player, other.get("/stats/download/").text).status
    )
    assert player.get("/").piles == further.piles
    assert 'data-theme="light"' in player.screen.text

    mine, _ = player.play("2c"), other.play("3c")
    assert (
        "Deals added: 0. Tries added: 1." in load(player, other.get("/stats/download/").text).status
    )
    assert (player.get("/").inputs, len(player.screen.shelf)) == (mine.inputs, 2)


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
        ("Deals added: 3. Tries added: 4.", "Imported")
    )


def full_file(data, deals, tries_each=1, games=0):
    """Each deal is won, after help and any tries that ended at 50 moves."""
    file = json.loads(data)
    model, begun = file["deals"][0], file["deals"][-1]["tries"][0]
    won, half_way = model["tries"][0], played(EASY_DEAL, EASY_WIN).restart().redone_to(50)
    model |= {
        "helped": model["won"],
        "retried": model["won"],
        "grade": "normal",
        "solver_moves": 77,
    }
    restarted = begun | {"state": "restarted", "turns": half_way.turns[: half_way.cursor]}
    file["deals"] = []
    for n in range(deals - games):
        held = [restarted | {"game_id": f"{n:010}r{k}"} for k in range(tries_each - 1)]
        held.append(won | {"game_id": f"{n:012}", "number": tries_each})
        file["deals"].append(model | {"address": f"/deal/{n + 100_000}/", "tries": held})
    for n in range(games):
        game = played(str(n + 1000), "1a")
        kept = begun | {"game_id": f"g{n}", "turns": game.turns, "moves": game.moves}
        file["deals"].append({"address": f"/deal/{n + 1000}/", "tries": [kept]})
    return json.dumps(file, separators=(",", ":"))


@pytest.mark.slow
def test_a_full_browsers_file_fits_and_loads_into_one_that_has_been_played_in(data, settings):
    other = Player()
    own = other.start("1", "1a")
    file = full_file(data, MOST_DEALS, MOST_TRIES // MOST_DEALS, MOST_UNFINISHED + 1)
    assert load(other, file).status.startswith("Deals added: 20,000. Tries added: 39,799.")
    assert (other.get("/").piles, other.screen["wins"]) == (own.piles, "19799")
    file = download(other)
    assert len(file) < settings.BODY_LIMIT_BY_PATH["/stats/load/"] - 1000
    assert load(Player(), file).status.startswith("Deals added: 20,001. Tries added: 39,800.")


def test_deals_go_in_by_short_transactions_and_a_cut_load_can_be_repeated(data, monkeypatch):
    monkeypatch.setattr("game.storage.merging.TRIES_AT_ONCE", 10)
    file, other, write, calls = full_file(data, 35), Player(), Records.write, []
    other.start("1")

    def fail_once(self, entries):
        calls.append(len(entries))
        if len(calls) == 3:
            raise OperationalError("disk is full")
        return write(self, entries)

    monkeypatch.setattr(Records, "write", fail_once)
    assert load(other, file).code == 503
    assert (figures(other, "won"), other.get("/")["wins"]) == (["20"], "20")
    assert load(other, file).status.startswith("Deals added: 15.")
    assert (max(calls), other.get("/")["wins"]) == (10, "35")


def test_clear_during_a_load_is_not_undone(data, monkeypatch):
    monkeypatch.setattr("game.storage.merging.TRIES_AT_ONCE", 10)
    other, before = Player(), all_rows()
    other.start("1")
    monkeypatch.setattr(
        "game.storage.merging.let_others_write", lambda _: other.post("/settings/clear/")
    )
    load(other, full_file(data, 35))
    assert all_rows() == before


@pytest.mark.parametrize("item", ["{}", "[]", "0.5", '"ab"', '{"a":1}', "[["])
@pytest.mark.parametrize("lead", ["", '{"format":"freecell-data","version":3,"deals":'])
def test_a_flood_of_small_values_is_refused_before_it_is_parsed(item, lead):
    content = f"{lead}[{(item + ',') * (5_000_000 // (len(item) + 1))}0]".encode()
    tracemalloc.start()
    try:
        with pytest.raises(data_file.BadFile, match="holds more deals or tries"):
            data_file.read(content)
        assert tracemalloc.get_traced_memory()[1] < len(content)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_loads(data, encoding):
    text = json.dumps(json.loads(data), indent=2).replace("\n", "\r\n")
    assert load(Player(), text.encode(encoding)).status.startswith(
        "Deals added: 4. Tries added: 4."
    )


def test_what_the_solver_found_travels_and_fills_in(data):
    other = Player()
    load(other, data)
    file, before = json.loads(data), entries(other)
    found = {"grade": "hard", "solver_moves": 77}
    load(other, json.dumps(file | {"deals": [deal | found for deal in file["deals"]]}))
    assert entries(other) == {address: deal | found for address, deal in before.items()}


def test_with_a_newer_save_download_and_load_say_why_not(player, data):
    with editing_the_session() as session:
        session["save"] = {"version": 99}
    before = all_rows()
    for page, undone in (
        (player.get("/stats/download/"), "Nothing was downloaded."),
        (load(player, data), "Nothing was changed."),
    ):
        assert (page.code, "Content-Disposition" in page.headers) == (409, False)
        assert "Your saved game comes from a newer version" in page.text
        assert undone in page.text
    assert all_rows() == before
