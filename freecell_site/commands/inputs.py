"""The game that a command's argument names."""

from collections.abc import Iterator
from contextlib import contextmanager

from freecell_site.commands import console
from freecell_site.commands.solve_output import input_name
from game.formats.errors import Unreadable
from game.formats.reading import Reading
from game.importer.games import parse_game
from game.play import addresses
from game.rules import deals


def read_game(what: str, cells: int | None = None) -> Reading:
    text, _ = addresses.without_day(console.text_of(what))
    return parse_game(text, cells)


@contextmanager
def naming(what: str) -> Iterator[None]:
    """Whatever is wrong with an argument becomes `Unreadable`, and says which it was."""
    try:
        yield
    except deals.UnknownForm as error:
        raise Unreadable(f"{what}: No file has that name. {error}") from None
    except (Unreadable, deals.UnknownDeal) as error:
        raise Unreadable(f"{input_name(what)}: {error}") from None
    except OSError as error:
        raise Unreadable(f"{input_name(what)}: {error.strerror}.") from None
