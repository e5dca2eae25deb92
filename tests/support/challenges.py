"""Challenge links, and what their pages say."""

import re
from datetime import date
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from game.formats import links
from tests.support.games import EASY_DEAL, EASY_WIN, played

FIRST, SECOND, REST = EASY_WIN.split(maxsplit=2)
DAY = date(2026, 3, 14)


def longer(detours=1):
    """Each detour adds two moves to the win's 76."""
    return f"{FIRST} {SECOND} {'ab ba ' * detours}{REST}"


def link_to(moves=None, day=None, deal=EASY_DEAL, helped=False, **more):
    replay = played(deal, longer() if moves is None else moves).replay_code()
    code = links.write_challenge_code(replay, day, helped=helped, borrowed=False, **more)
    return f"/challenge/{code}/"


LINK = link_to()
_BODY = played(EASY_DEAL, longer()).replay_code()[2:-5]
OLD_LINK = f"/challenge/{links._sealed('c10000' + _BODY)}/"
"""The same win, as earlier releases sent it."""
CLEAN = "first try, without Undo, without help"


def lines(page):
    return unescape(re.search(r"<pre[^>]*>(.*?)</pre>", page.text, re.S)[1]).split("\n")


def shared(player):
    return lines(player.get(player.screen.link("/share/")))


def path(sent):
    return sent[-1].removeprefix("http://testserver")


def to_beat(page):
    return next((int(each["data-rival-moves"]) for each in page.having("data-rival-moves")), None)


def scores(page):
    return {who: int(n) for who, n in re.findall(r'<dd id="(own|rival)-moves">(\d+)<', page.text)}


def words_in(page, selector):
    """The text of each such element."""
    return [" ".join(node.text().split()) for node in LexborHTMLParser(page.text).css(selector)]


def headline(page):
    """How two wins compare, in the panel or in Both results."""
    (text,) = words_in(page, "#margin, #outcome h2")
    return " ".join([text, *words_in(page, "#advantages")])


def undo_to_the_detours(player):
    while int(player.screen["moves"]) > played(EASY_DEAL, f"{FIRST} {SECOND}").moves:
        player.post("/undo/")


def give_up(player):
    """As the menu's form does it, and then the page that asks."""
    page = player.get(player.screen.inputs["game"] if "visit" in player.screen.inputs else "/")
    fields = {name: value for name in ("back", "discard") for value in page.offered(name)[:1]}
    player.get("/give-up/", **fields, **{"from": "table"})
    if "discard" in fields:
        return player.post("/discard/", htmx=False, discard=fields["discard"], **{"from": "table"})
    return player.post(fields["back"].replace("/play/", "/results/"), htmx=False)


def watch_the_friend(player, both):
    (address,) = (each["href"] for each in both.elements if each.get("id") == "rival-replay")
    assert player.get(address).link("/challenge/").endswith("/results/")
