"""The pages around the table, each used as a player would, with and without JavaScript."""

from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from game.play.addresses import replay_address
from game.rules import daily
from tests.support.games import played

pytestmark = pytest.mark.slow

either_way = pytest.mark.parametrize("scripts", [True, False], ids=["script", "no script"])


def link(table, name):
    return table.page.get_by_role("link", name=name).first


@either_way
def test_importing_keeps_bad_text_and_takes_good(visit, scripts):
    table = visit("/import/", java_script_enabled=scripts)
    text = table.page.get_by_role("textbox")
    text.fill("\n#1\n1a 37")
    table.button("Import").click()
    expect(table.page.get_by_role("alert")).to_contain_text("Line 3: Move 2, “37”, is not legal")
    expect(text).to_have_value("\n#1\n1a 37")
    table.expect_errors("400")
    text.fill("#1\n6a 6b")
    table.button("Import").click()
    table.button("Add automatic moves").click()
    table.shows(deal=1, moves=5)


@either_way
def test_a_replay_steps_slides_plays_and_can_be_played_on(visit, scripts):
    table = visit(replay_address(played("1", "6a 6b 3c 1d")), java_script_enabled=scripts)
    table.button("Next").click()
    table.shows(moves=1)
    table.button("Play").click()
    table.shows(moves=7)
    table.page.get_by_role("slider").fill("2")
    if not scripts:
        table.button("Go").click()
    table.shows(moves=5)
    table.button("Back").click()
    table.shows(moves=1)
    assert (table.cards_in("6")[-1], table.cards_in("hC")) == ("2C", [])
    table.button("Play on from here").click()
    table.button("Redo").click()
    table.shows(moves=5)


@either_way
def test_records_travel_to_another_browser_and_can_be_cleared(visit, scripts, tmp_path):
    table = visit(java_script_enabled=scripts)
    table.click_move("6S", "a")
    table.shows(moves=1)
    table.choose("Records")
    with table.page.expect_download() as download:
        link(table, "Download my data").click()
    download.value.save_as(tmp_path / "data.json")

    other = visit("/stats/", java_script_enabled=scripts)
    other.page.get_by_label("The file that you downloaded").set_input_files(tmp_path / "data.json")
    other.button("Load data").click()
    expect(other.page.locator("#played")).to_have_text("1")
    link(other, "Settings").click()
    link(other, "Your data").click()
    link(other, "Clear saved data").click()
    other.button("Yes, clear saved data").click()
    link(other, "Records").click()
    expect(other.page.locator("#played")).to_have_text("0")


@either_way
def test_the_welcome_points_to_the_lessons_until_it_is_dismissed(visit, scripts):
    table = visit(java_script_enabled=scripts)
    link(table, "Lessons").click()
    link(table, "Start the first lesson").click()
    link(table, "My game").click()
    table.shows(deal=1)
    with table.page.expect_response("**/welcome/"):
        table.button("Hide these tips").click()
    expect(link(table, "Lessons")).to_be_hidden()
    table.page.goto("/deal/1/")
    expect(link(table, "Lessons")).to_be_hidden()


def test_sharing_uses_the_systems_sheet(visit, site):
    table = visit("/deal/617/", script="navigator.share = async data => window.shared = data.url")
    table.choose("Share")
    table.button("Share This deal").click()
    assert table.page.evaluate("shared") == f"{site.address}/deal/617/"


def test_a_link_is_copied_and_shows_its_picture(visit, site):
    table = visit(
        "/share/?game=/deal/617/&rev=0", permissions=["clipboard-read", "clipboard-write"]
    )
    table.button("Copy link This deal").click()
    table.says("Link copied.")
    assert table.page.evaluate("navigator.clipboard.readText()") == f"{site.address}/deal/617/"
    decoded = "image => image.decode().then(() => [image.naturalWidth, image.naturalHeight])"
    assert table.page.locator("img").first.evaluate(decoded) == [1200, 630]


# At every hour, at least one of these is on another date than UTC.
@pytest.mark.parametrize(("zone", "hours"), [("Pacific/Kiritimati", 14), ("Etc/GMT+12", -12)])
def test_the_daily_deal_turns_over_at_the_players_own_midnight(visit, zone, hours):
    table = visit("/settings/", timezone_id=zone)
    now = datetime.now(timezone(timedelta(hours=hours)))
    table.page.clock.set_fixed_time(now)
    table.page.goto("/daily/")
    table.shows(deal=daily.deal_for(now.date()))
    table.choose("Calendar", "games")
    today = table.page.locator("[aria-current=date]")
    expect(today).to_have_attribute("href", f"/daily/{now.date()}/")
    link(table, "Play today").click()
    table.shows(deal=daily.deal_for(now.date()))


def test_without_javascript_the_daily_page_says_utc(visit):
    table = visit("/daily/", java_script_enabled=False)
    expect(table.page.get_by_text("midnight UTC")).to_be_visible()


def test_new_game_keeps_the_cells_that_were_chosen(visit):
    table = visit()
    table.open("games").get_by_role("combobox", name="Free cells").select_option("2")
    table.button("Play").click()
    expect(table.board.locator(".cell")).to_have_count(2)
    first = table.board.get_attribute("data-deal")
    table.button("New game").click()
    expect(table.board).not_to_have_attribute("data-deal", first)
    table.shows(cells=2)
