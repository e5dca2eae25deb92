"""Backs up and restores an SQLite database."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from freecell_site import startup
from freecell_site.commands.backups import files
from freecell_site.commands.backups.files import PATIENCE_SECONDS, Refused
from freecell_site.database import permissions, replaced
from game.storage.database import sqlite
from game.storage.database.damage import is_damage

_HEADER = b"SQLite format 3\0"
_UPDATED = (
    " The database is in use, so the backup was updated for this release."
    " To go back to an older release, stop the site and restore again."
)


def backup(database: Path, file: Path) -> str:
    _check_apart(file, database)
    files.check_is_a_file(database)
    file = Path(os.path.realpath(file))
    if any(map(files.has_content, sqlite.logs(file))):
        raise Refused(f"{file} has a log beside it, and may be in use")
    files.check_may_become_a_backup(file, _may_be_a_backup)
    with files.draft(file.parent) as draft:
        with _reading(database):
            _copy(database, draft)
            _check_is_sound(draft, database)
        return files.save_backup(draft, file, in_use=database)


def restore(database: Path, file: Path) -> str:
    _check_apart(file, database)
    files.check_is_a_file(file)
    place = Path(os.path.realpath(database))
    with files.draft(place.parent) as draft:
        # Opening the backup itself could alter it.
        files.copy_bytes(file, draft)
        with _reading(file):
            _check_is_sound(draft, file)
        opens = _opens(database)
        # A running site needs its tables at once. Otherwise they are left to whichever release
        # starts next, which may be an older one.
        advice = _update(draft) if opens and _is_in_use(database) else files.RESTART
        _do_without_a_log(draft)
        if not place.exists():
            place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _swap(draft, database)
            return f"Restored {file}.{advice}"
        with replaced.place_to_keep(place, in_use=file) as kept:
            if opens:
                _overwrite(database, draft, kept)
            else:
                files.copy_bytes(database, kept)
                _swap(draft, database)
    permissions.make_private(database)
    return files.restored(file, kept) + advice


def _is_in_use(database: Path) -> bool:
    """A running site always has it open, however idle, and so denies anyone the sole use of it."""
    try:
        with closing(sqlite.connect(database, 0)) as probe:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return True
    return False


def _update(draft: Path) -> str:
    """Gives it this release's tables, and says so if it had others."""
    migrations = "SELECT name FROM django_migrations"
    before = _run(draft, migrations)
    os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
    startup.migrate(draft)
    return "" if _run(draft, migrations) == before else _UPDATED


def _connect(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite.connect(file, PATIENCE_SECONDS))


def _run(file: Path, statement: str) -> list[Any]:
    with _connect(file) as database:
        return database.execute(statement).fetchall()


def _check_apart(file: Path, database: Path) -> None:
    for own in sqlite.all_files(database):
        linked = file.exists() and own.exists() and file.samefile(own)
        if linked or os.path.realpath(file) == os.path.realpath(own):
            raise Refused(f"{file} is the database itself")


def _may_be_a_backup(file: Path) -> bool:
    """A database that is too damaged to open is taken for one."""
    return files.begins_with(file, _HEADER) and (not _opens(file) or _has_our_tables(file))


def _has_our_tables(file: Path) -> bool:
    return files.are_our_tables(name for (name,) in _run(file, "SELECT name FROM sqlite_master"))


def _check_is_sound(draft: Path, source: Path) -> None:
    if not _has_our_tables(draft):
        raise Refused(f"{source} is not a FreeCell database")
    if _run(draft, "PRAGMA integrity_check(1)") != [("ok",)]:
        raise Refused(f"{source} is damaged")


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except sqlite.ERRORS as error:
        if is_damage(error):
            raise Refused(f"{source} is damaged, or is not a FreeCell database") from None
        raise


def _opens(database: Path) -> bool:
    # SQLite would take an empty file for a new database, and delete the log.
    if not files.has_content(database):
        return False
    try:
        sqlite.connect(database, PATIENCE_SECONDS).close()
    except sqlite.ERRORS as error:
        if is_damage(error):
            return False
        raise
    return True


def _copy(database: Path, target: Path) -> None:
    """In one step, and so from one moment. A copy in several would start again at every move."""
    with _connect(database) as source, _connect(target) as copy:
        source.backup(copy, progress=_give_up_if_locked)
    _do_without_a_log(target)


def _do_without_a_log(file: Path) -> None:
    """The one file is then whole, and opens even on a read-only disk."""
    _run(file, "PRAGMA journal_mode=DELETE")


def _overwrite(database: Path, draft: Path, kept: Path) -> None:
    """Copy the database to `kept` and replace it, under one lock, so no move comes between."""

    def after_a_step(status: int, *pages: int) -> None:
        _give_up_if_locked(status)
        # The first step has taken the write lock, and only the last one commits.
        if not files.has_content(kept):
            _copy(database, kept)

    with _connect(draft) as source, _connect(database) as target:
        # Without a log, nothing could read the database during the transaction.
        target.execute("PRAGMA journal_mode=WAL")
        # With one, the size of its pages cannot change.
        (size,) = target.execute("PRAGMA page_size").fetchone()
        if source.execute("PRAGMA page_size").fetchone() != (size,):
            source.executescript(f"PRAGMA page_size={size}; VACUUM")
        source.backup(target, pages=1, progress=after_a_step)


def _give_up_if_locked(status: int, *pages: int) -> None:
    """SQLite has waited already, and Python would have it try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise Refused("the database is locked")


def _swap(draft: Path, database: Path) -> None:
    """For a database that is missing or will not open. Its log would corrupt the new one."""
    place = Path(os.path.realpath(database))
    if sys.platform != "win32":
        # Whoever restores may be root, and the site's user must still be able to write.
        owner = (place if place.exists() else place.parent).stat()
        with suppress(PermissionError):
            os.chown(draft, owner.st_uid, owner.st_gid)
    with ExitStack() as undoing:
        for stale in filter(Path.exists, sqlite.all_files(database)[1:]):
            aside = shutil.move(stale, draft.with_name(f"stale-{stale.name}"))
            undoing.callback(shutil.move, aside, stale)
        files.put_in_place(draft, place)
        undoing.pop_all()
