import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_clock"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="record",
            name="begun",
            field=models.DateTimeField(help_text="When its first move was made.", null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="grade",
            field=models.CharField(help_text="How hard its deal is.", max_length=8, null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="solver_moves",
            field=models.PositiveIntegerField(help_text="The solver's count.", null=True),
        ),
        migrations.AddField(
            model_name="record",
            name="given_up",
            field=models.TextField(
                help_text="The moves of each branch given up, where the replay lacks them.",
                null=True,
            ),
        ),
        migrations.CreateModel(
            name="ShelvedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.CharField(max_length=32)),
                (
                    "record_id",
                    models.CharField(
                        help_text="The same for each branch of one game.", max_length=32
                    ),
                ),
                (
                    "address",
                    models.CharField(help_text="The link to its starting cards.", max_length=100),
                ),
                (
                    "saved",
                    models.TextField(help_text="The game as JSON, with the version of its format."),
                ),
                (
                    "session",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="sessions.session",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("session", "game_id"), name="one_place")
                ],
            },
        ),
    ]
