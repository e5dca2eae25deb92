"""Tells a player where their moves went, when the board that answers is not the one they left."""

from dataclasses import replace

from django.urls import reverse

from game.models import State
from game.storage.entry import RESUMABLE
from game.storage.player import Player
from game.storage.receipts import Receipt
from game.table.batches.form import Batch
from game.table.pipeline import GONE
from game.web import notices
from game.web.reply import Reply, refused
from game.words.narration import game_name

CLEARED = Reply(
    "What had not been saved yet was dropped, as this browser's data or cookies have been cleared.",
    "notice",
)
_REFUSED = refused("A move could not be made, so it and those after it were dropped.")


def for_a_repeat(player: Player, batch: Batch, receipt: Receipt) -> Reply:
    last = _REFUSED if receipt.end == "refused" else Reply()
    is_on_table = player.game and player.game.id == receipt.held_by
    return last if is_on_table else out_of_date(player, batch, receipt, last)


def out_of_date(player: Player, batch: Batch, receipt: Receipt, last: Reply) -> Reply:
    """`last` is what the last action had to say."""
    news = _news(player, batch, receipt)
    if last.outcome == "refused":
        return replace(news, message=f"{last.message} {news.message}", outcome="refused")
    return news


def _news(player: Player, batch: Batch, receipt: Receipt) -> Reply:
    table, start = player.game, batch.origin.start()
    elsewhere = not (table and table.id == receipt.held_by)
    kept, name = player.records.find(receipt.held_by) if elsewhere else None, game_name(start)
    lead = "Some moves were waiting to be saved." if batch.aside else "That board was out of date."
    if receipt.end == "won" and elsewhere:
        counted = " The win is in your records." if kept and kept.recordable else ""
        return Reply(f"{lead} You won {name}.{counted}", "notice")
    if kept and kept.state in RESUMABLE:
        if kept.address == player.table_address or kept.state == State.RESTARTED:
            words = f"Your moves are kept as another try at {name}."
        else:
            words = f"Your moves are kept in {name}, among your unfinished games."
        offer = ("Resume those moves", f"{reverse('resume')}?resume={kept.game_id}")
        return Reply(f"{lead} {words}", "notice", offers=(offer,))
    if kept:
        ended = "won" if kept.state == State.WON else "gave up"
        return Reply(f"{lead} Your moves are in the try at {name} that you {ended}.", "notice")
    if table:
        return Reply(f"{lead} This is your game as saved.", "notice")
    return notices.notice(player) or GONE
