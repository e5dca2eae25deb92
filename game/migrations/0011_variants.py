"""A deal's entry names its game by `Variant.number`, which for the games so far was their cells."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("game", "0010_dead_ends"),)

    operations = (
        migrations.RemoveIndex(model_name="deal", name="deal_dates"),
        migrations.RenameField(model_name="deal", old_name="cells", new_name="variant_number"),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                fields=["logbook", "changed", "id", "result", "deal_id", "variant_number"],
                name="deal_dates",
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                fields=["logbook", "variant_number", "result"],
                condition=models.Q(("variant_number", 4), _negated=True),
                name="deal_games",
            ),
        ),
    )
