from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0024_forgiving_tournaments"),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyCounts",
            fields=[
                ("day", models.PositiveIntegerField(primary_key=True, serialize=False)),
                ("invitations_opened", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name="tournament",
            name="is_taken_back",
            field=models.BooleanField(default=False, help_text="The hole after that one was started, and undone."),
        ),
        migrations.AddField(
            model_name="tournament",
            name="planned_holes",
            field=models.PositiveSmallIntegerField(help_text="If it has been ended before its last.", null=True),
        ),
    ]
