"""What the Records pages' script adds."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, played

pytestmark = pytest.mark.slow


def load_wins(table, tmp_path, deals):
    """Each is a day after the last, at two in the morning in UTC."""
    file = json.loads(table.page.context.request.get("/stats/download/").text())
    win = {"cells": 4, "day": None, "result": "won", "helped": False, "moves": 99, "begun": None}
    win |= {"replay": played(EASY_DEAL, EASY_WIN).replay_code()}
    win |= dict.fromkeys(("grade", "solver_moves", "given_up", "rival"))
    for day, deal in enumerate(deals, start=1):
        moment = f"2026-09-{day:02}T02:00:00+00:00"
        file["records"].append(win | {"game_id": f"r{day}", "deal_id": deal, "changed": moment})
    (tmp_path / "data.json").write_text(json.dumps(file))
    table.page.get_by_label("A file from another browser").set_input_files(tmp_path / "data.json")
    table.button("Load data").click()


def test_dates_are_the_players_own_and_the_trend_fills_in_by_itself(visit, tmp_path):
    table = visit("/stats/", timezone_id="America/Los_Angeles")
    load_wins(table, tmp_path, ["1", "2"])
    expect(table.page.locator("#recent time")).to_have_text(["1 Sep 2026", "31 Aug 2026"])
    expect(table.page.locator("#trend")).to_contain_text("2 wins here", timeout=60_000)
    expect(table.page.locator("#gaps")).to_have_count(0)


def test_with_no_script_dates_are_utcs_and_a_later_visit_finds_the_trend(visit, tmp_path):
    table = visit("/stats/", timezone_id="America/Los_Angeles", java_script_enabled=False)
    load_wins(table, tmp_path, ["1"])
    expect(table.page.get_by_text("dates are in UTC")).to_be_visible()
    expect(table.page.locator("#recent time")).to_have_text("1 Sep 2026")
    # Each visit fills in at least one of the two things that the record lacks.
    for _ in range(2):
        table.page.wait_for_load_state()
        table.page.reload()
    expect(table.page.locator("#trend")).to_contain_text("1 win here")


def test_the_map_is_one_stop_for_tab_and_the_arrows_cross_it(visit):
    table = visit("/stats/deals/")
    keys, focused = table.page.keyboard, table.page.locator(":focus")
    table.page.get_by_role("link", name="Later deals").focus()
    for key, deal in (("Tab", 1), ("ArrowDown", 11), ("ArrowRight", 12), ("End", 100)):
        keys.press(key)
        expect(focused).to_have_text(str(deal))
    keys.press("ArrowUp")
    keys.press("Tab")
    expect(focused).to_have_attribute("name", "deal")
    keys.press("Shift+Tab")
    keys.press("Enter")
    table.shows(deal=90)
