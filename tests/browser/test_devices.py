"""A laptop and a phone, each a browser of its own."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.table import PHONE

pytestmark = pytest.mark.slow


def open_the_page(table):
    table.choose("Settings")
    table.page.get_by_role("link", name="Key and devices").click()


def ask_for_a_code(laptop, button="Make a short code"):
    open_the_page(laptop)
    laptop.button(button).click()
    return laptop.page.locator("#code").inner_text()


def type_it(phone, code):
    phone.page.get_by_role("link", name="Key and devices").click()
    phone.page.get_by_label("Key or code").press_sequentially(code.lower())


@pytest.mark.parametrize("scripts", [True, False])
def test_a_key_brings_the_games_back_after_the_cookies_are_cleared(visit, scripts):
    table = visit(java_script_enabled=scripts)
    table.click_move("6S", "a")
    key = ask_for_a_code(table, "Make my key")
    table.button("Save as a password").click()
    expect(table.page.locator("#code")).to_have_text(key)
    table.page.get_by_role("link", name="Guide").click()
    for _ in range(2):
        table.page.go_back()
        expect(table.page.locator("h1")).to_have_text("Key and devices")

    table.page.context.clear_cookies()
    table.page.goto("/stats/")
    table.page.get_by_role("link", name="Played here before?").click()
    table.page.get_by_label("Key or code").fill(key)
    table.button("Bring my games here").click()
    table.shows(deal=1, moves=1)


def test_a_move_on_one_appears_on_the_other_with_no_touch(visit):
    laptop, phone = visit(), visit("/settings/", device=PHONE)
    laptop.click_move("6S", "a")
    code, referrers = ask_for_a_code(laptop), []
    phone.page.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    type_it(phone, code)
    for table in laptop, phone:
        assert Axe().run(table.page).violations_count == 0
    phone.button("Bring my games here").click()
    phone.shows(deal=1, moves=1)
    assert any(referrers)
    assert not [each for each in referrers if code.lower() in each.lower()]

    laptop.page.get_by_role("link", name="Go to the game").click()
    phone.click_move("9C", "b")
    laptop.shows(moves=2)
    laptop.button("Undo").click()
    phone.shows(moves=1)
    phone.button("New game").click()
    expect(laptop.board).not_to_have_attribute("data-deal", "1")
    laptop.shows(deal=phone.saved()["deal"])
    phone.post("/devices/cut-off/")
    laptop.says("has unlinked this one")
    laptop.shows(moves=0)


def test_an_open_table_is_told_when_another_device_joins(visit):
    laptop, phone, tablet = visit(), visit("/link/"), visit("/link/")
    laptop.click_move("6S", "a")
    laptop.saved()
    for host, guest in (laptop, phone), (laptop, tablet):
        guest.page.goto(re.search(r"/link/[0-9A-Z-]+/", host.post("/link/").text())[0])
        guest.button("Link this device").click()
        guest.shows(moves=1)
    phone.says("Another device is now linked")


def test_without_javascript_devices_join_play_and_part(visit):
    laptop = visit(java_script_enabled=False)
    phone = visit("/settings/", device=PHONE, java_script_enabled=False)
    laptop.click_move("6S", "a")
    type_it(phone, ask_for_a_code(laptop))
    phone.button("Bring my games here").click()
    phone.click_move("9C", "b")
    phone.shows(moves=2)
    laptop.page.get_by_role("link", name="Done").click()
    laptop.page.get_by_text("Unlink all other devices…").click()
    laptop.button("Yes, unlink the others").click()
    laptop.page.goto("/")
    laptop.shows(moves=2)
    laptop.button("Undo").click()
    phone.page.reload()
    phone.says("has unlinked this one")
    phone.shows(moves=0)
