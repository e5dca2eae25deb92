"""Download my data, and load it in another browser."""

import json
import random
import tracemalloc
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from game import rules
from game.notation.reading import no_toll
from game.storage import browser, datafile, saves, transfer
from game.storage.records import MOST_RECORDS, Records, Result
from game.storage.sessions import SessionStore
from game.storage.shelf import SHELF_SIZE
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, figures, load, lose, unfinished
from tests.support.rows import all_rows, editing_the_session
from tests.web.test_saves import JUNK

BEGINNING, REST = EASY_WIN[:5], EASY_WIN[6:]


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
    monkeypatch.setattr(datafile, "MOST_LOADED_GAMES", 6)
    assert "no room for 1 more" in load(other, data).status
    assert figures(other, "played won lost") == ["10", "2", "1"]
    assert (other.get("/").piles, other.screen["wins"]) == (playing.piles, "2")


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


def test_no_junk_anywhere_in_a_file_causes_a_500(data):
    sound = json.loads(data)
    places = [(name,) for name in sound] + [("games", 0, name) for name in sound["games"][0]]
    places += [("records", 0, name) for name in sound["records"][0]] + [("settings", "theme")]
    other = Player()
    for *parents, name in places:
        for junk in [*JUNK, 10**30, "a" * 33, "\ud800"]:
            holder = damaged = json.loads(data)
            for parent in parents:
                holder = holder[parent]
            holder[name] = junk
            try:
                datafile.read(json.dumps(damaged).encode(), no_toll)
            except datafile.BadFile:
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


@pytest.fixture
def pair(player):
    """Two browsers that hold one unfinished game."""
    player.start(EASY_DEAL, BEGINNING)
    other = Player()
    load(other, download(player))
    other.get("/")
    return player, other


@pytest.fixture
def two_lines(pair):
    """The second browser, once the first has gone another way: its own line, then the other."""
    there, here = pair
    there.post("/undo/")
    there.play("7b")
    assert f"Both lines of deal {EASY_DEAL}" in load(here, download(there)).status
    return here, *unfinished(here)


def win(player, game_id):
    player.post("/resume/", resume=game_id)
    player.post("/restart/")
    return player.play(EASY_WIN)


@pytest.mark.parametrize("moved_on", [False, True], ids=["won on the table", "won earlier"])
@pytest.mark.parametrize("shelved", [False, True], ids=["on the table", "shelved"])
@pytest.mark.parametrize("way", ["straight on", "back again", "after an undo"])
def test_a_game_won_there_is_only_won(pair, way, shelved, moved_on):
    there, here = pair[::-1] if way == "back again" else pair
    if way == "after an undo":
        there.play("1d")
        load(here, download(there))
        there.post("/undo/")
    there.play(REST)
    for each in [there] * moved_on + [here] * shelved:
        each.post("/new/", rev=None)
    for _ in range(2):
        load(here, download(there))
        assert figures(here, "played won lost") == ["1", "1", "0"]
        assert (unfinished(here), here.get("/")["wins"]) == ([], "1")


def test_moves_of_ones_own_outlast_a_win_elsewhere(pair):
    there, here = pair
    own = here.play("1d")
    there.play(REST)
    load(here, download(there))
    assert here.get("/").piles == own.piles
    assert "Already won" in here.get("/stats/").text
    assert win(here, *unfinished(here))["wins"] == "1"


@pytest.mark.parametrize("first", ["", "/undo/", "/restart/", "afresh"])
@pytest.mark.parametrize("ending", ["won", "lost"])
def test_an_old_file_brings_back_no_game_that_has_ended(pair, ending, first):
    there, here = pair
    old = download(there)
    if first == "afresh":
        there.post("/afresh/")
        there.play("1d")
        load(here, old := download(there))
    elif first:
        there.post(first)
    if ending == "won":
        win(there, unfinished(there)[0])
    for line in unfinished(there):
        there.post("/discard/", discard=line)
    for player, file in ((there, old), (here, download(there)), (here, old)):
        load(player, file)
        assert (unfinished(player), figures(player, f"played {ending}")) == ([], ["1", "1"])


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_moves_that_wait_for_redo_outlast_an_ending_elsewhere(pair, ending):
    there, here = pair
    here.play("1d")
    here.post("/restart/")
    there.post("/restart/")
    there.play(EASY_WIN) if ending == "won" else there.post("/discard/", discard=unfinished(there))
    said = load(here, download(there)).status
    assert (len(unfinished(here)), figures(here, "lost")) == (1, ["0"])
    assert ("your other moves are kept" in said) == (ending == "won")


def test_a_line_given_up_stays_so_and_the_game_is_lost_when_each_browser_gave_up_one(
    two_lines, player
):
    here, own, other = two_lines
    load(player, download(here))
    here.post("/discard/", discard=other)
    load(here, download(player))
    assert unfinished(here) == [own]
    player.post("/discard/", discard=unfinished(player)[1])
    load(here, download(player))
    assert (unfinished(here), figures(here, "played lost")) == ([], ["1", "1"])


def test_a_line_is_carried_on_by_its_own_copy_and_no_other(pair):
    there, here = pair
    here.post("/afresh/")
    fresh = here.play(BEGINNING[:2])
    further = there.play("1d")
    load(here, download(there))
    assert here.get("/").piles == fresh.piles
    assert here.post("/resume/", resume=further.inputs["game"]).piles == further.piles
    assert "2 unfinished games" in load(Player(), download(here)).status


def test_an_import_won_there_is_not_left_unfinished(player):
    player.post("/import/", text=f"#{EASY_DEAL}\n# dialect: modern\n{BEGINNING}")
    other = Player()
    load(other, download(player))
    assert len(unfinished(other)) == 1
    player.play(REST)
    load(other, download(player))
    assert unfinished(other) == []


@pytest.mark.parametrize(("own_move", "lost"), [("", "1"), ("1d", "0")])
def test_a_game_given_up_there_is_lost_unless_it_went_on_here(pair, own_move, lost):
    there, here = pair
    if own_move:
        here.play(own_move)
    there.post("/discard/", discard=unfinished(there))
    for one, other in (pair[::-1], pair):
        load(one, download(other))
        assert (figures(one, "lost"), len(unfinished(one))) == ([lost], 1 - int(lost))


def test_two_lines_share_one_record_and_are_loaded_once(two_lines, player):
    here, own, other = two_lines
    assert load(here, download(player)).status == "Added 0 records and 0 unfinished games."
    assert (unfinished(here), figures(here, "played")) == ([own, other], ["1"])
    assert here.get("/").piles["a"] != here.post("/resume/", resume=other).piles["a"]
    assert here.screen.piles == player.screen.piles

    load(player, download(here))
    assert (len(unfinished(player)), figures(player, "played")) == (2, ["1"])


@pytest.mark.parametrize("order", [1, -1])
def test_a_win_on_either_line_wins_once(two_lines, order):
    here, *lines = two_lines
    for line in lines[::order]:
        assert win(here, line)["wins"] == "1"
        assert figures(here, "played won lost") == ["1", "1", "0"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_is_lost_only_with_its_last_line(two_lines, order):
    here, *lines = two_lines
    for line, lost in zip(lines[::order], "01", strict=True):
        assert ("counts as a loss" in here.get("/give-up/", discard=line).text) == (lost == "1")
        here.post("/discard/", discard=line)
        assert figures(here, "played lost") == ["1", lost]


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("then", ["left", "given up", "left, then given up"])
def test_help_on_either_line_marks_the_game(two_lines, then):
    here, own, other = two_lines
    here.get("/")
    here.post("/can-i-win/")
    if "left" in then:
        here.post("/new/")
    if "given up" in then:
        here.post("/discard/", discard=own)
    win(here, other)
    assert figures(here, "won unhelped") == ["1", "0"]


@pytest.mark.usefixtures("coach")
@pytest.mark.parametrize("when", ["on the table", "shelved", "already won"])
def test_help_only_in_the_file_marks_the_game(pair, when):
    there, here = pair
    there.post("/can-i-win/")
    game_id = here.screen.inputs["game"]
    {"shelved": lambda: here.post("/new/"), "already won": lambda: here.play(REST)}.get(when, str)()
    load(here, download(there))
    win(here, game_id)
    assert figures(here, "won unhelped") == ["1", "0"]


@pytest.mark.usefixtures("coach")
def test_help_after_a_win_is_no_part_of_it(player):
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/undo/")
    player.post("/can-i-win/")
    other = Player()
    load(other, download(player))
    assert figures(other, "won unhelped") == ["1", "1"]


def test_settings_are_merged_one_by_one(player):
    player.post("/settings/", theme="dark", suits="four", hand="left", autoplay="off", saving="off")
    other = Player()
    other.post("/settings/", sound="off", theme="light", hand="left")
    other.post("/settings/", hand="right")
    said = load(other, download(player)).status
    assert "Took 2 settings from the file. Kept 2 settings as you chose here." in said
    expected = {"sound": "off", "theme": "light", "hand": "right", "saving": "on"}
    expected |= {"suits": "four", "autoplay": "off"}
    assert expected.items() <= json.loads(download(other))["settings"].items()


def test_a_setting_from_a_file_gives_way_only_to_a_later_choice(player):
    other = Player()
    for theme in ("dark", "system", "light"):
        player.post("/settings/", theme=theme)
        assert "Took 1 setting" in load(other, download(player)).status
        load(other, download(Player()))
        assert f'data-theme="{theme}"' in other.get("/").text


def test_version_1s_untouched_settings_are_not_choices(player):
    player.post("/settings/", theme="dark")
    file = download(player)
    player.post("/settings/", sound="off")
    with editing_the_session() as session:
        session.clear()
        session["settings"] = json.loads(file)["settings"] | {"theme": "system", "sound": "off"}
    load(player, file)
    assert {'data-theme="dark"', 'data-sound="off"'} <= set(player.get("/").text.split())


@pytest.mark.parametrize("seed", range(3))
def test_whatever_two_browsers_do_a_load_loses_no_line_and_a_second_changes_nothing(seed, pair):
    chance = random.Random(seed)

    def held(player):
        games = map(saves.read_game, json.loads(download(player))["games"])
        return [game for game in games if game.unfinished]

    for _ in range(30):
        one, other = chance.sample(pair, 2)
        one.get("/")
        deed = chance.choice(["move", "move", "undo", "resume", "load"])
        if deed == "move" and (moves := rules.legal_moves(held(one)[0].position)):
            move = chance.choice(moves)
            one.post("/move/", card=move.card, to=move.target)
        elif deed == "undo":
            one.post("/undo/")
        elif deed == "resume":
            one.post("/resume/", resume=chance.choice(unfinished(one)))
        elif deed == "load":
            lines = held(one) + held(other)
            load(one, download(other))
            kept = held(one)
            assert all(any(k.turns.startswith(line.turns) for k in kept) for line in lines)
            load(one, download(other))
            assert (held(one), figures(one, "played lost")) == (kept, ["1", "0"])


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
    monkeypatch.setattr(browser, "_RECORDS_AT_ONCE", 10)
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
    monkeypatch.setattr(browser, "_RECORDS_AT_ONCE", 10)
    other, before = Player(), all_rows()
    other.start("1")
    monkeypatch.setattr(browser.time, "sleep", lambda _: other.post("/settings/clear/"))
    load(other, full_file(data, 35))
    assert all_rows() == before


@pytest.mark.parametrize("item", ["{}", "[]", "0.5", '"ab"', '{"a":1}', "[["])
@pytest.mark.parametrize("lead", ["", '{"format":"freecell-data","version":2,"records":'])
def test_a_flood_of_small_values_is_refused_before_it_is_parsed(item, lead):
    content = f"{lead}[{(item + ',') * (3_000_000 // (len(item) + 1))}0]".encode()
    tracemalloc.start()
    try:
        with pytest.raises(datafile.BadFile, match="holds too much"):
            datafile.read(content, no_toll)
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


def test_the_released_functions_still_load_list_and_end(data, rf):
    request = rf.post("/")
    request.session = SessionStore()
    held = browser.Browser(request)
    assert transfer.load(held, data.encode()) == (4, 2, 0, 0)
    assert [game.deal_id for game in held.games()] == ["617", "2"]
    held.records.end(held.shelf()[0], Result.LOST)
    assert held.records.figures().lost == 2
