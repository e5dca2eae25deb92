"""Which session a request belongs to, where its cookie cannot say."""

from contextlib import suppress

from django.http import HttpRequest

from game.storage.receipts import Receipts
from game.storage.session.backend import SessionStore, fingerprint_of
from game.storage.session.middleware import keys_in


def meet_other_copies(request: HttpRequest, session: SessionStore) -> None:
    """A first move may be sent several times before any answer has set the cookie."""
    if session.keys() or session.session_key:
        # A copy that met the others, and then lost a race to save, must still bring the cookie.
        session.modified |= session.session_key not in keys_in(request).values()
        return
    session.meet(f"{request.META['CSRF_COOKIE']} {request.POST['visit']!a}")
    # Once play has gone on, only the cookie opens the session, or the page that played.
    if Receipts.read(session.get("receipts")).of(request.POST.get("sender", "")).done:
        return
    with suppress(KeyError, TypeError):
        if session["save"]["game"]["revision"] == 1:
            return
    if session.session_key:
        session.part()


def meet_other_presses(request: HttpRequest, session: SessionStore, code: str) -> None:
    """Join may be pressed twice, and the browser then drops the answer that had the cookie."""
    if not session.row_key:
        session.meet(f"{request.META['CSRF_COOKIE']} {code}")


def was_cleared(request: HttpRequest, session: SessionStore, mark: str) -> bool:
    """The session with that mark. Clearing takes its cookie away, and a lost database does not."""
    if mark in ("", fingerprint_of(session.session_key)):
        return False
    held = set(keys_in(request).values())
    if session.revoked:
        held.discard(session.revoked.key)
    return mark not in map(fingerprint_of, held)
