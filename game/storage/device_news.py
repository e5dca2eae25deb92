"""What other devices have done to a browser's link, kept until that browser has been told."""

from enum import StrEnum, auto

from game.storage.session.backend import SessionStore, fingerprint_of

PARTED = "parted"
"""In the session of a browser that has yet to hear that it is alone again."""


class News(StrEnum):
    # Under each of these two, a session has the fingerprints of the devices that have yet to hear.
    JOINED = auto()
    KEY_USED = auto()
    PARTED = auto()
    CUT_OFF = auto()
    CLEARED = auto()
    DISPLACED = auto()


def take_news(session: SessionStore) -> list[News]:
    """Each piece is given once, the oldest first."""
    news = _take_from_session(session)
    if revoked := session.revoked:
        session.forget_revoked()
        news.insert(0, News(revoked.how) if revoked.how in list(News) else News.CLEARED)
    return news


def _take_from_session(session: SessionStore) -> list[News]:
    news, me = [], fingerprint_of(session.session_key)
    for arrival in (News.JOINED, News.KEY_USED):
        if isinstance(untold := session.get(arrival), list) and me in untold:
            session[arrival] = [each for each in untold if each != me]
            news.append(arrival)
    if session.pop(PARTED, False):
        news.append(News.PARTED)
    return news if news and session.save_unless_overtaken() else []
