import pytest
from playwright.sync_api import expect

from tests.support.games import EASY_DEAL, EASY_WIN

pytestmark = pytest.mark.slow

# Counts the real sources that start, and keeps each real context.
LISTEN = """
    window.started = 0; window.contexts = []; window.masters = [];
    for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (...args) { started++; return start.apply(this, args) };
    }
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) { masters.push(this); contexts.push(this.context) }
        return connect.call(this, to);
    };
"""


def listen(visit, **settings):
    table = visit(script=LISTEN, settings=settings)
    assert table.page.evaluate("[started, contexts.length]") == [0, 0]
    with table.page.expect_response("**/sound.*"):
        table.page.keyboard.press("Shift")
    return table


def becomes(table, condition):
    table.page.wait_for_function(f"() => {condition}")


def sounds_of_a_move(table, card="6S", cell="a"):
    before = table.page.evaluate("started")
    table.click_move(card, cell)
    table.wait()
    return table.page.evaluate("started") - before


def set_hidden(table, hidden):
    table.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_move_sounds_until_it_is_muted_and_mute_is_remembered(visit):
    table = listen(visit)
    assert sounds_of_a_move(table) > 0
    table.switch("Mute")
    becomes(table, "contexts[0].state === 'suspended'")
    assert sounds_of_a_move(table, "9C", "b") == 0
    table.page.reload()
    expect(table.page.locator("#mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("settings", [{"effects": "off"}, {"sound": "off", "ambient": "on"}])
def test_silence_when_muted_or_with_only_the_default_ambient(visit, settings):
    table = listen(visit, **settings)
    sounds_of_a_move(table)
    assert table.page.evaluate("started") == 0


def test_one_volume_governs_effects_and_ambient(visit):
    gains = []
    for volume in ("20", "90"):
        table = listen(visit, ambient="on", volume=volume)
        sounds_of_a_move(table)
        (gain,) = table.page.evaluate("masters.map(master => master.gain.value)")
        gains.append(gain)
    assert 0 < gains[0] < gains[1]


def test_pause_covers_the_board_stops_the_sound_and_takes_no_move(visit):
    table = listen(visit, ambient="on", effects="off")
    table.type("1a")
    becomes(table, "started > 0 && contexts[0].state === 'running'")
    nine, cell = table.spot(table.card("9C")), table.spot(table.pile("b"))
    table.choose("Pause")
    expect(table.card("9C")).to_be_hidden()
    becomes(table, "contexts[0].state === 'suspended'")

    table.page.mouse.click(*nine)
    table.page.mouse.click(*cell)
    table.page.keyboard.type("2bu")
    table.type("2b")
    table.says("paused")
    table.button("Resume").click()
    becomes(table, "contexts[0].state === 'running'")
    table.page.reload()
    table.shows(moves=1)


def test_a_hidden_tab_resumes_on_return_but_a_manual_pause_stays(visit):
    table = visit()
    cover = table.page.locator("#paused")
    set_hidden(table, True)
    expect(cover).to_be_visible()
    set_hidden(table, False)
    expect(cover).to_be_hidden()
    table.choose("Pause")
    set_hidden(table, True)
    set_hidden(table, False)
    expect(cover).to_be_visible()


def test_any_input_ends_the_celebration(visit):
    table = visit(f"/deal/{EASY_DEAL}/", settings={"animation": "slow"})
    leaping = "document.getAnimations().filter(each => each.id === 'celebration').length"
    table.type(EASY_WIN, wait=False)
    becomes(table, f"{leaping} === 52")
    expect(table.page.locator("#won")).to_be_hidden()
    table.page.keyboard.press("Shift")
    assert table.page.evaluate(leaping) == 0
    expect(table.page.locator("#won")).to_be_visible()
