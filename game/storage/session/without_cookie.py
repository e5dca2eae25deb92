"""Which session a request belongs to, where its cookie cannot say."""

from contextlib import suppress

from django.http import HttpRequest

from game.storage.receipts import Receipts
from game.storage.session.backend import SessionStore, fingerprint_of
from game.storage.session.middleware import keys_in


def share_first_move(request: HttpRequest, session: SessionStore) -> None:
    """Give every repeat of a first move one session, although no answer has set the cookie yet."""
    if session.keys() or session.session_key:
        # A repeat that found the session, and then lost a race to save, must still set the cookie.
        session.modified |= session.session_key not in keys_in(request).values()
        return
    session.use_derived_key(f"{request.META['CSRF_COOKIE']} {request.POST['visit']!a}")
    # Once play has gone on, only the cookie opens the session, or the page that played.
    if Receipts.read(session.get("receipts")).of(request.POST.get("sender", "")).done:
        return
    with suppress(KeyError, TypeError):
        if session["save"]["game"]["revision"] == 1:
            return
    if session.session_key:
        session.drop_derived_key()


def share_join(request: HttpRequest, session: SessionStore, code: str) -> None:
    """Join may be pressed twice, and the browser then drops the answer that had the cookie."""
    if not session.row_key:
        session.use_derived_key(f"{request.META['CSRF_COOKIE']} {code}")


def was_cleared(request: HttpRequest, session: SessionStore, fingerprint: str) -> bool:
    """Whether that session was cleared. That removes its cookie, and a lost database does not."""
    if fingerprint in ("", fingerprint_of(session.session_key)):
        return False
    held = set(keys_in(request).values())
    if session.revoked:
        held.discard(session.revoked.key)
    return fingerprint not in map(fingerprint_of, held)
