"""The daily deal, on a device whose clock or page is out of date."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from game.rules import daily

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("days", [3, -3])
def test_a_wrong_clock_gets_todays_deal(visit, days):
    table = visit("/guide/", timezone_id="UTC")
    table.page.clock.install(time=datetime.now(UTC) + timedelta(days=days))
    table.page.goto("/daily/")
    table.page.wait_for_load_state("networkidle")
    table.shows(day=daily.utc_today())
    expect(table.page.locator("#todays-deal")).to_be_hidden()


@pytest.mark.parametrize(("days", "scripts"), [(1, True), (2, False)])
def test_an_earlier_days_deal_points_to_todays(visit, days, scripts):
    day = daily.utc_today() - timedelta(days=days)
    table = visit(f"/daily/{day}/", timezone_id="UTC", java_script_enabled=scripts)
    table.page.get_by_role("link", name="Play today").click()
    table.shows(day=daily.utc_today())
    expect(table.page.locator("#todays-deal")).to_be_hidden()
