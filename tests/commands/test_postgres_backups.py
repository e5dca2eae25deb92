"""`freecell backup` and `freecell restore` on PostgreSQL, and the copies that they keep."""

import os
import shutil
import subprocess

import pytest

from freecell_site import cli
from tests.server.databases import empty_database, only_postgres
from tests.support.files import everything, is_private, kept
from tests.support.installing import documented, run
from tests.support.server import COMMAND, MANAGE, environment

pytestmark = [only_postgres, pytest.mark.slow]

COMMANDS = documented("docs/hosts/database.md", "sh", "Backup on PostgreSQL")


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    """Of today's tables, made as a host would make it without FreeCell's command."""
    folder = tmp_path_factory.mktemp("dump")
    with empty_database(folder) as database:
        env = environment(folder, DATABASE_URL=database.url)
        run(*MANAGE, "migrate", env=env)
        database.run("INSERT INTO django_session VALUES ('backed up', '{}', now())")
        run("pg_dump", "--format=custom", f"--file={folder}/dump", database.url)
    return folder / "dump"


@pytest.fixture
def site(tmp_path, monkeypatch, database, dump):
    """Its database began empty, as on a new machine, and has moved on since it was restored."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FREECELL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("DATABASE_URL", database.url)
    assert cli.main(["restore", str(dump)]) == 0
    database.run("UPDATE django_session SET session_key = 'since'")
    return database


def sessions(database):
    return [key for (key,) in database.run("SELECT session_key FROM django_session")]


def copies(site, tmp_path):
    return kept(tmp_path / "data" / f"{site.url.rpartition('/')[2]}.dump")


def test_the_manuals_commands_work_and_make_only_private_files(site, dump, tmp_path):
    backup = shutil.copy(dump, tmp_path / "backup.dump")
    backup.chmod(0o644)
    (commands,) = COMMANDS
    script = f'freecell() {{ "{COMMAND[0]}" -m freecell_site "$@"; }}\n{commands}'
    run("sh", "-ec", script, env=environment(tmp_path / "data", DATABASE_URL=site.url), umask=0)
    assert sessions(site) == ["since"]
    made = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert {backup, *kept(backup), *copies(site, tmp_path)} == set(made)
    assert all(map(is_private, made))


def test_a_restore_removes_later_tables_spares_others_and_can_be_undone(site, dump, tmp_path):
    before = site.schema()
    site.run("""
        CREATE TABLE game_later (session_id varchar(40) REFERENCES django_session);
        CREATE FUNCTION later() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
        CREATE TRIGGER later AFTER DELETE ON game_try EXECUTE FUNCTION later();
        CREATE TABLE recipes AS SELECT 'soup' AS name
    """)
    later = site.schema()
    assert cli.main(["restore", str(dump)]) == 0
    assert (sessions(site), site.run("SELECT * FROM recipes")) == (["backed up"], [("soup",)])
    site.run("DROP TABLE recipes")
    assert site.schema() == before

    assert cli.main(["restore", str(copies(site, tmp_path)[-1])]) == 0
    assert (sessions(site), site.schema()) == (["since"], later)


def test_only_the_latest_three_copies_stay(site, tmp_path):
    # This one is of the empty database.
    copies(site, tmp_path)[0].unlink()
    for command in ["backup"] * 5 + ["restore"] * 4:
        assert cli.main([command, "backup"]) == 0
    assert (len(kept(tmp_path / "backup")), len(copies(site, tmp_path))) == (3, 3)


def test_a_failure_is_one_line_and_changes_nothing(site, dump, tmp_path, monkeypatch, capsys):
    def refused(*arguments, **env):
        before = everything(tmp_path), site.schema(), sessions(site)
        capsys.readouterr()
        with monkeypatch.context() as patch:
            for name, value in env.items():
                patch.setenv(name, value)
            assert cli.main(list(map(str, arguments))) == 1
        assert (everything(tmp_path), site.schema(), sessions(site)) == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    (tmp_path / "notes").write_text("This is no backup.")
    (tmp_path / "cut short").write_bytes(dump.read_bytes()[:-40])
    with empty_database(tmp_path) as other:
        other.run("CREATE TABLE recipes (name text)")
        run("pg_dump", "--format=custom", "--file=foreign", other.url)
        assert "no FreeCell database" in refused("backup", "new", DATABASE_URL=other.url)
    assert "does not exist" in refused("backup", "new", DATABASE_URL=other.url)
    assert "does not exist" in refused("restore", dump, DATABASE_URL=other.url)
    for name in ("notes", "foreign"):
        assert "is not a backup" in refused("backup", name)
        assert "is not a backup" in refused("restore", name)
    assert "pg_restore failed" in refused("restore", "cut short")
    assert "pg_dump is not on PATH" in refused("backup", "new", PATH=str(tmp_path))

    monkeypatch.setattr("freecell_site.commands.backups.of_postgres.PATIENCE_SECONDS", 2)
    with site.locked():
        assert "lock timeout" in refused("restore", dump)

    # This one fails near the end, when the tables have been dropped, made again and filled.
    site.run("""
        CREATE FUNCTION fail() RETURNS event_trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE disk_full; END';
        CREATE EVENT TRIGGER fail ON ddl_command_start WHEN TAG IN ('CREATE INDEX')
        EXECUTE FUNCTION fail()
    """)
    assert "disk_full" in refused("restore", dump)


def test_the_password_is_in_no_programs_arguments(site, monkeypatch):
    calls, really_run = [], subprocess.run

    def watch(command, **options):
        calls.append(("sesame" in " ".join(command), options["env"].get("PGPASSWORD")))
        return really_run(command, **options)

    monkeypatch.setenv("DATABASE_URL", os.environ["DATABASE_URL"].replace("@", ":sesame@"))
    monkeypatch.setattr(subprocess, "run", watch)
    assert [cli.main([command, "backup"]) for command in ("backup", "restore")] == [0, 0]
    assert set(calls) == {(False, "sesame"), (False, None)}
