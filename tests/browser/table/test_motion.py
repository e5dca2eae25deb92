"""How cards fly: what moves at once, in what order they land, and what lies on top meanwhile."""

import pytest

from tests.support.games import EASY_DEAL

pytestmark = pytest.mark.slow

# Makes a change through `animated`, with no server, and then steps through its flights by hand.
# A sample holds each card's distance from its old place and its new one, and its height.
FILM = """async ([moves, backward]) => {
    const script = document.querySelector("script[type=module][src*=pages]").src;
    const { animated } = await import(new URL("../table/animate.js", script));
    const byId = id => document.getElementById(id);
    const carry = (name, pile) => {
        const cards = [...byId("c" + name).parentElement.children];
        byId("p" + pile).append(...cards.slice(cards.indexOf(byId("c" + name))));
    };
    const boxes = () => Object.fromEntries([...document.querySelectorAll(".card")]
        .map(card => [card.dataset.card, card.getBoundingClientRect()]));
    const forward = () => moves.forEach(([name, , target]) => carry(name, target));
    const reversed = [...moves].reverse();
    if (backward) forward();
    const before = boxes();
    const length = backward
        ? animated(() => reversed.forEach(move => carry(...move)), reversed.map(([name]) => name))
        : animated(forward, moves.map(([name]) => name));
    const flights = document.getAnimations();
    const again = animated(() => {});
    const kept = document.getAnimations().filter(flight => flights.includes(flight)).length;

    const look = () => Object.entries(boxes()).map(([name, box]) =>
        [name, box, Number(getComputedStyle(byId("c" + name)).zIndex) || 0]);
    const looks = [look()];
    for (let time = 10; time < length + 10; time += 10) {
        for (const flight of flights) flight.currentTime = time;
        looks.push(look());
    }
    const after = boxes();
    const far = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    const samples = looks.map(cards => Object.fromEntries(cards.map(([name, box, height]) =>
        [name, { gone: far(box, before[name]), left: far(box, after[name]), height }])));
    return { samples, undisturbed: again === 0 && kept === flights.length };
}"""

# In the easy deal. The ace of clubs lies under the four of spades.
BUILD = [("4S", "7", "a"), ("AC", "7", "hC"), ("AD", "1", "hD"), ("2D", "4", "hD")]
# In deal 1, after 6a. The two lies on the ace of clubs, and follows it home.
ON_HOME = [("2C", "6", "b"), ("AC", "6", "hC"), ("AS", "6", "hS"), ("2C", "b", "hC")]


def film(visit, moves, *, backward=False):
    table = visit(f"/deal/{EASY_DEAL if moves is BUILD else 1}/")
    if moves is ON_HOME:
        table.type("6a")
    table.wait()
    return table.page.evaluate(FILM, [moves, backward])


def moving(sample):
    return {name for name, card in sample.items() if card["gone"] > 1 and card["height"]}


def landing(samples, name):
    return next(at for at, sample in enumerate(samples) if sample[name]["left"] < 1)


def test_a_move_and_its_first_auto_played_card_are_under_way_before_any_frame(visit):
    shot = film(visit, BUILD)
    samples = shot["samples"]
    assert shot["undisturbed"]
    assert moving(samples[0]) == {"4S", "AC"}
    assert samples[0]["4S"]["height"] > samples[0]["AC"]["height"]
    assert landing(samples, "AC") < landing(samples, "AD") < landing(samples, "2D")


@pytest.mark.parametrize("backward", [False, True])
def test_a_card_that_goes_on_home_leaves_first_and_lands_last_on_top(visit, backward):
    samples = film(visit, ON_HOME, backward=backward)["samples"]
    assert moving(samples[0]) == {"2C", "AS" if backward else "AC"}
    assert landing(samples, "2C") > max(landing(samples, "AC"), landing(samples, "AS"))
    for sample in samples[: landing(samples, "2C")]:
        assert sample["2C"]["height"] > sample["AC"]["height"]


def test_a_dropped_card_that_goes_on_home_waits_for_those_before_it(visit):
    table = visit()
    table.type("6a")
    table.page.evaluate("""() => addEventListener("pointerup", () => {
        window.ends = ["AC", "AS", "2C"].map(card =>
            Math.max(...document.getElementById("c" + card).getAnimations()
                .map(animation => animation.effect.getComputedTiming().endTime)))
    })""")
    table.drag("2C", "b")
    first, second, third = table.page.evaluate("ends")
    assert first < second < third


def test_a_flight_runs_from_its_first_frame_though_the_clock_stood_still_before(visit):
    table = visit(settings={"animation": "slow"})
    table.card("6S").click()
    # As in Firefox, after a player has thought for a while.
    table.page.evaluate("""() => {
        const stale = { value: document.timeline.currentTime - 5000, configurable: true };
        addEventListener("pointerup", () => {
            Object.defineProperty(document.timeline, "currentTime", stale);
        }, { capture: true });
        window.flights = new Promise(resolve => addEventListener("pointerup", () => {
            delete document.timeline.currentTime;
            requestAnimationFrame(() => resolve(document.getElementById("c6S").getAnimations()
                .map(flight => !flight.pending && flight.currentTime > 0)));
        }));
    }""")
    table.pile("a").click()
    assert set(table.page.evaluate("flights")) == {True}


def test_the_cards_needed_home_are_marked_with_no_script(visit):
    """The rule for it is shaped by what a move may cost, and leans on the order of the markup."""
    table = visit(java_script_enabled=False)
    table.reveal("Show next cards").check()
    marked = table.board.locator(".card").evaluate_all(
        """all => all.filter(each => getComputedStyle(each, "::after").content != "none")
            .map(each => each.dataset.card)"""
    )
    assert sorted(marked) == ["AC", "AD", "AH", "AS"]
