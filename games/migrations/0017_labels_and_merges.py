"""Add what labels, merges and removals need, and drop the cached totals, whose shape has changed."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_tournaments")]

    operations = [
        migrations.RemoveField("member", "record"),
        migrations.AddField("member", "totals", models.JSONField(default=dict)),
        migrations.AddField(
            "member",
            "namesake_number",
            models.PositiveIntegerField(default=1, help_text="From 2 on it is shown, as in “Ann (2)”."),
        ),
        migrations.AddField(
            "club",
            "is_among_strangers",
            models.BooleanField(
                default=False,
                help_text="It holds tournaments, or began with no link between friends, so it hides flagged names.",
            ),
        ),
        migrations.AddField(
            "match",
            "is_withdrawn",
            models.BooleanField(default=False, help_text="Its entrant has been removed from its tournament."),
        ),
        migrations.AddField(
            "player",
            "merged_into",
            models.ForeignKey(
                blank=True,
                help_text="The player who has had this guest's games since the guest signed in.",
                null=True,
                on_delete=models.CASCADE,
                related_name="merged_guests",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            "club",
            "counted_to",
            models.BigIntegerField(default=0, help_text="The id of the last race in its members' totals."),
        ),
        migrations.AlterField(
            "entry",
            "points",
            models.PositiveSmallIntegerField(default=0, help_text="For the season, once its tournament has finished."),
        ),
        migrations.AlterField(
            "player",
            "renamed_at",
            models.BigIntegerField(help_text="When an admin, who alone can change it again, named them.", null=True),
        ),
        migrations.AlterField(
            "seat",
            "place",
            models.PositiveSmallIntegerField(help_text="In its match or tournament. It is written once.", null=True),
        ),
        migrations.CreateModel(
            "FormerName",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("username", models.CharField(db_index=True, max_length=500)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="former_names", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.DeleteModel("Sums"),
        migrations.CreateModel(
            "CachedTotals",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.CharField(blank=True, max_length=12)),
                ("rule", models.CharField(blank=True, max_length=12)),
                (
                    "seats",
                    models.PositiveIntegerField(
                        help_text="How many of the player's finished seats, of any kind, were read."
                    ),
                ),
                ("until", models.BigIntegerField(help_text="When the last of those finished.")),
                ("totals", models.BinaryField()),
                (
                    "rivals",
                    models.BinaryField(help_text="Apart, since it can be large, and is needed only to add to it."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.CASCADE,
                        related_name="cached_totals",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "scope", "rule"), name="one_total_for_a_filter")
                ]
            },
        ),
    ]
