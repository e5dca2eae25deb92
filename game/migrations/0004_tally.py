# It once made triggers too. Migration 0008 drops those, along with all that this one makes.

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0003_shelf"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="sessions.session",
                    ),
                ),
                (
                    "totals",
                    models.TextField(
                        blank=True, help_text="As JSON, or empty until they are recounted."
                    ),
                ),
                (
                    "changes",
                    models.BigIntegerField(default=0, help_text="Rises whenever a record changes."),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(fields=["session", "changed", "id"], name="record_dates"),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                fields=["session", "result", "changed", "id"], name="record_results"
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                fields=["session", "cells", "deal_id", "-result", "helped", "moves"],
                name="record_deals",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("grade__isnull", True)),
                fields=["session", "cells", "changed"],
                name="record_ungraded",
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("solver_moves__isnull", True)),
                fields=["session", "result", "changed"],
                name="record_uncounted",
            ),
        ),
        migrations.AddIndex(
            model_name="shelvedgame",
            index=models.Index(fields=["session", "id"], name="shelf_order"),
        ),
        migrations.AddIndex(
            model_name="shelvedgame",
            index=models.Index(fields=["session", "record_id"], name="shelf_lines"),
        ),
    ]
