"""What can be wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

from game.language.blanks import BLANK, PLAIN_FORM
from game.language.messages import NOUN, read_forms

_TEMPLATE_BLANK = re.compile(r"%\(\w+\)s")
_MARKUP = re.compile(r"<[^<>]*>|&\w+;")
_FORM = re.compile("[a-z]+")


def of_catalogue(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """A line for each fault. `wanted` has the messages that the code uses."""
    nouns = [str(each.string) for each in catalogue if each.context == NOUN and each.string]
    forms = {PLAIN_FORM}.union(*map(read_forms, nouns))
    for message in filter(_is_entry, wanted):
        own = catalogue.get(message.id, message.context)
        for fault in _of_entry(own, forms) if own and own.id == message.id else ["is missing"]:
            yield f"{_texts(message.id)[0][:70]!r} {fault}"
    for message in filter(_is_entry, catalogue):
        if wanted.get(message.id, message.context) is None:
            yield f"{_texts(message.id)[0][:70]!r} is no longer used"


def _is_entry(message: Message) -> bool:
    return bool(message.id)


def _of_entry(message: Message, forms: set[str]) -> Iterator[str]:
    english, translations = _texts(message.id)[-1], _texts(message.string)
    if message.fuzzy:
        yield "is marked fuzzy"
    if not all(translations):
        yield "is not translated"
        return
    if message.context == NOUN:
        own = read_forms(translations[0])
        if own.keys() != forms or not all(map(_FORM.fullmatch, own)):
            yield f"must have the same forms as every other noun: {', '.join(sorted(forms))}"
        translations = tuple(own.values())
    # Where a number always takes the same word, a language may spell it out.
    optional = {"count", "%(count)s", "%(number)s"} if message.pluralizable else set()
    for text in translations:
        yield from _of_text(text, english, forms, optional)


def _of_text(text: str, english: str, forms: set[str], optional: set[str]) -> Iterator[str]:
    own, wanted = _blanks(text), _blanks(english)
    if own - wanted or wanted - own - optional:
        yield f"must have these blanks and no others: {', '.join(sorted(wanted)) or 'none'}"
    if unknown := {form.lower() for _, form in BLANK.findall(text) if form} - forms:
        yield f"asks for a form that no noun has: {', '.join(sorted(unknown))}"
    if Counter(_MARKUP.findall(text)) != Counter(_MARKUP.findall(english)):
        yield "must have the same markup as the English"
    # A template puts a translation in its page as it is, perhaps inside an attribute.
    if stray := _marks(text) - _marks(english):
        yield f"has a stray {' and '.join(sorted(stray))}"
    if "%%" in english and "%" in _bare(text):
        yield "must write a per cent sign as %%"


def _blanks(text: str) -> set[str]:
    """Python's and a template's are written differently, and neither does for the other."""
    return {name for name, _ in BLANK.findall(text)} | set(_TEMPLATE_BLANK.findall(text))


def _bare(text: str) -> str:
    return _MARKUP.sub("", _TEMPLATE_BLANK.sub("", BLANK.sub("", text.replace("%%", ""))))


def _marks(text: str) -> set[str]:
    return set(_bare(text)) & set('{}<>&"%\n')


def _texts(one_or_more: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(one_or_more) if isinstance(one_or_more, tuple | list) else (one_or_more or "",)
