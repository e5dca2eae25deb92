"""The game that a command's argument names."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from game.formats.errors import Unreadable
from game.importer import messages
from game.importer.errors import WhichGame
from game.importer.games import parse_game
from game.importer.reading import Reading
from game.importer.text.lines import MAX_BYTES, decode
from game.language import either
from game.play import addresses
from game.rules import deals


def read_game(what: str, asked: Mapping[str, str]) -> Reading:
    text, _ = addresses.without_day(_text_of(what))
    return parse_game(text, asked)


@contextmanager
def naming(what: str) -> Iterator[None]:
    """Whatever is wrong with an argument becomes `Unreadable`, and says which it was."""
    try:
        yield
    except deals.UnknownForm as error:
        raise Unreadable(f"{what}: No file has that name. {error}") from None
    except WhichGame as error:
        flags = (
            " ".join(f"--{n} {v}" for n, v in each.all_fields.items()) for each in error.suited
        )
        raise Unreadable(f"{input_name(what)}: {error} Give {either(flags)}.") from None
    except (Unreadable, deals.UnknownDeal) as error:
        raise Unreadable(f"{input_name(what)}: {error}") from None
    except OSError as error:
        raise Unreadable(f"{input_name(what)}: {error.strerror}.") from None


def input_name(what: str) -> str:
    return "standard input" if what == "-" else what


def about_reading(what: str, readings: Sequence[Reading], choice: int) -> str:
    """How the chosen reading was made, and how to ask for each of the others. It may be empty."""
    taken = readings[choice - 1]
    said = messages.remarks(replace(taken, skipped=readings[0].skipped))
    for number, reading in enumerate(readings, start=1):
        if number != choice:
            said.append(f"{messages.offer(taken, reading)} with --reading {number}.")
    return f"{input_name(what)}: {' '.join(said)}" if said else ""


def _text_of(what: str) -> str:
    # One byte past the limit is enough for `decode` to refuse an endless input.
    if what == "-":
        return decode(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")
    if "://" in what:
        return what
    if _names_a_file(what):
        with Path(what).open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    return deals.parse_deal_id(what)


def _names_a_file(what: str) -> bool:
    """A number is always a deal. A missing file is told from a mistyped ID by its looks."""
    if not what or what.isdigit():
        return False
    return Path(what).exists() or bool(re.search(r"[/\\]|\.[a-zA-Z]", what))
