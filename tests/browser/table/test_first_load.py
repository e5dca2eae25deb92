"""What a new player's browser must fetch."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


# Russian has the most bytes.
@pytest.mark.parametrize(
    ("path", "code", "most"),
    [("/deal/1/", "en", 2500), ("/daily/", "en", 2500), ("/deal/1/", "ru", 2800)],
)
def test_the_first_load_is_small_and_nothing_shifts(visit, path, code, most):
    table = visit(
        path,
        locale=code,
        timezone_id="UTC",
        script="""window.shift = 0; new PerformanceObserver(list => list.getEntries()
            .forEach(entry => shift += entry.value))
            .observe({type: "layout-shift", buffered: true})""",
    )
    table.page.wait_for_load_state("networkidle")
    sizes = "performance.getEntries().filter(e => 'transferSize' in e).map(e => e.transferSize)"
    loaded = table.page.evaluate(sizes)
    assert sum(loaded) <= 120_000
    assert table.page.evaluate("shift") == 0
    with table.page.expect_response("**/actions/") as answer:
        table.page.keyboard.type("1a")
    assert int(answer.value.headers["content-length"]) <= most


@pytest.mark.parametrize("path", ["/deal/1/", "/learn/build/"])
def test_a_page_starts_on_only_the_scripts_that_it_names(visit, path):
    """Any other would be asked for a round trip later, once its importer had arrived."""
    table = visit("/guide/")
    markup = table.page.context.request.get(path).text()
    table.expect_errors("Failed to load resource")
    table.page.route(
        "**/static/js/**",
        lambda route: (
            route.fallback() if urlsplit(route.request.url).path in markup else route.abort()
        ),
    )
    table.page.goto(path)
    expect(table.page.locator("html")).to_have_attribute("data-scripts", "started")
