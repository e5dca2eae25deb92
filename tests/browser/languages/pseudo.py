"""A language that is English with accents, and longer. It is served in the place of Russian."""

import re
import string

from game.language import catalogues
from scripts.translations import files, for_browser, messages

CODE = "ru"

_ACCENTS = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
_WORD_OR_KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)s|<[^<>]*>|&\w+;)|([A-Za-z]+)")
_LONGER = 0.35
"""German and Russian are about a quarter longer than English."""

# Python runs this by itself in every process of the server.
_SITECUSTOMIZE = """
from pathlib import Path
from django.conf import global_settings
from game.language import catalogues

catalogues.FOLDER = Path(__file__).parent
global_settings.LOCALE_PATHS = [catalogues.FOLDER]
"""


def accented(text):
    def word(match):
        kept, letters = match.groups()
        return kept or (letters + "e" * round(len(letters) * _LONGER)).translate(_ACCENTS)

    return _WORD_OR_KEPT.sub(word, text)


def write(folder, monkeypatch):
    """Makes the folder for a server's PYTHONPATH. Returns the browser's phrases."""
    catalogue = files.read(CODE)
    catalogue.update(messages.in_the_code(), no_fuzzy_matching=True)
    for message in filter(lambda each: each.id, catalogue):
        message.flags.discard("fuzzy")
        if message.pluralizable:
            message.string = tuple(accented(message.id[min(n, 1)]) for n in range(3))
        else:
            message.string = accented(message.id)
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    files.write(CODE, catalogue)
    (folder / "sitecustomize.py").write_text(_SITECUSTOMIZE)
    catalogues.catalogue.cache_clear()
    try:
        return for_browser.source(CODE)
    finally:
        catalogues.catalogue.cache_clear()
