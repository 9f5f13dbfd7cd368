from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_only_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="is_named",
            field=models.BooleanField(
                default=True, help_text="If not, the site made the name up, and will ask for one."
            ),
        ),
    ]
