"""An empty database for real servers, and the faults that it can suffer."""

import os
import secrets
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.support.installing import run
from tests.support.server import ROOT

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")

only_sqlite = pytest.mark.skipif(bool(POSTGRES_URL), reason="does not concern PostgreSQL")
only_postgres = pytest.mark.skipif(
    not POSTGRES_URL, reason="needs PostgreSQL: python -m tests.server.postgres pytest"
)


@contextmanager
def empty_database(folder):
    if not POSTGRES_URL:
        yield Sqlite(folder / "games.sqlite3")
        return
    cluster, name = Postgres(POSTGRES_URL), f"freecell_{secrets.token_hex(6)}"
    cluster.run(f"CREATE DATABASE {name}")
    try:
        yield Postgres(f"{POSTGRES_URL.rpartition('/')[0]}/{name}")
    finally:
        cluster.run(f"DROP DATABASE {name} WITH (FORCE)")


def first_release(file):
    with closing(Sqlite(file).connect()) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executescript((ROOT / "tests/releases/version-1/database.sql").read_text())
    return file


class Database:
    def run(self, statement):
        with closing(self.connect()) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def games_and_wins(self):
        return self.run("SELECT * FROM django_session"), self.run("SELECT * FROM game_logbook")


class Sqlite(Database):
    def __init__(self, file):
        self.file, self.url = file, f"sqlite:///{file}"

    def connect(self):
        return sqlite3.connect(self.file, isolation_level=None)

    def schema(self):
        return self.run("SELECT name, sql FROM sqlite_master ORDER BY name")

    @contextmanager
    def open_with_a_log(self):
        with closing(self.connect()) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
            connection.execute("UPDATE game_wincounter SET wins = 7")
            yield

    def damage(self, table, last=4096):
        """Overwrites the last bytes of its first page. The first row lies at the very end."""
        ((page,),) = self.run(f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        with self.file.open("r+b") as file:
            file.seek(page * 4096 - last)
            file.write(b"\xff" * last)

    def damage_the_schema(self):
        """With bytes that SQLite's message then quotes."""
        self.file.write_bytes(self.file.read_bytes().replace(b"CREATE TABLE", b"CREATE \xffABLE"))

    @contextmanager
    def locked(self):
        with closing(self.connect()) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def full(self, server):
        """The system lets the write-ahead log grow by less than a page, so a write is torn."""
        if not hasattr(psutil, "RLIMIT_FSIZE"):
            pytest.skip("this system cannot limit another process's files")
        (worker,) = server.workers()
        usual = worker.rlimit(psutil.RLIMIT_FSIZE)
        size = self.file.with_name(f"{self.file.name}-wal").stat().st_size
        worker.rlimit(psutil.RLIMIT_FSIZE, (size + 1000, usual[1]))
        yield
        worker.rlimit(psutil.RLIMIT_FSIZE, usual)


class Postgres(Database):
    def __init__(self, url):
        self.url = url

    def connect(self):
        import psycopg

        return psycopg.connect(self.url, autocommit=True)

    def schema(self):
        """Lines with a backslash hold a key that is new each time."""
        lines = run("pg_dump", "--schema-only", self.url).splitlines()
        return [line for line in lines if not line.startswith("\\")]

    @contextmanager
    def locked(self):
        with self.connect() as connection, connection.transaction():
            connection.execute("LOCK django_session IN EXCLUSIVE MODE")
            yield

    @contextmanager
    def full(self, server):
        """Raises PostgreSQL's own error for it, after a winning move is written but not its win."""
        self.run("""
            CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER fail BEFORE UPDATE ON game_logbook EXECUTE FUNCTION fail()
        """)
        yield
        self.run("DROP FUNCTION fail CASCADE")
