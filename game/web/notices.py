"""What a page must tell the player once: trouble with a save, or news of other devices."""

from dataclasses import replace

from game.storage.device_news import News, take_news
from game.storage.player import Player, Problem
from game.storage.records import MOST_DEALS, MOST_TRIES
from game.web import reply as replies
from game.web.crawlers import is_automatic
from game.web.reply import Reply

NOTICES = {
    Problem.DAMAGED_SAVE: (
        "Your saved game could not be read, so it was cleared. Your wins are kept."
    ),
    Problem.NEWER_SAVE: (
        "Your saved game comes from a newer version of FreeCell and has been left untouched. "
        "To play, update FreeCell, or clear your saved data in Settings."
    ),
    Problem.RECORDS_FULL: (
        f"This game is not counted, as a browser keeps at most {MOST_DEALS:,} deals and "
        f"{MOST_TRIES:,} tries. Download your data and clear it to start afresh."
    ),
}
_DEVICE_NEWS = {
    News.JOINED: (
        "Another device has joined your games. If it is not yours, cut it off in Settings."
    ),
    News.KEY_USED: (
        "Your key has been used in another browser. If that was not you, cut it off in Settings."
    ),
    News.DISPLACED: (
        "Only eight browsers can be linked. "
        "This one had gone unused the longest, so another has taken its place. "
        "Your games are safe: to get them back here, use your key or a new code."
    ),
    News.PARTED: (
        "This browser is no longer linked to your other devices. "
        "It keeps a full copy of your games."
    ),
    News.CUT_OFF: (
        "Another device has cut this browser off. It is no longer linked, and your shared games "
        "are gone from it. To get them back, join again with a new key or code."
    ),
    News.CLEARED: (
        "Another device has cleared the saved data on every device. "
        "This browser is no longer linked."
    ),
}


def notice(player: Player) -> Reply | None:
    return Reply(NOTICES[player.problem], "notice") if player.problem else None


def device_news(player: Player) -> Reply | None:
    """It is told once, so not where nobody will see the answer."""
    news = [] if is_automatic(player.request) else take_news(player.session)
    return Reply(" ".join(_DEVICE_NEWS[each] for each in news), "notice") if news else None


def opening_message(player: Player) -> Reply:
    reply = notice(player) or replies.left_by_redirect(player.request)
    if news := device_news(player):
        message = f"{news.message} {reply.message}".rstrip()
        return replace(reply, message=message, outcome="notice", brief="", ordinary_deal=False)
    return reply
