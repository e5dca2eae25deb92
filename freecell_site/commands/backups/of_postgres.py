"""Backs up and restores a PostgreSQL database, with PostgreSQL's own programs."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from freecell_site import folders
from freecell_site.commands.backups import files
from freecell_site.commands.backups.files import PATIENCE_SECONDS, Refused
from freecell_site.database import replaced

_HEADER = b"PGDMP"
# `pg_restore --clean` drops only what the backup holds, and a later release's tables block that.
_DROP_OURS = """
DO $$ DECLARE
    tables regclass[] := ARRAY(
        SELECT oid FROM pg_class
        WHERE relkind = 'r' AND relname ~ '^(django|game)_' AND pg_table_is_visible(oid)
    );
    functions regprocedure[] := ARRAY(
        SELECT DISTINCT tgfoid FROM pg_trigger WHERE tgrelid = ANY(tables) AND NOT tgisinternal
    );
    doomed text;
BEGIN
    FOREACH doomed IN ARRAY tables::text[] LOOP
        EXECUTE 'DROP TABLE ' || doomed || ' CASCADE';
    END LOOP;
    FOREACH doomed IN ARRAY functions::text[] LOOP
        BEGIN
            EXECUTE 'DROP FUNCTION ' || doomed;
        EXCEPTION WHEN dependent_objects_still_exist THEN
            -- Something else uses it, so it is not ours.
        END;
    END LOOP;
END $$
"""


def backup(url: str, file: Path) -> str:
    file = Path(os.path.realpath(file))
    files.check_may_become_a_backup(file, _is_a_backup)
    with files.draft(file.parent) as draft:
        _dump(url, draft)
        if not _is_a_backup(draft):
            raise Refused("DATABASE_URL names no FreeCell database")
        return files.save_backup(draft, file)


def restore(url: str, file: Path) -> str:
    files.check_is_a_file(file)
    if not _is_a_backup(file):
        raise Refused(f"{file} is not a backup of a FreeCell database on PostgreSQL")
    folder = Path(os.path.realpath(folders.data_dir()))
    place = folder / f"{quote(_settings(url).get('dbname', ''), safe='')}.dump"
    with files.draft(folder) as script:
        # The whole backup is read first. The script's last line is its only COMMIT.
        options = ("--clean", "--if-exists", "--no-owner", "--single-transaction")
        _run("pg_restore", *options, f"--file={script}", str(file))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replaced.place_to_keep(place, in_use=file) as kept:
            _dump(url, kept)
            begin = f"BEGIN; SET lock_timeout = '{PATIENCE_SECONDS}s'"
            steps = (f"--command={begin}", f"--command={_DROP_OURS}", f"--file={script}")
            _run_on(url, "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", *steps)
    return files.restored(file, kept) + files.RESTART


def _dump(url: str, target: Path) -> None:
    patience = f"--lock-wait-timeout={PATIENCE_SECONDS}s"
    _run_on(url, "pg_dump", "--format=custom", patience, f"--file={target}")


def _is_a_backup(file: Path) -> bool:
    if not files.begins_with(file, _HEADER):
        return False
    listed = re.findall(r" TABLE DATA \S+ (\S+)", _run("pg_restore", "--list", str(file)))
    return files.are_our_tables(listed)


def _settings(url: str) -> dict[str, str]:
    try:
        return {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except psycopg.Error:
        # Its message may quote the password.
        raise Refused("PostgreSQL's programs cannot read DATABASE_URL") from None


def _run_on(url: str, program: str, *arguments: str) -> None:
    settings = {"connect_timeout": str(PATIENCE_SECONDS)} | _settings(url)
    # Any user of the machine can read a program's arguments.
    secret = {"PGPASSWORD": settings.pop("password")} if "password" in settings else {}
    _run(
        program, "--no-password", f"--dbname={make_conninfo('', **settings)}", *arguments, **secret
    )


def _run(program: str, *arguments: str, **env: str) -> str:
    if not shutil.which(program):
        raise Refused(f"PostgreSQL's program {program} is not on PATH")
    done = subprocess.run(
        [program, *arguments],
        env=os.environ | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        # Other lines are notices, or quote rows.
        error = re.search(r"\berror: +(.+)", done.stderr, re.IGNORECASE)
        raise Refused(f"{program} failed" + (f" ({error[1].strip()})" if error else ""))
    return done.stdout
