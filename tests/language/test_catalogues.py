"""Each catalogue is complete and well formed, and what is made from it is up to date."""

import pytest
from babel.messages.catalog import Catalog

from game.language import LANGUAGES
from game.language.catalogues import folder_of
from scripts.translations import faults, files, for_browser, messages

RUN_THE_SCRIPT = "run python -m scripts.translations"


@pytest.fixture(scope="module")
def wanted():
    return messages.in_the_code()


def test_nothing_is_missing_fuzzy_or_malformed(code, wanted):
    catalogue = files.read(code)
    assert list(faults.of_catalogue(catalogue, wanted)) == []
    compiled = (folder_of(code) / "django.mo").read_bytes()
    assert compiled == files.compiled(catalogue), RUN_THE_SCRIPT
    glossary = (folder_of(code).parent / "glossary.md").read_text(encoding="utf-8")
    assert "model-translated" in glossary.lower()


@pytest.mark.parametrize("each", LANGUAGES)
def test_the_browsers_phrases_are_those_of_the_catalogue(each):
    written = (for_browser.FOLDER / f"{each}.js").read_text(encoding="utf-8")
    assert written == for_browser.source(each), RUN_THE_SCRIPT


@pytest.mark.parametrize(
    ("english", "translation", "flags", "fault"),
    [
        ("Undo", None, (), "is missing"),
        ("Undo", "", (), "is not translated"),
        ("Undo", "Zurück", ("fuzzy",), "is marked fuzzy"),
        (("{count} move", "{count} moves"), ("{count} Zug", ""), (), "is not translated"),
        ("The {card} is home.", "{karte} liegt oben.", (), "must have these blanks"),
        ("Try %(number)s", "Versuch {number}", (), "must have these blanks"),
        ("The {card} is home.", "{card:dat} liegt oben.", (), "a form that no noun has"),
        ("Press <b>Undo</b>", "Drücke <b>Zurück", (), "the same markup"),
        ("Undo", 'Zurück"', (), 'a stray "'),
        ("Over 99%%", "Über 99 %", (), "%"),
    ],
)
def test_each_kind_of_fault_is_found(english, translation, flags, fault):
    wanted, catalogue = Catalog(), Catalog("de")
    wanted.add(english)
    if translation is not None:
        catalogue.add(english, translation, flags=flags)
    assert fault in " ".join(faults.of_catalogue(catalogue, wanted))


def test_nouns_with_different_forms_and_unused_entries_are_found():
    wanted, catalogue = Catalog(), Catalog("de")
    for english, forms in (("ace", "Ass\nacc: das Ass"), ("king", "König")):
        wanted.add(english, context="noun")
        catalogue.add(english, forms, context="noun")
    catalogue.add("Gone", "Weg")
    king, gone = faults.of_catalogue(catalogue, wanted)
    assert king.startswith("'king' must have the same forms")
    assert gone == "'Gone' is no longer used"
