from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_turns"),
    ]

    operations = [
        migrations.AddField(
            model_name="day",
            name="quality",
            field=models.CharField(default="winnable", help_text="Of its deal.", max_length=12),
        ),
        migrations.AddField(
            model_name="player",
            name="face_number",
            field=models.PositiveIntegerField(default=0, help_text="How often they have shuffled their picture."),
        ),
    ]
