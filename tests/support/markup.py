"""Python's HTML parser, with a memory: one page's tags are mostly those of the last."""

import re
from functools import lru_cache
from html.parser import HTMLParser

_BEFORE_A_TAG = re.compile(r"(?=<(?!/script>))")
_QUOTED_AS_USUAL = re.compile(r"""(?:[^=]|="[^"]*"|='[^']*')*""")


class Markup(HTMLParser):
    """For a whole text, given to `feed` at once. Only tags and text are reported."""

    def feed(self, data):
        pieces = list(map(_read, _BEFORE_A_TAG.split(data)))
        if None in pieces:
            super().feed(data)
            return
        for events in pieces:
            for handler, arguments in events:
                getattr(self, handler)(*arguments)


class Recording(HTMLParser):
    def __init__(self):
        super().__init__()
        self.events = []

    def handle_starttag(self, tag, attrs):
        self.events.append(("handle_starttag", (tag, tuple(attrs))))

    def handle_endtag(self, tag):
        self.events.append(("handle_endtag", (tag,)))

    def handle_data(self, data):
        self.events.append(("handle_data", (data,)))


@lru_cache(maxsize=10_000)
def _read(piece):
    """None if it cannot be read alone, as when a comment or an attribute holds a `<`."""
    recording = Recording()
    recording.feed(piece)
    unfinished = recording.rawdata or recording.cdata_elem
    usual = _QUOTED_AS_USUAL.fullmatch(recording.get_starttag_text() or "")
    return recording.events if usual and not unfinished else None
