"""What the Records pages' script adds."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN, played

pytestmark = pytest.mark.slow


def load_wins(table, tmp_path, deals):
    """Each is a day after the last, at two in the morning in UTC."""
    file = json.loads(table.page.context.request.get("/stats/download/").text())
    game = played(EASY_DEAL, EASY_WIN)
    for day, deal in enumerate(deals, start=1):
        moment = f"2026-09-{day:02}T02:00:00+00:00"
        win = {"game_id": f"r{day}", "win": f"r{day}", "state": "won", "changed": moment}
        win |= {"replay": game.replay_code(), "moves": game.moves}
        file["deals"].append({"address": f"/deal/{deal}/", "tries": [win]})
    (tmp_path / "data.json").write_text(json.dumps(file))
    table.page.get_by_label("The file that you downloaded").set_input_files(tmp_path / "data.json")
    table.button("Load data").click()


def test_dates_are_the_players_own_and_the_trend_fills_in_by_itself(visit, tmp_path):
    table = visit("/stats/", timezone_id="America/Los_Angeles")
    load_wins(table, tmp_path, ["1", "2"])
    expect(table.page.locator("#trend circle")).to_have_count(2, timeout=60_000)
    expect(table.page.locator("#trend")).not_to_contain_text("not known")
    table.page.get_by_role("link", name="All deals").click()
    expect(table.page.locator(".played time")).to_have_text(["1 Sep 2026", "31 Aug 2026"])


def test_with_no_script_dates_are_utcs_and_a_later_visit_finds_the_trend(visit, tmp_path):
    table = visit("/stats/", timezone_id="America/Los_Angeles", java_script_enabled=False)
    load_wins(table, tmp_path, ["1"])
    # Each visit fills in at least one of the two things that the deal lacks.
    for _ in range(2):
        table.page.wait_for_load_state()
        table.page.reload()
    expect(table.page.locator("#trend circle")).to_have_count(2)
    table.page.get_by_role("link", name="Deal 1", exact=True).click()
    expect(table.page.get_by_text("dates are in UTC")).to_be_visible()
    expect(table.page.locator("#tries time")).to_have_text("1 Sep 2026")


def test_dates_follow_the_pages_language(visit, tmp_path):
    table = visit("/stats/", timezone_id="America/Los_Angeles")
    load_wins(table, tmp_path, ["1"])
    expect(table.page.locator("#won")).to_have_text("1")
    table.page.set_extra_http_headers({"Accept-Language": "de"})
    table.page.goto("/stats/games/")
    expect(table.page.locator(".played time")).to_have_text("31.08.2026")


def test_a_file_that_is_too_large_is_refused_beside_its_field(visit, tmp_path):
    table = visit("/stats/")
    field = table.page.get_by_label("The file that you downloaded")
    (tmp_path / "large.json").write_bytes(bytes(int(field.get_attribute("data-most")) + 1))
    field.set_input_files(tmp_path / "large.json")
    table.button("Load data").click()
    expect(field).to_have_accessible_description("That file is too large. Choose another.")
    load_wins(table, tmp_path, ["1"])
    expect(table.page.locator("#won")).to_have_text("1")


def test_the_main_part_fits_a_laptops_screen(visit, tmp_path):
    table = visit("/stats/", viewport={"width": 1280, "height": 800})
    load_wins(table, tmp_path, map(str, range(1, 21)))
    expect(table.page.locator("#won")).to_have_text("20")
    for part in ("#streak", "#recent", "#trend"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_map_is_one_stop_for_tab_and_the_arrows_cross_it(visit):
    table = visit("/stats/deals/")
    keys, focused = table.page.keyboard, table.page.locator(":focus")
    table.page.get_by_role("link", name="Next deals").focus()
    for key, deal in (("Tab", 1), ("ArrowDown", 11), ("ArrowRight", 12), ("End", 100)):
        keys.press(key)
        expect(focused).to_have_text(str(deal))
    keys.press("ArrowUp")
    keys.press("Tab")
    expect(focused).to_have_attribute("name", "deal")
    keys.press("Shift+Tab")
    keys.press("Enter")
    table.shows(deal=90)
