"""Writes a language's phrases as a module of `static/js/words/`. A page loads only its own."""

import json
from gettext import c2py
from pathlib import Path

from game import language
from game.language.blanks import thousands
from game.language.catalogues import catalogue
from game.words import phrases

FOLDER = Path(__file__).resolve().parents[2] / "static/js/words"

_COUNTS = (*range(200), 10**6)
"""Enough to meet every plural form of any language."""


def write(code: str) -> None:
    (FOLDER / f"{code}.js").write_text(source(code), encoding="utf-8", newline="\n")


def source(code: str) -> str:
    before, own = language.current(), catalogue(code)
    language.activate(code)
    nouns = {name: noun.forms() for name, noun in phrases.NOUNS.items()}
    words = {"thousands": thousands(), "nouns": nouns}
    language.activate(before)

    words["phrases"] = {
        name: own.pgettext(each.context, each.text)
        if isinstance(each, language.Label)
        else own.gettext(each.text)
        for name, each in phrases.PHRASES.items()
    }
    # A catalogue's rule is written in C, which is good JavaScript too.
    rule = own.info().get("plural-forms", "plural=(n != 1)").partition("plural=")[2].rstrip(";")
    form_of = c2py(rule)
    counts = [n for _, n in sorted({form_of(n): n for n in _COUNTS}.items())]
    words["plurals"] = {
        name: [own.ngettext(each.one, each.many, n) for n in counts]
        for name, each in phrases.PLURALS.items()
    }
    return (
        "// Written by `python -m scripts.translations`.\n\n"
        'import { speak } from "../engine/words.js";\n\n'
        f"const words = {json.dumps(words, ensure_ascii=False, indent=0)};\n\n"
        f"speak({{ ...words, plural: (n) => {rule} }});\n"
    )
