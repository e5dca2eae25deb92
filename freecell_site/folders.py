"""Where the program's own files and the player's data are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def data_dir() -> Path:
    """The folder for the database, the secret key and caches. It may not exist yet."""
    chosen = os.environ.get("FREECELL_DATA_DIR")
    folder = Path(chosen) if chosen else platformdirs.user_data_path("freecell", appauthor=False)
    return folder.expanduser().absolute()


def asset_dir(name: str) -> Path:
    """`templates` or `static`: inside this package in a wheel, beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
