from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_days_and_challenges_become_contests")]

    operations = [
        migrations.RemoveConstraint("entry", "one_attempt_a_day"),
        migrations.RemoveConstraint("entry", "one_attempt_at_a_challenge"),
        migrations.RemoveIndex("entry", "entry_ranks"),
        migrations.RemoveField("entry", "day"),
        migrations.RemoveField("entry", "challenge"),
        migrations.RemoveField("day", "deal"),
        migrations.RemoveField("day", "best"),
        migrations.RemoveField("day", "best_line"),
        migrations.RemoveField("match", "sealed_until"),
        migrations.AlterField(
            "day", "contest", models.OneToOneField("games.contest", models.CASCADE, related_name="day")
        ),
        migrations.AlterField(
            "challenge", "contest", models.OneToOneField("games.contest", models.CASCADE, related_name="challenge")
        ),
        migrations.AlterField(
            "entry",
            "contest",
            models.ForeignKey("games.contest", models.CASCADE, related_name="entries", db_index=False),
        ),
        migrations.AlterField(
            "entry",
            "score",
            models.SmallIntegerField(null=True, help_text="Once its match has finished, unless it expired."),
        ),
        migrations.AddConstraint(
            "entry", models.UniqueConstraint(fields=("contest", "player"), name="one_attempt_at_a_contest")
        ),
        migrations.AddIndex("entry", models.Index(fields=["contest", "score"], name="entry_standings")),
    ]
