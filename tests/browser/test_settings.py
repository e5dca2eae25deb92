"""Settings apply as they are chosen, and none is dropped."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import either_way, link
from tests.support.server import eventually
from tests.support.table import FAILED_REQUEST, OURS, PHONE

pytestmark = pytest.mark.slow


def choose(table, *options):
    for option in options:
        table.page.get_by_role("radio", name=option, exact=True).check()


def saved(table, *names):
    (root,) = table.saved().having("data-taps")
    return [root[f"data-{name}"] for name in names]


def on_saving(table, handle):
    table.expect_errors(FAILED_REQUEST)
    table.page.route(
        "**/settings/", lambda r: handle(r) if r.request.method == "POST" else r.fallback()
    )


def test_a_choice_shows_at_once_in_a_sample_that_stays_in_sight(visit):
    table = visit("/settings/", PHONE)
    sample = table.page.get_by_role("img", name="A sample")
    table.page.get_by_text("Cards and table").click()
    for option in ("Plum", "Dark", "Four colours", "Left-handed", "At the bottom", "Large"):
        table.page.get_by_role("radio", name=option).focus()
        before = sample.screenshot()
        table.page.keyboard.press("Space")
        expect(sample).to_be_in_viewport(ratio=1)
        assert sample.screenshot() != before, option
    table.says("Saved.")
    assert saved(table, "felt", "faces", "layout") == ["plum", "large", "bottom"]


def test_requests_that_overtake_each_other_lose_nothing(visit):
    table, held = visit("/settings/"), []
    on_saving(table, lambda route: held.append(route))
    choose(table, "Blue", "Dark", "Slate")
    assert len(held) == 3
    for route in reversed(held):
        route.fulfill(response=route.fetch())
    table.says("Saved.")
    assert saved(table, "felt", "theme") == ["slate", "dark"]


def test_it_never_says_saved_while_a_change_waits(visit):
    table = visit("/settings/")
    choose(table, "Blue")
    table.says("Saved.")
    release = table.hold("**/settings/")
    choose(table, "Dark")
    assert "Saved." not in table.status.text_content()
    release()
    table.says("Saved.")
    assert saved(table, "felt", "theme") == ["blue", "dark"]


def test_the_way_back_waits_for_a_slow_save(visit):
    table = visit("/settings/")
    release = table.hold("**/settings/")
    choose(table, "Blue")
    link(table, "Back to the game").click(no_wait_after=True)
    release()
    expect(table.board).to_be_visible()
    expect(table.page.locator("html")).to_have_attribute("data-felt", "blue")


def test_a_change_outlives_its_page_even_if_its_request_does_not(visit):
    table = visit(
        "/settings/", settings={"theme": "dark"}, script="fetch = () => new Promise(_ => 0)"
    )
    choose(table, "Blue")
    table.page.goto("/guide/")
    eventually(lambda: saved(table, "felt") == ["blue"], seconds=15)


def test_a_failed_save_says_so_and_is_tried_again(visit):
    table = visit("/settings/")
    on_saving(table, lambda route: route.abort())
    choose(table, "Blue", "Dark")
    table.says("Not saved yet")
    table.page.unroute("**/settings/")
    table.says("Saved.")
    assert saved(table, "felt", "theme") == ["blue", "dark"]


def test_a_refused_change_is_undone(visit):
    table = visit("/settings/", settings={"felt": "plum"})
    refusal = {"status": 429, "headers": OURS, "content_type": "text/plain", "body": "Too often."}
    on_saving(table, lambda route: route.fulfill(**refusal))
    table.page.get_by_role("radio", name="Blue").click()
    table.says("has been undone. Too often.")
    expect(table.page.get_by_role("radio", name="Plum")).to_be_checked()
    expect(table.page.locator("html")).to_have_attribute("data-felt", "plum")


def test_without_javascript_the_way_back_saves_too(visit):
    table = visit("/settings/?back=/deal/617/", java_script_enabled=False)
    choose(table, "Blue")
    table.button("Save settings").click()
    table.says("Settings saved.")
    choose(table, "Dark")
    table.button("Back to the game").click()
    table.shows(deal=617)
    assert saved(table, "felt", "theme") == ["blue", "dark"]


@either_way
def test_saving_goes_off_only_once_that_is_confirmed(visit, scripts):
    table = visit("/settings/", java_script_enabled=scripts)
    link(table, "Your data").click()
    table.page.get_by_text("Turn saving off…").click()
    assert saved(table, "saving") == ["on"]
    table.button("Yes, turn saving off").click()
    expect(table.button("Turn saving on")).to_be_in_viewport()
    expect(table.page.locator("#saving").get_by_text("Saving is now off.")).to_be_focused()
    assert saved(table, "saving") == ["off"]


@either_way
def test_one_press_changes_the_language_and_keeps_the_other_choices(visit, scripts):
    table = visit("/guide/", PHONE, java_script_enabled=scripts)
    link(table, "Language").click()
    expect(table.button("日本語")).to_be_in_viewport()
    choose(table, "Blue")
    table.button("Português (Brasil)").click()
    expect(table.page.locator("html")).to_have_attribute("lang", "pt-br")
    assert saved(table, "language", "felt") == ["pt-br", "blue"]


def test_a_languages_button_undoes_no_choice_made_in_another_tab(visit):
    table = visit("/settings/")
    page = table.page
    page.get_by_label("Blue").check()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    table.post("/settings/", felt="plum", sound="off")
    table.button("Deutsch").click()
    for name, value in {"language": "de", "felt": "plum", "sound": "off"}.items():
        expect(page.locator("html")).to_have_attribute(f"data-{name}", value)


def test_the_browsers_automatic_dark_mode_leaves_the_light_theme_alone(visit):
    table = visit(settings={"theme": "light", "animation": "off"}, color_scheme="dark")
    table.wait()
    before = table.card("6S").screenshot()
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert table.card("6S").screenshot() == before


@pytest.mark.parametrize("path", ["/deal/1/", "/guide/", "/settings/"])
def test_a_choice_reaches_another_tab_when_that_regains_the_focus(visit, path):
    table = visit(path)
    tab = table.another_tab("/settings/")
    tab.page.get_by_role("radio", name="Blue").check()
    tab.says("Saved.")
    table.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(table.page.locator("html")).to_have_attribute("data-felt", "blue")
    expect(table.page.locator("[name=felt]:checked:not([value=blue])")).to_have_count(0)
