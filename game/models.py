from django.contrib.sessions.models import Session
from django.db import models


class WinCounter(models.Model):
    """One row for each player who has won. It goes when its session does."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True)
    wins = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        # Never the session key, which would open the game to anyone who read a log.
        return f"{self.wins} wins"


class Result(models.TextChoices):
    OPEN = "open", "Unfinished"
    WON = "won", "Won"
    LOST = "lost", "Lost"


class Record(models.Model):
    """One game that a player has played, from its first move on."""

    # The constraint's index, which starts with this column, serves its look-ups.
    session = models.ForeignKey(Session, models.CASCADE, db_index=False)
    game_id = models.CharField(max_length=32)
    deal_id = models.CharField(max_length=17)
    cells = models.PositiveSmallIntegerField()
    day = models.DateField(null=True, help_text="The date that a daily deal was dealt for.")
    result = models.CharField(max_length=4, choices=Result, default=Result.OPEN)
    helped = models.BooleanField(default=False)
    moves = models.PositiveIntegerField(default=0)
    replay = models.TextField(blank=True, help_text="The code of its replay link, once it ends.")
    changed = models.DateTimeField(help_text="When it began, and then when it ended.")
    # Null is "not known yet". Adding a column that may be null rewrites no row.
    begun = models.DateTimeField(null=True, help_text="When its first move was made.")
    grade = models.CharField(max_length=8, null=True, help_text="How hard its deal is.")  # noqa: DJ001
    solver_moves = models.PositiveIntegerField(null=True, help_text="The solver's count.")
    given_up = models.TextField(  # noqa: DJ001
        null=True, help_text="The moves of each branch given up, where the replay lacks them."
    )
    rival = models.TextField(null=True, help_text="The challenge that it was played against.")  # noqa: DJ001

    class Meta:
        constraints = (models.UniqueConstraint(fields=("session", "game_id"), name="one_record"),)
        # With these, nothing that a page asks walks all of a player's records.
        indexes = (
            models.Index(fields=("session", "changed", "id"), name="record_dates"),
            models.Index(fields=("session", "result", "changed", "id"), name="record_results"),
            models.Index(
                fields=("session", "cells", "deal_id", "-result", "helped", "moves"),
                name="record_deals",
            ),
            models.Index(
                fields=("session", "cells", "changed"),
                condition=models.Q(grade__isnull=True),
                name="record_ungraded",
            ),
            models.Index(
                fields=("session", "result", "changed"),
                condition=models.Q(solver_moves__isnull=True),
                name="record_uncounted",
            ),
            models.Index(
                fields=("session", "result", "day"),
                condition=models.Q(day__isnull=False),
                name="record_days",
            ),
        )

    def __str__(self) -> str:
        return f"deal {self.deal_id}: {self.result}"


class Tally(models.Model):
    """A player's running figures. Triggers on their records make the row, and blank it.

    So it is never copied or moved along with them, and the session does not list it.
    """

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="+")
    totals = models.TextField(blank=True, help_text="As JSON, or empty until they are recounted.")
    changes = models.BigIntegerField(default=0, help_text="Rises whenever a record changes.")

    def __str__(self) -> str:
        return f"figures after {self.changes} changes"


class ShelvedGame(models.Model):
    """An unfinished game that is not on the table. A later row was left later."""

    session = models.ForeignKey(Session, models.CASCADE, db_index=False)
    game_id = models.CharField(max_length=32)
    record_id = models.CharField(max_length=32, help_text="The same for each branch of one game.")
    address = models.CharField(max_length=100, help_text="The link to its starting cards.")
    saved = models.TextField(help_text="The game as JSON, with the version of its format.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("session", "game_id"), name="one_place"),)
        indexes = (
            models.Index(fields=("session", "id"), name="shelf_order"),
            models.Index(fields=("session", "record_id"), name="shelf_lines"),
        )

    def __str__(self) -> str:
        return f"unfinished at {self.address}"


class Device(models.Model):
    """One of the browsers that share a session. A browser on its own has no such row."""

    token = models.CharField(max_length=40, primary_key=True, help_text="What its cookie holds.")
    session = models.ForeignKey(Session, models.CASCADE)

    def __str__(self) -> str:
        return "a device"


class Invitation(models.Model):
    """A code by which another device may join a session."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="The code's SHA-256.")
    session = models.ForeignKey(Session, models.CASCADE)
    made = models.DateTimeField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"a code of {self.made}"


class Clock(models.Model):
    """One row, by which a jump of the machine's clock is told from the passing of time."""

    seen = models.DateTimeField(help_text="When the site was last known to run.")
    doubt = models.DurationField(help_text="The running time left before the date is believed.")

    def __str__(self) -> str:
        return f"last ran at {self.seen}"
