"""The key that signs cookies: from the environment, or made once and kept in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

_FILE = "secret_key"


def read(folder: Path) -> str:
    """Where none is kept, as in tests, a key for this process alone. No game depends on it."""
    return os.environ.get("FREECELL_SECRET_KEY") or _kept(folder) or secrets.token_urlsafe(50)


def make(folder: Path) -> None:
    if os.environ.get("FREECELL_SECRET_KEY") or _kept(folder):
        return
    # A temporary file is private to its owner, and the rename shows the key whole or not at all.
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
        file.write(secrets.token_urlsafe(50))
    Path(file.name).replace(folder / _FILE)


def _kept(folder: Path) -> str:
    with suppress(OSError, UnicodeDecodeError):
        return (folder / _FILE).read_text().strip()
    return ""
