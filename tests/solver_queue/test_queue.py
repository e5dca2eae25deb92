"""Many searches at once. Each is held at its start, so that no test depends on speed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from cachetools import LRUCache

from game import solver
from game.rules import deals
from game.solver import Verdict
from game.solver_queue import searches
from game.solver_queue.lanes import AT_ONCE, MOST_WAITING, QUICK, SLOW
from game.solver_queue.searches import Unavailable

pytestmark = pytest.mark.usefixtures("solver_cache")

ROOM = AT_ONCE + MOST_WAITING
EASY = [deals.deal(str(number)) for number in range(1, ROOM + 1)]
HARD = deals.deal("11982")


def verdict(position, budget=solver.REQUEST_MAX_STATES, *, asked=True):
    try:
        return searches.search(asked=asked).verdict(position, budget)
    except Unavailable as error:
        return str(error)


def until(condition):
    """The deadline only keeps a failing test from hanging."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.001)


class Crowd:
    def __init__(self, pool):
        self.pool, self.searched = pool, []
        self.held = {position: threading.Event() for position in (*EASY, HARD)}

    def let_go(self):
        for event in self.held.values():
            event.set()

    def join(self, lane, *question):
        before = lane.requests
        asking = self.pool.submit(verdict, *question)
        until(lambda: lane.requests > before or asking.done())
        assert not asking.done(), asking.result()
        return asking

    def fill(self):
        """One request in the slow lane, and all the others in the quick one."""
        self.join(SLOW, HARD)
        return [self.join(QUICK, position) for position in EASY[:-1]]


@pytest.fixture
def crowd(monkeypatch):
    monkeypatch.setattr(searches, "_answers", LRUCache(searches._answers.maxsize))
    monkeypatch.setattr(searches, "SECONDS", 120)
    monkeypatch.setattr(searches, "PATIENCE", 120)
    solve = solver.solve

    def held(position, *args, **options):
        crowd.searched.append(position)
        if position in crowd.held:
            crowd.held[position].wait()
        return solve(position, *args, **options)

    monkeypatch.setattr(solver, "solve", held)
    with ThreadPoolExecutor(ROOM) as pool:
        crowd = Crowd(pool)
        yield crowd
        crowd.let_go()


def test_a_full_queue_is_served_in_order_and_one_more_is_refused(crowd):
    asking = crowd.fill()
    assert verdict(EASY[-1]) == verdict(EASY[-2]) == "The solver is busy."
    for first, each in enumerate(asking):
        running = EASY[: min(first + QUICK.at_once, len(asking))]
        until(lambda running=running: len(crowd.searched) > len(running))
        assert set(crowd.searched) == {HARD, *running}
        crowd.held[EASY[first]].set()
        assert each.result() is Verdict.WINNABLE


def test_a_remembered_answer_needs_no_place(crowd):
    known = deals.deal("617")
    verdict(known)
    crowd.fill()
    assert verdict(known) is Verdict.WINNABLE


def test_a_wait_ends_and_its_search_is_never_run(crowd, monkeypatch):
    ahead = [crowd.join(QUICK, position) for position in EASY[: QUICK.at_once]]
    with monkeypatch.context() as patch:
        patch.setattr(searches, "PATIENCE", 0.01)
        assert verdict(EASY[-1]) == "The solver is busy."
    crowd.let_go()
    assert all(each.result() is Verdict.WINNABLE for each in ahead)
    assert verdict(EASY[-2]) is Verdict.WINNABLE
    assert (EASY[-1] in crowd.searched, QUICK.requests) == (False, 0)


def test_waiting_uses_none_of_a_searchs_own_time(crowd, monkeypatch):
    now = [0]
    monkeypatch.setattr(searches, "monotonic", lambda: now[0])
    for position in EASY[: QUICK.at_once]:
        crowd.join(QUICK, position)
    search = searches.Search()
    asking = crowd.pool.submit(search.verdict, EASY[-1])
    until(lambda: QUICK.requests > QUICK.at_once)
    now[0] += 2 * searches.SECONDS
    crowd.let_go()
    assert (asking.result(), search.out_of_time) == (Verdict.WINNABLE, False)


def test_long_searches_hold_up_no_hint_and_cannot_fill_the_queue(crowd):
    budgets = range(searches.GLANCE + 1, searches.GLANCE + 1 + SLOW.most_questions)
    for budget in budgets:
        crowd.join(SLOW, HARD, budget)
    assert verdict(HARD) == "The solver is busy."
    deal = deals.deal("617")
    assert searches.search().short_line(deal) == solver.solve(deal, solver.REQUEST_MAX_STATES)


def test_many_who_ask_one_hard_question_share_its_search(crowd):
    asking = [crowd.join(SLOW, HARD) for _ in range(SLOW.most_questions + 2)]
    crowd.let_go()
    assert ({each.result() for each in asking}, crowd.searched) == ({Verdict.LOST}, [HARD])


def test_standing_verdicts_leave_room_for_what_players_ask(crowd):
    for position in EASY[: ROOM // 2 + 1]:
        crowd.join(QUICK, position)
    assert verdict(EASY[-1], asked=False) == "The solver is busy."
    crowd.join(QUICK, EASY[-1])
