"""Says things in the player's language. `docs/developers/languages.md` has the rules.

It reads the same gettext catalogues as Django's templates do, but without Django, since the rules
and formats have things to say too. Outside a request the language is English.
"""

from game.language.blanks import Name, fill, number
from game.language.catalogues import ENGLISH, LANGUAGES, activate, current
from game.language.joining import day_name, either, listed, sentences, series
from game.language.messages import Label, Message, Noun, Plural, gettext, ngettext, pgettext

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Label",
    "Message",
    "Name",
    "Noun",
    "Plural",
    "activate",
    "current",
    "day_name",
    "either",
    "fill",
    "gettext",
    "listed",
    "ngettext",
    "number",
    "pgettext",
    "sentences",
    "series",
]
