"""Joins one player's browsers, through the published routes."""

import re

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.playing import tries


def invite(player, query=""):
    """The address that the page shows."""
    page = player.post("/link/" + query, htmx=False)
    assert page.code == 200, page.text
    return re.search(r"/link/[0-9A-Z-]+/", page.text)[0]


def link(host, guest):
    page = guest.post(invite(host), htmx=False)
    assert "data-shared" in page.board, page.text
    host.get("/")
    return page


def is_linked(player):
    return "Leave the link" in player.get("/settings/").text


def held(player):
    """Each unfinished try by its deal and moves, and each other try by its deal and state."""
    kept = [(each.address.split("/")[2], each) for each in tries(player)]
    unfinished = [(deal, each.turns) for deal, each in kept if each.state == "unfinished"]
    ended = [(deal, each.state) for deal, each in kept if each.state != "unfinished"]
    return sorted(unfinished), sorted(ended)


def with_a_past(player, deal):
    """A win, a loss, an unfinished game that was left and one on the table."""
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/discard/", discard=player.start(str(deal), "1a").inputs["game"])
    player.start(str(deal + 1), "1a")
    return player.start(str(deal + 2), "1a")
