"""Devices that race each other, on several workers."""

import random
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from freecell_site.server import announce
from tests.support.devices import invite, link
from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.player import Player
from tests.support.playing import figures
from tests.support.records import tries
from tests.support.sender import Sender

pytestmark = pytest.mark.slow


@pytest.fixture
def site(instance):
    with instance("--workers", "2", FREECELL_RATE_LIMITS="off") as server:
        yield server
        assert server.log == ""


@pytest.fixture
def pool():
    with ThreadPoolExecutor(6) as pool:
        yield pool


def test_races_for_a_code_for_a_move_and_to_join_each_other(site, pool):
    host, guests = site.player(), [site.player() for _ in range(6)]
    host.start(EASY_DEAL, EASY_WIN[:2])
    for guest in guests[:3]:
        guest.start("1", "1a")
    address = invite(host)
    answers = [page.code for page in pool.map(lambda guest: guest.post(address), guests)]
    assert sorted(answers) == [200] + [404] * 5

    both = [host, guests[answers.index(200)]]
    for move in EASY_WIN.split()[1:]:
        assert len({str(each.get("/").piles) for each in both}) == 1
        pages = pool.map(lambda each, move: each.post("/move/", move=move), both, [move] * 2)
        assert sorted(page.code for page in pages) == [200, 409]
    assert [each.get("/")["wins"] for each in both] == ["1", "1"]

    for _ in range(5):
        pair = [site.player(), site.player()]
        for each, deal in zip(pair, "12", strict=True):
            each.start(deal, "1a")
        codes = [invite(each) for each in reversed(pair)]
        # The first to join cancels its own code.
        assert sorted(page.code for page in pool.map(Player.post, pair, codes)) == [200, 404]
        assert [figures(each, "played") for each in pair] == [["2"], ["2"]]


def test_no_move_is_lost_while_devices_come_and_go(site, pool):
    players, chance = [site.player(), site.player()], random.Random(1)
    for player, deal in zip(players, ("1", "617"), strict=True):
        player.start(deal)
    pages = [Sender(player).do("1a") for player in players]
    for page in pages:
        page.send_all()

    def play(page):
        while not comings.done():
            page.do("ab" if page.game.position.cells[0] else "ba").send_all()

    def come_and_go():
        tabs = [Player(deepcopy(player.transport)) for player in players]
        for _ in range(6):
            link(*chance.sample(tabs, 2))
            assert chance.choice(tabs).post("/devices/leave/").code == 200

    comings = pool.submit(come_and_go)
    list(pool.map(play, pages))
    comings.result()
    for player, page in zip(players, pages, strict=True):
        assert page.game.turns in [each.turns for each in tries(player)]
        assert figures(player, "played") == ["2"]


def test_a_download_is_whole_while_another_device_changes_games(site, pool):
    laptop, phone = site.player(), site.player()
    games = [laptop.start(deal, "1a").inputs["game"] for deal in "123"]
    link(laptop, phone)

    def change_games():
        for game in games * 40:
            assert laptop.post("/resume/", resume=game, rev=None).code == 200

    changing, files = pool.submit(change_games), []
    while not changing.done():
        files.append(sorted(each.game_id for each in tries(phone)))
    changing.result()
    assert files
    assert [file for file in files if file != sorted(games)] == []


def test_a_site_that_listens_to_the_network_gives_its_address_there(instance):
    with instance("--host", "0.0.0.0") as server:
        text = server.player().post("/link/").text
    others = announce.network_addresses()
    assert ("opened only on this computer" in text) == (not others)
    assert all(f"http://{other}:{server.port}" in text for other in others)


def test_a_fault_while_joining_keeps_the_code_out_of_the_log_and_good(instance, database):
    with instance() as server:
        host, guest = server.player(), server.player()
        address = invite(host)
        database.run("ALTER TABLE game_invitation RENAME TO elsewhere")
        assert guest.post(address).code >= 500
        database.run("ALTER TABLE elsewhere RENAME TO game_invitation")
        assert "data-shared" in guest.post(address).board
        assert server.log
        assert address.split("/")[2] not in server.log
