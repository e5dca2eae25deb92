import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_friends"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "token",
                    models.CharField(
                        help_text="What its cookie holds.",
                        max_length=40,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="sessions.session"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "digest",
                    models.CharField(
                        help_text="The code's SHA-256.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("made", models.DateTimeField()),
                ("used", models.BooleanField(default=False)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="sessions.session"
                    ),
                ),
            ],
        ),
    ]
