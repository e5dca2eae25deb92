"""What a visitor with no cookies can make a worker do with a very long game."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib import parse

import pytest
from django.test import Client

from game import urls
from game.formats import length_guard
from game.play.history import MAX_TURNS
from game.review import progress
from game.review.tags import TURNS_LISTED
from game.rules.position import Position
from game.storage import rate_limits
from game.web import long_games, replays
from tests.review.long_games import ADDRESSES, address_of, long_win
from tests.server.in_process import request_threads
from tests.support.sampling import slow
from tests.support.server import eventually

pytestmark = pytest.mark.django_db

# Exporting allows no more moves than this, auto-play's included.
LONG, LONGEST = 400, MAX_TURNS - 100
CROWD = 30
every_address = pytest.mark.parametrize("name", ADDRESSES)


def get(address, status=(200, 303)):
    response = Client().get(address)
    assert response.status_code in status, address[:20]
    return response


def lines_run(action):
    """Leaves out the quoting of a code, which goes by its few thousand characters."""
    count, before = 0, sys.gettrace()

    def trace(frame, *_):
        nonlocal count
        if frame.f_code.co_filename == parse.__file__:
            return None
        count += 1
        return trace

    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(before)
    return count


def finish_review(game):
    replay = replays.read(game[0])
    while not progress.work_on(game[0], replay.start, replay.turns(), 60).done:
        pass


@pytest.fixture
def applied(monkeypatch):
    """Every move that is applied to a position."""
    moves, shift = [], Position.shift
    monkeypatch.setattr(Position, "shift", lambda at, *move: moves.append(move) or shift(at, *move))
    return moves


@pytest.fixture
def allowance(settings, monkeypatch):
    """The default limits, with a clock that stands still. Gives the moves paid for so far."""
    settings.RATE_LIMITS, whole = True, rate_limits.LIMITS["length"].at_once
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    return lambda: whole - rate_limits._allowances.get(("length", "127.0.0.1"), (whole,))[0]


def test_every_route_that_takes_a_games_code_is_among_the_addresses():
    not_games = {"position", "picture", "puzzle"}
    taking = [each for each in urls.urlpatterns if "<str:code>" in str(each.pattern)]
    covered = {get(address_of(name, long_win(LONG))).resolver_match.url_name for name in ADDRESSES}
    games = {each.name for each in taking if not str(each.pattern).startswith(("link/", "key/"))}
    assert games - not_games <= covered


@pytest.mark.parametrize("kind", ["not reviewed", slow("reviewed"), slow("all in one turn")])
def test_a_repeat_does_no_more_for_the_longest_game_and_sends_about_what_its_replay_does(kind):
    short, long = (long_win(n, as_one_turn=kind == "all in one turn") for n in (LONG, LONGEST))
    if kind == "reviewed":
        finish_review(short)
        finish_review(long)
    replay_bytes = len(get(address_of("replay", long_win(LONGEST))).content)
    for name in ADDRESSES:
        work = []
        for game in (short, long):
            address = address_of(name, game)
            sent = len(get(address).content)
            # The garbage collector may run other tests' finalizers during one of them.
            work.append(min(lines_run(partial(get, address)) for _ in range(2)))
        # One line for each further turn would be far more than this.
        assert work[1] - work[0] < (LONGEST - LONG) / 2, name
        assert sent < 2 * replay_bytes, name


@every_address
def test_a_game_is_paid_for_once_by_the_moves_applied(name, allowance, applied):
    address = address_of(name, long_win(LONG))
    applied.clear()
    get(address)
    paid = allowance()
    assert LONG <= len(applied) <= 2.5 * paid
    get(address)
    assert allowance() == paid


@every_address
def test_past_the_limit_no_move_is_applied(name, allowance, applied):
    address = address_of(name, long_win(LONG))
    rate_limits._allowances["length", "127.0.0.1"] = (LONG - 1, 0)
    applied.clear()
    get(address, status=[429])
    assert not applied


@pytest.mark.parametrize("name", ["replay", "review", "moves"])
def test_a_crowd_at_one_game_has_it_played_through_once(name, allowance, applied):
    address = address_of(name, long_win(1000))
    get(address)
    paid = allowance()
    long_games._kept.clear()
    applied.clear()
    with ThreadPoolExecutor(CROWD) as pool:
        with long_games._working:
            answers = [pool.submit(get, address) for _ in range(CROWD)]
            eventually(lambda: long_games.waiting() == CROWD, 20)
        for each in answers:
            each.result()
    assert allowance() == 2 * paid
    assert len(applied) < 2.5 * paid + CROWD * 100


def test_a_move_has_a_thread_however_many_ask_about_long_games():
    release, working = threading.Event(), []

    def work():
        length_guard.check(LONG)
        working.append(None)
        return release.wait(60)

    def ask():
        try:
            return long_games.once(object(), work, int)
        except rate_limits.TooOften as error:
            return str(error)

    with request_threads() as submit:
        try:
            every = [submit(ask) for _ in range(long_games.MOST_WAITING + 9)]
            submit(lambda: eventually(lambda: working)).result(20)
            eventually(
                lambda: sum(not each.done() for each in every) == long_games.MOST_WAITING, 20
            )
            assert len(working) == 1
        finally:
            release.set()
        answers = [each.result(60) for each in every]
    assert answers.count(True) == long_games.MOST_WAITING
    assert set(answers) - {True} == {
        "The server is busy with other very long games. Try again in 5 seconds."
    }


def test_with_no_script_links_lead_through_every_turn_and_back(player):
    code, last = long_win(2 * TURNS_LISTED + 50)
    query, listed, earlier = "", [], []
    while query is not None:
        page = player.get(f"/review/{code}/{query}")
        listed += [int(each["data-step"]) for each in page.having("data-wasted")]
        more = [e["href"].removesuffix("#turns") for e in page.elements if "#turns" in str(e)]
        earlier += more[:1] if query else []
        query = more[-1] if len(listed) < last else None
    assert listed == list(range(last))
    assert earlier == [f"?step={TURNS_LISTED - 1}", f"?step={2 * TURNS_LISTED - 1}"]
