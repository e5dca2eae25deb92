"""A folder of compiled code that is whole or empty.

Numba checks nothing that it loads, and damaged machine code crashes the process or gives wrong
answers. So a seal, which is a digest of all the folder's files, is kept beside it.
"""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

_PATIENCE_SECONDS = 300
"""For another process that is compiling. That can take minutes, or it may be suspended."""


@contextmanager
def checked(folder: Path) -> Iterator[None]:
    """Keep other processes out, empty the folder if it is damaged, and seal what is put in it."""
    seal = folder.with_suffix(".sha256")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock"), timeout=_PATIENCE_SECONDS):
        found = _sealed_digest(folder, seal)
        if not found:
            _remove(seal)
            _remove(folder)
        folder.mkdir(exist_ok=True)
        # Given a folder that it cannot write to, Numba would pick another by itself.
        tempfile.TemporaryFile(dir=folder).close()
        try:
            yield
        except Exception:
            _remove(seal)
            raise
        if (left := _digest(folder)) != found:
            seal.write_bytes(left)


def _sealed_digest(folder: Path, seal: Path) -> bytes | None:
    """The folder's digest, if the seal agrees with it."""
    try:
        digest = _digest(folder)
        return digest if digest == seal.read_bytes() else None
    except OSError:
        return None


def _digest(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        digest.update(bytes(path.relative_to(folder)) + b"\0")
        if not path.is_dir():
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
