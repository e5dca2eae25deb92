"""The languages, and which of them is being spoken."""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "pt-br": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh-hans": "简体中文",
}
"""Django's code for each, with its name in that language."""
FOLDER = Path(__file__).resolve().parents[1] / "locale"

_current = ContextVar("language", default=ENGLISH)
current = _current.get


def activate(code: str) -> None:
    """For this thread. In a request use `game.web.languages`, which tells Django too."""
    _current.set(code)


def folder_of(code: str) -> Path:
    """That of pt-br is pt_BR, and that of zh-hans is zh_Hans."""
    language, _, rest = code.partition("-")
    name = f"{language}_{rest.upper() if len(rest) == 2 else rest.title()}" if rest else language
    return FOLDER / name / "LC_MESSAGES"


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (folder_of(code) / "django.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
