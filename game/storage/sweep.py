"""Removes expired sessions, and the rows that belong to them, with no need for cron."""

import logging
import threading
import time

from django.contrib.sessions.models import Session
from django.db import Error, connection
from django.utils import timezone

from game.storage.outages import describe

_EVERY_SECONDS = 3600
_BATCH = 200

logger = logging.getLogger(__name__)


def sweep() -> None:
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    # Small batches keep each write lock too short for a player to notice.
    while keys := list(expired.values_list("pk", flat=True)[:_BATCH]):
        expired.filter(pk__in=keys).only("pk").delete()


def sweep_in_background() -> None:
    threading.Thread(target=_sweep_for_ever, name="sweep", daemon=True).start()


def _sweep_for_ever() -> None:
    while True:
        try:
            sweep()
        except Error as error:
            logger.warning("Expired sessions were not removed: %s", describe(error))
        finally:
            connection.close()
        time.sleep(_EVERY_SECONDS)
