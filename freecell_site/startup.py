"""Makes the data folder and the database ready, while other instances may be doing the same."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import Error, connection, connections
from django.db.migrations.exceptions import InconsistentMigrationHistory, MigrationSchemaMissing
from filelock import FileLock

from freecell_site import environment, folders, secret_key, static_files
from freecell_site.database import permissions, replaced
from game.storage.database import sqlite
from game.storage.database.damage import is_damage
from game.storage.database.outages import describe

_FOLDER_LOCK = "starting.lock"
_ADVISORY_LOCK = int.from_bytes(b"freecell")
_UNUSABLE = (
    Error,
    ImproperlyConfigured,
    InconsistentMigrationHistory,
    MigrationSchemaMissing,
    OSError,
    *sqlite.ERRORS,
)

logger = logging.getLogger(__name__)


class CannotStart(Exception):
    """The message is one plain line for whoever started the program."""


def prepare_data_dir() -> Path:
    """Also checks the environment, as the command and `manage.py` come through here first."""
    try:
        environment.read()
    except ImproperlyConfigured as error:
        raise CannotStart(str(error)) from None
    folder = folders.data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        with FileLock(folder / _FOLDER_LOCK):
            secret_key.make(folder)
    except OSError as error:
        raise CannotStart(
            f"cannot write to the data folder {folder} ({error.strerror}). "
            "Set FREECELL_DATA_DIR to another."
        ) from None
    if exposed := make_database_private():
        logger.warning("Other users can open %s, and FreeCell cannot change that.", exposed[0])
    return folder


def make_database_private() -> list[Path]:
    """An earlier release, or a copy, may have left it open to all. Gives the files that stay so."""
    file = _sqlite_file()
    return permissions.make_private(file) if file else []


def migrate(file: Path | None = None) -> None:
    """Bring the site's tables up to date, or those of another SQLite file."""
    django.setup()
    # This needs the apps to be loaded.
    from game.storage.session import clock

    try:
        with _own_connection(file), _sole_migrator():
            call_command("migrate", verbosity=0, skip_checks=True)
            # Play can go on without it, and the sweep reports whatever is wrong.
            with suppress(Error):
                clock.begin()
    except _UNUSABLE as error:
        advice = " Put a backup in its place with: freecell restore FILE" * is_damage(error)
        raise CannotStart(f"cannot use the database ({describe(error)}).{advice}") from None


@contextmanager
def ready_to_serve() -> Iterator[None]:
    """Until the block ends, no other instance removes this one's static files.

    The workers must have ended by then, so that it can leave the database whole in one file.
    """
    folder = prepare_data_dir()
    static = folder / "static" / static_files.fingerprint()
    os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
    os.environ["FREECELL_STATIC_ROOT"] = str(static)
    os.environ["FREECELL_DEBUG"] = "off"
    migrate()
    # Only now, as a database that cannot be used may need any of them.
    if file := _sqlite_file():
        replaced.delete_old(file)
    with ExitStack() as serving:
        serving.callback(_leave_one_file)
        try:
            with FileLock(folder / _FOLDER_LOCK):
                static_files.collect(static)
                serving.enter_context(static_files.in_use(static))
                static_files.remove_unused(static.parent)
        except OSError as error:
            raise CannotStart(f"cannot write to {static} ({error.strerror}).") from None
        yield


def _sqlite_file() -> Path | None:
    name = environment.read().database["NAME"]
    return Path(os.path.realpath(name)) if isinstance(name, Path) else None


def _leave_one_file() -> None:
    """Workers end without closing their connections, and so leave their moves in SQLite's log."""
    if connection.vendor != "sqlite":
        return
    settings = connection.settings_dict
    try:
        with closing(sqlite.connect(settings["NAME"], settings["OPTIONS"]["timeout"])) as database:
            if not sqlite.empty_log(database):
                raise sqlite3.OperationalError("another program is using it")
    except sqlite.ERRORS as error:
        logger.warning("The database's log was not moved into its file: %s", describe(error))


@contextmanager
def _own_connection(file: Path | None) -> Iterator[None]:
    """Outside any pool, and closed after: forked workers must share neither.

    It also waits for as long as a migration takes, and says why it could not be made.
    """
    usual = connections["default"]
    own = connections["default"] = usual.copy()
    own.settings_dict["OPTIONS"].pop("pool", None)
    if file:
        own.settings_dict["NAME"] = file
    try:
        yield
    finally:
        own.close()
        connections["default"] = usual


@contextmanager
def _sole_migrator() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    # Closing the connection lets this lock go.
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    yield
