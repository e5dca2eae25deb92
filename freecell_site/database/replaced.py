"""The copies that are kept of whatever a backup or a restore replaces.

They hold what players have cleared since, so only the latest few stay.
"""

import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game.storage.database import sqlite

_MOST = 3
_ENDING = r"\.replaced-([0-9]{8}-[0-9]{6})(?:-([1-9][0-9]*))?"
# Every release has had one of these tables, and both kinds of backup spell its name out.
_OUR_TABLES = (b"game_try", b"game_record")


@contextmanager
def place_to_keep(file: Path, *, in_use: Path | None = None) -> Iterator[Path]:
    """An empty, private file beside this one. It goes again if the block fails.

    Otherwise older copies go, though never the file `in_use`.
    """
    now = f"{datetime.now():%Y%m%d-%H%M%S}"
    # A number that was freed within this second would make the newest look the oldest.
    taken = max((number for time, number in copies(file).values() if time == now), default=0)
    for number in count(taken + 1):
        kept = file.with_name(f"{file.name}.replaced-{now}" + f"-{number}" * (number > 1))
        with suppress(FileExistsError):
            kept.touch(mode=0o600, exist_ok=False)
            break
    try:
        yield kept
    except Exception:
        _delete(kept)
        raise
    # By name too, as the clock may have been put back since the others were made.
    delete_old(file, *filter(None, (kept, in_use)))


def copies(file: Path) -> dict[Path, tuple[str, int]]:
    """Whatever is named like a copy of this file, with the time and the number in its name."""
    try:
        names = [each.name for each in file.parent.iterdir()]
    except OSError:
        return {}
    matches = (re.fullmatch(re.escape(file.name) + _ENDING, name) for name in names)
    return {file.with_name(each[0]): (each[1], int(each[2] or 1)) for each in matches if each}


def delete_old(file: Path, *spared: Path) -> None:
    """One that cannot be deleted is no reason to fail, and is tried again next time."""
    ages, needed = copies(file), {Path(os.path.realpath(each)) for each in spared}
    ours = sorted(filter(_is_ours, ages), key=lambda each: (each in needed, ages[each]))
    for old in ours[:-_MOST]:
        with suppress(OSError):
            _delete(old)


def _is_ours(copy: Path) -> bool:
    """A name is no proof. The bytes are searched, as SQLite may alter or refuse what it opens."""
    if copy.is_symlink() or not copy.is_file():
        return False
    for part in filter(Path.is_file, (copy, *sqlite.logs(copy))):
        with (
            suppress(OSError, ValueError),
            part.open("rb") as opened,
            mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content,
        ):
            if any(content.find(name) >= 0 for name in _OUR_TABLES):
                return True
    return False


def _delete(copy: Path) -> None:
    for each in sqlite.all_files(copy):
        each.unlink(missing_ok=True)
