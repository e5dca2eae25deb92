from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from game.rules.variants import OFFERED, USUAL, Variant


class Logbook(models.Model):
    """What a player's deals and tries belong to, so that a change of session key moves one row."""

    session = models.ForeignKey(Session, models.CASCADE)
    joining = models.BooleanField(
        default=False, help_text="It came with a device, and is being emptied into the other one."
    )
    # A move shows these or checks them against a limit, so they are read along with the session.
    wins = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    deals = models.PositiveIntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        # Never the session key, which would open the game to anyone who read a log.
        return f"{self.wins} wins"


class Result(models.TextChoices):
    """How a deal stands, over all its tries. What players read is in `records.words`."""

    FIRST_TRY = "first", "Won at the first try"
    WON = "won", "Won at a later try"
    HELPED = "helped", "Won with help"
    OPEN = "open", "Unfinished"
    LOST = "lost", "Lost"


WINS = (Result.FIRST_TRY, Result.WON, Result.HELPED)


class Deal(models.Model):
    """What is true of one player and one deal, whichever try it happened in."""

    # The constraint's index, which starts with this column, serves its look-ups.
    logbook = models.ForeignKey(Logbook, models.CASCADE, db_index=False)
    address = models.CharField(
        max_length=100, help_text="Its link, which names both the cards and the game played."
    )
    # When each of these first happened, if it has.
    begun = models.DateTimeField(null=True)
    won = models.DateTimeField(null=True)
    helped = models.DateTimeField(null=True)
    retried = models.DateTimeField(null=True, help_text="A try was restarted or given up.")
    # Null is "not known yet".
    grade = models.CharField(max_length=8, null=True, help_text="How hard it is.")  # noqa: DJ001
    solver_moves = models.PositiveIntegerField(null=True, help_text="The solver's count.")
    solver_line = models.TextField(null=True, help_text="A win in so many moves.")  # noqa: DJ001
    mistakes = models.TextField(null=True, help_text="What reviews found, one a line.")  # noqa: DJ001
    # The rest follow from the above and the tries, and are here for queries.
    deal_id = models.CharField(max_length=17, blank=True)
    variant_number = models.PositiveSmallIntegerField()
    changed = models.DateTimeField()
    result = models.CharField(
        max_length=6, choices=Result, blank=True, help_text="Empty if no try of it is counted."
    )
    moves = models.PositiveIntegerField(null=True, help_text="Those of its best win.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("logbook", "address"), name="one_entry"),)
        # The later columns of each let Records count up a long career without reading its rows.
        indexes = (
            models.Index(
                fields=("logbook", "begun", "address", "result", "moves", "solver_moves"),
                name="deal_order",
            ),
            models.Index(
                fields=("logbook", "changed", "id", "result", "deal_id", "variant_number"),
                name="deal_dates",
            ),
            models.Index(fields=("logbook", "result", "moves", "changed"), name="deal_results"),
            models.Index(
                fields=("logbook", "variant_number", "result"),
                condition=~models.Q(variant_number=USUAL.number),
                name="deal_games",
            ),
        )

    def __str__(self) -> str:
        return f"{self.address}: {self.result}"

    @property
    def variant(self) -> Variant:
        return OFFERED[self.variant_number]


class State(models.TextChoices):
    UNFINISHED = "unfinished", "Unfinished"
    WON = "won", "Won"
    RESTARTED = "restarted", "Restarted"
    GIVEN_UP = "given up", "Given up"


class Try(models.Model):
    """One try at a deal. Most fields are those of `Game`, which explains them.

    The one on the table is played in the session, and its row catches up when it leaves.
    """

    logbook = models.ForeignKey(Logbook, models.CASCADE, db_index=False)
    address = models.CharField(max_length=100, help_text="Its deal's.")
    game_id = models.CharField(max_length=32)
    state = models.CharField(max_length=10, choices=State, default=State.UNFINISHED)
    changed = models.DateTimeField(help_text="When it ended, or last came to or left the table.")
    number = models.PositiveIntegerField(default=1)
    turns = models.TextField(blank=True)
    undone = models.TextField(blank=True)
    replay = models.TextField(
        blank=True, help_text="A win's turns as a link's code, in their place."
    )
    moves = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(null=True)
    restarted_at = models.PositiveIntegerField(default=0)
    win = models.CharField(max_length=32, blank=True)
    day = models.DateField(null=True)
    rival = models.TextField(blank=True)
    plan = models.TextField(blank=True)
    recordable = models.BooleanField(default=True)
    borrowed = models.BooleanField(default=False)

    class Meta:
        indexes = (
            models.Index(fields=("logbook", "address"), name="try_deals"),
            models.Index(fields=("logbook", "game_id"), name="try_ids"),
            models.Index(fields=("logbook", "state", "changed"), name="try_states"),
            models.Index(
                fields=("logbook", "state", "day"),
                condition=models.Q(day__isnull=False),
                name="try_days",
            ),
        )

    def __str__(self) -> str:
        return f"try {self.number} at {self.address}: {self.state}"


class Device(models.Model):
    """One of the browsers that share a session. A browser on its own has no such row."""

    token = models.CharField(max_length=40, primary_key=True, help_text="What its cookie holds.")
    session = models.ForeignKey(Session, models.CASCADE)
    seen = models.DateTimeField(default=timezone.now, help_text="When it last had a page open.")

    def __str__(self) -> str:
        return "a device"


class Invitation(models.Model):
    """A code by which another device may join a session."""

    digest = models.CharField(max_length=64, primary_key=True, help_text="The code's SHA-256.")
    session = models.ForeignKey(Session, models.CASCADE)
    made = models.DateTimeField()
    used = models.BooleanField(default=False)
    lasting = models.BooleanField(default=False, help_text="It is a key, and is never used up.")

    def __str__(self) -> str:
        return f"a code of {self.made}"


class Clock(models.Model):
    """One row, by which a jump of the machine's clock is told from the passing of time."""

    seen = models.DateTimeField(help_text="When the site was last known to run.")
    doubt = models.DurationField(help_text="The running time left before the date is believed.")

    def __str__(self) -> str:
        return f"last ran at {self.seen}"
