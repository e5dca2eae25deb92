"""No other user of the machine can read a file with players' data, however it came to exist."""

import os
import shutil
import sys

import pytest

from freecell_site import cli
from tests.server.databases import Sqlite, first_release, only_sqlite
from tests.support.files import UNPRIVILEGED, is_private, mode
from tests.support.installing import run
from tests.support.server import COMMAND, MANAGE, Server, environment, prepared

pytestmark = [
    only_sqlite,
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="on Windows a file has its folder's permissions"),
]


@pytest.fixture(autouse=True)
def lax_umask():
    usual = os.umask(0)
    yield
    os.umask(usual)


@pytest.fixture
def shared(tmp_path):
    """A folder that was there before, and is open to all."""
    (tmp_path / "shared").mkdir()
    yield tmp_path / "shared"
    assert mode(tmp_path / "shared") == 0o777


def holding(text, folder):
    """Every file that has it, whatever its name, with its mode."""
    files = filter(os.path.isfile, folder.rglob("*"))
    return {each.name: mode(each) for each in files if text.encode() in each.read_bytes()}


@pytest.mark.parametrize("way", ["the data folder", "DATABASE_URL", "a symlink"])
def test_a_new_database_and_all_that_comes_of_it_are_private(tmp_path, shared, way):
    data, file, url = tmp_path / "data", shared / "freecell.sqlite3", ""
    if way == "the data folder":
        data = shared
    elif way == "DATABASE_URL":
        url = Sqlite(file).url
    else:
        (prepared(data) / file.name).symlink_to(file)
    with Server(prepared(data), DATABASE_URL=url) as server:
        server.player().start("1", "1a")
        assert [is_private(each) for each in shared.glob(f"{file.name}-*")] == [True, True]
        for command in ("backup", "backup", "restore"):
            run(*COMMAND, command, shared / "backup", env=environment(data, DATABASE_URL=url))
        ((key,),) = Sqlite(file).run("SELECT session_key FROM django_session")
        files = holding(key, shared)
    assert len(files) >= 4
    assert set(files.values()) == {0o600}, files


@pytest.mark.parametrize("program", [MANAGE, [sys.executable, "-m", "django"]], ids=len)
def test_a_database_that_migrate_makes_is_private(shared, program):
    run(*program, "migrate", "--settings=freecell_site.settings", env=environment(shared))
    assert holding("game_try", shared) == {"freecell.sqlite3": 0o600}


@pytest.mark.parametrize(
    "start",
    [
        [*MANAGE, "check"],
        [sys.executable, "-c", "import os, freecell_site.wsgi; os._exit(0)"],
        [sys.executable, "-c", "from freecell_site import startup; startup.prepare_data_dir()"],
    ],
    ids=["any command of manage.py", "another WSGI server", "freecell"],
)
def test_files_that_were_left_open_are_made_private_at_start(tmp_path, shared, start):
    file = first_release(shared / "games")
    copy = shutil.copy(file, shared / "games.replaced-20270131-180500")
    (prepared(tmp_path / "data") / "freecell.sqlite3").symlink_to(file)
    others = [shared / name for name in ("games.txt", "games-notes", "games.replaced-mine")]
    for each in (*others, shared / f"{copy.name}-wal"):
        each.touch(mode=0o644)
    with Sqlite(file).open_with_a_log():
        (shared / "games-journal").touch(mode=0o644)
        ours = set(shared.iterdir()) - set(others)
        assert [mode(each) for each in ours] == [0o644] * len(ours)
        run(*start, env=environment(tmp_path / "data"))
        assert {shared / "games-wal", shared / "games-shm"} < ours
        assert [each.name for each in ours if not is_private(each)] == []
    assert {mode(each) for each in others} == {0o644}


def test_a_restore_leaves_an_open_database_private(tmp_path, shared, monkeypatch):
    file = first_release(shared / "freecell.sqlite3")
    monkeypatch.setenv("DATABASE_URL", Sqlite(file).url)
    assert cli.main(["restore", str(first_release(tmp_path / "backup"))]) == 0
    assert list(holding("game_record", shared).values()) == [0o600] * 2


def test_a_folder_that_is_named_as_the_database_keeps_its_mode(tmp_path, shared):
    run(*MANAGE, "check", env=environment(tmp_path / "data", DATABASE_URL=Sqlite(shared).url))
    assert mode(shared) == 0o777


@pytest.mark.skipif(not UNPRIVILEGED, reason="only root can make another user's file")
def test_another_users_database_is_played_on_and_the_host_is_told_once(shared):
    file = first_release(shared / "freecell.sqlite3")
    file.chmod(0o666)
    os.chown(file, 1, 1)
    with Server(prepared(shared), "--workers", "2", command=[*UNPRIVILEGED, *COMMAND]) as server:
        assert server.player().start("1", "1a")["moves"] == "1"
        (line,) = server.log.splitlines()
        assert f"Other users can open {file}" in line
