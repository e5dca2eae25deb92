"""SQLite's files: whole after a stop, and never trusted once they are out of reach or damaged."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import connection

from game.models import Try
from game.storage.database import sqlite
from game.storage.records import Records
from tests.server.databases import Sqlite, only_sqlite
from tests.support.player import Player
from tests.support.server import Server, eventually, prepared, refusal

pytestmark = [only_sqlite, pytest.mark.slow]


def moves_saved(file):
    ((moves,),) = Sqlite(file).run(
        "SELECT json_extract(session_data, '$.save.game.moves') FROM django_session"
    )
    return moves


def test_after_a_stop_the_one_file_holds_every_move(tmp_path):
    file, copy = tmp_path / "freecell.sqlite3", tmp_path / "copy"
    with Server(prepared(tmp_path)) as other:
        with Server(tmp_path, "--workers", "2") as server:
            player = server.player()
            player.start("1", "1a 2b")
        shutil.copy(file, copy)
        player.transport.address = other.address
        player.play("3c")
    assert not list(tmp_path.glob("freecell.sqlite3-*"))
    assert (moves_saved(copy), moves_saved(file)) == (2, 3)


def replace_with_a_copy(path):
    copy = path.with_name("copy")
    (shutil.copytree if path.is_dir() else shutil.copy)(path, copy)
    path.rename(path.with_name("former"))
    copy.rename(path)


@pytest.mark.parametrize(
    ("harm", "survivor"),
    [
        (lambda file: shutil.rmtree(file.parent), None),
        (lambda file: replace_with_a_copy(file.parent), "data/freecell.sqlite3"),
        (lambda file: file.rename(file.with_name("moved")), "data/moved"),
        (replace_with_a_copy, "data/former"),
        (lambda file: file.with_name(f"{file.name}-wal").unlink(), "data/freecell.sqlite3"),
    ],
    ids=["folder deleted", "folder replaced", "file moved", "file replaced", "log deleted"],
)
def test_no_move_is_acknowledged_into_files_that_are_gone(tmp_path, harm, survivor):
    file = tmp_path / "data" / "freecell.sqlite3"
    with Server(prepared(file.parent)) as server, ThreadPoolExecutor(8) as pool:
        player, newcomer = server.player(), server.player()
        player.start("1", "1a 2b")
        newcomer.get("/deal/1/")
        harm(file)
        existed = file.exists()
        # Several at once, so that threads with no connection yet take part.
        tabs = [newcomer, *(player.another_tab() for _ in range(7))]
        assert set(pool.map(lambda tab: tab.post("/move/", move="3c").code, tabs)) == {503}
        assert "was deleted or replaced" in server.log
        assert "Traceback" not in server.log
    assert file.exists() == existed
    if survivor:
        assert moves_saved(tmp_path / survivor) == 2


def test_play_resumes_when_the_folder_is_put_back_and_a_stop_rescues_a_deleted_log(tmp_path):
    data = tmp_path / "data"
    with Server(prepared(data)) as server:
        player = server.player()
        player.start("1", "1a")
        data.rename(tmp_path / "away")
        assert player.post("/move/", move="2b").code == 503
        (tmp_path / "away").rename(data)
        player.play("2b")
        # The worker saves these moves as it ends, in `game.storage.database.files.finish`.
        (data / "freecell.sqlite3-wal").unlink()
    assert moves_saved(data / "freecell.sqlite3") == 2


def test_a_long_log_is_checkpointed_only_under_sqlites_write_lock(tmp_path):
    database, log = Sqlite(tmp_path / "freecell.sqlite3"), tmp_path / "freecell.sqlite3-wal"
    with Server(prepared(tmp_path)) as server, closing(database.connect()) as other:
        player = server.player()
        player.start("1", "1a")
        other.execute("PRAGMA wal_autocheckpoint=0")
        other.execute(f"CREATE TABLE ballast AS SELECT zeroblob({sqlite.LOG_BYTES})")
        size = database.file.stat().st_size
        with database.locked():
            assert player.post("/move/", move="2b").code == 503
        assert database.file.stat().st_size == size
        player.play("2b")
        assert database.file.stat().st_size > sqlite.LOG_BYTES >= log.stat().st_size


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("pragma", "value"), [("wal_autocheckpoint", 0), ("fullfsync", 1), ("checkpoint_fullfsync", 1)]
)
def test_sqlite_makes_no_checkpoint_of_its_own_and_syncs_fully(pragma, value):
    with connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (value,)


@pytest.mark.parametrize("offered", [True, False])
def test_on_macos_a_sync_reaches_the_drive_where_it_can(tmp_path, monkeypatch, offered):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if not offered:
            raise OSError

    (tmp_path / "log").touch()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sqlite, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"), False)
        patch.setattr("os.fdatasync", lambda descriptor: calls.append("plain"), raising=False)
        sqlite.sync(tmp_path / "log")
    assert calls == (["full"] if offered else ["full", "plain"])


def test_a_damaged_page_costs_one_line_for_each_thing_that_meets_it(tmp_path):
    database = Sqlite(tmp_path / "freecell.sqlite3")
    with Server(prepared(tmp_path)) as server:
        player = server.player()
        player.start("1", "1a")
    database.run("UPDATE django_session SET expire_date = datetime('now', '+7 days')")
    database.damage("django_session_expire_date_a5c62663")
    database.damage("deal_order")
    with server:
        eventually(lambda: "Expired sessions were not removed" in server.log)
        assert player.get("/")["moves"] == "1"
        assert "Saving is not possible just now" in player.get("/stats/").text
        assert player.post("/move/", move="2b").code == 503
        lines = server.log.splitlines()
    assert [line.endswith("database disk image is malformed") for line in lines] == [True] * 4

    # These spoil a date, in pages that SQLite still finds sound.
    database.damage("django_session", last=8)
    database.damage("game_clock", last=8)
    with server:
        eventually(lambda: "Expired sessions were not removed" in server.log)
        assert player.get("/").code == server.player().post("/new/", deal=1).code == 503
        assert len(server.log.splitlines()) == 3

    for damage in (lambda: database.damage("django_migrations"), database.damage_the_schema):
        damage()
        assert "freecell restore FILE" in refusal(tmp_path, "--port", "0")


@pytest.mark.django_db
def test_a_mistake_in_the_program_is_still_a_500(monkeypatch):
    player = Player()
    player.transport.client.raise_request_exception = False
    player.start("1")
    monkeypatch.setattr(Records, "write", lambda *_: Try.objects.create())
    assert player.post("/move/", move="1a").code == 500
