"""What a device keeps for play with no server goes with the player's data."""

import pytest
from playwright.sync_api import Error

from tests.support.device import CACHES, WORKERS, begin, get_ready, shows_played, stopped
from tests.support.devices import second_device
from tests.support.server import eventually

pytestmark = pytest.mark.slow

KEPT = "Object.keys(localStorage).sort()"


def test_a_table_that_stays_open_through_a_clearing_gets_ready_again(device, server):
    table = begin(device)
    clear(tab := device.open("/guide/"), server)
    tab.says("has been cleared")
    tab.page.wait_for_load_state()
    tab.page.close()
    table.page.evaluate("dispatchEvent(new Event('focus'))")
    table.shows(moves=0)
    table.type("1a")
    get_ready(table)
    eventually(lambda: table.page.evaluate("caches.match('/offline/').then(Boolean)"), seconds=15)
    deal = table.board.get_attribute("data-deal")
    with stopped(server):
        shows_played(device.start(), deal, "1a")


def clear(table, _):
    table.page.goto("/settings/clear/")
    table.button("Yes, clear saved data").click()


def turn_saving_off(table, _):
    table.page.goto("/settings/data/")
    table.page.get_by_text("Turn saving off…").click()
    table.button("Yes, turn saving off").click()


def be_cut_off(table, server):
    table.page.goto("/guide/")
    second_device(table, server).post("/devices/cut-off/")
    table.page.reload()


@pytest.mark.parametrize("ending", [clear, turn_saving_off, be_cut_off])
def test_what_is_kept_goes_with_the_players_data(device, server, ending):
    table = begin(device)
    ending(table, server)
    eventually(lambda: not any(map(table.page.evaluate, (KEPT, CACHES, WORKERS))), seconds=15)
    with stopped(server), pytest.raises(Error, match="CONNECTION_REFUSED"):
        device.start()


def test_a_table_that_is_cut_off_keeps_nothing_of_the_game(device, server):
    second_device(begin(device), server).post("/devices/cut-off/")
    table = device.start()
    table.says("has unlinked this one")
    table.wait()
    assert "6S1a" not in table.page.evaluate("JSON.stringify(localStorage)")
