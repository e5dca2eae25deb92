"""The migrations to format 3, run on rows as the earlier releases wrote them.

They run once, on a database that holds every player below, and each test then looks at one.
"""

import json
import zlib
from datetime import timedelta
from hashlib import md5
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from game.downloads import data_file
from game.models import Logbook
from game.storage import from_version_2, tries
from game.storage.entry import DEAL_FIELDS, Entry
from game.storage.records import Records
from tests.releases.old_players import (
    BEGUN,
    BOARD,
    DAY,
    EASY,
    OLD_PLAYERS,
    ONE,
    OPEN,
    RIVAL,
    TWO,
    WON,
    Old,
    game,
    record,
)
from tests.support.games import EASY_WIN, played
from tests.support.player import Player
from tests.support.playing import download, is_helped, load, unfinished
from tests.support.records import check_every_logbook

pytestmark = pytest.mark.django_db

SHELVES, TRIES = "0007_move_shelves_to_rows", "0008_tries"
KINDS = pytest.mark.parametrize("kind", OLD_PLAYERS)

IN_PLAY = Old(
    {},
    [WON, record(ONE, "b", "open", 1), record(TWO, "c", "open", 2)],
    game(ONE, "b"),
    [game(TWO, "c")],
)
DAMAGED_SESSIONS = {
    "cut short": '{"save":{"version":1,"shelf":[{',
    "a list": '[{"shelf":[1]}]',
    "a list for a save": '{"save":[{"shelf":[1]}]}',
    "endless": '{"shelf":[' + "[" * 100_000,
    "junk for a game": json.dumps({"save": {"version": 2, "game": game(ONE, "b", turns=7)}}),
}
NEWER_SESSION = '{"save":{"version":99,"shelf":[1]}}'
DAMAGED_GAMES = {
    "text": "junk\0",
    "nothing": None,
    "empty": {},
    "the same again": game(TWO, "c"),
    "its ID": game(TWO, "\0"),
    "its deal": game(TWO, "other", deal_id="\0" * 200),
    "its cells": game(TWO, "other", cells=4),
    "its day": game(TWO, "other", day="never"),
    "its moves": game(TWO, "other", moves=10**30),
    "its turns": game(TWO, "other", turns="\0"),
}
DAMAGED_ROWS = {
    "not JSON": "{",
    "altered": json.dumps({"version": 2, "game": game(TWO, "c"), "check": 1}),
    "newer": '{"version": 99, "game": null, "check": 634125391}',
}
FIRST_SHELF = [
    {name: value for name, value in each.items() if name not in ("line_of", "borrowed", "rival")}
    for each in (game(ONE, "b"), game(BOARD, "c"), game(played("F1WFZ-A4ZWF-TBGBD", "1a"), "d"))
]


def key_of(name):
    return md5(name.encode()).hexdigest()


def browser(name):
    player = Player()
    player.transport.cookies["freecell_session"] = key_of(name)
    return player


def put(tables, name, old, text=None, **save):
    key, save = key_of(name), {"version": 2, "game": old.table} | save
    text = text or json.dumps({"save": save}, separators=(",", ":"))
    Session.objects.create(pk=key, session_data=text, expire_date=timezone.now() + timedelta(9))
    for each in old.records:
        tables("Record").create(session_id=key, **each)
    for each in reversed(old.shelf):
        check = zlib.crc32(json.dumps(each, sort_keys=True).encode())
        tables("ShelvedGame").create(
            session_id=key,
            game_id=each["id"],
            record_id=each["line_of"] or each["id"],
            address=from_version_2.address_of(each),
            saved=json.dumps({"version": 2, "game": each, "check": check}),
        )


def put_everyone(tables):
    for name, old in OLD_PLAYERS.items():
        put(tables, name, old)
    for name, text in (*DAMAGED_SESSIONS.items(), ("newer session", NEWER_SESSION)):
        put(tables, name, IN_PLAY, text)
    for name, saved in DAMAGED_ROWS.items():
        put(tables, name, IN_PLAY)
        tables("ShelvedGame").filter(session_id=key_of(name)).update(saved=saved)
    for name, damaged in DAMAGED_GAMES.items():
        shelf = [game(TWO, "c"), damaged, game(ONE, "d")]
        put(tables, name, Old({}), version=1, game=game(BEGUN, "a"), shelf=shelf)
    for version in (1, 2):
        put(tables, f"shelf {version}", Old({}, [OPEN], game(BEGUN, "a")), **first_shelf(version))
    put(tables, "linked", IN_PLAY)
    for name in ("laptop", "phone"):
        tables("Device").create(token=key_of(name), session_id=key_of("linked"))
    put(tables, "only a board", Old({}, table=game(BOARD, "a")))
    put(tables, "not text", IN_PLAY)
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for table, column, key in (
                ("django_session", "session_data", "session_key"),
                ("game_shelvedgame", "saved", "session_id"),
            ):
                cursor.execute(
                    f"UPDATE {table} SET {column} = CAST(%s AS TEXT) WHERE {key} = %s",
                    [b'{"save":{"version":1,"shelf":["\xff"]}}', key_of("not text")],
                )


def first_shelf(version):
    """The second release kept the list, under its own version, until the player's first POST."""
    return {"version": version, "shelf": FIRST_SHELF}


def migrate_to(name):
    return MigrationExecutor(connection).migrate([("game", name)]).apps


@pytest.fixture(scope="module", autouse=True)
def expiry_dates(django_db_setup, django_db_blocker):
    """Migrates, and gives the sessions' dates from before that."""
    with django_db_blocker.unblock(), pytest.MonkeyPatch.context() as patch:
        for name in (SHELVES, TRIES):
            patch.setattr(import_module(f"game.migrations.{name}"), "SESSIONS_AT_ONCE", 7)
        with connection.schema_editor() as editor:
            for model in reversed(list(apps.get_app_config("game").get_models())):
                editor.delete_model(model)
        MigrationRecorder(connection).migration_qs.filter(app="game").delete()
        old = migrate_to("0006_devices")
        put_everyone(lambda name: old.get_model("game", name).objects)
        dates = set(Session.objects.values_list("pk", "expire_date"))
        old = migrate_to(SHELVES)
        # It is no single transaction, so a start that was cut short runs it again.
        import_module(f"game.migrations.{SHELVES}").move_shelves(old, connection.schema_editor())
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    yield dates
    with django_db_blocker.unblock():
        Session.objects.only("pk").delete()


def logbook(name):
    return Logbook.objects.get(session_id=key_of(name))


def migrated(name):
    return Records(logbook(name).pk).entries()


def old_download(old):
    """It left out any open record that had no game."""
    games = [each for each in (old.table, *old.shelf) if each]
    in_play = {each["line_of"] or each["id"] for each in games}
    records = [e for e in old.records if e["result"] != "open" or e["game_id"] in in_play]
    file = {"format": "freecell-data", "version": 2, "settings": {}}
    return json.dumps(file | {"games": games, "records": records})


def in_short(entries):
    return {
        address: [entry.deal.result, *sorted((e.number, e.state, e.moves) for e in entry.tries)]
        for address, entry in entries.items()
    }


def in_full(entry):
    deal = [getattr(entry.deal, name) for name in ("deal_id", "variant", *DEAL_FIELDS)]
    return deal, {each.game_id: tries.content(each) for each in entry.tries}


@KINDS
def test_the_deals_wins_and_streak(kind):
    old, own = OLD_PLAYERS[kind], logbook(kind)
    assert in_short(migrated(kind)) == old.becomes
    assert own.wins == sum(each["result"] == "won" for each in old.records)
    on_table = from_version_2.address_of(old.table) if old.table else ""
    assert own.streak == Records(own.pk).streak(on_table) == old.streak
    check_every_logbook()


@KINDS
def test_no_move_or_replay_is_lost(kind):
    old, kept = OLD_PLAYERS[kind], [e for entry in migrated(kind).values() for e in entry.tries]
    assert {each["replay"] for each in old.records} - {""} <= {each.replay for each in kept}
    held = {
        tries.game_of(each).turns.replace(" ", "") for each in kept if each.turns or each.replay
    }
    moves = {each["turns"].replace(" ", "") for each in (old.table, *old.shelf) if each}
    moves |= {codes for each in old.records for codes in (each["given_up"] or "").split()}
    assert moves - {""} <= held


@KINDS
def test_the_rows_are_just_those_that_the_old_download_and_todays_rules_give(kind):
    expected = {}
    for theirs in data_file.read(old_download(OLD_PLAYERS[kind]).encode()).entries:
        entry = Entry.empty(theirs.deal.address)
        entry.merge(theirs)
        entry.tidy(on_table=False)
        expected[entry.deal.address] = in_full(entry)
    assert {address: in_full(entry) for address, entry in migrated(kind).items()} == expected


@KINDS
def test_neither_download_adds_anything_and_both_load_elsewhere(kind):
    old, player = OLD_PLAYERS[kind], browser(kind)
    page = player.get("/")
    for file in (old_download(old), download(player)):
        assert load(player, file).status == "Deals added: 0. Tries added: 0."
        assert in_short(migrated(kind)) == old.becomes
        other = Player()
        load(other, file)
        own = Logbook.objects.get(session_id=other.transport.cookies["freecell_session"].value)
        assert (in_short(Records(own.pk).entries()), own.wins) == (old.becomes, int(page["wins"]))
    if old.table:
        assert player.get("/").inputs == page.inputs
        assert (page["moves"], page.inputs["game"]) == (str(old.table["moves"]), old.table["id"])


@pytest.mark.parametrize(
    ("kind", "moves"),
    [
        ("a game won again", 76),
        ("a win with help, and one after it", 76),
        ("help in a win after a win", 78),
    ],
)
def test_the_best_win(kind, moves):
    assert migrated(kind)[EASY].deal.moves == moves


@pytest.mark.parametrize("where", ["on the table", "on the shelf", "in an open record"])
def test_help_in_an_unfinished_game_counts_in_its_win(where):
    player = browser(f"help {where}")
    player.get("/")
    player.post("/resume/", resume="a")
    assert is_helped(player)
    for _ in range(2):
        player.post("/undo/")
    player.play(EASY_WIN)
    assert migrated(f"help {where}")[EASY].deal.result == "helped"


@pytest.mark.parametrize(
    "kind", ["a line left over from a win", "a win undone and played another way"]
)
def test_a_game_that_had_been_won_adds_no_second_win(kind):
    player = browser(kind)
    player.get("/")
    player.post("/resume/", resume="a")
    player.post("/undo/")
    assert player.play(EASY_WIN)["wins"] == "1"


def test_the_game_on_the_table_knows_which_try_it_is():
    player = browser(kind := "a win and then a loss, and a game on the table")
    player.get("/")
    player.post("/undo/")
    player.play(EASY_WIN)
    assert [each.number for each in migrated(kind)[EASY].wins] == [1, 3]


def test_rivals_days_and_what_the_solver_found_stay():
    assert [each.rival for each in migrated("rivals")[EASY].tries] == [RIVAL, RIVAL]
    (daily,) = migrated("dailies").values()
    assert [each.day for each in daily.tries] == [DAY, DAY]
    deal = migrated("a win")[EASY].deal
    assert (deal.grade, deal.solver_moves) == ("gentle", 73)


def test_a_board_that_was_only_ever_on_the_table_is_kept_when_it_is_left():
    player = browser("only a board")
    player.get("/")
    player.start("1", "1a")
    assert player.get("/").shelf == ["a"]


def test_linked_devices_still_share_everything():
    laptop, phone = browser("laptop"), browser("phone")
    assert (laptop.get("/")["wins"], laptop.screen.shelf) == ("1", ["c"])
    assert laptop.post("/resume/", resume="c").piles == phone.get("/").piles
    assert phone.screen.shelf == ["b"]


def test_no_session_lives_longer_for_it(expiry_dates):
    assert set(Session.objects.values_list("pk", "expire_date")) == expiry_dates


@pytest.mark.parametrize("version", [1, 2])
def test_games_that_were_shelved_in_the_session_keep_their_order(version):
    player = browser(f"shelf {version}")
    assert unfinished(player) == ["a", "b", "c", "d"]
    player.get("/")
    for each in FIRST_SHELF:
        assert player.post("/resume/", resume=each["id"])["moves"] == str(each["moves"])
    assert "shelf" not in Session.objects.get(pk=key_of(f"shelf {version}")).session_data


@pytest.mark.parametrize("name", DAMAGED_GAMES)
def test_a_damaged_game_in_that_list_costs_no_other(name):
    player = browser(name)
    (damaged,) = set(unfinished(player)) - {"a", "c", "d"}
    assert len(unfinished(player)) == 4
    assert "Damaged game" in player.get("/stats/").text
    assert (
        player.post("/discard/", discard=damaged).status == "The damaged game has been discarded."
    )
    assert unfinished(player) == ["a", "c", "d"]


@pytest.mark.parametrize("name", DAMAGED_ROWS)
def test_a_damaged_row_is_kept_until_an_earlier_download_mends_it(name):
    player = browser(name)
    assert unfinished(player) == ["b", "c"]
    assert "Damaged game" in player.get("/stats/").text
    assert json.loads(download(player))["damaged_or_newer_games_left_out"] == 1
    load(player, old_download(IN_PLAY))
    assert unfinished(player) == ["b", "c"]
    player.get("/")
    assert player.post("/resume/", resume="c")["moves"] == "1"


@pytest.mark.parametrize("name", DAMAGED_SESSIONS)
def test_a_damaged_session_costs_only_the_game_on_its_table(name):
    assert Session.objects.get(pk=key_of(name)).session_data == DAMAGED_SESSIONS[name]
    page = browser(name).get("/")
    assert (page["wins"], page.shelf, "could not be read" in page.status) == ("1", ["c"], True)


def test_a_newer_session_is_left_as_it_is():
    assert Session.objects.get(pk=key_of("newer session")).session_data == NEWER_SESSION


def test_bytes_that_are_not_text_stop_no_upgrade():
    assert logbook("not text").wins == 1
