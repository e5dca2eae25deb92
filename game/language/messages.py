"""Translates a message and fills its blanks: at once with a function, or later with a class.

A constant is made before any player's language is known, so it must be one of the classes. Call
it to get its words. A template calls it by itself.
"""

from dataclasses import dataclass

from game.language.blanks import PLAIN_FORM, Name, fill
from game.language.catalogues import catalogue, current

NOUN = "noun"
"""The context of every `Noun` in the catalogues."""


def gettext(text: str, /, **blanks: object) -> str:
    return fill(catalogue(current()).gettext(text), blanks)


def pgettext(context: str, text: str, /, **blanks: object) -> str:
    """For words that are too short to translate without knowing where they stand."""
    return fill(catalogue(current()).pgettext(context, text), blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The count also fills `{count}`."""
    return fill(catalogue(current()).ngettext(one, many, count), blanks | {"count": count})


@dataclass(frozen=True, slots=True)
class Message:
    text: str

    def __call__(self, **blanks: object) -> str:
        return gettext(self.text, **blanks)


@dataclass(frozen=True, slots=True)
class Label:
    context: str
    text: str

    def __call__(self, **blanks: object) -> str:
        return pgettext(self.context, self.text, **blanks)


@dataclass(frozen=True, slots=True)
class Plural:
    one: str
    many: str

    def __call__(self, count: int, **blanks: object) -> str:
        return ngettext(self.one, self.many, count, **blanks)


@dataclass(frozen=True, slots=True)
class Noun:
    """A name that goes into sentences. Its translation has a line for each further form."""

    text: str

    def __call__(self, **blanks: object) -> Name:
        return Name.of({form: fill(words, blanks) for form, words in self.forms().items()})

    def forms(self) -> dict[str, str]:
        return read_forms(catalogue(current()).pgettext(NOUN, self.text))


def read_forms(translation: str) -> dict[str, str]:
    """The first line is the plain name. The others are like "acc: den Buben"."""
    plain, *others = translation.splitlines()
    return {PLAIN_FORM: plain} | dict(line.partition(": ")[::2] for line in others)
