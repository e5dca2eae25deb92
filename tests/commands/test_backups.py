"""`freecell backup` and `freecell restore`, run for real."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from freecell_site import cli
from tests.server.databases import Sqlite, first_release, only_sqlite
from tests.support.files import everything, is_private, kept
from tests.support.server import COMMAND, MANAGE, Server, environment, refusal

pytestmark = [only_sqlite, pytest.mark.slow]

CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE game_later (id)")
os._exit(0)
"""


def freecell(data, *arguments):
    done = subprocess.run(
        [*COMMAND, *arguments], env=environment(data), capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def moves_saved(file):
    query = "SELECT json_extract(session_data, '$.save.game.moves') FROM django_session"
    return Sqlite(file).run(query)[0][0]


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    first_release(tmp_path / "data" / "freecell.sqlite3")
    return tmp_path / "data"


def test_both_work_during_play_and_every_move_is_in_what_is_kept(tmp_path):
    data, backup, done = tmp_path / "data", tmp_path / "my backup?#%.db", Event()
    file = data / "freecell.sqlite3"

    def play_until_restored(player):
        while not done.is_set():
            before = player.screen
            page = player.post("/move/", move="ab" if before.piles["a"] else "ba")
            if page.code != 200:
                assert page.code == 409
                return int(before["moves"])
        return None

    with Server(data, "--workers", "2") as server, ThreadPoolExecutor(1) as pool:
        player = server.player()
        player.start("1", "1a")
        Sqlite(file).run("CREATE TABLE ballast AS SELECT zeroblob(20000000)")
        playing = pool.submit(play_until_restored, player)
        try:
            freecell(data, "backup", backup)
            said = freecell(data, "restore", backup)
            acknowledged = playing.result(timeout=60)
        finally:
            done.set()
        (former,) = kept(file)
        assert said.endswith(f"kept as {former}.\n")
        assert moves_saved(former) == acknowledged > moves_saved(backup)
        assert player.get("/")["moves"] == str(moves_saved(backup))
        player.play("2c")
        assert server.log == ""
    assert is_private(backup)
    assert is_private(former)
    assert set(tmp_path.iterdir()) == {data, backup}


def test_a_running_site_takes_an_old_backup_in_place_of_a_damaged_page(tmp_path, data):
    backup = first_release(tmp_path / "backup")
    with closing(Sqlite(backup).connect()) as connection:
        connection.executescript("PRAGMA page_size=1024; VACUUM")
    before = backup.read_bytes()
    subprocess.run([*MANAGE, "migrate"], env=environment(data), check=True)
    Sqlite(data / "freecell.sqlite3").damage("game_try")
    with Server(data) as server:
        player = server.player()
        player.start("1")
        assert player.post("/move/", move="1a").code == 503
        assert "stop the site and restore again" in freecell(data, "restore", backup)
        assert server.player().start("1", "1a")["moves"] == "1"
    assert backup.read_bytes() == before


@pytest.mark.parametrize(
    "leave",
    [
        lambda file: None,
        lambda file: file.unlink(),
        lambda file: os.truncate(file, 9000),
        lambda file: subprocess.run([sys.executable, "-c", CRASH, file], check=True),
    ],
    ids=["sound", "missing", "damaged", "after a crash"],
)
def test_with_no_site_running_a_restore_keeps_the_backups_own_tables(tmp_path, data, leave):
    backup, file = first_release(tmp_path / "backup"), data / "freecell.sqlite3"
    leave(file)
    freecell(data, "restore", backup)
    assert Sqlite(file).schema() == Sqlite(backup).schema()


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: os.truncate(file, 0),
        lambda file: os.truncate(file, 9000),
        lambda file: file.write_bytes(b"?" * 9000),
        lambda file: Sqlite(file).damage_the_schema(),
    ],
    ids=["empty", "cut short", "overwritten", "schema"],
)
def test_a_database_that_will_not_open_is_replaced_and_kept(tmp_path, data, damage):
    backup, file = first_release(tmp_path / "backup"), tmp_path / "elsewhere"
    (data / "freecell.sqlite3").rename(file)
    (data / "freecell.sqlite3").symlink_to(file)
    damage(file)
    remains = file.read_bytes()
    freecell(data, "restore", backup)
    assert [each.read_bytes() for each in kept(file)] == [remains]
    assert (data / "freecell.sqlite3").is_symlink()
    assert moves_saved(file) == moves_saved(backup)
    assert is_private(file)


def test_a_copy_and_its_log_are_restored_to_a_new_machine_whatever_log_is_there(tmp_path, data):
    with Sqlite(data / "freecell.sqlite3").open_with_a_log():
        shutil.copytree(data, tmp_path / "copy")
    new = tmp_path / "new" / "folder"
    freecell(new, "restore", tmp_path / "copy" / "freecell.sqlite3")
    assert Sqlite(new / "freecell.sqlite3").run("SELECT wins FROM game_wincounter") == [(7,)]

    (tmp_path / "copy" / "freecell.sqlite3").unlink()
    freecell(tmp_path / "copy", "restore", first_release(tmp_path / "backup"))
    restored = Sqlite(tmp_path / "copy" / "freecell.sqlite3")
    assert restored.run("SELECT wins FROM game_wincounter") == [(1,)]


def test_a_backup_keeps_the_one_that_it_replaces(tmp_path, data):
    backup, earlier = tmp_path / "backup", []
    for wins in (2, 3, 4):
        earlier += [backup.read_bytes()] if backup.exists() else []
        Sqlite(data / "freecell.sqlite3").run(f"UPDATE game_wincounter SET wins = {wins}")
        freecell(data, "backup", backup)
    assert [each.read_bytes() for each in kept(backup)] == earlier
    assert Sqlite(backup).run("SELECT wins FROM game_wincounter") == [(4,)]


@pytest.mark.parametrize(
    ("command", "name", "env", "cause"),
    [
        ("restore", "mistyped", {}, "there is no file"),
        ("restore", "data", {}, "there is no file"),
        ("restore", "empty", {}, "is empty"),
        ("restore", "notes", {}, "not a FreeCell database"),
        ("restore", "foreign", {}, "not a FreeCell database"),
        ("restore", "damaged", {}, "is damaged"),
        ("restore", "cut short", {}, "is damaged"),
        ("restore", "damaged", {"FREECELL_DATA_DIR": "new"}, "is damaged"),
        ("restore", "data/freecell.sqlite3", {}, "the database itself"),
        ("restore", "sound", {"DATABASE_URL": "postgres:///games"}, "PostgreSQL"),
        ("backup", "new", {"DATABASE_URL": "sqlite:///damaged"}, "is damaged"),
        ("backup", "sound", {"DATABASE_URL": "sqlite:///foreign"}, "not a FreeCell database"),
        ("backup", "sound", {"FREECELL_DATA_DIR": "mistyped"}, "there is no file"),
        ("backup", "mistyped/new", {}, "there is no folder"),
        ("backup", "data", {}, "is not a backup"),
        ("backup", "notes", {}, "is not a backup"),
        ("backup", "foreign", {}, "is not a backup"),
        ("backup", "symlink", {}, "the database itself"),
        ("backup", "hard link", {}, "the database itself"),
        ("backup", "data/freecell.sqlite3-wal", {}, "the database itself"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(
    tmp_path, data, monkeypatch, capsys, command, name, env, cause
):
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("This is no database. " * 100)
    Sqlite(tmp_path / "foreign").run("CREATE TABLE recipes (name)")
    Sqlite(first_release(tmp_path / "damaged")).damage("game_record")
    (tmp_path / "cut short").write_bytes(first_release(tmp_path / "sound").read_bytes()[:-4096])
    (tmp_path / "symlink").symlink_to(data / "freecell.sqlite3")
    (tmp_path / "hard link").hardlink_to(data / "freecell.sqlite3")
    monkeypatch.chdir(tmp_path)
    for variable, value in ({"FREECELL_DATA_DIR": str(data)} | env).items():
        monkeypatch.setenv(variable, value)
    before = everything(tmp_path)

    assert cli.main([command, name]) == 1
    said = capsys.readouterr()
    (line,) = said.err.splitlines()
    assert (cause in line, said.out) == (True, ""), line
    assert everything(tmp_path) == before


# No file may grow past the limit, which is how a full disk looks.
WITH_LITTLE_ROOM = """
import resource, sys
from freecell_site.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))
sys.exit(main())
"""


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_full_disk_changes_nothing(tmp_path, data, command):
    backup, database = first_release(tmp_path / "backup"), Sqlite(data / "freecell.sqlite3")
    database.run("CREATE TABLE ballast AS SELECT zeroblob(1000000)")
    database.run("PRAGMA journal_mode=WAL")
    before = everything(tmp_path)
    line = refusal(data, command, backup, command=[sys.executable, "-c", WITH_LITTLE_ROOM])
    assert "disk" in line
    assert everything(tmp_path) == before
