"""What other devices have done to a browser's link, kept until that browser has been told."""

from enum import StrEnum, auto

from game.storage.session.backend import Conflict, SessionStore, fingerprint_of

JOINED = "joined"
"""In a session, the fingerprint of each device that has yet to hear that another has joined."""
PARTED = "parted"
"""In the session of a browser that has yet to hear that it is alone again."""


class News(StrEnum):
    JOINED = auto()
    PARTED = auto()
    CUT_OFF = auto()
    CLEARED = auto()


def take_news(session: SessionStore) -> list[News]:
    """Each piece is given once, the oldest first."""
    news = _take_from_session(session)
    if revoked := session.revoked:
        session.forget_revoked()
        news.insert(0, News.CUT_OFF if revoked.how == News.CUT_OFF else News.CLEARED)
    return news


def _take_from_session(session: SessionStore) -> list[News]:
    news, untold, me = [], session.get(JOINED), fingerprint_of(session.session_key)
    if isinstance(untold, list) and me in untold:
        session[JOINED] = [each for each in untold if each != me]
        news.append(News.JOINED)
    if session.pop(PARTED, False):
        news.append(News.PARTED)
    try:
        if news:
            session.save()
    except Conflict:
        # A move was saved meanwhile. The news will keep.
        session.forget_changes()
        return []
    return news
