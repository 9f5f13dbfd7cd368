from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0040_helped_at"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="email_given_at",
            field=models.BigIntegerField(db_default=0, default=0, help_text="When the address was last changed."),
        ),
    ]
