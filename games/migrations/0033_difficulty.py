from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0032_downtime"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="difficulty",
            field=models.CharField(default="standard", help_text="The one that they chose last.", max_length=12),
        ),
    ]
