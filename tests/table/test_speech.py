"""What a screen reader is given."""

import re

import pytest

pytestmark = pytest.mark.django_db


def brief(page):
    found = re.search(r"data-brief[^>]*>([^<]*)<", page.text)
    return found and found[1]


@pytest.mark.parametrize("htmx", [True, False])
def test_brief_speech_stands_beside_the_whole_message(player, coach, htmx):
    assert brief(player.start("1", "6a")) is None
    player.post("/settings/", speech="brief")
    moved = player.post("/move/", move="6b", htmx=htmx)
    assert brief(moved) == "Two clubs, cell b. 3 more home."
    assert "Two of clubs to cell b. Then the ace of clubs" in moved.status
    assert brief(player.post("/undo/", htmx=htmx)) == "Undone: two clubs, cell b."
    assert re.fullmatch(r"Hint: \w+ \w+, [\w ]+\.", brief(player.post("/hint/", htmx=htmx)))
    assert brief(player.post("/move/", move="12", htmx=htmx)) is None


def test_a_brief_hint_still_says_when_it_is_not_proved(player, no_solver):
    player.post("/settings/", speech="brief")
    player.start("1")
    assert brief(player.post("/hint/")).startswith("Unchecked hint: ")


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/import/", {"text": "617"}),
        ("/new/", {}),
        ("/restart/", {}),
        ("/undo/", {}),
        ("/redo/", {}),
        ("/hint/", {}),
        ("/choose/", {"pick": "9C"}),
        ("/command/", {"command": "read 3"}),
        ("/settings/", {"theme": "dark"}),
        ("/settings/clear/", {}),
    ],
)
def test_a_message_that_comes_with_a_page_comes_with_the_focus(player, path, fields):
    """A live region is silent about what it holds as the page loads."""
    player.start("1", "1a")
    page = player.post(path, htmx=False, **fields)
    (focused,) = page.having("autofocus")
    (message,) = [each for each in page.elements if each.get("id") == "message"]
    assert page.status.strip()
    assert focused is message or "message" in focused["aria-describedby"].split()
