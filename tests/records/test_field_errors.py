"""Whatever is wrong in a field of Records is said beside it, and what was typed is kept."""

import re

import pytest

from tests.support.playing import load

pytestmark = pytest.mark.django_db


def problem_of(page, element):
    name = element["aria-describedby"]
    assert ("autofocus" in element, "<h1>Records</h1>" in page.text) == (True, True)
    form = next(each for each in page.text.split("<form") if f'describedby="{name}"' in each)
    return re.search(f'id="{name}"[^>]*role="alert">([^<]+)<', form.split("</form>")[0])[1]


@pytest.mark.parametrize(
    ("path", "name", "typed", "code", "cause"),
    [
        ("deals", "deal", "abc", 400, "no letters"),
        ("deals", "deal", '"><b>', 400, "no letters"),
        ("deals", "deal", "9" * 400, 400, "such as 617"),
        ("deals", "deal", "F1WFZ-A4ZWF-TBGBD", 400, "no letters"),
        ("deals", "deal", "0", 404, "8,589,934,591"),
        ("games", "day", "soon", 400, "date cannot be used"),
        ("games", "day", "12026-01-01", 400, "date cannot be used"),
        ("games", "day", "9999-12-31", 400, "date cannot be used"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_typed_field(player, path, name, typed, code, cause):
    page = player.get(f"/stats/{path}/", **{name: typed})
    (field,) = page.having("aria-invalid")
    assert (page.code, field["name"], field["value"]) == (code, name, typed)
    assert cause in problem_of(page, field)


def test_a_size_that_the_game_does_not_have(player):
    page = player.get("/stats/deals/", deal="617", variant="eight-off", cells=2)
    (group,) = [each for each in page.having("aria-describedby") if each.get("role") == "group"]
    assert (page.code, "Eight Off" in problem_of(page, group)) == (400, True)
    assert re.findall(r" selected[^>]*>([^<]+)<", page.text) == ["Eight Off", "2"]
    assert [e["value"] for e in page.having("name") if e["name"] == "deal"] == ["617"]


def test_the_file(player):
    for page, cause in (
        (load(player, "no data"), "file is incomplete"),
        (player.post("/stats/load/", htmx=False), "Choose one file"),
    ):
        (field,) = page.having("aria-invalid")
        assert (page.code, field["name"], cause in problem_of(page, field)) == (400, "file", True)
