"""Whatever befalls the scripts, the game without JavaScript is left."""

import re

import pytest
from playwright.sync_api import expect

from game.play.addresses import replay_address
from tests.support.games import played
from tests.support.table import PHONE

pytestmark = pytest.mark.slow


def missing(route):
    route.abort()


def throwing(route):
    """At the very end, when all of its listeners are in place."""
    answer = route.fetch()
    route.fulfill(response=answer, body=f"{answer.text()}\nthrow new Error('broken');")


def broken(visit, path, script, fault, **options):
    table = visit("/healthz/", **options)
    table.expect_errors(".")
    table.page.route(re.compile(rf"/{script}\.[\w.]*js$"), fault)
    table.page.goto(path)
    return table


def play_by_forms(table):
    table.button("Hint").click()
    table.says("Hint:")
    with table.next_page():
        table.card("6S").click()
    table.pile("a").click()
    table.shows(moves=1)
    table.page.locator("#command").fill("2b")
    table.page.keyboard.press("Enter")
    table.shows(moves=2)
    expect(table.card("6D")).not_to_have_attribute("tabindex", "-1")

    table.page.get_by_role("link", name="Menu").click()
    expect(table.button("Can I still win?")).to_be_visible()
    expect(table.button("Pause")).to_be_hidden()
    table.page.mouse.click(180, 5)
    expect(table.button("Can I still win?")).to_be_hidden()


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("script-check", missing),
        ("htmx-2", missing),
        ("selection", missing),
        ("keyboard", throwing),
    ],
)
def test_a_script_that_fails(visit, script, fault):
    play_by_forms(broken(visit, "/deal/1/", script, fault, device=PHONE))


def test_a_browser_just_below_the_floor(visit):
    table = visit(device=PHONE, script="delete window.structuredClone")
    table.expect_errors("plays without scripts")
    play_by_forms(table)


def test_what_stands_in_for_a_script_comes_too(visit):
    table = broken(visit, "/deal/1/", "pages/table", missing, settings={"verdict": "on"})
    expect(table.page.frame_locator("#outlook iframe").locator(".verdict")).to_have_text(
        "Can be won"
    )


def test_a_replay_still_steps(visit):
    table = broken(visit, replay_address(played("1", "6a 6b")), "pages/watch", missing)
    table.button("Next").click()
    table.shows(moves=1)
    expect(table.button("Go")).to_be_visible()
