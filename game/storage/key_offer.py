"""The one time that a player is offered a key unasked: beside their third win, or the next seen."""

from game.play.history import Game
from game.storage import invitations
from game.storage.player import Player

_WINS = 3
_OFFERED = "key_offered"
"""In the session: the name of the win that it came with."""


def comes_with(player: Player, won: Game) -> bool:
    session = player.session
    if player.wins < _WINS or player.settings.saving == "off" or not won.win:
        return False
    if _OFFERED not in session:
        session[_OFFERED] = won.win
        if not session.save_unless_overtaken():
            return False
    return session[_OFFERED] == won.win and not invitations.key_made(session)
