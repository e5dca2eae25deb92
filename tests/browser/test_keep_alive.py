"""With Saving off, the server keeps a browser's games for as long as one of its pages is open."""

import sqlite3
from contextlib import closing

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", ["/", "/guide/"])
def test_an_idle_page_renews_them_even_after_a_failure(visit, site, path):
    def run(statement):
        (key,) = [c["value"] for c in page.context.cookies() if c["name"] == "freecell_session"]
        with closing(sqlite3.connect(site.data_dir / "freecell.sqlite3")) as database, database:
            return database.execute(f"{statement} WHERE session_key = ?", [key]).fetchall()

    table = visit("/guide/")
    page = table.page
    page.clock.install()
    page.goto(path)
    # As from another tab, so that this page does not know.
    table.post("/settings/", saving="off")
    run("UPDATE django_session SET expire_date = datetime('now', '+1 hour')")
    page.route("**/still-open/*", lambda route: route.fulfill(body="A proxy's page"), times=1)
    for _ in range(2):
        with page.expect_response(lambda answer: "still-open" in answer.url):
            page.clock.fast_forward("10:01")
    assert run("SELECT expire_date > datetime('now', '+21 hours') FROM django_session") == [(1,)]
