from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_notifications"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="admitted_at",
            field=models.BigIntegerField(default=0, help_text="When it came late, or back, into its tournament."),
        ),
        migrations.AddField(
            model_name="tournament",
            name="cut_at",
            field=models.BigIntegerField(help_text="When that hole ends, if its clock has been cut short.", null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="edition",
            field=models.PositiveIntegerField(
                default=0, help_text="How often its plan or its deals have been changed."
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="is_called_off",
            field=models.BooleanField(default=False, help_text="It finished with no result."),
        ),
    ]
