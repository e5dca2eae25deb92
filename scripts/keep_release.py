"""Writes the fixture for a new save format: ``python -m scripts.keep_release``."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from game.formats.export import write_board
from game.storage.saves import VERSION
from tests.support.challenges import link_to, longer
from tests.support.games import EASY_DEAL, EASY_WIN, played
from tests.support.player import Player
from tests.support.server import ROOT, Server


def play(player: Player) -> None:
    """One of everything that can be stored."""
    player.post("/settings/", theme="dark", sound="off")
    player.start("2", "1a")
    player.post("/discard/", discard=player.post("/new/").shelf[0])

    # Against a friend: a try that is restarted, then a win with an Undo, and help after it.
    player.get(link_to() + "play/")
    player.play("1a 3b")
    player.post("/restart/")
    player.play("75 2a")
    player.post("/undo/")
    player.play(EASY_WIN[3:])
    player.get("/par/")
    player.get(f"/solution/{played(EASY_DEAL, longer()).replay_code()}/")

    # Help before a win, and with a deal that is never begun.
    player.start("3")
    while player.screen["state"] != "won":
        card, pile = player.post("/hint/")["hint"].split()
        player.post("/move/", card=card, to=pile)
    player.get("/deal/617/")
    player.post("/hint/")

    player.get("/")
    player.post("/import/", text=write_board(played("1", "6a 6b").position))
    player.play("1b 2c")
    player.post("/import/", text="#4\n# dialect: modern\n1a 2b")
    player.get("/daily/2026-12-25/")
    player.play("1a 2b")
    player.post("/afresh/")
    player.play("3c")
    player.start("", "1a", cells=2)
    player.start("1", "6a 6b 3c")
    player.post("/undo/")
    player.post("/hint/")


def describe(player: Player, game_id: str | None) -> dict[str, Any]:
    page = player.post("/resume/", resume=game_id) if game_id else player.get("/")
    game = {"deal": page["deal"], "moves": page["moves"], "piles": page.piles}
    game["export"] = player.get("/export/moves/").text
    game["after redo"] = player.post("/redo/").piles
    return game | {"start": player.post("/restart/").piles}


def deals_in(download: str) -> dict[str, Any]:
    """Less the dates at which tries last changed, as one that comes to the table gets a new one."""
    deals = {deal.pop("address"): deal for deal in json.loads(download)["deals"]}
    for deal in deals.values():
        deal["tries"] = {each.pop("game_id"): each | {"changed": None} for each in deal["tries"]}
    return deals


def main() -> None:
    folder = ROOT / "tests" / "releases" / f"version-{VERSION}"
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data, Server(Path(data), FREECELL_SOLVER="on") as server:
        server.wait_for_the_solver()
        player = server.player()
        play(player)
        with closing(sqlite3.connect(Path(data, "freecell.sqlite3"))) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
        (folder / "download.json").write_text(player.get("/stats/download/").text + "\n")
        expected = {
            "cookie": f"freecell_session={player.transport.cookies['freecell_session'].value}",
            "figures": player.figures(),
            "deals": deals_in(player.get("/stats/download/").text),
            "games": [describe(player, each) for each in [None, *player.get("/").shelf]],
        }
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()
