"""What a page must tell the player once: trouble with a save, or news of other devices."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.language import Message, sentences
from game.storage.device_news import News, take_news
from game.storage.player import Player, Problem
from game.storage.records import MOST_DEALS, MOST_TRIES
from game.web import reply as replies
from game.web.crawlers import is_automatic
from game.web.reply import Reply

NOTICES: dict[Problem, Callable[[], str]] = {
    Problem.DAMAGED_SAVE: Message(
        "Your saved game could not be read, so it was cleared. Your wins are kept."
    ),
    Problem.NEWER_SAVE: Message(
        "Your game was saved by a newer version of FreeCell, so it cannot be opened here. "
        "To play, update FreeCell, or clear your saved data in Settings."
    ),
    Problem.RECORDS_FULL: partial(
        Message(
            "This game is not counted, because your records are full "
            "(deal limit: {deals}, try limit: {tries}). "
            "To start new records, download your data and then clear it."
        ),
        deals=MOST_DEALS,
        tries=MOST_TRIES,
    ),
}
_DEVICE_NEWS = {
    News.JOINED: Message(
        "Another device is now linked to your games. If it is not yours, unlink it in Settings."
    ),
    News.KEY_USED: Message(
        "Your key has been used on another device. If that was not you, unlink it in Settings."
    ),
    News.DISPLACED: Message(
        "This device was unlinked to make room for another, as only eight can be linked. "
        "Your games are safe. To get them back here, use your key or a new code."
    ),
    News.PARTED: Message(
        "This device is no longer linked to your others. It keeps a full copy of your games."
    ),
    News.CUT_OFF: Message(
        "Another device has unlinked this one, so your games are no longer here. "
        "To get them back, use a new key or code."
    ),
    News.CLEARED: Message(
        "Your saved data was cleared from another device. This device is no longer linked."
    ),
}


def notice(player: Player) -> Reply | None:
    return Reply(NOTICES[player.problem](), "notice") if player.problem else None


def device_news(player: Player) -> Reply | None:
    """It is told once, so not where nobody will see the answer."""
    news = [] if is_automatic(player.request) else take_news(player.session)
    return Reply(sentences(*(_DEVICE_NEWS[each]() for each in news)), "notice") if news else None


def opening_message(player: Player) -> Reply:
    reply = notice(player) or replies.left_by_redirect(player.request)
    if news := device_news(player):
        message = sentences(news.message, reply.message)
        return replace(reply, message=message, outcome="notice", brief="", ordinary_deal=False)
    return reply
