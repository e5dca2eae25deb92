"""Joins one player's browsers, through the published routes."""

import re

from tests.support.games import EASY_DEAL, EASY_WIN


def invite(player, query=""):
    """The address that the page shows."""
    page = player.post("/link/" + query, htmx=False)
    assert page.code == 200, page.text
    return re.search(r"/link/[0-9A-Z-]+/", page.text)[0]


def make_key(player):
    page = player.post("/key/", htmx=False)
    assert page.code == 200, page.text
    return _key_in(page.text)


def second_device(table, server):
    """One that has used the key of the player at this table in a real browser."""
    other = server.player()
    other.post(_key_in(table.post("/key/").text()), htmx=False)
    return other


def _key_in(markup):
    return re.search(r"/key/[0-9A-Z-]+/", markup)[0]


def link(host, guest):
    page = guest.post(invite(host), htmx=False)
    assert "data-shared" in page.board, page.text
    host.get("/")
    return page


def is_linked(player):
    return "Unlink this device" in player.get("/link/").text


def with_a_past(player, deal):
    """A win, a loss, an unfinished game that was left and one on the table."""
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/discard/", discard=player.start(str(deal), "1a").inputs["game"])
    player.start(str(deal + 1), "1a")
    return player.start(str(deal + 2), "1a")
