from django.db import migrations, models


def _id() -> models.BigAutoField:
    return models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [("games", "0004_news_is_on_replies")]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                ("id", _id()),
                ("path", models.CharField(max_length=40, help_text="Of its page.")),
                ("rule", models.CharField(max_length=12)),
                ("seconds", models.PositiveIntegerField(help_text="For each hole; 0 is no clock.")),
                (
                    "sealed_until",
                    models.BigIntegerField(
                        null=True, help_text="Until then its cards are for those who have finished."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ContestDeal",
            fields=[
                ("id", _id()),
                ("contest", models.ForeignKey("games.contest", models.CASCADE, related_name="deals", db_index=False)),
                ("hole", models.PositiveSmallIntegerField()),
                ("deal", models.CharField(max_length=20)),
                ("best", models.SmallIntegerField()),
                ("best_line", models.CharField(max_length=51)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("contest", "hole"), name="one_deal_for_a_contests_hole")
                ]
            },
        ),
        migrations.AddField(
            "day", "contest", models.OneToOneField("games.contest", models.CASCADE, null=True, related_name="day")
        ),
        migrations.AddField(
            "challenge",
            "contest",
            models.OneToOneField("games.contest", models.CASCADE, null=True, related_name="challenge"),
        ),
        migrations.AddField(
            "entry",
            "contest",
            models.ForeignKey("games.contest", models.CASCADE, null=True, related_name="entries", db_index=False),
        ),
        migrations.AddField("entry", "time_ms", models.BigIntegerField(default=0)),
        migrations.AddField(
            "match", "contest", models.ForeignKey("games.contest", models.SET_NULL, null=True, related_name="+")
        ),
        migrations.AddField("match", "presence_revision", models.PositiveIntegerField(default=0)),
        migrations.AddField(
            "match",
            "scope",
            models.CharField(
                max_length=12, default="races", help_text="Where it counts on a profile, by who sat in it at the start."
            ),
            preserve_default=False,
        ),
        migrations.AlterField(
            "match",
            "kind",
            models.CharField(max_length=12, help_text="The way to play that it was made as. It never changes."),
        ),
        migrations.AddField(
            "player", "is_deleted", models.BooleanField(default=False, help_text="Only their seats in races are left.")
        ),
        migrations.AddField("player", "level", models.CharField(max_length=12, blank=True, help_text="A bot's.")),
    ]
