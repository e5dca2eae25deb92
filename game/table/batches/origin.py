"""What a page hands back with its waiting moves, so that they make a try at any later time.

It is not signed: a new secret key must lose no move, and it claims nothing that play could not.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from game.play import addresses
from game.play.history import Game
from game.storage.player import Player
from game.storage.session.backend import fingerprint_of
from game.web.forms import UNKNOWN_GAME, Malformed

# Version 2 wrote no counts, and its record's ID is the name that a win of that game now has.
_ORIGIN = re.compile(
    r"([0-9a-f]*):([0-9A-Za-z]{0,32}):(o?b?h?)(?:([0-9]{1,6})-([0-9]{1,6})?-([0-9]{1,6}))?:(/.+)"
)


class Origin(NamedTuple):
    """Its later fields are those of `Game`, as text."""

    fingerprint: str
    """That of the session which the board came from. Empty if there was none yet."""
    win: str
    traits: str
    """Holds `o` if the game is recordable, `b` if it is borrowed, and `h` if it is helped."""
    number: str | None
    undos: str | None
    restarted_at: str | None
    address: str

    def start(self) -> Game:
        """The try, without its moves."""
        try:
            game = addresses.game_at(addresses.playable_today(self.address))
        except ValueError:
            raise Malformed(UNKNOWN_GAME()) from None
        recordable, borrowed, helped = (initial in self.traits for initial in "obh")
        return replace(
            game,
            recordable=game.recordable and recordable and not borrowed,
            borrowed=borrowed,
            helped=helped,
            win=self.win,
            number=int(self.number or 0),
            undos=None if self.undos is None else int(self.undos),
            restarted_at=int(self.restarted_at or 0),
        )


def origin_of(player: Player, game: Game) -> str:
    traits = "o" * game.recordable + "b" * game.borrowed + "h" * game.helped
    counts = f"{game.number}-{'' if game.undos is None else game.undos}-{game.restarted_at}"
    fingerprint = fingerprint_of(player.session.session_key)
    return f"{fingerprint}:{game.win}:{traits}{counts}:{addresses.address_of(game)}"


def read_origin(text: str) -> Origin:
    if found := _ORIGIN.fullmatch(text):
        return Origin(*found.groups())
    raise Malformed(UNKNOWN_GAME())
