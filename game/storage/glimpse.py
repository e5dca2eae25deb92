"""A browser's settings, for a page that must be shown whatever has gone wrong."""

from contextlib import suppress

from django.db import Error
from django.http import HttpRequest

from game.play.settings import Preferences
from game.storage.saved_settings import Choices


def preferences_at_hand(request: HttpRequest, *, may_read: bool) -> Preferences:
    """Writes nothing. Without `may_read` the database is left alone, as it has just failed."""
    session = getattr(request, "session", None)
    if session is not None and (may_read or hasattr(session, "_session_cache")):
        with suppress(Error):
            choices = Choices.of(session, session.device)
            return Preferences().updated(choices.in_force)
    return Preferences()
