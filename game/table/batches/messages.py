"""Tells a player where their moves went, when the board that answers is not the one they left."""

from dataclasses import replace

from django.urls import reverse

from game.language import Message, gettext, pgettext, sentences
from game.models import State
from game.storage.entry import RESUMABLE
from game.storage.player import Player
from game.storage.receipts import Receipt
from game.table.batches.form import Batch
from game.table.pipeline import GONE
from game.web import notices
from game.web.reply import Offers, Reply, refused
from game.words.narration import game_name
from game.words.phrases import phrase

CLEARED = Message(
    "This browser’s data or cookies were cleared, so the moves that were not saved yet are gone."
)
_REFUSED = Message("One move was not legal, so it and the moves after it were not made.")


def for_a_repeat(player: Player, batch: Batch, receipt: Receipt) -> Reply:
    last = refused(_REFUSED()) if receipt.end == "refused" else Reply()
    is_on_table = player.game and player.game.id == receipt.held_by
    return last if is_on_table else out_of_date(player, batch, receipt, last)


def out_of_date(player: Player, batch: Batch, receipt: Receipt, last: Reply) -> Reply:
    """`last` is what the last action had to say."""
    news = _news(player, batch, receipt)
    if last.outcome == "refused":
        return replace(news, message=sentences(last.message, news.message), outcome="refused")
    return news


def _news(player: Player, batch: Batch, receipt: Receipt) -> Reply:
    table, start = player.game, batch.origin.start()
    elsewhere = not (table and table.id == receipt.held_by)
    kept, name = player.records.find(receipt.held_by) if elsewhere else None, game_name(start)
    if batch.aside:
        lead = gettext("Some earlier moves had not been saved yet.")
    else:
        lead = gettext("This page was out of date.")
    offers: Offers = ()
    if receipt.end == "won" and elsewhere:
        counted = gettext("The win is in your records.") if kept and kept.recordable else ""
        words = sentences(gettext("You won {game}.", game=name), counted)
    elif kept and kept.state in RESUMABLE:
        if kept.address == player.table_address or kept.state == State.RESTARTED:
            words = gettext("Your moves are kept as another try at {game}.", game=name)
        else:
            words = gettext(
                "Your moves are kept in {game}, among your unfinished games.", game=name
            )
        address = f"{reverse('resume')}?resume={kept.game_id}"
        offers = ((pgettext("button", "Resume those moves"), address),)
    elif kept and kept.state == State.WON:
        words = gettext("Your moves are in the try at {game} that you won.", game=name)
    elif kept:
        words = gettext("Your moves are in the try at {game} that you gave up.", game=name)
    elif table:
        words = phrase("as_saved")
    else:
        return notices.notice(player) or Reply(GONE(), "notice")
    return Reply(sentences(lead, words), "notice", offers=offers)
