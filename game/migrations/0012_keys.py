import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0011_variants"),
    ]

    operations = [
        migrations.AddField(
            model_name="device",
            name="seen",
            field=models.DateTimeField(
                default=django.utils.timezone.now, help_text="When it last had a page open."
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="lasting",
            field=models.BooleanField(
                default=False, help_text="It is a key, and is never used up."
            ),
        ),
    ]
