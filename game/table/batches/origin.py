"""What a page hands back with its waiting moves, so that they find their game at any later time.

It is not signed: a new secret key must lose no move, and it claims nothing that play could not.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from game.play import addresses
from game.play.history import Game
from game.storage.player import Player
from game.storage.session.backend import fingerprint_of
from game.web.forms import Malformed

_ORIGIN = re.compile(r"([0-9a-f]*):([0-9A-Za-z]{0,32}):(o?b?h?):(/.+)")
UNKNOWN = "The request does not say which game its actions are for. Reload the page."


class Origin(NamedTuple):
    fingerprint: str
    """That of the session which the board came from. Empty if there was none yet."""
    record_id: str
    traits: str
    """Holds `o` if the game is recordable, `b` if it is borrowed, and `h` if it is helped."""
    address: str

    def start(self) -> Game:
        try:
            game = addresses.game_at(self.address)
        except ValueError:
            raise Malformed(UNKNOWN) from None
        recordable, borrowed, helped = (initial in self.traits for initial in "obh")
        return replace(
            game,
            recordable=game.recordable and recordable and not borrowed,
            borrowed=borrowed,
            helped=helped,
        )


def origin_of(player: Player, game: Game) -> str:
    traits = "o" * game.recordable + "b" * game.borrowed + "h" * game.helped
    fingerprint = fingerprint_of(player.session.session_key)
    return f"{fingerprint}:{game.record_id}:{traits}:{addresses.address_of(game)}"


def read_origin(text: str) -> Origin:
    if found := _ORIGIN.fullmatch(text):
        return Origin(*found.groups())
    raise Malformed(UNKNOWN)
