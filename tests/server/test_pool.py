"""A worker's connections to PostgreSQL: few, held briefly, and given up when it falls silent."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.server import postgres
from tests.server.databases import POSTGRES_URL, only_postgres
from tests.support.server import environment, eventually, prepared, refusal

pytestmark = only_postgres

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

# Threads that outnumber the connections, each of which goes on to wait, as for the solver.
MANY_THREADS = f"""
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from freecell_site import startup

with startup.ready_to_serve():
    from django.db import connection
    from game.storage.session.backend import SessionStore

    def visit(_):
        session = SessionStore()
        session.create()
        everyone.wait()
        SessionStore(session.session_key).load()
        everyone.wait()

    everyone = Barrier(30, timeout=30)
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(visit, range(30)))
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) + 1 {OTHERS}")
            print(*cursor.fetchone())
"""


def crowd_of(server, size):
    crowd = [server.player() for _ in range(size)]
    for player in crowd:
        player.start("1")
    return crowd


def move(player):
    return player.post("/move/", move="1a").code


def test_thirty_waiting_threads_need_no_more_than_eight_connections(tmp_path, database):
    env = environment(prepared(tmp_path), DATABASE_URL=database.url)
    said = subprocess.check_output([sys.executable, "-c", MANY_THREADS], env=env, timeout=60)
    assert int(said) <= 8


def test_a_whole_pool_that_died_while_idle_costs_no_move(instance, database):
    with instance() as server, ThreadPoolExecutor(8) as pool:
        player, *crowd = crowd_of(server, 9)
        with database.locked():
            moves = pool.map(move, crowd)
            eventually(lambda: database.run(f"SELECT count(*) {OTHERS}")[0][0] > 8)
        assert set(moves) == {200}
        database.run(f"SELECT pg_terminate_backend(pid, 30000) {OTHERS}")
        assert move(player) == 200
        assert server.log == ""


def test_a_frozen_server_gives_everyone_a_503_until_it_thaws(instance):
    with (
        postgres.cluster() as cluster,
        instance(DATABASE_URL=cluster.url) as server,
        ThreadPoolExecutor(60) as pool,
    ):
        crowd = crowd_of(server, 60)
        with cluster.frozen():
            assert set(pool.map(move, crowd)) == {503}
            assert crowd[0].get("/").code == 503
            assert crowd[0].get("/healthz/").code == 200
        assert set(map(move, crowd)) == {200}
        assert len(server.log.splitlines()) == len(crowd) + 1
        assert "no answer from PostgreSQL" in server.log
        assert "timeout expired" in server.log


def test_a_start_waits_for_another_migration_and_then_holds_nothing(instance, database):
    lock = int.from_bytes(b"freecell")
    server = instance("--workers", "2")
    waited = f"SELECT 1 {OTHERS} AND wait_event = 'advisory' AND now() - query_start > '5 s'"
    with ThreadPoolExecutor(1) as pool:
        with database.connect() as migrating:
            migrating.execute(f"SELECT pg_advisory_lock({lock})")
            starting = pool.submit(server.__enter__)
            ((migrator,),) = eventually(
                lambda: database.run(f"SELECT pid {OTHERS} AND wait_event = 'advisory'")
            )
            eventually(lambda: database.run(waited) or starting.done())
        starting.result()
    try:
        eventually(lambda: (migrator,) not in database.run(f"SELECT pid {OTHERS}"))
        assert server.player().start("1", "1a")["moves"] == "1"
    finally:
        server.__exit__()


def test_a_start_that_cannot_connect_says_why(tmp_path):
    url = f"{POSTGRES_URL.rpartition('/')[0]}/mistyped"
    assert '"mistyped" does not exist' in refusal(tmp_path, "--port", "0", DATABASE_URL=url)
