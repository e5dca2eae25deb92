from django.contrib.sessions.models import Session
from django.db import models


class WinCounter(models.Model):
    """One row for each browser that has won. It goes when its session does."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True)
    wins = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        # Never the session key, which would open the game to anyone who read a log.
        return f"{self.wins} wins"
