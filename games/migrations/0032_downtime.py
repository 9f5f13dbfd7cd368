from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0031_blocked_and_deleted"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "at",
                    models.DateTimeField(
                        help_text="By the database's own clock, on which all of the site's machines agree."
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="paused_ms",
            field=models.BigIntegerField(db_default=0, help_text="How long outages have lasted since its last move."),
        ),
        migrations.AddField(
            model_name="hole",
            name="resumes_at",
            field=models.BigIntegerField(db_default=0, help_text="After an outage, its clock stands still until then."),
        ),
    ]
