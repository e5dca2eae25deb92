"""Makes the data folder ready to serve from."""

import os
import shutil
import tempfile
from pathlib import Path

import django
from django.core.management import call_command
from django.db import DatabaseError, connections

from freecell_site import assets, folders, secret_key


class CannotStart(Exception):
    """The message is one plain line for whoever started the program."""


def prepare_data_dir() -> Path:
    folder = folders.data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        secret_key.make(folder)
    except OSError as error:
        raise CannotStart(
            f"cannot write to the data folder {folder} ({error.strerror}). "
            "Set FREECELL_DATA_DIR to another."
        ) from None
    return folder


def migrate() -> None:
    django.setup()
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise CannotStart(f"cannot use the database ({' '.join(str(error).split())}).") from None
    finally:
        # Workers may be forked, and must not share this connection.
        connections.close_all()


def prepare_to_serve() -> None:
    static = prepare_data_dir() / "static" / assets.fingerprint()
    os.environ["DJANGO_SETTINGS_MODULE"] = "freecell_site.settings"
    os.environ["FREECELL_STATIC_ROOT"] = str(static)
    os.environ["FREECELL_DEBUG"] = "off"
    migrate()
    _collect_static(static)


def _collect_static(folder: Path) -> None:
    complete = folder / ".complete"
    if complete.exists():
        return
    shutil.rmtree(folder.parent, ignore_errors=True)
    try:
        call_command("collectstatic", interactive=False, verbosity=0, ignore=assets.UNUSED)
        complete.touch()
    except OSError as error:
        raise CannotStart(f"cannot write to {folder} ({error.strerror}).") from None
