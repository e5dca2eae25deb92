"""Whatever befalls a worker or the database, no acknowledged move is lost and none is doubled."""

import http.client
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from threading import Event
from urllib.parse import urlencode

import psutil
import pytest

from tests.server import postgres
from tests.server.databases import POSTGRES_URL, Postgres
from tests.support.games import EASY_DEAL, EASY_WIN, steps
from tests.support.server import COMMAND, ROOT, environment, eventually, listening, prepared

pytestmark = pytest.mark.slow

*MOST, LAST = EASY_WIN.split()
COUNTS = [str(game.moves) for _, game in steps(EASY_DEAL, EASY_WIN)]
NO_ANSWER = (OSError, http.client.HTTPException)

on_postgres = pytest.mark.skipif(
    not POSTGRES_URL, reason="needs PostgreSQL: python -m tests.server.postgres pytest"
)
with_signals = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


# The tests themselves may be running under nohup.
IN_A_TERMINAL = [
    sys.executable,
    "-c",
    "import runpy, signal; signal.signal(signal.SIGHUP, signal.SIG_DFL); "
    "runpy.run_module('freecell_site', run_name='__main__')",
]


def insist(player, path, **fields):
    """Send the same request until it is answered, as a player would."""

    def attempt():
        with suppress(*NO_ANSWER):
            return player.post(path, **fields) if fields else player.get(path)

    return eventually(attempt)


def win_until(done, player):
    wins = 0
    while not (wins and done.is_set()):
        insist(player, "/new/", deal=EASY_DEAL)
        for move, count in zip(EASY_WIN.split(), COUNTS, strict=True):
            page = insist(player, "/move/", move=move)
            # A 409 means that the move was saved just before its worker died.
            assert page.code in (200, 409)
            assert page["moves"] == count
        wins += 1
        assert (page["state"], page["wins"]) == ("won", str(wins))
    return wins


def one_move_from_winning(server):
    player = server.player()
    player.start(EASY_DEAL, " ".join(MOST))
    return player


def assert_plain_503(page):
    assert (page.code, page.headers["Content-Type"]) == (503, "text/plain; charset=utf-8")
    assert "Your game is as it was last saved" in page.text


def assert_play_resumes(player):
    assert (player.get("/")["moves"], player.screen["wins"]) == (COUNTS[-2], "0")
    assert player.play(LAST)["wins"] == "1"


@contextmanager
def move_under_way(server, player):
    """The server has begun a request, and waits for its body. Yields a way to finish it."""
    cookies = player.transport.cookies
    body = urlencode(player.screen.inputs | {"move": LAST}).encode()
    head = [
        "POST /move/ HTTP/1.1",
        "Host: localhost",
        "HX-Request: true",
        f"Cookie: {'; '.join(f'{name}={cookie.value}' for name, cookie in cookies.items())}",
        f"X-CSRFToken: {cookies['csrftoken'].value}",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(body)}",
        "Expect: 100-continue",
    ]
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall("\r\n".join([*head, "", ""]).encode())
        assert line.recv(100).startswith(b"HTTP/1.1 100")

        def finish():
            line.sendall(body)
            with http.client.HTTPResponse(line) as response:
                response.begin()
                return response.status, response.read().decode()

        yield finish


@pytest.mark.parametrize("count", [1, 2])
def test_workers_killed_again_and_again_lose_no_move_and_no_win(instance, count):
    with instance("--workers", str(count)) as server, ThreadPoolExecutor(3) as pool:
        players, done = [server.player() for _ in range(3)], Event()
        for player in players:
            player.get("/")
        playing = [pool.submit(win_until, done, player) for player in players]
        try:
            for _ in range(8):
                eventually(lambda: len(server.workers()) == count)
                screen = players[0].screen
                eventually(lambda screen=screen: players[0].screen != screen or playing[0].done())
                victims = server.workers()
                for victim in victims:
                    victim.kill()
                psutil.wait_procs(victims)
        finally:
            done.set()
        for player, wins in zip(players, playing, strict=True):
            assert str(wins.result()) == insist(player, "/")["wins"]


def test_a_locked_database_gives_503_while_pages_still_open(instance, database):
    with instance() as server:
        player = one_move_from_winning(server)
        # Near enough to its end that a visit tries to renew it.
        database.run(f"UPDATE django_session SET expire_date = '{in_a_week()}'")
        before = database.games_and_wins()
        with database.locked(), ThreadPoolExecutor(1) as pool:
            reading = pool.submit(player.another_tab().get, "/")
            assert_plain_503(player.post("/move/", move=LAST))
            assert reading.result()["moves"] == COUNTS[-2]
        assert database.games_and_wins() == before
        assert_play_resumes(player)

        lines = server.log.splitlines()
        assert len(lines) == 2
        assert all("lock" in line for line in lines)
        assert player.transport.cookies["freecell_session"].value not in server.log


def test_a_crowd_does_not_queue_for_a_locked_database(instance, database):
    with instance() as server, ThreadPoolExecutor(48) as pool:
        crowd = [server.player() for _ in range(48)]
        for player in crowd:
            player.start("1")
        with database.locked():
            for page in pool.map(lambda player: player.post("/move/", move="1a"), crowd):
                assert_plain_503(page)
        waited = server.log.count("lock")
        assert 0 < waited < len(crowd) / 2
        assert {player.play("1a")["moves"] for player in crowd} == {"1"}


def test_a_full_disk_gives_503_and_no_half_written_game(instance, database):
    with instance() as server:
        player = one_move_from_winning(server)
        before = database.games_and_wins()
        with database.full(server):
            assert_plain_503(player.post("/move/", move=LAST))
            assert player.get("/")["moves"] == COUNTS[-2]
        assert database.games_and_wins() == before
        assert_play_resumes(player)


@on_postgres
def test_a_stopped_database_gives_503_until_it_is_back(instance):
    with postgres.cluster() as cluster, instance(DATABASE_URL=cluster.url) as server:
        player = one_move_from_winning(server)
        cluster.stop()
        try:
            assert_plain_503(player.post("/move/", move=LAST))
            assert "Saving is not possible just now" in player.get("/").text
            assert player.get("/healthz/").code == 200
        finally:
            cluster.start()
        assert_play_resumes(player)
        assert "Traceback" not in server.log


@on_postgres
def test_connections_that_died_while_idle_cost_no_move(instance, database):
    with instance() as server:
        player = one_move_from_winning(server)
        end_connections(database)
        assert player.play(LAST)["wins"] == "1"


@on_postgres
def test_a_database_turned_read_only_gives_503(instance, database):
    with instance() as server:
        player, name = one_move_from_winning(server), database.url.rpartition("/")[2]
        for state in ("on", "off"):
            setting = f"ALTER DATABASE {name} SET default_transaction_read_only = {state}"
            Postgres(POSTGRES_URL).run(setting)
            end_connections(database)
            if state == "on":
                assert_plain_503(player.post("/move/", move=LAST))
        assert_play_resumes(player)


def end_connections(database):
    assert database.run("""
        SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()
    """)


def in_a_week():
    return f"{datetime.now(UTC) + timedelta(days=7):%F %T}"


@pytest.mark.parametrize(
    "stop",
    [
        lambda pid: os.kill(pid, signal.SIGTERM),
        lambda pid: os.killpg(pid, signal.SIGTERM),
        lambda pid: os.killpg(pid, signal.SIGINT),
        lambda pid: os.killpg(pid, signal.SIGHUP),
    ],
    ids=["SIGTERM", "a service manager", "Ctrl-C", "a closed terminal"],
)
@with_signals
def test_stopping_lets_requests_finish_and_is_clean(instance, stop):
    with instance("--workers", "2", command=IN_A_TERMINAL) as server:
        player = one_move_from_winning(server)
        with move_under_way(server, player) as finish:
            stop(server.process.pid)
            eventually(lambda: not listening(server.port))
            # Someone impatient asks again.
            for _ in range(3):
                stop(server.process.pid)
                time.sleep(0.05)
            status, text = finish()
        assert status == 200
        assert 'data-state="won"' in text
        assert server.process.wait(timeout=30) == 0
        assert (server.log, server.process.stdout.read()) == ("", "")
    with server:
        assert player.get("/")["wins"] == "1"


@with_signals
def test_under_nohup_closing_the_terminal_changes_nothing(instance):
    with instance(command=["nohup", *COMMAND]) as server:
        player, workers = server.player(), server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(timeout=1)
        assert player.start(EASY_DEAL, EASY_WIN)["wins"] == "1"
        assert server.workers() == workers


@with_signals
def test_every_death_of_a_worker_gets_one_line_with_its_cause(instance):
    causes = {
        signal.SIGKILL: "Killed",
        signal.SIGSEGV: "Segmentation fault",
        signal.SIGTERM: "asked to stop",
    }
    with instance() as server:
        player = one_move_from_winning(server)
        for count, (number, cause) in enumerate(causes.items(), start=1):
            (worker,) = server.workers()
            worker.send_signal(number)
            eventually(lambda worker=worker: server.workers() not in ([], [worker]))
            # It has the port from birth, but heeds signals only once it answers.
            assert player.get("/healthz/").code == 200
            lines = server.log.splitlines()
            assert len(lines) == count
            assert re.search(rf"Worker {worker.pid} ended .*{cause}", lines[-1])
        assert_play_resumes(player)


def test_workers_that_cannot_start_end_the_command_and_say_why(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys; sys.modules['freecell_site.wsgi'] = None"
    )
    env = environment(prepared(tmp_path / "data"), PYTHONPATH=f"{ROOT}{os.pathsep}{tmp_path}")
    done = subprocess.run(
        [*COMMAND, "--port", "0"], env=env, capture_output=True, text=True, timeout=60
    )
    first, last = done.stderr.splitlines()
    assert done.returncode == 1
    assert "ended (ModuleNotFoundError" in first
    assert last.startswith("freecell: the workers keep failing (ModuleNotFoundError")


def test_a_stalled_client_does_not_spoil_a_stop(instance):
    with instance() as server, move_under_way(server, one_move_from_winning(server)):
        server.process.terminate()
        assert (server.process.wait(timeout=30), server.log) == (0, "")


def test_deleted_static_files_give_503_and_a_line_each(instance):
    with instance() as server:
        player = server.player()
        sheet = player.get("/guide/").link("/static/css/")
        shutil.rmtree(server.data_dir / "static")
        assert player.get(sheet).code == 503
        (line,) = server.log.splitlines()
        assert "static file has been deleted" in line


def test_workers_do_not_outlive_a_killed_parent(instance):
    with instance("--workers", "3") as server:
        eventually(lambda: len(server.workers()) == 3)
        workers = server.workers()
        server.process.kill()
        try:
            eventually(lambda: not any(map(alive, workers)))
        finally:
            for worker in filter(alive, workers):
                worker.kill()


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
