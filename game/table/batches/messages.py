"""Tells a player where their moves went, when the board that answers is not the one they left."""

from dataclasses import replace

from django.urls import reverse

from game.storage.player import Player
from game.storage.receipts import Receipt
from game.table.batches.form import Batch
from game.table.pipeline import GONE
from game.web import notices
from game.web.reply import Reply, refused
from game.words.narration import game_name

CLEARED = Reply(
    "What had not been saved yet was dropped, as the data that it belonged to has been cleared.",
    "notice",
)
_REFUSED = refused("A move could not be made, so it and those after it were dropped.")


def report(player: Player, batch: Batch, receipt: Receipt, last: Reply | None = None) -> Reply:
    """`last` is what the last action had to say, if it has only now been done."""
    last = last or (_REFUSED if receipt.end == "refused" else Reply())
    table = player.game
    if table and (table.id, table.revision) == (receipt.branch, receipt.revision):
        return last
    news = _news(player, batch, receipt)
    if last.outcome == "refused":
        return replace(news, message=f"{last.message} {news.message}", outcome="refused")
    return news


def _news(player: Player, batch: Batch, receipt: Receipt) -> Reply:
    table, shelved = player.game, player.shelf.get(receipt.branch)
    lead = "Some moves were waiting to be saved." if batch.aside else "That board was out of date."
    if shelved and shelved.game:
        name = game_name(shelved.game)
        if table and table.record_id == shelved.record_id:
            words = f"Your moves are kept as a second line of {name}."
        else:
            words = f"Your moves are kept in {name}, among your unfinished games."
        offer = ("Resume those moves", f"{reverse('resume')}?resume={shelved.game_id}")
        return Reply(f"{lead} {words}", "notice", offers=(offer,))
    if receipt.end == "won" and not (table and table.id == receipt.branch):
        start = batch.origin.start()
        counted = " The win is in your records." if player.records.find([receipt.record]) else ""
        return Reply(f"{lead} You won {game_name(start)}.{counted}", "notice")
    if table:
        return Reply(f"{lead} This is your game as saved.", "notice")
    return notices.notice(player) or GONE
