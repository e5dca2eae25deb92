"""`freecell backup` and `freecell restore`.

Each makes and checks a private copy first, and puts it in place only as its last step.
"""

import argparse
import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from freecell_site import environment, startup
from game.storage import sqlite
from game.storage.damage import is_damage
from game.storage.outages import describe

_PATIENCE_SECONDS = 10
_HEADER = b"SQLite format 3\0"
_TABLES = {"django_migrations", "django_session", "game_record", "game_wincounter"}


class _Refused(Exception):
    """The message is the cause, in a few plain words."""


_FAILURES = (_Refused, ImproperlyConfigured, startup.CannotStart, OSError, *sqlite.ERRORS)


def main(argv: Sequence[str]) -> int:
    options = _parser().parse_args(argv)
    try:
        database, file = _database(), options.file.expanduser().absolute()
        _check_apart(file, database)
        done = options.run(database, file)
    except _FAILURES as error:
        print(f"freecell: no {options.command} was made: {_cause(error)}.", file=sys.stderr)
        return 1
    # A name that the terminal cannot show must not make a success look like a failure.
    encoding = sys.stdout.encoding
    print(done.encode(encoding, "backslashreplace").decode(encoding))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="freecell")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, run, description in (
        ("backup", _backup, "Copy the SQLite database to FILE."),
        ("restore", _restore, "Replace the SQLite database with the backup in FILE."),
    ):
        description += " The site may be running. Whatever is replaced is kept beside it."
        command = commands.add_parser(name, description=description)
        command.add_argument("file", metavar="FILE", type=Path)
        command.set_defaults(run=run)
    return parser


def _backup(database: Path, file: Path) -> str:
    _check_is_a_file(database)
    file = Path(os.path.realpath(file))
    if any(map(_has_content, _logs(file))):
        raise _Refused(f"{file} has a log beside it, and may be in use")
    if file.exists() and not _may_be_a_backup(file):
        raise _Refused(f"{file} exists, and is not a backup")
    if not file.parent.is_dir():
        raise _Refused(f"there is no folder {file.parent}")
    with _draft(file.parent) as draft:
        with _reading(database):
            _copy(database, draft)
            _check_is_sound(draft, database)
        if not _has_content(file):
            _put_in_place(draft, file)
            return f"Backed up to {file}."
        with _place_to_keep(file) as kept:
            _copy_bytes(file, kept)
            _put_in_place(draft, file)
    return f"Backed up to {file}. The file that was there is kept as {kept}."


def _restore(database: Path, file: Path) -> str:
    _check_is_a_file(file)
    place = Path(os.path.realpath(database))
    with _draft(next(folder for folder in place.parents if folder.is_dir())) as draft:
        # Opening the backup itself could alter it.
        _copy_bytes(file, draft)
        with _reading(file):
            _check_is_sound(draft, file)
        # A running site needs the tables of this release at once.
        os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
        startup.migrate(draft)
        _do_without_a_log(draft)
        if not place.exists():
            place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _swap(draft, database)
            return f"Restored {file}. If the site is running, restart it."
        with _place_to_keep(place) as kept:
            done = f"Restored {file}. The database that was there is kept as {kept}."
            if _opens(database):
                _overwrite(database, draft, first=lambda: _copy(database, kept))
                return done
            _copy_bytes(database, kept)
            _swap(draft, database)
    return f"{done} If the site is running, restart it."


def _database() -> Path:
    name = environment.read().database["NAME"]
    if not isinstance(name, Path):
        raise _Refused("DATABASE_URL names PostgreSQL, for which there are pg_dump and pg_restore")
    return name


def _check_apart(file: Path, database: Path) -> None:
    for own in (database, *sqlite.companions(database), *_logs(database)):
        linked = file.exists() and own.exists() and file.samefile(own)
        if linked or os.path.realpath(file) == os.path.realpath(own):
            raise _Refused(f"{file} is the database itself")


def _check_is_a_file(file: Path) -> None:
    if not file.is_file():
        raise _Refused(f"there is no file {file}")
    if not _has_content(file):
        raise _Refused(f"{file} is empty")


def _may_be_a_backup(file: Path) -> bool:
    """If only an empty or damaged one. A mistyped name must not put another file out of place."""
    if not _has_content(file):
        return file.is_file()
    with file.open("rb") as content:
        if content.read(len(_HEADER)) != _HEADER:
            return False
    return not _opens(file) or _has_our_tables(file)


def _has_our_tables(file: Path) -> bool:
    with closing(sqlite.connect(file, _PATIENCE_SECONDS)) as database:
        return {name for (name,) in database.execute("SELECT name FROM sqlite_master")} >= _TABLES


def _check_is_sound(draft: Path, source: Path) -> None:
    if not _has_our_tables(draft):
        raise _Refused(f"{source} is not a FreeCell database")
    with closing(sqlite.connect(draft, _PATIENCE_SECONDS)) as copy:
        if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise _Refused(f"{source} is damaged")


@contextmanager
def _reading(source: Path) -> Iterator[None]:
    try:
        yield
    except sqlite.ERRORS as error:
        if is_damage(error):
            raise _Refused(f"{source} is damaged, or is not a FreeCell database") from None
        raise


def _opens(database: Path) -> bool:
    # SQLite would take an empty file for a new database, and delete the log.
    if not _has_content(database):
        return False
    try:
        sqlite.connect(database, _PATIENCE_SECONDS).close()
    except sqlite.ERRORS as error:
        if is_damage(error):
            return False
        raise
    return True


def _copy(database: Path, target: Path) -> None:
    """In one step, and so from one moment. A copy in several would start again at every move."""
    with (
        closing(sqlite.connect(database, _PATIENCE_SECONDS)) as source,
        closing(sqlite.connect(target, _PATIENCE_SECONDS)) as copy,
    ):
        source.backup(copy, progress=_give_up_if_locked)
    _do_without_a_log(target)


def _do_without_a_log(file: Path) -> None:
    """The one file is then whole, and opens even on a read-only disk."""
    with closing(sqlite.connect(file, _PATIENCE_SECONDS)) as database:
        database.execute("PRAGMA journal_mode=DELETE").fetchall()


def _overwrite(database: Path, draft: Path, first: Callable[[], None]) -> None:
    """One transaction, which a running site sees whole. No move comes between `first` and it."""
    to_do = [first]

    def after_a_step(status: int, *pages: int) -> None:
        _give_up_if_locked(status)
        # The first step has taken the write lock, and only the last one commits.
        if to_do:
            to_do.pop()()

    with (
        closing(sqlite.connect(draft, _PATIENCE_SECONDS)) as source,
        closing(sqlite.connect(database, _PATIENCE_SECONDS)) as target,
    ):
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
        raise _Refused("the database is locked")


def _swap(draft: Path, database: Path) -> None:
    """For a database that is missing or will not open. Its log would corrupt the new one."""
    place = Path(os.path.realpath(database))
    if sys.platform != "win32":
        # Whoever restores may be root, and the site's user must still be able to write.
        owner = (place if place.exists() else place.parent).stat()
        with suppress(PermissionError):
            os.chown(draft, owner.st_uid, owner.st_gid)
    with ExitStack() as undoing:
        for stale in filter(Path.exists, {*sqlite.companions(database), *_logs(database)}):
            aside = shutil.move(stale, draft.with_name(f"stale-{stale.name}"))
            undoing.callback(shutil.move, aside, stale)
        _put_in_place(draft, place)
        undoing.pop_all()


def _copy_bytes(file: Path, target: Path) -> None:
    """With its log, if it has one: the latest moves are there."""
    for source, copy in zip((file, *_logs(file)), (target, *_logs(target)), strict=True):
        if _has_content(source):
            copy.touch(mode=0o600)
            shutil.copyfile(source, copy)
            sqlite.sync(copy)


def _put_in_place(draft: Path, file: Path) -> None:
    sqlite.sync(draft)
    draft.replace(file)
    # The new name must outlast a power cut too. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """An empty, private file that can be renamed into this folder."""
    with tempfile.TemporaryDirectory(prefix=".freecell-", dir=folder) as private:
        draft = Path(private, "draft")
        draft.touch(mode=0o600)
        yield draft


@contextmanager
def _place_to_keep(file: Path) -> Iterator[Path]:
    """An empty, private file beside this one. It goes again if the block fails."""
    name = f"{file.name}.replaced-{datetime.now():%Y%m%d-%H%M%S}"
    for number in count(1):
        kept = file.with_name(name if number == 1 else f"{name}-{number}")
        with suppress(FileExistsError):
            kept.touch(mode=0o600, exist_ok=False)
            break
    try:
        yield kept
    except Exception:
        for each in (kept, *sqlite.companions(kept), *_logs(kept)):
            each.unlink(missing_ok=True)
        raise


def _logs(file: Path) -> tuple[Path, Path]:
    """The write-ahead log, and the journal that a database without one leaves in a crash."""
    log, _ = sqlite.companions(file)
    return log, log.with_name(f"{log.name.removesuffix('-wal')}-journal")


def _has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return describe(error).removesuffix(".")
