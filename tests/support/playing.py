"""Errands that a `Player` runs in many tests."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile


def figures(player, names):
    shown = player.figures()
    return [shown[name] for name in names.split()]


def unfinished(player):
    """The ID of every unfinished game that Records lists, the one on the table first."""
    return player.get("/stats/").offered("discard")


def lose(player):
    player.start("1", "1a")
    player.post("/discard/", discard=player.post("/new/").shelf[0])


def download(player):
    return player.get("/stats/download/").text


def load(player, text):
    content = text.encode() if isinstance(text, str) else text
    return player.post("/stats/load/", file=SimpleUploadedFile("data.json", content), htmx=False)


def grade_on(page):
    (fragment,) = page.having("data-grade")
    return fragment["data-grade"]


def entries(player):
    """Each deal in the player's download, by its address."""
    return {deal["address"]: deal for deal in json.loads(download(player))["deals"]}


def helped_deals(player):
    """The addresses of the deals that were begun and have had help."""
    return {address for address, deal in entries(player).items() if "helped" in deal}


def is_helped(player, path="/"):
    """Whether a win of the game on the table, or at that link, would count as helped."""
    board = player.another_tab().get(path).board
    assert board
    return "data-helped" in board
