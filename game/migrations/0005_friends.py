from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0004_tally")]

    operations = [
        migrations.AddField(
            model_name="record",
            name="rival",
            field=models.TextField(
                help_text="The challenge that it was played against.", null=True
            ),
        ),
        migrations.AddIndex(
            model_name="record",
            index=models.Index(
                condition=models.Q(("day__isnull", False)),
                fields=["session", "result", "day"],
                name="record_days",
            ),
        ),
    ]
