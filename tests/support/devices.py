"""Joins one player's browsers, through the published routes."""

import json
import re

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.playing import download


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
    """Each unfinished branch by its deal and moves, and each record's result."""
    data = json.loads(download(player))
    branches = [
        (game["deal_id"], game["turns"]) for game in data["games"] if sum(game["home"]) < 52
    ]
    records = [(record["deal_id"], record["result"]) for record in data["records"]]
    return sorted(branch for branch in branches if branch[1]), sorted(records)


def with_a_past(player, deal):
    """A win, a loss, a game on the shelf and one on the table."""
    player.start(EASY_DEAL, EASY_WIN)
    player.post("/discard/", discard=player.start(str(deal), "1a").inputs["game"])
    player.start(str(deal + 1), "1a")
    return player.start(str(deal + 2), "1a")
