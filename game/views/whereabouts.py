"""Tells a player where their moves went, when the board that answers is not the one they left."""

from dataclasses import replace

from django.urls import reverse

from game.narration import game_name
from game.storage.browser import Browser
from game.storage.receipts import Receipt
from game.views import rendering
from game.views.acting import GONE
from game.views.origins import Origin
from game.views.reply import Reply, refused

CLEARED = Reply(
    "What had not been saved yet was dropped, as the data that it belonged to has been cleared.",
    "notice",
)
_REFUSED = refused("A move could not be made, so it and those after it were dropped.")


def report(browser: Browser, origin: Origin, receipt: Receipt, last: Reply | None = None) -> Reply:
    """`last` is what the last action had to say, if it has only now been done."""
    last = last or (_REFUSED if receipt.end == "refused" else Reply())
    table = browser.game
    if table and (table.id, table.revision) == (receipt.line, receipt.revision):
        return last
    news = _news(browser, origin, receipt)
    if last.outcome == "refused":
        return replace(news, message=f"{last.message} {news.message}", outcome="refused")
    return news


def _news(browser: Browser, origin: Origin, receipt: Receipt) -> Reply:
    table, shelved = browser.game, browser.shelved.get(receipt.line)
    if shelved and shelved.game:
        name = game_name(shelved.game)
        if table and table.record_id == shelved.record_id:
            words = f"Your moves are kept as a second line of {name}."
        else:
            words = f"Your moves are kept in {name}, among your unfinished games."
        offer = ("Resume those moves", f"{reverse('resume')}?resume={shelved.game_id}")
        return Reply(f"That board was out of date. {words}", "notice", offers=(offer,))
    if receipt.end == "won" and not (table and table.id == receipt.line):
        start = origin.start()
        counted = " The win is in your records." if browser.records.find([receipt.record]) else ""
        return Reply(f"That board was out of date. You won {game_name(start)}.{counted}", "notice")
    if table:
        return Reply("That board was out of date. This is your game as saved.", "notice")
    return rendering.notice(browser) or GONE
