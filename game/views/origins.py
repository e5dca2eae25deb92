"""What a page hands back with its waiting moves, so that they find their game at any later time."""

from game import addresses
from game.history import Game
from game.storage.browser import Browser


def origin_of(browser: Browser, game: Game) -> str:
    return addresses.address_of(game)
