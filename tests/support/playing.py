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


def helped(player):
    """Whether each game has had help, the one on the table first; and whether each record has."""
    file = json.loads(download(player))
    return [game["helped"] for game in file["games"]], [r["helped"] for r in file["records"]]


def is_helped(player):
    """Whether the game on the table has had help."""
    return helped(player)[0][0]
