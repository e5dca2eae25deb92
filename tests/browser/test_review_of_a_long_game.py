import pytest
from playwright.sync_api import expect

from game.review.tags import TURNS_LISTED
from tests.review.long_games import long_win

pytestmark = pytest.mark.slow

ROWS = """all => all.map(link => [
  link.textContent,
  ...["id", "href", "data-step", "data-kind", "data-verdict", "data-wasted"].map(
    (name) => link.getAttribute(name),
  ),
])"""


def test_the_script_lists_every_turn_as_the_server_does(visit):
    code, last = long_win(2 * TURNS_LISTED + 50)
    address = f"/review/{code}/?back=/deal/617/"
    page = visit(address).page
    expect(page.locator("#summary[data-done]")).to_be_visible(timeout=60_000)
    filled_in = page.locator("#turns li a").evaluate_all(ROWS)

    plain, served = visit(f"{address}&step=0", java_script_enabled=False).page, []
    for first in range(0, last, TURNS_LISTED):
        if first:
            plain.get_by_role("link", name="Later turns").click()
        expect(plain.locator(f"#turn-{first + 1}")).to_be_visible()
        served += plain.locator("#turns li a").evaluate_all(ROWS)
    assert len(served) == last
    assert filled_in == served

    page.reload()
    expect(page.get_by_role("link", name="Later turns")).to_be_hidden()
    page.locator(f"#turn-{last}").click()
    expect(page.locator("#turns [aria-current]")).to_have_id(f"turn-{last}")
    expect(page.locator("#slider")).to_have_value(str(last - 1))
