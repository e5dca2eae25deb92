"""Of the copies that backup and restore keep, the latest three stay, and no other file goes."""

import os
import re
import shutil
from pathlib import Path

import pytest

from freecell_site import cli
from tests.server.databases import Sqlite, first_release, only_sqlite
from tests.support.files import everything, kept
from tests.support.server import Server, prepared, refusal

pytestmark = [only_sqlite, pytest.mark.slow]


@pytest.fixture
def database(tmp_path, monkeypatch):
    file = first_release(tmp_path / "freecell.sqlite3")
    monkeypatch.setenv("FREECELL_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", "")
    return file


@pytest.fixture
def backup(tmp_path):
    return first_release(tmp_path / "my [backup]+")


@pytest.fixture(params=["backup", "restore"])
def command(request):
    return request.param


@pytest.fixture
def target(command, database, backup):
    """The file that the command replaces."""
    return backup if command == "backup" else database


@pytest.fixture
def replace(command, backup, capsys):
    """Runs the command, and gives the copy that it says it kept."""

    def replace(file=backup):
        assert cli.main([command, str(file)]) == 0
        return Path(re.search(r"kept as (.+?[0-9])\.\s", capsys.readouterr().out)[1])

    return replace


def pile(file, year=2020):
    """As an earlier release left it, oldest first. The files' own dates run the other way."""
    endings = ["0131-180500", "0131-180500-2", "0131-180500-10", "0201-000000", "1231-235959"]
    copies = [shutil.copy(file, Path(f"{file}.replaced-{year}{each}")) for each in endings]
    for age, each in enumerate(copies):
        os.utime(each, (1e9 - age, 1e9 - age))
    return copies


def test_the_latest_three_stay_however_fast_they_come(target, replace):
    copies = [replace() for _ in range(12)]
    assert set(kept(target)) == set(copies[-3:])
    assert len(set(copies)) == 12


def test_an_earlier_pile_goes_with_its_logs_even_where_it_is_damaged(target, replace):
    old = pile(target)
    old[0].rename(f"{old[0]}-wal")
    old[0].touch()
    Sqlite(old[1]).damage_the_schema()
    old[2].write_bytes(b"?" * 100 + old[2].read_bytes()[100:])
    Path(f"{old[2]}-shm").touch()
    newest = replace()
    assert {each for each in target.parent.iterdir() if ".replaced" in each.name} == {
        *old[-2:],
        newest,
    }


def test_the_newest_stays_when_the_clock_has_been_put_back(target, replace):
    later = pile(target, year=2999)
    newest = replace()
    assert set(kept(target)) == {newest, *later[-2:]}


def test_what_is_not_provably_ours_stays(tmp_path, target, replace):
    named = f"{target}.replaced-20100101-00000"
    Path(f"{named}1").write_text("Notes of my own.")
    Sqlite(Path(f"{named}2")).run("CREATE TABLE recipes (name)")
    Path(f"{named}3").mkdir()
    Path(f"{named}4").symlink_to(first_release(tmp_path / "elsewhere"))
    for name in (
        f"{named}5.keep",
        f"{target}.replaced-mine",
        f"{target}2.replaced-20100101-000000",
    ):
        shutil.copy(target, name)
    theirs = {path: content for path, content in everything(tmp_path).items() if path != target}
    old = pile(target)
    replace()
    assert theirs.items() <= everything(tmp_path).items()
    assert [each.exists() for each in old] == [False, False, False, True, True]


def test_a_copy_that_is_being_restored_or_played_on_stays(command, target, replace, monkeypatch):
    oldest, *_, latest = pile(target)
    if command == "backup":
        monkeypatch.setenv("DATABASE_URL", Sqlite(oldest).url)
    newest = replace() if command == "backup" else replace(oldest)
    assert set(kept(target)) == {oldest, latest, newest}


def test_a_failure_deletes_none(tmp_path, command, target, database, backup):
    pile(target)
    Sqlite(database if command == "backup" else backup).damage("game_record")
    before = everything(tmp_path)
    assert cli.main([command, str(backup)]) == 1
    assert everything(tmp_path) == before


def test_a_start_clears_the_pile_beside_the_database_unless_it_may_be_needed(tmp_path, database):
    old, sound = pile(database), database.read_bytes()
    Sqlite(database).damage_the_schema()
    assert "freecell restore FILE" in refusal(tmp_path, "--port", "0")
    assert set(kept(database)) == set(old)
    database.write_bytes(sound)
    with Server(prepared(tmp_path)):
        assert set(kept(database)) == set(old[-3:])
