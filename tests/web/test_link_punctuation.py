"""A link opens the same page when a chat program has taken punctuation into it."""

import re
from urllib.parse import quote

import pytest

from game.play import addresses
from tests.support.challenges import LINK
from tests.support.games import played

pytestmark = pytest.mark.django_db

GAME = played("1", "1a 2b")
LINKS = [
    *["/deal/617/", "/deal/F0123-45678-9ABC2/", "/deal/617/?cells=2", "/daily/2026-03-14/"],
    *[addresses.position_address(GAME), addresses.replay_address(GAME), LINK, f"{LINK}play/"],
    *[f"/{page}/{GAME.replay_code()}/" for page in ("review", "solution")],
    f"{addresses.replay_address(GAME)}?step=1",
]
ENDS = [").", ",", "!", "\u201d", "_", "**", ">", ").Next", "](https://cards.example/)", "\u3002"]


def landing(player, address):
    """Where the redirects lead, and the status there."""
    response = player.transport.client.get(address, follow=True)
    return (response.redirect_chain or [(address,)])[-1][0], response.status_code


@pytest.mark.parametrize("link", LINKS, ids=lambda link: re.sub(r"\w{18,}", "code", link))
def test_every_kind_of_link_is_opened(player, link):
    for number, end in enumerate(ENDS):
        written = link.removesuffix("/") if number % 2 else link
        assert landing(player, written + quote(end)) == (link, 200), end


def test_a_link_with_no_code_is_opened_too(player):
    assert landing(player, "/daily/).") == ("/daily/", 200)


@pytest.mark.parametrize(
    "address",
    [
        *[
            "/deal/617.5/",
            "/deal/1,23",
            "/deal/61%E2%80%A6",
            "/deal/61...",
            "/deal/).",
            "/deal/0).",
        ],
        *["/deal/617/more).", "/.env", "//cards.example/deal/617/)."],
    ],
)
def test_what_may_be_cut_short_or_part_of_the_name_is_not_dropped(player, address):
    assert landing(player, f"http://testserver{address}")[1] == 404


@pytest.mark.parametrize("link", LINKS[:7], ids=range(7))
def test_import_reads_them_alike(player, link):
    text = f"https://cards.example{link}"
    piles = player.post("/import/", text=text, htmx=False).piles
    assert piles
    for end in (").", "\u201d", "_"):
        page = player.post("/import/", text=f"(see {text.removesuffix('/')}{end}", htmx=False)
        assert page.piles == piles, end
