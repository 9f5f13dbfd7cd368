from typing import Any

from django.db import migrations, models


def empty_the_cached_totals(apps: Any, schema_editor: Any) -> None:
    """A profile's totals now count the hands that were played with help, so they are counted afresh."""
    apps.get_model("games", "CachedTotals").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0034_club_presence"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="face_number",
            field=models.PositiveIntegerField(
                default=0, help_text="It stands for their face, drawn by chance or chosen."
            ),
        ),
        migrations.RunPython(empty_the_cached_totals, migrations.RunPython.noop),
    ]
