"""Reads an answer from the server as a browser without scripts would."""

import re
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser

_START_TAG = re.compile(r"<([a-zA-Z][\w-]*)")
_IMPLIED = {"html", "head", "body", "tbody"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}


class Page:
    """A whole page or a partial."""

    def __init__(self, code, text, headers):
        self.code, self.text, self.headers = code, text, headers
        self._tree = LexborHTMLParser(text)
        self._nodes = _with_templates(self._tree)
        if "html" in headers.get("Content-Type", ""):
            _check_nothing_was_mended(text, [node.tag for node in self._nodes])

    @cached_property
    def elements(self):
        """The attributes of each element, in order."""
        return [node.attributes for node in self._nodes]

    @cached_property
    def board(self):
        node = self._tree.css_first("#board")
        return node.attributes if node else {}

    @cached_property
    def inputs(self):
        hidden = self._tree.css("#board [type=hidden]")
        return {node.attrs["name"]: node.attrs["value"] for node in hidden}

    @cached_property
    def piles(self):
        def cards(pile):
            return [card.attrs["data-card"] for card in pile.css("#board [data-card]")]

        return {pile.attrs["data-pile"]: cards(pile) for pile in self._tree.css("[data-pile]")}

    @cached_property
    def status(self):
        return "".join(node.text() for node in self._tree.css("#status"))

    def __getitem__(self, name):
        return self.board.get(f"data-{name}")

    @property
    def verdict(self):
        return next((each["data-verdict"] for each in self.having("data-verdict")), None)

    @property
    def look(self):
        (root,) = self.having("data-taps")
        return root["data-theme"], root["data-felt"], root["data-faces"]

    def link(self, start):
        """The first address on the page that starts so."""
        places = (
            e.get("href") or e.get("formaction") or e.get("value") or "" for e in self.elements
        )
        paths = (place.removeprefix("http://testserver") for place in places)
        return next((path for path in paths if path.startswith(start)), None)

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]

    @property
    def shelf(self):
        return self.offered("resume")

    def offered(self, name):
        return [each["value"] for each in self.elements if each.get("name") == name]

    def presses(self):
        """For each button of a form, where a browser would post, and with which fields."""
        nodes = self._nodes
        forms = {node.id: node for node in nodes if node.tag == "form"}
        inputs = [(_form_of(node, forms), node.attributes) for node in nodes if node.tag == "input"]
        for button in (node for node in nodes if node.tag == "button"):
            form = _form_of(button, forms)
            if form and "type" not in button.attrs:
                own = [each for owner, each in inputs if owner and owner.mem_id == form.mem_id]
                sent = [each for each in own if each.get("type") != "radio" or "checked" in each]
                named = [each for each in (*sent, button.attributes) if "name" in each]
                yield form.attrs.get("action"), {e["name"]: e.get("value") or "" for e in named}


def _with_templates(tree):
    """Every element. The parser keeps what is in a <template> apart, but scripts will show it."""
    nodes = []
    for node in tree.css("*"):
        nodes.append(node)
        if node.tag == "template":
            nodes += _with_templates(node.template_fragments()[0])
    return nodes


def _form_of(node, forms):
    if "form" in node.attrs:
        return forms.get(node.attrs["form"])
    while node and node.tag != "form":
        node = node.parent
    return node


def _check_nothing_was_mended(text, tags):
    """The parser mends broken markup in silence, which would hide the fault from every test."""
    written = _START_TAG.findall(text)
    assert [tag for tag in written if tag not in _IMPLIED] == [
        tag for tag in tags if tag not in _IMPLIED
    ], "an element is where HTML does not allow it"
    ends = text.count("</") + text.count("/>")
    assert ends == sum(tag not in _VOID for tag in written), "start and end tags do not pair up"
