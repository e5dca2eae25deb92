"""A join that stops after its transaction, with some or all of the guest's deals still to merge."""

import pytest
from django.db import OperationalError

from game.models import Logbook
from game.storage import merging
from tests.support.devices import invite, link, with_a_past
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.records import check_every_logbook, held
from tests.support.rows import all_rows
from tests.support.sender import Sender

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture(params=[0, 3], ids=["at once", "part of the way"])
def union(request, laptop, phone, monkeypatch):
    """All that the two held. They have some of it in common, and one try that went two ways."""
    with_a_past(laptop, 10)
    link(laptop, phone)
    phone.post("/devices/leave/")
    laptop.play("2b")
    phone.play("3b")
    with_a_past(phone, 20)
    ours, theirs = held(laptop), held(phone)
    address, parts, move = invite(laptop), iter(range(request.param)), merging._move_a_part

    def fail_soon(player):
        if next(parts, None) is None:
            raise OperationalError("disk is full")
        return move(player)

    monkeypatch.setattr(merging, "MOVED_AT_ONCE", 1)
    with monkeypatch.context() as patch:
        patch.setattr(merging, "_move_a_part", fail_soon)
        assert phone.post(address, htmx=False).code == 503
    # Both had the game on the table, so a tab from before is refused and shown the board.
    assert (laptop.post("/undo/").code, is_pending()) == (409, True)
    return sorted({*ours[0], *theirs[0]}), theirs[1]


def is_pending():
    return Logbook.objects.filter(joining=True).exists()


def check(expected, *players, wins=2):
    for each in players:
        assert (each.get("/")["wins"], held(each)) == (str(wins), expected)
    assert not is_pending()
    check_every_logbook()


def with_move(union, deal, before, after):
    unfinished = set(union[0]) - {(deal, played(deal, before).turns)}
    return sorted({*unfinished, (deal, played(deal, after).turns)}), union[1]


@pytest.mark.parametrize("device", [0, 1])
def test_the_next_page_on_either_device_finishes_it(laptop, phone, union, device):
    assert (laptop, phone)[device].get("/settings/").code == 200
    assert not is_pending()
    check(union, laptop, phone)


def test_a_move_need_not_wait_for_it(laptop, phone, union):
    laptop.play("4c")
    assert is_pending()
    check(with_move(union, "12", "1a 2b", "1a 2b 4c"), laptop, phone)


def test_a_win_meanwhile_is_counted_once(laptop, union):
    laptop.start(EASY_DEAL, EASY_WIN)
    assert is_pending()
    check((union[0], sorted([*union[1], (EASY_DEAL, "won")])), laptop, wins=3)


def test_the_guests_waiting_moves_find_their_game(laptop, phone, monkeypatch):
    laptop.start("1", "1a")
    phone.start("2", "1a")
    waiting, address = Sender(phone).do("2b"), invite(laptop)
    with monkeypatch.context() as patch:
        patch.setattr(merging, "finish_joining", lambda player: None)
        phone.post(address)
        waiting.send_all()
    assert is_pending()
    check(([("1", played("1", "1a").turns), ("2", waiting.game.turns)], []), laptop, wins=0)


def test_moves_between_its_parts_are_kept(laptop, phone, union, monkeypatch):
    moves = ["cd", "4c"]
    monkeypatch.setattr(merging, "let_others_write", lambda _: moves and laptop.play(moves.pop()))
    phone.get("/")
    check(with_move(union, "12", "1a 2b", "1a 2b 4c cd"), laptop, phone)


def test_a_deal_begun_between_the_comparison_and_the_move_is_merged(laptop, union, monkeypatch):
    waiting, compare = ["21"], merging._differing

    def overtaken(source, own, part):
        found = compare(source, own, part)
        if waiting and source.deals.filter(part, deal_id="21"):
            laptop.start(waiting.pop(), "2a")
        return found

    monkeypatch.setattr(merging, "_differing", overtaken)
    check((sorted([*union[0], ("21", played("21", "2a").turns)]), union[1]), laptop)


@pytest.mark.parametrize("device", [0, 1])
def test_a_device_that_leaves_takes_all_of_it(laptop, phone, union, device):
    (laptop, phone)[device].post("/devices/leave/")
    assert is_pending()
    laptop.get("/")
    phone.get("/")
    check(union, laptop, phone)


@pytest.mark.parametrize("device", [0, 1])
def test_clearing_one_device_leaves_all_of_it_to_the_other(laptop, phone, union, device):
    one, other = (laptop, phone) if device else (phone, laptop)
    one.post("/settings/clear/")
    check(union, other)
    assert held(one) == ([], [])


def test_clearing_every_device_leaves_none_of_it(laptop, union):
    laptop.post("/devices/clear/")
    assert list(all_rows()) == ["Session"]


def test_a_download_that_it_overtakes_is_whole(laptop, union, monkeypatch):
    monkeypatch.setattr(merging, "finish_joining", lambda player: None)
    assert (held(laptop), is_pending()) == (union, True)


@pytest.mark.parametrize("role", ["host", "guest"])
def test_a_second_join_finishes_both(laptop, phone, union, role):
    tablet = Player()
    tablet.start("30", "1a")
    host, guest = (laptop, tablet) if role == "host" else (tablet, laptop)
    address = invite(host)
    assert is_pending()
    guest.post(address, htmx=False)
    more = sorted([*union[0], ("30", played("30", "1a").turns)]), union[1]
    assert held(phone) == (more if role == "host" else union)
    check(more, laptop, tablet)
