"""What a worker keeps is bounded by its true size, and what it lets go is freed."""

import gc
import platform
import subprocess
import sys
import threading
import types

import pytest
from django.db import connections
from django.test import Client

from benchmarks.lengths import link_to, roaming
from benchmarks.soak import is_level
from freecell_site.server import threads
from game.review import progress
from game.review.analysis import Analysis
from game.solver_queue import lanes
from game.web import long_games, replays
from tests.review.long_games import ADDRESSES, address_of, long_win
from tests.review.pages import review
from tests.server.in_process import request_threads
from tests.support.games import DEAD_END, EASY_DEAL, EASY_WIN, played
from tests.support.server import ROOT, eventually

pytestmark = pytest.mark.django_db

SEARCHES_IN_THREADS = """
import threading, django, psutil
from freecell_site.server import allocator

allocator.keep_little()
django.setup()
from freecell_site.server import threads
from tests.server.in_process import request_threads

together = threading.Barrier(threads.AT_WORK)

def search():
    together.wait()
    for _ in range(2):
        b"x" * 16_000_000

with request_threads() as submit:
    before = psutil.Process().memory_info().rss
    for each in [submit(search) for _ in range(threads.AT_WORK)]:
        each.result()
    print(psutil.Process().memory_info().rss - before)
"""


def reached(start):
    """Every object that it holds on to, by its ID, short of code."""
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(
            each, type | types.ModuleType | types.FunctionType | types.CodeType
        ):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found


def begin_review(code):
    replay = replays.read(code)
    progress.work_on(code, replay.start, replay.turns(), 0)


@pytest.mark.parametrize("kind", ["shuttling", "roaming", "all in one turn", "ordinary"])
def test_all_that_is_kept_is_counted_at_about_its_true_size(player, kind):
    if kind == "ordinary":
        review(player, played(EASY_DEAL, EASY_WIN))
        review(player, played("1", DEAD_END))
    else:
        code, _ = long_win(1000, as_one_turn=kind == "all in one turn")
        code = link_to(roaming(1, 1000)).split("/")[2] if kind == "roaming" else code
        for name in ("review", "moves"):
            Client().get(address_of(name, (code, 0)))
        begin_review(code)
    for kept in (long_games._kept, progress._kept):
        counted = kept.currsize
        true = sum(map(sys.getsizeof, reached(list(kept.values())).values()))
        assert true <= 1.25 * counted + 100
        assert counted <= 3 * true


def test_a_review_too_large_for_the_room_is_kept_alone(monkeypatch):
    first, second = long_win(400)[0], long_win(402)[0]
    begin_review(first)
    monkeypatch.setattr(Analysis, "size", 2 * progress._kept.maxsize)
    begin_review(second)
    assert list(progress._kept) == [(second, "en")]


def test_nothing_of_a_game_outlives_its_place_or_waits_for_the_collector():
    def of_games():
        kinds = {"Analysis", "Wins", "Review", "Report", "Replay", "Frames"}
        return sum(type(each).__name__ in kinds for each in gc.get_objects())

    game = long_win(400)
    gc.collect()
    gc.disable()
    try:
        before = of_games()
        begin_review(game[0])
        progress._kept.clear()
        long_games._kept.clear()
        # The lane's thread lets go of its job a moment after it has answered.
        eventually(lambda: of_games() == before, 10)
    finally:
        gc.enable()
    for name in ADDRESSES:
        Client().get(address_of(name, game))
    long_games._kept.clear()
    # The test client has cycles of its own.
    gc.collect()
    assert of_games() == before


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is glibc that keeps them")
def test_large_blocks_that_a_workers_threads_have_freed_go_back_to_the_system():
    command = [sys.executable, "-c", SEARCHES_IN_THREADS]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, timeout=120)
    assert int(done.stdout) < 8_000_000


def test_the_threads_that_a_crowd_needed_end_and_close_their_connections(monkeypatch):
    together, used, closed = threading.Barrier(30), set(), []
    monkeypatch.setattr(lanes, "requests", lambda: together.n_waiting)
    monkeypatch.setattr(connections, "close_all", lambda: closed.append(threading.current_thread()))

    def search():
        used.add(threading.current_thread())
        together.wait(60)

    def alive():
        return {each for each in threading.enumerate() if each.name.startswith("waitress")}

    with request_threads() as submit:
        for each in [submit(search) for _ in range(together.parties)]:
            each.result(60)
        eventually(lambda: len(alive()) == threads.AT_WORK, 10)
        assert len(used) == together.parties
        assert used - alive() <= set(closed)


def test_the_soak_tells_a_plateau_from_a_slow_climb():
    assert is_level([min(180 + 5 * at, 240) + at % 3 for at in range(60)])
    assert not is_level([240 + at / 2 for at in range(60)])
