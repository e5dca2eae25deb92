"""What both databases' backups do with files.

Each makes and checks a private draft first, and puts it in place only as its last step.
"""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from freecell_site.database import replaced
from game.storage.database import sqlite

PATIENCE_SECONDS = 10
_TABLES = {"django_migrations", "django_session"}
_RECORDS = {"game_try", "game_record"}
"""Every release has one of these."""
RESTART = " If the site is running, restart it."


class Refused(Exception):
    """The message is the cause, in a few plain words."""


def check_is_a_file(file: Path) -> None:
    if not file.is_file():
        raise Refused(f"there is no file {file}")
    if not has_content(file):
        raise Refused(f"{file} is empty")


def check_may_become_a_backup(file: Path, is_a_backup: Callable[[Path], bool]) -> None:
    """A mistyped name must not put another file out of place."""
    if file.exists() and not (is_a_backup(file) if has_content(file) else file.is_file()):
        raise Refused(f"{file} exists, and is not a backup")
    if not file.parent.is_dir():
        raise Refused(f"there is no folder {file.parent}")


@contextmanager
def draft(folder: Path) -> Iterator[Path]:
    """An empty, private file that can be renamed into this folder, which need not exist yet."""
    nearest = next(each for each in (folder, *folder.parents) if each.is_dir())
    with tempfile.TemporaryDirectory(prefix=".freecell-", dir=nearest) as private:
        file = Path(private, "draft")
        file.touch(mode=0o600)
        yield file


def save_backup(draft: Path, file: Path, *, in_use: Path | None = None) -> str:
    if not has_content(file):
        put_in_place(draft, file)
        return f"Backed up to {file}."
    with replaced.place_to_keep(file, in_use=in_use) as kept:
        copy_bytes(file, kept)
        put_in_place(draft, file)
    return f"Backed up to {file}. The file that was there is kept as {kept}."


def restored(file: Path, kept: Path) -> str:
    return f"Restored {file}. The database that was there is kept as {kept}."


def copy_bytes(file: Path, target: Path) -> None:
    """With its log, if it has one: the latest moves are there."""
    for source, copy in zip(
        (file, *sqlite.logs(file)), (target, *sqlite.logs(target)), strict=True
    ):
        if has_content(source):
            copy.touch(mode=0o600)
            shutil.copyfile(source, copy)
            sqlite.sync(copy)


def put_in_place(draft: Path, file: Path) -> None:
    sqlite.sync(draft)
    draft.replace(file)
    # The new name must outlast a power cut too. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def has_content(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def begins_with(file: Path, header: bytes) -> bool:
    with file.open("rb") as content:
        return content.read(len(header)) == header


def are_our_tables(names: Iterable[str]) -> bool:
    tables = set(names)
    return tables >= _TABLES and bool(tables & _RECORDS)
