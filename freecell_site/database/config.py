"""`DATABASE_URL` as Django's settings for SQLite or PostgreSQL."""

from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from freecell_site.database.permissions import PrivateConnection
from game.storage.database import sqlite

# How long a request waits for a lock or a connection. The page tries a move again after 4 seconds.
_PATIENCE_SECONDS = 3
# To PostgreSQL, for each worker.
_MOST_CONNECTIONS = 8
_UNREADABLE = (
    "DATABASE_URL cannot be read. Check the port, and percent-encode any / ? # @ in a password."
)


def settings(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(data_dir / "freecell.sqlite3")
    match url.partition("://")[0]:
        case "sqlite":
            return _sqlite(_sqlite_file(_parse(url)))
        case "postgres" | "postgresql":
            return _postgres(url)
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")


def _parse(url: str) -> dict[str, Any]:
    try:
        return dict(dj_database_url.parse(url))
    except ValueError:
        raise ImproperlyConfigured(_UNREADABLE) from None


def _sqlite_file(parsed: dict[str, Any]) -> Path:
    if parsed["NAME"] == ":memory:" or parsed.get("HOST") or parsed.get("OPTIONS"):
        raise ImproperlyConfigured(
            "DATABASE_URL must name a file and no more, like sqlite:////var/lib/freecell.sqlite3."
        )
    return Path(parsed["NAME"]).absolute()


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "factory": PrivateConnection,
            # A transaction that upgrades from reading to writing fails at once when others write.
            "transaction_mode": "IMMEDIATE",
            "timeout": _PATIENCE_SECONDS,
            # `game.storage.database.files` syncs the log itself.
            "init_command": (
                f"{sqlite.PRAGMAS}; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
            ),
        },
    }


def _postgres(url: str) -> dict[str, Any]:
    parsed = _parse(url)
    # A bare / ? or # would turn part of the password into a name that errors then show.
    if any(mark in url.partition("://")[2].rpartition("@")[0] for mark in "/?#"):
        raise ImproperlyConfigured(_UNREADABLE)
    if not parsed["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    try:
        from freecell_site.database.postgres.pool import options
    except ImportError:
        raise ImproperlyConfigured(
            'DATABASE_URL names PostgreSQL, which needs an extra: pip install ".[postgres]"'
        ) from None
    chosen = parsed.get("OPTIONS", {})
    parsed["ENGINE"] = "freecell_site.database.postgres"
    parsed["OPTIONS"] = {
        "connect_timeout": _PATIENCE_SECONDS,
        "tcp_user_timeout": _PATIENCE_SECONDS * 1000,
        **chosen,
        "options": f"-c lock_timeout={_PATIENCE_SECONDS}s {chosen.get('options', '')}".strip(),
        "pool": options(_MOST_CONNECTIONS, _PATIENCE_SECONDS),
    }
    return parsed
