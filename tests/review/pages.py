"""Reading a review's page with no script."""

import json
from urllib.parse import urljoin


def address(game):
    return f"/review/{game.replay_code()}/"


def refresh(page):
    return next((each["content"] for each in page.having("http-equiv")), None)


def review(player, game, **query):
    """Follows the page's refreshes, and leaves the player's table as it was."""
    tab = player.another_tab()
    page = tab.get(address(game), **query)
    while content := refresh(page):
        page = tab.get(urljoin(address(game), content.partition("url=")[2]))
    return page


def frames_on(page):
    """The game's frames and each better line's, unpacked as the page's script does it."""
    packed = json.loads(page.having("data-frames")[0]["data-frames"])

    def unpack(fields):
        rows = zip(*fields.values(), strict=True)
        return [
            dict(zip(fields, (packed["values"][at] for at in row), strict=True)) for row in rows
        ]

    return unpack(packed["game"]), list(map(unpack, packed["lines"]))
