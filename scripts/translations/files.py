"""Reads and writes a language's `django.po`, and the `django.mo` that the game reads."""

from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.language import ENGLISH, LANGUAGES
from game.language.catalogues import folder_of

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]

_HEADER = "# FreeCell. The glossary in the folder above gives the words for things."


def read(code: str) -> Catalog:
    """An empty one for a new language."""
    path = folder_of(code) / "django.po"
    if not path.exists():
        locale = folder_of(code).parent.name
        return Catalog(locale, header_comment=_HEADER, project="FreeCell", fuzzy=False)
    return read_po(BytesIO(path.read_bytes()))


def write(code: str, catalogue: Catalog) -> None:
    for message in catalogue:
        # An editor would take a card's form, as in {card:acc}, for a mistake.
        message.flags.discard("python-brace-format")
    folder = folder_of(code)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "django.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    (folder / "django.mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
