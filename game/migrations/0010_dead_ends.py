from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0009_solver_line"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="mistakes",
            field=models.TextField(help_text="What reviews found, one a line.", null=True),
        ),
        migrations.AddField(
            model_name="try",
            name="undone",
            field=models.TextField(blank=True),
        ),
    ]
