"""The tests' own parser must see all that Python's does, above all in a page that is malformed."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.markup import Markup, Recording

PIECES = [
    *("<p>", "</p>", "<br/>", "<script>", "</script>", "<style>", "</style>", "<!--", "-->"),
    *('<a b="', "<a b='", "<A B=", '">', "'>", "<", ">", "&lt;", "&amp", "text", " ", "\n"),
]


class Remembering(Markup, Recording):
    pass


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("<a b= '><br/> '>")
def test_it_reports_what_pythons_own_parser_does(text):
    ours, theirs = Remembering(), Recording()
    ours.feed(text)
    theirs.feed(text)
    assert ours.events == theirs.events
