"""No template has words of its own, even on a page that the browser's tour never reaches."""

import re

from tests.support.server import ROOT

NOT_WORDS = [
    r"{% blocktranslate.*?{% endblocktranslate %}",
    r"{% block (kind|\w+_class) %}.*?{% endblock %}",
    r"{%.*?%}|{{.*?}}|{#.*?#}",
    r"<(?P<tag>script|style|kbd|code)\b.*?</(?P=tag)>",
    r'<pre lang="en">.*?</pre>',
    r"&#?\w+;|FreeCell",
]
SPOKEN = r'\s(?:aria-label|aria-valuetext|title|placeholder|alt)="([^"]*)"'
MARKUP = r'<[^<>]*>|[\w-]+="[^"]*"|autofocus'
"""Some templates hold only attributes."""


def unmarked(template):
    bare = re.sub("|".join(NOT_WORDS), "", template, flags=re.S)
    texts = [*re.findall(SPOKEN, bare), *re.split(MARKUP, bare)]
    return [text.strip() for text in texts if re.search("[A-Za-z]{2}", text)]


def test_all_words_are_marked_for_translation():
    templates = sorted((ROOT / "templates").rglob("*.html"))
    found = {
        path.relative_to(ROOT): unmarked(path.read_text(encoding="utf-8")) for path in templates
    }
    assert len(found) > 50
    assert {name: words for name, words in found.items() if words} == {}


def test_unmarked_words_are_noticed():
    template = '<a title="Go back" href="{{ back }}">{% translate "Undo" %} or not</a>'
    assert unmarked(template) == ["Go back", "or not"]
