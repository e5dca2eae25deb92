"""The tests' own `Page` must not hide what the server sent."""

import pytest

from tests.support.page import Page


def read(text):
    return Page(200, text, {"Content-Type": "text/html; charset=utf-8"})


@pytest.mark.parametrize("wrapper", ["template", "noscript"])
def test_it_sees_inside(wrapper):
    page = read(f'<p id="a"></p><{wrapper}><p id="b"></p></{wrapper}><p id="c"></p>')
    assert [each["id"] for each in page.having("id")] == ["a", "b", "c"]


@pytest.mark.parametrize(
    "text",
    ["<div></div></div>", "<div><div></div>", "<form><form></form></form>", "<p><div></div></p>"],
)
def test_it_refuses_markup_that_a_browser_would_have_to_mend(text):
    with pytest.raises(AssertionError):
        read(text)


def test_a_button_sends_the_fields_of_its_own_form():
    page = read(
        '<form id="one" action="/one/"><input name="a" value="1"></form>'
        '<form action="/two/"><input name="b" value="2"><button></button>'
        '<button form="one" name="c" value="3"></button><button type="button"></button></form>'
    )
    assert list(page.presses()) == [("/two/", {"b": "2"}), ("/one/", {"a": "1", "c": "3"})]
